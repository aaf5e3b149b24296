import threading

import pytest
from fastapi.testclient import TestClient
from support import problem, wait_for

from metier.api.app import create_app

MATCH = "/match-job-title"


JSON = {"content-type": "application/json"}


def test_a_match_has_the_contracts_shape(api):
    reply = api.post(MATCH, json={"title": "Sr. Softwareentwickler (m/w/d)", "top_k": 1}).json()
    assert list(reply) == ["query", "occupation", "matches", "rerank", "model", "catalog"]
    assert (reply["query"]["language"], reply["query"]["seniority"]) == ("de", "senior")
    assert reply["occupation"].keys() >= {
        "id",
        "label",
        "isco08",
        "esco_uri",
        "codes",
        "confidence",
    }
    assert reply["matches"][0].keys() >= {"id", "title", "language", "score", "occupation"}
    assert reply["rerank"] == {"status": "off", "detail": None}
    assert api.post(MATCH, json={"title": "Koch", "catalog": reply["catalog"]}).status_code == 200


def test_swagger_needs_no_other_host(api):
    page = api.get("/").text
    assert "swagger-ui" in page
    assert "//" not in page.replace("// ", "")


def test_a_batch_keeps_order_and_ids_and_serves_the_rest(api):
    titles = [
        "Koch",
        {"id": "007", "title": " "},
        {"id": "x", "title": "Chef", "language": "xx"},
        {"id": 4, "title": "Pilot"},
    ]
    results = api.post(f"{MATCH}/batch", json={"titles": titles}).json()["results"]
    assert results[0] == api.post(MATCH, json={"title": "Koch"}).json()
    assert [result.get("id") for result in results] == [None, "007", "x", "4"]
    assert [result.get("error", {}).get("code") for result in results] == [
        None,
        "empty_input",
        "unknown_language",
        None,
    ]


@pytest.mark.parametrize(
    ("body", "status", "code", "field"),
    [
        ({}, 422, "missing_field", "title"),
        ({"title": " \u200b\u2800"}, 422, "empty_input", "title"),
        ({"title": "x" * 501}, 422, "too_large", "title"),
        ({"title": 5}, 422, "invalid_field", "title"),
        ({"title": "Koch", "topk": 3}, 422, "unknown_field", "topk"),
        ({"title": "Koch", "top_k": 0}, 422, "invalid_field", "top_k"),
        ({"title": "Koch", "top_k": 10_001}, 422, "too_large", "top_k"),
        ({"title": "Koch", "language": "klingon"}, 422, "unknown_language", "language"),
        ({"title": "Koch", "target_language": "fi"}, 422, "unknown_language", "target_language"),
        ({"title": "Koch", "candidates": []}, 422, "empty_input", "candidates"),
        ({"title": "Koch", "candidates": ["a", ""]}, 422, "empty_input", "candidates[1]"),
        (
            {"title": "Koch", "candidates": [{"id": "a", "x": 1}]},
            422,
            "unknown_field",
            "candidates[0].x",
        ),
        ({"title": "Koch", "candidates": ["a"] * 10_001}, 422, "too_large", "candidates"),
        ({"title": "Koch", "catalog": "nope"}, 404, "unknown_catalog", "catalog"),
        ({"title": "Koch", "catalog": "../x"}, 422, "bad_name", "catalog"),
        ({"title": "Koch", "catalog": "builtin@old"}, 409, "catalog_changed", "catalog"),
        ({"title": "Koch", "rerank": True}, 422, "rerank_unavailable", "rerank"),
    ],
)
@pytest.mark.parametrize("route", [MATCH, "/predict-skills"])
def test_bad_requests_name_their_field(api, route, body, status, code, field):
    problem(api.post(route, json=body), status, code, field)


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"[" * 100_000,
        b'{"title": "a", "min_score": NaN}',
        b'{"title": "\\ud800"}',
        b'{"title": "\xff"}',
    ],
    ids=["cut", "list", "deep", "NaN", "surrogate", "bytes"],
)
def test_broken_json(api, body):
    problem(api.post(MATCH, content=body, headers=JSON), 422, "invalid_json", "body")


@pytest.mark.parametrize(("path", "field"), [(MATCH, "title"), ("/extract-skills", "text")])
def test_a_null_in_a_batch_fails_alone(api, path, field):
    items = ["Koch", None, {"id": "2", field: None}]
    results = api.post(f"{path}/batch", json={f"{field}s": items}).json()["results"]
    codes = [result.get("error", {}).get("code") for result in results]
    assert (codes, results[2]["id"]) == ([None, "empty_input", "empty_input"], "2")


def test_batch_limits(api):
    problem(api.post(f"{MATCH}/batch", json={"titles": ["a"] * 1001}), 422, "too_large", "titles")
    problem(
        api.post(f"{MATCH}/batch", json={"titles": ["a"] * 51, "top_k": 10_000}),
        422,
        "too_large",
        "top_k",
    )
    problem(api.post("/classify-ad", json={"text": "a" * 200_001}), 422, "too_large", "text")


def test_ads_can_be_switched_off(api_with):
    api = api_with(ads="off")
    assert "METIER_ADS" in problem(api.post("/classify-ad", json={"title": "Koch"}), 503, "ads_off")
    assert "ads" not in api.get("/info").json()["models"]


@pytest.mark.parametrize("body", [b"Truck Driver", b"{}", b'{"titel": "Koch"}'])
def test_a_body_of_the_wrong_form_gets_an_example_that_works(api, body):
    refusal = api.post(MATCH, content=body, headers=JSON).json()
    assert refusal["detail"].endswith("`example` shows the right form.")
    assert api.post(MATCH, json=refusal["example"]).status_code == 200
    assert "example" not in api.post(MATCH, json={"title": " "}).json()


@pytest.fixture
def my_roles(api):
    """The catalog that Swagger UI's examples tell a user to upload."""
    api.put("/catalogs/my-roles", json={"titles": [{"id": "1", "title": "Software Engineer"}]})
    yield
    api.delete("/catalogs/my-roles")


def test_swaggers_examples_work(api, my_roles):
    sent = 0
    for route, operations in api.get("/openapi.json").json()["paths"].items():
        content = operations.get("post", {}).get("requestBody", {}).get("content", {})
        for example in content.get("application/json", {}).get("examples", {}).values():
            if "{" not in route:
                response = api.post(route, json=example["value"])
                assert (response.status_code, '"error"' in response.text) == (200, False), route
                sent += 1
    assert sent >= 30


def test_ready_is_503_until_the_indices_are_built(engine_with):
    engine, release = engine_with(), threading.Event()
    engine.warm_up = lambda mode: release.wait()
    with TestClient(create_app(engine)) as api:
        problem(api.get("/ready"), 503, "starting")
        assert api.get("/health").status_code == 200
        release.set()
        wait_for(lambda: api.get("/ready").status_code == 200)
