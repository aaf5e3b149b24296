import asyncio
import tracemalloc

import pytest
from rerank.servers import far_away

from metier import MetierError
from metier.rerank.cache import LocalCache


def test_a_distant_redis_caches(ranker, gemini, redis_server):
    with far_away(redis_server, round_trip_s=0.03) as url:
        first, second = ranker(redis_url=f"{url}/3"), ranker(redis_url=f"{url}/3")
        assert [first().status, first().status, second().status] == ["applied", "cached", "cached"]
    assert len(gemini.calls) == 1


def test_a_database_that_redis_lacks_is_logged_once(ranker, redis_server, caplog):
    rank = ranker(redis_url=f"{redis_server.url}/99")
    assert [rank().status, rank().status] == ["applied", "applied"]
    (warning,) = [message for message in caplog.messages if "METIER_REDIS_URL" in message]
    assert "DB index is out of range" in warning
    assert redis_server.client.info("keyspace") == {}


def test_a_wrong_password_is_logged_but_not_shown(ranker, redis_server, caplog):
    redis_server.client.config_set("requirepass", "the-right-one")
    assert ranker(redis_url=redis_server.url.replace("//", "//:hunter2@"))().status == "applied"
    assert "AuthenticationError" in caplog.text and "hunter2" not in caplog.text


@pytest.mark.parametrize("url", ["127.0.0.1:1", "redis://127.0.0.1:1/one", "redis://127.0.0.1:x"])
def test_a_malformed_url_is_refused_at_start(ranker, url):
    with pytest.raises(MetierError, match="METIER_REDIS_URL"):
        ranker(redis_url=url)


@pytest.mark.parametrize("value_bytes", [40, 4000])
def test_the_local_cache_stays_within_its_bytes(value_bytes):
    limit = 500_000

    async def fill():
        cache = LocalCache(ttl_s=60, max_bytes=limit)
        tracemalloc.start()
        for number in range(4000):
            await cache.set(f"metier:rerank:{number:064}", bytes(value_bytes))
        used = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        await cache.set("too large", bytes(limit))
        assert await cache.get(f"metier:rerank:{3999:064}") == bytes(value_bytes)
        assert await cache.get(f"metier:rerank:{0:064}") is None
        return used

    assert limit / 2 < asyncio.run(fill()) <= limit
