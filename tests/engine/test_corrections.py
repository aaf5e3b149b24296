import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import PLAIN, ROLES, ROOT, problem

from metier import Client, MetierError
from metier.catalog.store import Store
from metier.search import title_indexing

WRANGLER = {"title": "Wrangler", "occupation_id": "hr"}


@pytest.fixture
def path(metier, name):
    metier.put_catalog(name, ROLES, mode="fast")
    return f"/catalogs/{name}"


def role(metier, name, title, **options):
    found = metier.match_job_title(title, catalog=name, mode="fast", **options).occupation
    return found and (found.id, found.corrected)


def test_corrections_are_part_of_the_version(api, metier, name, path):
    first = api.get(path).headers["etag"]
    saved = api.patch(
        f"{path}/corrections", json={"upsert": [WRANGLER]}, headers={"If-Match": first}
    )
    second = saved.headers["etag"]
    assert second != first
    assert {api.get(path + end).headers["etag"] for end in ("", "/rows", "/corrections")} == {
        second
    }
    reference = metier.match_job_title("Cook", catalog=name, mode="fast").catalog
    assert reference == saved.json()["catalog"]
    assert role(metier, reference, "Wrangler") == ("hr", True)
    with pytest.raises(MetierError, match="is now"):
        role(metier, f"{name}@{first[1:-1]}", "Wrangler")
    problem(api.delete(path, headers={"If-Match": first}), 412, "stale_version")
    assert api.put(f"{path}?mode=fast", json={"titles": ROLES}).headers["etag"] == second
    assert api.patch(f"{path}/corrections", json={"upsert": [WRANGLER]}).headers["etag"] == second
    removed = api.patch(f"{path}/corrections", json={"delete": [{"title": "WRANGLER"}]})
    assert (removed.headers["etag"], removed.json()["corrections"]) == (first, [])


def test_saving_one_indexes_nothing(metier, name, path, monkeypatch):
    monkeypatch.setattr(title_indexing, "build", None)
    metier.patch_corrections(name, upsert=[WRANGLER])
    assert role(metier, name, "Wrangler") == ("hr", True)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"upsert": [WRANGLER, {"title": "a", "occupation_id": "x"}]}, "unknown_occupation"),
        ({"upsert": [WRANGLER, {"title": " ", "occupation_id": "hr"}]}, "empty_input"),
        ({"upsert": [WRANGLER, {"title": "a"}]}, "missing_field"),
        ({"upsert": [WRANGLER, {"title": "wrangler", "occupation_id": None}]}, "duplicate_id"),
        ({"upsert": [WRANGLER], "delete": [{"title": "Wrangler"}]}, "duplicate_id"),
    ],
)
def test_one_bad_correction_saves_none(api, path, change, code):
    problem(api.patch(f"{path}/corrections", json=change), 422, code)
    assert api.get(f"{path}/corrections").json()["corrections"] == []


def test_the_limit_counts_those_that_are_saved(api_with, path):
    api = api_with(max_corrections=1)
    assert api.patch(f"{path}/corrections", json={"upsert": [WRANGLER]}).is_success
    more = {"upsert": [{"title": "Other", "occupation_id": None}]}
    problem(api.patch(f"{path}/corrections", json=more), 422, "too_large")


def test_writers_at_one_time_lose_none(metier, name, path, home):
    def save(number):
        metier.patch_corrections(name, upsert=[{"title": f"Job {number}", "occupation_id": "hr"}])

    other_worker = Store(home)
    assert not other_worker.corrections.load(name).entries
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(save, range(12)))
    assert len(other_worker.corrections.load(name).entries) == 12


def test_a_full_disk_leaves_the_old_corrections(metier, name, path, monkeypatch):
    before = metier.patch_corrections(name, upsert=[WRANGLER])

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(MetierError, match="No space"):
        patch.setattr(os, "fsync", full)
        metier.patch_corrections(name, upsert=[{"title": "Other", "occupation_id": None}])
    assert metier.corrections(name) == before


def test_format_1_opens_and_a_damaged_file_is_named(metier, name, path, home):
    stored = home / "catalogs" / "corrections" / f"{name}.jsonl"
    stored.parent.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/format-1/corrections.jsonl", stored)
    assert role(metier, name, "swe l4") == ("eng", True)
    assert role(metier, name, "Partner", context="People") == ("hr", True)
    assert role(metier, name, "Köchin", min_confidence=0) is None
    whole = stored.read_text()
    for content, message in (
        (whole.replace('"format":1', '"format":2 '), "Upgrade"),
        (whole[:-20], "corrections/.* is damaged"),
        (whole.replace('"SWE L4"', "4"), "corrections/.* is damaged"),
    ):
        stored.write_text(content)
        with pytest.raises(MetierError, match=message):
            metier.patch_corrections(name, upsert=[WRANGLER])
        assert stored.read_text() == content


