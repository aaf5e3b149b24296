import json
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from support import ROOT, cli, running, wait_for

from metier.api.server import worker_settings
from metier.runtime.settings import Settings

pytestmark = pytest.mark.slow

MATCH = "/match-job-title"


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
    assert f"Open {server.url}/ui," in log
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


@pytest.mark.parametrize(
    ("given", "host", "allowed"),
    [
        ({}, "127.0.0.1", True),
        ({}, "0.0.0.0", False),
        ({"allow_open_writes": False}, "127.0.0.1", False),
        ({"allow_open_writes": True}, "0.0.0.0", True),
        ({"root_path": "/metier"}, "localhost", False),
    ],
)
def test_loopback_opens_writes_only_where_nothing_says_otherwise(given, host, allowed):
    assert worker_settings(Settings(**given), host, 1).allow_open_writes is allowed


def test_a_stalled_body_is_given_up_and_does_not_hold_up_sigterm(metier):
    head = b"POST /match-job-title HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"
    with running(METIER_BODY_TIMEOUT_S="1", METIER_ADS="off") as server:
        address = ("127.0.0.1", httpx.URL(server.url).port)
        with socket.create_connection(address, timeout=60) as stalled:
            stalled.sendall(head)
            assert stalled.recv(1000).startswith(b"HTTP/1.1 408")
        with socket.create_connection(address) as stalled:
            stalled.sendall(head)
            assert httpx.head(f"{server.url}/health").content == b""
            server.process.terminate()
            server.process.wait(60)
