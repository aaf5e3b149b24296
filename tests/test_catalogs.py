import errno
import functools
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import SimpleHTTPRequestHandler

import pytest
from support import ROOT, URI, cli, loopback, problem

from metier import MetierError
from metier.catalog import esco as esco_files
from metier.catalog import exchange
from metier.catalog.store import Store
from metier.encoders.hybrid import HybridEncoder
from metier.engine.library import Library
from metier.runtime.settings import Settings

ROLES = [
    {
        "id": "007",
        "title": "Software Engineer",
        "occupation_id": "eng",
        "occupation_label": "Engineering",
        "grade": "B",
    },
    {"id": "008", "title": "Programmiererin", "occupation_id": "eng"},
    {"id": "009", "title": "=Recruiter", "language": "en-GB", "occupation_id": "hr", "grade": "A"},
]
PLAIN = [{"id": "a", "title": "Truck Driver"}, {"id": "b", "title": "Krankenpfleger"}]


def titles(metier, name, query="Developer"):
    return [match.title for match in metier.match_job_title(query, catalog=name).matches]


def test_life_of_a_catalog(api, name):
    path = f"/catalogs/{name}"
    created = api.put(path, json={"titles": ROLES})
    assert (created.status_code, created.json()["languages"]) == (201, ["de", "en"])
    assert (
        api.get(path).headers["etag"] == created.headers["etag"] == f'"{created.json()["version"]}"'
    )
    assert api.get(f"{path}/rows").json()["titles"] == ROLES
    assert api.put(path, json={"titles": ROLES}).status_code == 200

    old = {"If-Match": created.headers["etag"]}
    change = {
        "upsert": [{"id": "008", "title": "Coder"}, {"id": 10, "title": "Baker"}],
        "delete": ["009"],
    }
    assert api.patch(path, json=change, headers=old).status_code == 200
    assert [row["title"] for row in api.get(f"{path}/rows").json()["titles"]] == [
        "Software Engineer",
        "Coder",
        "Baker",
    ]
    for stale in (api.patch(path, json=change, headers=old), api.delete(path, headers=old)):
        problem(stale, 412, "stale_version")

    assert api.delete(path).status_code == 204
    problem(
        api.post("/match-job-title", json={"title": "Koch", "catalog": name}),
        404,
        "unknown_catalog",
    )


def test_own_roles_are_the_occupations_and_skills_are_borrowed(metier, name):
    metier.put_catalog(name, ROLES)
    reply = metier.match_job_title("Software Engineer II", catalog=name, one_per_occupation=True)
    assert (reply.occupation.id, reply.occupation.label, reply.occupation.isco08) == (
        "eng",
        "Engineering",
        None,
    )
    assert [(m.id, m.metadata) for m in reply.matches] == [
        ("007", {"grade": "B"}),
        ("009", {"grade": "A"}),
    ]
    assert (
        metier.predict_skills("Recruiter", catalog=name).skills
        == metier.predict_skills("Recruiter").skills
    )


def test_without_roles_the_default_catalog_gives_the_occupations(metier, name):
    metier.put_catalog(name, PLAIN)
    best = metier.match_job_title("护士", catalog=name).matches[0]
    assert (best.id, best.language, best.occupation.id) == ("b", "de", "registered-nurse")


def test_own_skills(metier, name):
    skills = [
        {"id": "1", "skill": "K8s", "aliases": "Kubernetes | kube", "owner": "ops"},
        {"id": "2", "label": "Baking"},
    ]
    metier.put_catalog(name, skills=skills)
    best = metier.predict_skills("DevOps Engineer", catalog=name).skills[0]
    assert (best.id, best.relation, best.metadata) == ("1", "essential", {"owner": "ops"})
    with pytest.raises(MetierError, match="only skills"):
        metier.match_job_title("Koch", catalog=name)


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ({"id": "a", "title": "Pilot"}, "duplicate_id"),
        ({"id": "c", "title": " "}, "bad_row"),
        ({"title": "Pilot"}, "bad_row"),
        ({"id": "c", "title": ["Pilot"]}, "bad_row"),
        ({"id": "c", "title": "Pilot", "language": "elvish"}, "bad_row"),
    ],
)
def test_a_bad_row_is_refused_by_number_and_the_old_catalog_stays(api, name, row, code):
    api.put(f"/catalogs/{name}", json={"titles": ROLES})
    assert problem(
        api.put(f"/catalogs/{name}", json={"titles": [*PLAIN, row]}), 422, code
    ).startswith("Row 3")
    assert api.get(f"/catalogs/{name}/rows").json()["titles"] == ROLES


def test_names_stay_inside_the_store_and_builtin_stays(api, metier):
    for bad in ("../x", "A", "a/b", "a\n", "", "x" * 65):
        with pytest.raises(MetierError, match="name has"):
            metier.put_catalog(bad, PLAIN)
    for response in (
        api.put("/catalogs/builtin", json={"titles": PLAIN}),
        api.delete("/catalogs/builtin"),
    ):
        problem(response, 403, "read_only_catalog")


def test_an_upload(api, name):
    sheet = "Our roles\n\nID;Title;Occupation ID\n007;Bäckerin;x\n".encode("cp1252")
    assert api.put(f"/catalogs/{name}", files={"file": ("roles.CSV", sheet)}).status_code == 201
    assert api.get(f"/catalogs/{name}/rows").json()["titles"] == [
        {"id": "007", "title": "Bäckerin", "occupation_id": "x"}
    ]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "jsonl", "parquet"])
