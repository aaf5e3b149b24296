import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import yaml
from support import ROOT, cli, problem, running, wait_for

from metier import MetierError
from metier.api.lanes import Lane

MATCH = "/match-job-title"
JSON = {"content-type": "application/json"}
EXAMPLES = yaml.safe_load((ROOT / "app/metier/api/examples.yaml").read_bytes())


def test_a_match_has_the_contracts_shape(api):
    reply = api.post(MATCH, json={"title": "Sr. Softwareentwickler (m/w/d)", "top_k": 1}).json()
    assert list(reply) == ["query", "occupation", "matches", "rerank", "model", "catalog"]
    assert (reply["query"]["language"], reply["query"]["seniority"]) == ("de", "senior")
    assert reply["occupation"].keys() == {"id", "label", "isco08", "esco_uri", "confidence"}
    assert reply["matches"][0].keys() >= {"id", "title", "language", "score", "occupation"}
    assert reply["rerank"] == {"status": "off", "detail": None}
    assert api.post(MATCH, json={"title": "Koch", "catalog": reply["catalog"]}).status_code == 200


@pytest.mark.parametrize("route", [route for route in EXAMPLES if "catalogs" not in route])
def test_swaggers_examples_work(api, route):
    for example in EXAMPLES[route].values():
        response = api.post(route, json=example)
        assert response.status_code == 200
        assert '"error"' not in response.text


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


def test_batch_limits(api):
    problem(api.post(f"{MATCH}/batch", json={"titles": ["a"] * 1001}), 422, "too_large", "titles")
    problem(
        api.post(f"{MATCH}/batch", json={"titles": ["a"] * 51, "top_k": 10_000}),
        422,
        "too_large",
        "top_k",
    )
    problem(api.post("/classify-ad", json={"text": "a" * 200_001}), 422, "too_large", "text")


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


def test_ads_can_be_switched_off(api_with):
    api = api_with(ads="off")
    assert "METIER_ADS" in problem(api.post("/classify-ad", json={"title": "Koch"}), 503, "ads_off")
    assert "ads" not in api.get("/info").json()["models"]


def test_a_lane_merges_what_waits_and_refuses_what_does_not_fit():
    batches, release = [], threading.Event()

    def work(items):
        batches.append(items)
        release.wait()
        return [item * 10 for item in items]

    async def scenario():
        lane = Lane("test", 3, merged=8)
        tasks = [asyncio.create_task(lane.merge("a", 1, work))]
        await asyncio.to_thread(wait_for, lambda: batches)
        tasks += [
            asyncio.create_task(lane.merge(key, item, work))
            for key, item in (("a", 2), ("b", 3), ("a", 4))
        ]
        await asyncio.sleep(0)
        with pytest.raises(MetierError, match="busy"):
            await lane.merge("a", 5, work)
        release.set()
        answers = await asyncio.gather(*tasks)
        lane.close()
        return answers

    assert asyncio.run(scenario()) == [10, 20, 30, 40]
    assert batches == [[1], [2, 4], [3]]


def test_overload_gets_429_while_single_titles_and_health_go_on(api_with):
    api = api_with(max_queue=16)
    bulk, release = api.app.state.service.lanes.bulk, threading.Event()
    blockers = [api.portal.start_task_soon(bulk.run, release.wait) for _ in range(3)]
    wait_for(lambda: bulk._depth == 3)
    response = api.post(f"{MATCH}/batch", json={"titles": ["Koch"] * 100})
    problem(response, 429, "overloaded")
    assert response.headers["retry-after"] == "1"
    assert api.post(MATCH, json={"title": "Koch"}).is_success
    assert api.get("/health").is_success
    release.set()
    assert all(blocker.result() for blocker in blockers)


def test_a_real_server_logs_no_text_stays_off_torch_and_finishes_on_sigterm(metier):
    with running() as server, httpx.Client(base_url=server.url, timeout=120) as http:
        http.post(MATCH, json={"title": "Geheimagent"}, headers={"X-Request-ID": "abc-1"})
        http.get("/suggest", params={"q": "Geheimagent"})
        assert (
            'metier_requests_total{method="POST",route="/match-job-title",status="200"} 1.0'
            in http.get("/metrics").text
        )
        if (maps := ROOT / f"/proc/{server.process.pid}/maps").exists():
            assert "libtorch" not in maps.read_text()
        with ThreadPoolExecutor() as pool:
            batch = pool.submit(
                http.post, f"{MATCH}/batch", json={"titles": [f"Koch {n} b" for n in range(1000)]}
            )
            wait_for(lambda: batch.done() or 'depth{lane="bulk"} 1.0' in http.get("/metrics").text)
            server.process.terminate()
            assert len(batch.result().json()["results"]) == 1000
        server.process.wait()
        log = server.log.read_text()
    assert "geheimagent" not in log.lower()
    assert any(
        json.loads(line).get("request_id") == "abc-1"
        for line in log.splitlines()
        if line[:1] == "{"
    )


def test_workers_share_their_metrics(metier):
    with running("--workers", "2", METIER_ADS="off") as server:
        for _ in range(6):
            httpx.get(f"{server.url}/catalogs", timeout=120)
        wait_for(
            lambda: (
                'route="/catalogs",status="200"} 6.0'
                in httpx.get(f"{server.url}/metrics", timeout=120).text
            ),
            30,
        )


@pytest.mark.parametrize(
    ("variables", "fix"),
    [
        (
            {"METIER_PROFILE": "paper", "METIER_PAPER_MODEL": "no/model", "HF_HUB_OFFLINE": "1"},
            "Check the name",
        ),
        ({"METIER_TITLE_MODEL": "/no/folder"}, "METIER_TITLE_MODEL"),
        ({"METIER_DEVICE": "cuda", "CUDA_VISIBLE_DEVICES": ""}, "METIER_DEVICE=cpu"),
        ({"METIER_MAX_BATCH": "many"}, "METIER_MAX_BATCH"),
        ({"METIER_DEFAULT_CATALOG": "nope"}, "no catalog 'nope'"),
    ],
)
def test_start_up_stops_with_one_line(variables, fix):
    lines = cli("serve", "--port", 0, ok=False, **variables).stderr.splitlines()
    assert len(lines) == 1
    assert fix in lines[0]
