import json

import pytest
from rerank.conftest import gemini, redis_server  # noqa: F401
from rerank.servers import KEY, answer, refusal

from metier.engine import Engine
from metier.engine.doctor import service_checks
from metier.runtime.settings import Settings

# ruff: noqa: F811  # pytest finds fixtures by these names


def by_name(checks):
    return {check.name: check for check in checks}


def test_a_sound_install_passes_and_says_what_runs_where(engine, engine_with, home):
    found = engine_with(device="cpu", threads=1).diagnose()
    checks = by_name(found.checks)
    assert [c for c in found.checks if c.status == "failed"] == []
    assert found.ok and found.timings == []
    assert {n for n, c in checks.items() if c.status == "skipped"} == {"GPU", "Redis", "Gemini"}
    assert "registered-nurse" in checks["Titles, accurate"].detail
    assert "gives apprenticeship" in checks["Ads"].detail
    assert found.models == engine.info().models
    assert (found.models["accurate"].device, found.models["accurate"].precision) == ("cpu", "int8")
    assert found.setup["home"] == str(home)
    assert found.setup["threads"].startswith("1,") and found.setup["faiss"].endswith("on cpu")


def test_one_failure_hides_no_other(tmp_path, redis_server):
    (tmp_path / "file").touch()
    settings = Settings(home=tmp_path / "file", title_model=tmp_path, redis_url=redis_server.url)
    found = Engine(settings).diagnose()
    checks = by_name(found.checks)
    assert not found.ok and found.models == {}
    assert "METIER_HOME" in checks["Home"].detail
    assert "METIER_TITLE_MODEL" in checks["Models"].detail
    statuses = [checks[name].status for name in ("Home", "Models", "Ads", "Redis")]
    assert statuses == ["failed", "failed", "skipped", "ok"]


def test_an_unknown_default_catalog_fails(tmp_path):
    settings = Settings(home=tmp_path, title_model=tmp_path, default_catalog="acme")
    check = by_name(Engine(settings).diagnose().checks)["Catalogs"]
    assert check.status == "failed" and "acme" in check.detail


def test_redis_gets_one_entry_that_expires(redis_server):
    redis, _ = service_checks(Settings(redis_url=redis_server.url))
    [key] = redis_server.client.keys()
    assert redis.status == "ok" and 0 < redis_server.client.ttl(key) <= 10


@pytest.mark.parametrize(
    ("setting", "cause"),
    [(("maxmemory", 1), "refused a command"), (("requirepass", "other"), "AuthenticationError")],
)
def test_a_redis_that_keeps_nothing_fails_without_showing_the_password(
    redis_server, setting, cause
):
    redis_server.client.config_set("requirepass", "hunter2")
    redis_server.client.config_set(*setting)
    redis, _ = service_checks(Settings(redis_url=redis_server.url.replace("//", "//:hunter2@")))
    assert redis.status == "failed" and cause in redis.detail and "hunter2" not in redis.detail


def test_a_stopped_redis_fails(redis_server):
    redis_server.stop()
    redis, _ = service_checks(Settings(redis_url=redis_server.url))
    assert redis.status == "failed" and "METIER_REDIS_URL" in redis.detail


def test_gemini_is_asked_each_time_and_sees_only_the_samples(gemini, redis_server):
    gemini.replies = [answer('{"ranking": [2, 1]}')]
    settings = Settings(gemini_api_key=KEY, gemini_base_url=gemini.url, redis_url=redis_server.url)
    assert [service_checks(settings)[1].status for _ in range(2)] == ["ok", "ok"]
    assert len(gemini.calls) == 2
    assert json.loads(gemini.calls[0]["contents"][0]["parts"][0]["text"]) == {
        "query": "Nurse",
        "candidates": [{"number": 1, "text": "Welder"}, {"number": 2, "text": "Registered Nurse"}],
    }


def test_a_refused_key_fails_without_being_shown(gemini):
    gemini.replies = [refusal(403)]
    _, check = service_checks(Settings(gemini_api_key=KEY, gemini_base_url=gemini.url))
    assert check.status == "failed" and "GEMINI_API_KEY" in check.detail and KEY not in check.detail
