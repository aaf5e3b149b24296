import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import PLAIN, ROLES, cli, problem, titles

from metier import Metier, MetierError
from metier.search import title_indexing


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
        "2512",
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
def test_export_gives_back_what_went_in(metier, engine, name, tmp_path, suffix):
    skills = [{"id": "007", "skill": "C++", "aliases": "cpp"}]
    metier.put_catalog(name, ROLES, skills=skills)
    engine.export_catalog(name, path := tmp_path / f"out.{suffix}")
    metier.import_catalog(name, path)
    rows = metier.catalog_rows(name)
    assert [
        {k: v for k, v in row.items() if v} for row in rows.titles + rows.skills
    ] == ROLES + skills
    assert suffix != "csv" or "'=Recruiter" in path.read_text()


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


def test_if_none_match_only_creates(api, name):
    path, only_new = f"/catalogs/{name}", {"If-None-Match": "*"}
    assert api.put(path, json={"titles": ROLES}, headers=only_new).status_code == 201
    problem(api.put(path, json={"titles": PLAIN}, headers=only_new), 412, "catalog_exists")
    assert api.get(f"{path}/rows").json()["titles"] == ROLES


def test_searches_see_the_old_catalog_until_the_new_one_is_indexed(metier, name, monkeypatch):
    metier.put_catalog(name, PLAIN)
    indexing, release, build = threading.Event(), threading.Event(), title_indexing.build

    def slow_build(*arguments):
        indexing.set()
        release.wait()
        return build(*arguments)

    monkeypatch.setattr(title_indexing, "build", slow_build)
    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(metier.put_catalog, name, ROLES)
        indexing.wait()
        during = titles(metier, name), metier.catalog_rows(name).titles
        release.set()
    assert (sorted(during[0]), during[1]) == (["Krankenpfleger", "Truck Driver"], PLAIN)
    assert metier.match_job_title("Coder", catalog=name).catalog.endswith(writer.result().version)


def test_concurrent_writers_lose_no_row(metier, name):
    metier.put_catalog(name, PLAIN)

    def add(number):
        metier.patch_catalog(name, upsert=[{"id": f"n{number}", "title": "Baker"}], mode="fast")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(12)))
    assert {row["id"] for row in metier.catalog_rows(name).titles} == {"a", "b"} | {
        f"n{number}" for number in range(12)
    }


def test_another_default_catalog_lends_its_roles_and_changes_the_model(metier, name):
    borrower = f"{name}-b"
    metier.put_catalog(name, ROLES)
    with Metier(default_catalog=name, ads="off") as other:
        other.put_catalog(borrower, [{"id": "1", "title": "Coder"}], mode="fast")
        before = other.match_job_title("Recruiter", catalog=borrower, mode="fast")
        assert (before.occupation.id, before.matches[0].occupation.id) == ("hr", "eng")
        assert other.match_job_title("Recruiter", mode="fast").catalog.startswith(name)
        with pytest.raises(MetierError, match="default catalog"):
            other.delete_catalog(name)

        other.patch_catalog(name, upsert=[{**ROLES[2], "occupation_id": "people"}], mode="fast")
        after = other.match_job_title("Recruiter", catalog=borrower, mode="fast")
        other.delete_catalog(borrower)
    assert (after.occupation.id, after.catalog) == ("people", before.catalog)
    assert after.model != before.model