def test_restoring_brings_the_rows_back_and_keeps_the_corrections(api, metier, name, path):
    first = metier.catalog(name).version
    metier.patch_corrections(name, upsert=[WRANGLER])
    metier.put_catalog(name, PLAIN, mode="fast")
    current, earlier = api.get(f"{path}/versions").json()["versions"]
    assert (current["current"], current["version"]) == (True, metier.catalog(name).version)
    assert (earlier["current"], earlier["counts"]["titles"]) == (False, 3)
    for version in (first, earlier["version"]):
        restored = api.post(f"{path}/restore?mode=fast", json={"version": version})
        assert restored.json()["version"] == earlier["version"]
        assert (metier.catalog_rows(name).titles, role(metier, name, "Wrangler")) == (
            ROLES,
            ("hr", True),
        )
        assert [one.counts.titles for one in metier.catalog_versions(name)] == [3, 2]
    problem(api.post(f"{path}/restore", json={"version": "../x"}), 404, "unknown_version")
    problem(api.post("/catalogs/builtin/restore", json={"version": "x"}), 403, "read_only_catalog")


def test_five_versions_are_kept_without_a_copy(metier, name, path, home):
    for number in range(7):
        inode = (home / "catalogs" / f"{name}.jsonl").stat().st_ino
        metier.patch_catalog(name, upsert=[{"id": number, "title": "Baker"}], mode="fast")
    assert [one.counts.titles for one in metier.catalog_versions(name)] == [10, 9, 8, 7, 6, 5]
    kept = [file.stat().st_ino for file in (home / "catalogs" / "versions" / name).iterdir()]
    assert (len(kept), inode in kept) == (5, True)


def test_a_damaged_catalog_is_restored_also_without_hard_links(
    metier, name, path, home, monkeypatch
):
    def unsupported(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", unsupported)
    metier.put_catalog(name, PLAIN, mode="fast")
    (home / "catalogs" / f"{name}.jsonl").write_text("{")
    (earlier,) = metier.catalog_versions(name)
    metier.restore_catalog(name, earlier.version, mode="fast")
    assert metier.catalog_rows(name).titles == ROLES


def test_removing_a_catalog_leaves_none_of_its_data(metier, name, path, home):
    metier.patch_corrections(name, upsert=[WRANGLER])
    metier.put_catalog(name, PLAIN, mode="fast")
    metier.delete_catalog(name)
    left = [file.parent.name for file in (home / "catalogs").rglob(f"{name}*")]
    assert set(left) <= {".locks"}


@pytest.mark.parametrize("over_http", [False, True])
def test_python_and_the_client_agree(api, metier, name, tmp_path, over_http):
    caller = metier
    if over_http:
        caller = Client()
        caller._http = api
    roles, sheet = tmp_path / "roles.csv", tmp_path / "sheet.csv"
    roles.write_text("Job,Family\nCook,Kitchen\nRecruiter,People\n")
    options = {"title_column": "Job", "roles": True, "number_rows": True, "mode": "fast"}
    first = caller.import_catalog(name, roles, **options).version
    sheet.write_text("Job,Unit,Site,metier_correction\nWrangler,HR,Bonn,Recruiter\n")
    caller.import_corrections(name, sheet, column="Job", context_columns=["Unit", "Site"])
    caller.patch_corrections(name, upsert=[{"title": "Chef", "occupation_id": None}])

    # The recruiter keeps her number, although a row now stands before her.
    roles.write_text("Job,Family\nBaker,Kitchen\nRecruiter,People\n")
    caller.import_catalog(name, roles, **options)
    assert [row["id"] for row in caller.catalog_rows(name).titles] == ["3", "2"]
    assert [tuple(vars(one).values()) for one in caller.corrections(name).corrections] == [
        ("Wrangler", "HR, Bonn", "2", "Recruiter", False),
        ("Chef", None, None, None, False),
    ]
    restored = caller.restore_catalog(name, first, mode="fast")
    assert caller.catalog_versions(name)[0].version == restored.version


def test_no_untouched_sample_of_swagger_changes_a_catalog(api, metier, name, path):
    before, sent = metier.catalog(name), 0
    for route, operations in api.get("/openapi.json").json()["paths"].items():
        for method, operation in operations.items():
            if route.startswith("/catalogs/") and method != "get":
                named = next(one for one in operation["parameters"] if one["name"] == "name")
                assert not {"default", "example", "examples"} & {*named, *named["schema"]}
                content = operation.get("requestBody", {}).get("content", {})
                assert "multipart/form-data" not in list(content)[1:]
                for example in content["application/json"]["examples"].values() if content else ():
                    response = api.request(method, route.format(name=name), json=example["value"])
                    assert response.status_code == 422, route
                    sent += 1
    assert (sent, metier.catalog(name)) == (4, before)
