import functools
import shutil
from http.server import SimpleHTTPRequestHandler

from support import URI, cli, loopback

from metier.catalog import esco as esco_files


def test_esco(metier, esco):
    reply = metier.match_job_title("Köchin", catalog="esco")
    assert (reply.matches[0].title, reply.occupation.esco_uri) == ("Köchin", f"{URI}/cook")
    assert metier.match_job_title("Lieutenant", catalog="esco").occupation.isco08 == "0110"
    assert (
        metier.match_job_title("厨师", catalog="esco", target_language="zh").matches[0].language
        == "en"
    )
    skills = metier.predict_skills("Koch", catalog="esco", top_k=2).skills
    assert {(s.label, s.language, s.relation) for s in skills} == {
        ("Küchenmesser benutzen", "de", "essential"),
        ("plan menus", "en", "optional"),
    }


def test_esco_reads_the_same_unpacked(esco, tmp_path):
    for path in esco:
        shutil.unpack_archive(path, tmp_path / path.stem)
    assert esco_files.read([tmp_path]) == esco_files.read(esco[::-1])


def test_pull_esco(metier, esco):
    before = metier.catalog("esco")
    with loopback(functools.partial(SimpleHTTPRequestHandler, directory=esco[0].parent)) as server:
        assert (
            before.version
            in cli(
                "catalog", "pull", "esco", "--language", "en,de", METIER_ESCO_URL=server.url
            ).stdout
        )
        assert (
            "import-esco"
            in cli("catalog", "pull", "esco", ok=False, METIER_ESCO_URL=server.url).stderr
        )
    assert metier.catalog("esco") == before
