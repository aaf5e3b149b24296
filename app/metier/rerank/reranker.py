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
# The numbers that Gemini chose, and how that went.
Outcome = tuple[list[int], Rerank]

_FAILURES_BEFORE_PAUSE = 5
# Left of the timeout for building the reply.
_MARGIN_S = 0.05


def _sealed(prompt: Prompt, choices: list[int]) -> bytes:
    """With a checksum, so that a damaged entry is never taken for another ranking."""
    return orjson.dumps(
        {"ranking": choices, "check": zlib.crc32(f"{prompt.key}{choices}".encode())}
    )


class Reranker:
    def __init__(self, settings: Settings, key: str) -> None:
        self._settings = settings
        self._cache = open_cache(settings)
        self._gemini = Gemini(settings, key)
        self._slots = asyncio.Semaphore(settings.gemini_concurrency)
        self._in_flight: dict[str, asyncio.Task[Outcome]] = {}
        self._failures = 0
        self._paused_until = 0.0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="rerank", daemon=True)
        self._thread.start()

    def submit(self, prompts: Sequence[Prompt], then: Callable[[list[Outcome]], T]) -> Future[T]:
        timeout = self._settings.gemini_timeout_s
        deadline = self._loop.time() + timeout - min(_MARGIN_S, timeout / 10)

        async def answer() -> T:
            return then(
                await asyncio.gather(*(self._shared(prompt, deadline) for prompt in prompts))
            )

        return asyncio.run_coroutine_threadsafe(answer(), self._loop)

    async def _shared(self, prompt: Prompt, deadline: float) -> Outcome:
        """A question in flight is joined. It came earlier, so it ends before this deadline."""
        if prompt.key not in self._in_flight:
            task = self._in_flight[prompt.key] = asyncio.create_task(self._answer(prompt, deadline))
            task.add_done_callback(lambda _: self._in_flight.pop(prompt.key))
        return await asyncio.shield(self._in_flight[prompt.key])

    async def _cached(self, prompt: Prompt) -> list[int] | None:
        stored = await self._cache.get(prompt.key)
        with suppress(ValueError, KeyError, TypeError):
            choices = prompt.choices(orjson.loads(stored or b"")["ranking"])
            if stored == _sealed(prompt, choices):
                metrics.count_cache("rerank", hits=1)
                return choices
        metrics.count_cache("rerank", misses=1)
        return None

    async def _answer(self, prompt: Prompt, deadline: float) -> Outcome:
        if choices := await self._cached(prompt):
            return choices, Rerank("cached")
        try:
            choices = await self._call(prompt, deadline)
        except GeminiError as error:
            return [], Rerank("failed", str(error))
        await self._cache.set(prompt.key, _sealed(prompt, choices))
        return choices, Rerank("applied")

    def _check_pause(self) -> None:
        if self._loop.time() < self._paused_until:
            raise GeminiError("Calls to Gemini are paused for a while, since it keeps failing.")

    async def _call(self, prompt: Prompt, deadline: float) -> list[int]:
        self._check_pause()
        try:
            async with asyncio.timeout_at(deadline):
                await self._slots.acquire()
        except TimeoutError:
            raise GeminiError("The wait for a free call to Gemini timed out.") from None
        # A call that spent most of its time in the queue says nothing about Gemini's health.
        had_its_chance = deadline - self._loop.time() > self._settings.gemini_timeout_s / 2
        try:
            self._check_pause()
            choices = await self._gemini.rank(prompt, deadline)
        except GeminiError as error:
            if error.outage and had_its_chance:
                self._failures += 1
                if self._failures >= _FAILURES_BEFORE_PAUSE:
                    self._paused_until = self._loop.time() + self._settings.gemini_pause_s
            raise
        finally:
            self._slots.release()
        self._failures = 0
        return choices

    def close(self) -> None:
        async def finish() -> None:
            await asyncio.gather(*self._in_flight.values())
            await asyncio.gather(self._gemini.close(), self._cache.close(), return_exceptions=True)

        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(finish(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
