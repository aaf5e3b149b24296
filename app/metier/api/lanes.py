"""Bounded queues in front of the threads that do the work.

Each kind of request has a lane of its own, so that a batch or an upload never stands in front of a
single title. Single requests that wait with the same options go through the model together.
"""

import asyncio
import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from metier.errors import MetierError
from metier.runtime import metrics
from metier.runtime.settings import Settings

T = TypeVar("T")
Item = TypeVar("Item")
_MERGED = 64
# Longer lists would hold up the requests that they are merged with.
MERGED_TOP_K = 100


def overloaded() -> MetierError:
    return MetierError("overloaded", "The server is busy. Try again in a moment.", status=429)


@dataclass(slots=True)
class _Task:
    key: Hashable
    item: Any
    work: Callable[[list[Any]], Sequence[Any]]
    future: asyncio.Future[Any]


def _deliver(tasks: list[_Task], answers: Sequence[Any] | Exception) -> None:
    for place, task in enumerate(tasks):
        if task.future.done():
            continue
        if isinstance(answers, Exception):
            task.future.set_exception(answers)
        else:
            task.future.set_result(answers[place])


class Lane:
    def __init__(self, name: str, capacity: int, threads: int = 1, merged: int = 1) -> None:
        self._merged = merged
        self._capacity = capacity + threads
        self._depth = 0
        self._gauge = metrics.QUEUE.labels(name)
        self._waiting: list[_Task] = []
        self._closed = False
        self._changed = threading.Condition()
        for _ in range(threads):
            threading.Thread(target=self._serve, name=name, daemon=True).start()

    async def merge(
        self, key: Hashable, item: Item, work: Callable[[list[Item]], Sequence[T]]
    ) -> T:
        """`work` answers this item together with the others that wait under the same key."""
        if self._depth >= self._capacity:
            raise overloaded()
        task = _Task(key, item, work, asyncio.get_running_loop().create_future())
        self._depth += 1
        self._gauge.set(self._depth)
        with self._changed:
            self._waiting.append(task)
            self._changed.notify()
        try:
            answer: T = await task.future
        finally:
            self._depth -= 1
            self._gauge.set(self._depth)
        return answer

    async def run(self, work: Callable[[], T]) -> T:
        return await self.merge(object(), None, lambda _: [work()])

    def _next(self) -> list[_Task]:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            taken: list[_Task] = []
            left: list[_Task] = []
            for task in self._waiting:
                joins = task.key == self._waiting[0].key and len(taken) < self._merged
                (taken if joins else left).append(task)
            self._waiting = left
            return taken

    def _serve_next(self) -> bool:
        if not (tasks := self._next()):
            return False
        answers: Sequence[Any] | Exception
        try:
            answers = tasks[0].work([task.item for task in tasks])
        except Exception as error:  # it is raised again in each request
            answers = error
        tasks[0].future.get_loop().call_soon_threadsafe(_deliver, tasks, answers)
        return True

    def _serve(self) -> None:
        while self._serve_next():
            pass

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()


class Lanes:
    def __init__(self, settings: Settings) -> None:
        capacity = settings.max_queue
        # Merged requests are a batch, and must stay within a batch's limits.
        merged = min(_MERGED, settings.max_batch, max(1, settings.max_results // MERGED_TOP_K))
        # While one thread is in the model, which frees the GIL, the other builds replies.
        self.titles = Lane("titles", capacity, 2, merged)
        self.other = Lane("other", capacity, 2)
        self.bulk = Lane("bulk", max(1, capacity // 16), 2)
        # Requests that wait for a catalog to be loaded or indexed.
        self.cold = Lane("cold", capacity, 4)
        self.files = Lane("files", max(1, capacity // 16), 2)

    def close(self) -> None:
        for lane in vars(self).values():
            lane.close()
