"""Answers prompts from the cache or from Gemini, within one deadline, on a thread of its own."""

import asyncio
import threading
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

import orjson

from metier.rerank.cache import open_cache
from metier.rerank.gemini import Gemini, GeminiError
from metier.rerank.prompt import Prompt
from metier.results import Rerank
from metier.runtime import metrics
from metier.runtime.settings import Settings

T = TypeVar("T")
# The candidate numbers that Gemini chose, best first (none on a failure), and the reply's status.
Outcome = tuple[list[int], Rerank]

# Enough failures in a row to tell an outage from bad luck.
_FAILURES_BEFORE_PAUSE = 5
# The part of the timeout that is kept for building the reply.
_REPLY_MARGIN_S = 0.05


def _cache_entry(prompt: Prompt, ranking: list[int]) -> bytes:
    """A ranking as it is cached: with a checksum, so that a damaged entry is recognised."""
    checksum = zlib.crc32(f"{prompt.cache_key}{ranking}".encode())
    return orjson.dumps({"ranking": ranking, "check": checksum})


class Reranker:
    """Gets rankings for any thread, on an event loop of its own.

    It limits the calls to Gemini that run at once, makes one call for identical prompts, and
    pauses calls during an outage. Only that loop touches its state, so it needs no lock.
    """

    def __init__(self, settings: Settings, key: str) -> None:
        self._settings = settings
        self._cache = open_cache(settings)
        self._gemini = Gemini(settings, key)
        self._call_slots = asyncio.Semaphore(settings.gemini_concurrency)
        self._in_flight: dict[str, asyncio.Task[Outcome]] = {}
        self._cache_writes: set[asyncio.Task[None]] = set()
        self._failures_in_a_row = 0
        self._last_failure = ""
        self._paused_until = 0.0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="rerank", daemon=True)
        self._thread.start()

    def submit(self, prompts: Sequence[Prompt], then: Callable[[list[Outcome]], T]) -> Future[T]:
        """Starts on the prompts, and gives what `then` makes of their outcomes, in their order.

        The future is done within `METIER_GEMINI_TIMEOUT_S`, whatever Gemini and Redis do.
        """
        timeout = self._settings.gemini_timeout_s
        deadline = self._loop.time() + timeout - min(_REPLY_MARGIN_S, timeout / 10)

        async def answer_all() -> T:
            answers = (self._join_or_start(prompt, deadline) for prompt in prompts)
            return then(await asyncio.gather(*answers))

        return asyncio.run_coroutine_threadsafe(answer_all(), self._loop)

    async def _join_or_start(self, prompt: Prompt, deadline: float) -> Outcome:
        """Shares the work on an identical prompt. That began earlier, so it ends in time."""
        key = prompt.cache_key
        if key not in self._in_flight:
            task = self._in_flight[key] = asyncio.create_task(self._answer(prompt, deadline))
            task.add_done_callback(lambda _: self._in_flight.pop(key))
        # One caller's cancellation must not cancel the work for the others.
        return await asyncio.shield(self._in_flight[key])

    async def _answer(self, prompt: Prompt, deadline: float) -> Outcome:
        if ranking := await self._read_cache(prompt):
            return ranking, Rerank(status="cached")
        try:
            ranking = await self._call_gemini(prompt, deadline)
        except GeminiError as error:
            return [], Rerank(status="failed", detail=str(error))
        await self._write_cache(prompt, ranking, deadline)
        return ranking, Rerank(status="applied")

    async def _read_cache(self, prompt: Prompt) -> list[int] | None:
        stored = await self._cache.get(prompt.cache_key)
        with suppress(ValueError, KeyError, TypeError):
            ranking = prompt.valid_numbers(orjson.loads(stored or b"")["ranking"])
            if stored == _cache_entry(prompt, ranking):
                metrics.count_cache("rerank", hits=1)
                return ranking
        metrics.count_cache("rerank", misses=1)
        return None

    async def _write_cache(self, prompt: Prompt, ranking: list[int], deadline: float) -> None:
        """Waits for the write until the deadline. A slower one ends after the reply is sent."""
        entry = _cache_entry(prompt, ranking)
        write = asyncio.create_task(self._cache.set(prompt.cache_key, entry))
        self._cache_writes.add(write)
        write.add_done_callback(self._cache_writes.discard)
        await asyncio.wait([write], timeout=deadline - self._loop.time())

    def _refuse_if_paused(self) -> None:
        if self._loop.time() < self._paused_until:
            raise GeminiError(f"Calls are paused, since Gemini keeps failing. {self._last_failure}")

    async def _call_gemini(self, prompt: Prompt, deadline: float) -> list[int]:
        self._refuse_if_paused()
        try:
            async with asyncio.timeout_at(deadline):
                await self._call_slots.acquire()
        except TimeoutError:
            raise GeminiError("The wait for a free call to Gemini timed out.") from None
        # A call that spent most of its time in the queue says nothing about Gemini's health.
        had_enough_time = deadline - self._loop.time() > self._settings.gemini_timeout_s / 2
        try:
            self._refuse_if_paused()
            ranking = await self._gemini.rank(prompt, deadline)
        except GeminiError as error:
            if error.is_outage and had_enough_time:
                self._count_failure(error)
            raise
        finally:
            self._call_slots.release()
        self._failures_in_a_row = 0
        return ranking

    def _count_failure(self, error: GeminiError) -> None:
        self._failures_in_a_row += 1
        self._last_failure = str(error)
        if self._failures_in_a_row >= _FAILURES_BEFORE_PAUSE:
            self._paused_until = self._loop.time() + self._settings.gemini_pause_s

    def close(self) -> None:
        """Finishes the work in flight, closes the connections and stops the thread."""

        async def finish() -> None:
            await asyncio.gather(*self._in_flight.values())
            await asyncio.gather(*self._cache_writes)
            await asyncio.gather(self._gemini.close(), self._cache.close(), return_exceptions=True)

        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(finish(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
