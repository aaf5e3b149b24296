"""Caches Gemini's rankings in Redis, or else in this process. Neither can fail a request."""

import asyncio
import logging
import sys
import time
from collections.abc import Awaitable, Callable
from typing import Any, Protocol
from urllib.parse import urlsplit

from cachetools import TTLCache
from redis import RedisError, ResponseError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from metier.errors import MetierError
from metier.runtime.caches import BUDGETS
from metier.runtime.settings import Settings

# The most memory that one worker's rankings take when there is no Redis.
LOCAL_CACHE_BYTES = BUDGETS["rerank"]
# What an entry takes besides its value: its key, and its slots in TTLCache's dicts and list.
# tracemalloc shows about 430 bytes, and more just after a dict has grown.
_ENTRY_OVERHEAD_BYTES = 560
# The limit for one command, connecting included. A new connection takes up to eight round trips
# (TCP, TLS, AUTH, CLIENT SETINFO, SELECT, the command), so this reaches a Redis 60 ms away.
_REDIS_TIMEOUT_S = 0.5
# With a short METIER_GEMINI_TIMEOUT_S, a command gets at most this share of it.
_REDIS_SHARE_OF_TIMEOUT = 0.25
# How long Redis is left alone after a failure. One that hangs then delays few requests.
_REDIS_PAUSE_S = 5.0

log = logging.getLogger(__name__)


class Cache(Protocol):
    """A store of bytes whose entries expire."""

    async def get(self, key: str) -> bytes | None:
        """The stored value, or None if there is none or the store cannot be reached."""

    async def set(self, key: str, value: bytes) -> None:
        """Stores a value, if the store can take it."""

    async def close(self) -> None:
        """Frees the store's memory and connections."""


def _entry_bytes(value: bytes) -> int:
    return sys.getsizeof(value) + _ENTRY_OVERHEAD_BYTES


class LocalCache:
    """A `Cache` in this process. Above `max_bytes`, the least recently used entries go."""

    def __init__(self, ttl_s: int, max_bytes: int = LOCAL_CACHE_BYTES) -> None:
        self._entries: TTLCache[str, bytes] = TTLCache(max_bytes, ttl_s, getsizeof=_entry_bytes)

    async def get(self, key: str) -> bytes | None:
        """The stored value, or None."""
        return self._entries.get(key)

    async def set(self, key: str, value: bytes) -> None:
        """Stores a value, unless it is larger than the whole cache."""
        if _entry_bytes(value) <= self._entries.maxsize:
            self._entries[key] = value

    async def close(self) -> None:
        """Drops every entry."""
        self._entries.clear()


def _redis_client(url: str, timeout_s: float) -> Redis:
    """A client that connects on first use. Raises `MetierError` if the URL is malformed."""
    try:
        parts = urlsplit(url)
        database = parts.path.strip("/")
        # redis-py would take a database that is not a number for database 0, without a word.
        if parts.scheme != "unix" and database and not database.isdecimal():
            raise ValueError("the database is not a number")
        client: Redis = Redis.from_url(
            url,
            protocol=2,
            socket_timeout=timeout_s,
            socket_connect_timeout=timeout_s,
            # One more try replaces a connection that a restart of Redis has closed.
            retry=Retry(NoBackoff(), 1),
        )
    except ValueError:
        detail = "METIER_REDIS_URL is wrong. Write it as redis://host:6379/0."
        raise MetierError("bad_setting", detail) from None
    return client


class RedisCache:
    """A `Cache` that replicas share. Every failure is logged, and counts as a miss."""

    def __init__(self, url: str, ttl_s: int, timeout_s: float) -> None:
        self.last_failure = ""
        self._redis = _redis_client(url, timeout_s)
        self._ttl_s = ttl_s
        self._timeout_s = timeout_s
        self._paused_until = 0.0
        self._quiet_until = 0.0

    def _warn(self, cause: str) -> None:
        """Logs a failure, but only one in each `_REDIS_PAUSE_S`."""
        self.last_failure = cause
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _REDIS_PAUSE_S
            log.warning("Redis %s. Reranking goes on uncached; check METIER_REDIS_URL.", cause)

    async def _run(self, command: Callable[[], Awaitable[Any]]) -> Any:
        """The command's result, or None if it fails or Redis is paused."""
        if time.monotonic() < self._paused_until:
            return None
        try:
            async with asyncio.timeout(self._timeout_s):
                return await command()
        except ResponseError as error:
            # A wrong database number, a full or read-only server, or a key of another type.
            # Redis answers these at once, and may serve the next command, so there is no pause.
            # Redis repeats the arguments of a command that it does not know, a password included.
            self._warn(f"refused a command ({str(error).partition(', with args')[0]})")
        except (RedisError, OSError) as error:
            self._warn(f"cannot be used ({type(error).__name__})")
            self._paused_until = time.monotonic() + _REDIS_PAUSE_S
        return None

    async def get(self, key: str) -> bytes | None:
        """The stored value, or None if there is none or Redis fails."""
        value: bytes | None = await self._run(lambda: self._redis.get(key))
        return value

    async def set(self, key: str, value: bytes) -> None:
        """Stores a value, unless Redis fails."""
        await self._run(lambda: self._redis.set(key, value, ex=self._ttl_s))

    async def close(self) -> None:
        """Closes the connections."""
        await self._redis.aclose()


def redis_timeout_s(settings: Settings) -> float:
    """The most that one command to Redis may take."""
    return min(_REDIS_TIMEOUT_S, settings.gemini_timeout_s * _REDIS_SHARE_OF_TIMEOUT)


def open_cache(settings: Settings) -> Cache:
    """Redis if `METIER_REDIS_URL` is set, and else a cache in this process."""
    if not settings.redis_url:
        return LocalCache(settings.rerank_cache_s)
    return RedisCache(
        settings.redis_url.get_secret_value(),
        ttl_s=settings.rerank_cache_s,
        timeout_s=redis_timeout_s(settings),
    )
