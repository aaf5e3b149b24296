"""Tries Redis and Gemini once each, for `metier doctor`. Only the fixed texts below are sent."""

import asyncio
import secrets

from metier.errors import MetierError
from metier.rerank.cache import RedisCache, redis_timeout_s
from metier.rerank.gemini import Gemini, GeminiError
from metier.rerank.prompt import Candidate, Prompt
from metier.runtime.settings import Settings

_QUERY = "Nurse"
_CANDIDATES = [Candidate("Welder", 0.1), Candidate("Registered Nurse", 0.9)]
# Redis removes the trial entry by itself after this long.
_ENTRY_TTL_S = 10


async def try_redis(settings: Settings, url: str) -> str:
    """Writes an entry and reads it back. Returns what it found, or raises `MetierError`."""
    cache = RedisCache(url, ttl_s=_ENTRY_TTL_S, timeout_s=redis_timeout_s(settings))
    # Under the rankings' own prefix, so that the same access rules apply.
    key = f"metier:rerank:doctor-{secrets.token_hex(8)}"
    try:
        await cache.set(key, b"ok")
        is_kept = await cache.get(key) == b"ok"
    finally:
        await cache.close()
    if not is_kept:
        detail = f"Redis {cache.last_failure or 'lost an entry'}. Check METIER_REDIS_URL."
        raise MetierError("check_failed", detail)
    return "An entry was written and read back."


async def try_gemini(settings: Settings, key: str) -> str:
    """Asks for one ranking, past the cache. Returns what it found, or raises `MetierError`."""
    model, clock = settings.gemini_model, asyncio.get_running_loop().time
    prompt = Prompt.of("titles", _QUERY, _CANDIDATES, model, settings.rerank_variant)
    gemini, started = Gemini(settings, key), clock()
    try:
        await gemini.rank(prompt, started + settings.gemini_timeout_s)
    except GeminiError as error:
        raise MetierError("check_failed", str(error)) from None
    finally:
        await gemini.close()
    return f"{model} ranked two sample titles in {clock() - started:.1f} s."
