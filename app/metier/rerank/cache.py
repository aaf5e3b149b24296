"""Where rankings are kept: in Redis, or else in this process. Neither can fail a request."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from cachetools import TTLCache
from redis import RedisError, ResponseError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from metier.errors import MetierError
from metier.runtime.settings import Settings

_LOCAL_ENTRIES = 10_000
# A request reads once and writes once, so a hanging Redis costs it less than 100 ms.
_TIMEOUT_S = 0.04
_REST_S = 1.0

log = logging.getLogger(__name__)


class Cache(Protocol):
    async def get(self, key: str) -> bytes | None: ...
    async def set(self, key: str, value: bytes) -> None: ...
    async def close(self) -> None: ...


class LocalCache:
    def __init__(self, seconds: int) -> None:
        self._entries: TTLCache[str, bytes] = TTLCache(_LOCAL_ENTRIES, seconds)

    async def get(self, key: str) -> bytes | None:
        return self._entries.get(key)

    async def set(self, key: str, value: bytes) -> None:
        self._entries[key] = value

    async def close(self) -> None:
        self._entries.clear()


class RedisCache:
    def __init__(self, url: str, seconds: int) -> None:
        try:
            self._redis = Redis.from_url(
                url,
                protocol=2,
                socket_timeout=_TIMEOUT_S,
                socket_connect_timeout=_TIMEOUT_S,
                # One more try replaces a connection that a restart of Redis has closed.
                retry=Retry(NoBackoff(), 1),
            )
        except ValueError:
            detail = "METIER_REDIS_URL is wrong. Write it as redis://host:6379/0."
            raise MetierError("bad_setting", detail) from None
        self._seconds = seconds
        self._resting_until = 0.0

    async def _try(self, command: Callable[[], Awaitable[Any]]) -> Any:
        if time.monotonic() < self._resting_until:
            return None
        try:
            async with asyncio.timeout(_TIMEOUT_S):
                return await command()
        except ResponseError:  # a key of another type, or a full server
            return None
        except (RedisError, OSError) as error:
            self._resting_until = time.monotonic() + _REST_S
            log.warning("Redis did not answer (%s); reranking goes on.", type(error).__name__)
            return None

    async def get(self, key: str) -> bytes | None:
        value: bytes | None = await self._try(lambda: self._redis.get(key))
        return value

    async def set(self, key: str, value: bytes) -> None:
        await self._try(lambda: self._redis.set(key, value, ex=self._seconds))

    async def close(self) -> None:
        await self._redis.aclose()


def open_cache(settings: Settings) -> Cache:
    if settings.redis_url:
        return RedisCache(settings.redis_url.get_secret_value(), settings.rerank_cache_s)
    return LocalCache(settings.rerank_cache_s)
