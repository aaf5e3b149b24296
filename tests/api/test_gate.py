import errno
import re
import tempfile

import pytest
from support import problem

MATCH = "/match-job-title"


JSON = {"content-type": "application/json"}


def test_a_large_body_is_refused_with_or_without_its_length(api_with):
    api = api_with(max_body_bytes=100, max_upload_bytes=200)
    problem(api.post(MATCH, json={"title": "a" * 100}), 413, "too_large")
    problem(api.post(MATCH, content=iter([b" " * 60] * 2), headers=JSON), 413, "too_large")
    problem(api.put("/catalogs/x", content=iter([b" " * 60] * 4), headers=JSON), 413, "too_large")


def test_unknown_routes_and_methods(api):
    problem(api.get("/nope"), 404, "not_found")
    problem(api.get(MATCH), 405, "method_not_allowed")


def test_keys(api_with):
    api = api_with(api_keys="one, two")
    for header in ({}, {"Authorization": "Bearer three"}, {"Authorization": "Basic one"}):
        problem(api.post(MATCH, json={"title": "Koch"}, headers=header), 401, "unauthorized")
    problem(api.get("/metrics"), 401, "unauthorized")
    assert api.get("/info", headers={"Authorization": "bearer two"}).status_code == 200
    assert [api.get(path).status_code for path in ("/health", "/docs")] == [200, 200]
    assert api.get("/openapi.json").json()["paths"][MATCH]["post"]["security"] == [{"key": []}]


def test_an_open_server_refuses_writes(api_with):
    api = api_with(allow_open_writes=False)
    assert "METIER_API_KEYS" in problem(api.delete("/catalogs/x"), 403, "writes_disabled")


def test_cors_is_off_unless_set(api, api_with):
    origin = {"Origin": "https://hr.example"}
    assert "access-control-allow-origin" not in api.get("/health", headers=origin).headers
    allowed = api_with(cors_origins="https://hr.example").get("/health", headers=origin)
    assert allowed.headers["access-control-allow-origin"] == "https://hr.example"


def test_head_works_wherever_get_does_and_allow_is_complete(api):
    assert api.head("/health").status_code == 200
    assert api.head("/catalogs/builtin").headers["etag"]
    assert api.post("/catalogs/x").headers["allow"] == "GET, HEAD, PUT, PATCH, DELETE"


@pytest.mark.parametrize("sent", ["", "/hr/metier"], ids=["prefix removed", "prefix kept"])
def test_swagger_works_behind_a_prefix(api_with, sent):
    api = api_with(root_path="hr/metier/", api_keys="k")
    links = re.findall(r"""["'](/[^"']+)["']""", api.get(f"{sent}/docs").text)
    links = [link for link in links if "oauth2" not in link]
    assert len(links) >= 3
    for link in links:
        assert link.startswith("/hr/metier/")
        assert api.get(sent + link.removeprefix("/hr/metier")).status_code == 200
    assert api.get(f"{sent}/openapi.json").json()["servers"] == [{"url": "/hr/metier"}]
    problem(api.get(f"{sent}/catalogs"), 401, "unauthorized")


@pytest.mark.parametrize(
    ("path", "target"),
    [("/catalogs/", "../catalogs"), ("/suggest/?q=a", "../suggest?q=a"), ("/", "docs")],
)
def test_a_redirect_keeps_the_clients_scheme_host_and_prefix(api, path, target):
    assert api.get(path, follow_redirects=False).headers["location"] == target


def test_a_full_temporary_disk_is_507(api, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile.SpooledTemporaryFile, "write", full)
    sheet = {"file": ("a.csv", b"id,title\n1,Koch\n")}
    problem(api.post("/enrich", files=sheet, data={"column": "title"}), 507, "storage_failed")
    problem(api.put("/catalogs/full", files=sheet), 507, "storage_failed")


@pytest.mark.parametrize("write_keys", [{}, {"api_keys": "write"}])
def test_a_read_key_asks_but_changes_nothing(api_with, write_keys):
    api = api_with(read_keys="read", **write_keys)
    problem(api.get("/catalogs"), 401, "unauthorized")
    api.headers["Authorization"] = "Bearer read"
    sheet = {"file": ("a.csv", b"title\nKoch\n")}
    assert api.post("/enrich", files=sheet, data={"column": "title", "mode": "fast"}).is_success
    assert api.get("/catalogs/builtin/corrections").is_success
    changes = ("PUT ", "PATCH ", "DELETE ", "PATCH /corrections", "POST /restore")
    for method, end in (change.split(" ") for change in changes):
        problem(api.request(method, f"/catalogs/x{end}", json={}), 403, "read_only_key")
    if write_keys:
        api.headers["Authorization"] = "Bearer write"
        problem(api.delete("/catalogs/x"), 404, "unknown_catalog")


def test_an_open_server_refuses_to_restore(api_with):
    api = api_with(allow_open_writes=False)
    problem(api.post("/catalogs/x/restore", json={"version": "a"}), 403, "writes_disabled")