def test_export_gives_back_what_went_in(metier, core, name, tmp_path, suffix):
    skills = [{"id": "007", "skill": "C++", "aliases": "cpp"}]
    metier.put_catalog(name, ROLES, skills=skills)
    exchange.write(path := tmp_path / f"out.{suffix}", core.library.store.rows(name)[1])
    metier.import_catalog(name, path)
    rows = metier.catalog_rows(name)
    assert [
        {k: v for k, v in row.items() if v} for row in rows.titles + rows.skills
    ] == ROLES + skills
    assert suffix != "csv" or "'=Recruiter" in path.read_text()


def test_only_changed_rows_are_encoded(metier, name, monkeypatch):
    metier.put_catalog(name, ROLES)
    encoded, encode = [], HybridEncoder.encode
    monkeypatch.setattr(
        HybridEncoder,
        "encode",
        lambda self, texts, **how: encoded.extend(texts) or encode(self, texts, **how),
    )
    metier.patch_catalog(name, upsert=[{"id": "new", "title": "Baker"}])
    assert encoded == ["baker"]


def test_a_damaged_or_foreign_cache_is_rebuilt(metier, core, name):
    metier.put_catalog(name, PLAIN)
    before = metier.match_job_title("Nurse", catalog=name)
    for damage in (
        lambda data: data[:-9] + b"\x3c" * 9,
        lambda data: data[:20],
        lambda data: data.replace(b"accurate@", b"accurat3@"),
    ):
        for path in core.library.store.cache_folder(name).glob("*.safetensors"):
            path.write_bytes(damage(path.read_bytes()))
        core.library.forget(name)
        assert metier.match_job_title("Nurse", catalog=name) == before


def test_a_full_disk_leaves_the_old_catalog(metier, name, monkeypatch):
    metier.put_catalog(name, PLAIN)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(MetierError, match="No space"):
        patch.setattr(os, "fsync", full)
        metier.put_catalog(name, ROLES)
    assert sorted(titles(metier, name)) == ["Krankenpfleger", "Truck Driver"]


def test_a_kill_in_mid_write_leaves_the_old_catalog(metier, name, home):
    metier.put_catalog(name, PLAIN)
    script = f"""
import os, pathlib
from metier.catalog.store import Store
store = Store(pathlib.Path({str(home)!r}))
class Lines(list):
    def __iter__(self):
        yield b"x" * 100_000
        os.kill(os.getpid(), 9)
with store.writing({name!r}):
    store.write(store.load({name!r}), Lines())
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    assert metier.catalog_rows(name).titles == PLAIN
    metier.put_catalog(name, ROLES)
    assert not list((home / "catalogs").glob("*.unfinished"))


def test_searches_see_the_old_catalog_or_the_new(metier, name):
    metier.put_catalog(name, PLAIN)
    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(
            lambda: [metier.put_catalog(name, rows) for rows in (ROLES, PLAIN) * 5]
        )
        seen = {len(titles(metier, name))}
        while not writer.done():
            seen.add(len(titles(metier, name)))
    assert writer.result()
    assert seen <= {2, 3}


def test_another_process_changes_a_catalog(metier, name, tmp_path):
    metier.put_catalog(name, PLAIN)
    (tmp_path / "in.csv").write_text("id,title\n1,Baker\n")
    cli("catalog", "import", name, tmp_path / "in.csv")
    assert titles(metier, name) == ["Baker"]
    assert name in cli("catalog", "list").stdout
    cli("catalog", "export", name, tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "id,title\n1,Baker\n"
    cli("catalog", "remove", name)
    with pytest.raises(MetierError, match="no catalog"):
        titles(metier, name)


def test_the_memory_cap_drops_the_least_recently_used(metier, name, esco):
    metier.put_catalog(name, PLAIN)
    library = Library(Settings(catalog_memory_mb=1), "cpu")
    first = library.get(name)
    assert library.get(name) is first
    library.get("esco")
    assert library.get(name) is not first


def test_format_1_opens(metier, home, name):
    stored = home / "catalogs" / f"{name}.jsonl"
    stored.parent.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/format-1/rows.jsonl", stored)
    assert metier.catalog_rows(name).titles == ROLES
    assert metier.match_job_title("Programmierer", catalog=name).matches[0].id == "008"
    assert metier.predict_skills("Developer", catalog=name).skills[0].label == "C++"
    shutil.copy(ROOT / "tests/fixtures/format-1/entries.jsonl", stored)
    assert metier.predict_skills("Köchin", catalog=name).skills[0].label == "Küchenmesser benutzen"


def test_a_newer_or_cut_file_is_named(tmp_path):
    (tmp_path / "catalogs").mkdir()
    lines = (ROOT / "tests/fixtures/format-1/rows.jsonl").read_text().splitlines(keepends=True)
    for content, message in (('{"format": 2}\n', "Upgrade"), ("".join(lines[:-1]), "damaged")):
        (tmp_path / "catalogs" / "x.jsonl").write_text(content)
        with pytest.raises(MetierError, match=message):
            Store(tmp_path).load("x")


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
