"""Decides when each request's work runs, so that no request starves another.

Work is weighed by one measure, `cost`. Each range of costs has a lane: a bounded queue with threads
of its own. So a batch or a sheet never stands in front of a single title.
"""

import asyncio
import math
import threading
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from metier.errors import MetierError
from metier.runtime import metrics
from metier.runtime.cancellation import Cancelled, cancelled_by
from metier.runtime.settings import Settings

T = TypeVar("T")
Item = TypeVar("Item")

# The cost of work on a whole file, whose size is not known beforehand.
FILE_COST = math.inf
# The most that one title with a hundred results costs. Only such requests are merged.
SINGLE_COST = 1.1
_MERGED_RESULTS = 100
# A larger batch makes the transformer no quicker for each title.
_MOST_MERGED = 64
# A request waits no longer than this for others to fill its batch.
_PATIENCE_S = 0.1
# Work up to this cost takes about a tenth of a second.
_SMALL_COST = 32


def cost(*, titles: int = 0, results: int = 0, candidates: int = 0, characters: int = 0) -> float:
    """Work, in units of one title through the transformer.

    `characters` are those of ads and contexts. The ratios are rough timings. They only have to put
    work into the right lane.
    """
    return titles + results / 1000 + candidates / 10 + characters / 400


def overloaded() -> MetierError:
    """The refusal of a request that finds no room."""
    return MetierError("overloaded", "The server is busy. Try again in a moment.", status=429)


@dataclass(slots=True)
class _Task:
    merge_key: Hashable
    item: Any
    work: Callable[[list[Any]], Sequence[Any]]
    future: asyncio.Future[Any]
    abandoned: threading.Event = field(default_factory=threading.Event)
    is_overdue: bool = False


def _deliver(tasks: list[_Task], answers: Sequence[Any] | Exception) -> None:
    for position, task in enumerate(tasks):
        if task.future.done():
            continue
        if isinstance(answers, Exception):
            task.future.set_exception(answers)
        else:
            task.future.set_result(answers[position])


class Lane:
    """A bounded queue, and the threads that serve it in order. Call it from one event loop."""

    def __init__(self, name: str, capacity: int, threads: int, most_merged: int = 1) -> None:
        """`capacity` requests may wait beside one for each thread, and more get 429.

        A thread takes up to `most_merged` waiting requests as one batch.
        """
        # The requests that wait or run. Only the event loop changes it.
        self.depth = 0
        self._most_merged = most_merged
        self._greatest_depth = capacity + threads
        self._gauge = metrics.QUEUE.labels(name)
        self._waiting: list[_Task] = []
        # The number of requests that each busy thread works on.
        self._running: list[int] = []
        # Wakes each idle thread. The last has worked most recently, so its core's cache is warm.
        self._idle: list[threading.Condition] = []
        self._closed = False
        self._lock = threading.Lock()
        for _ in range(threads):
            threading.Thread(target=self._serve, name=name, daemon=True).start()

    def check_room(self) -> None:
        """Refuses more work while the queue is full."""
        if self.depth >= self._greatest_depth:
            raise overloaded()

    async def merge(
        self, key: Hashable, item: Item, work: Callable[[list[Item]], Sequence[T]]
    ) -> T:
        """`work` answers this item together with the others that wait under the same key.

        If the caller is cancelled, waiting work is dropped, and running work stops at its next
        checkpoint.
        """
        self.check_room()
        loop = asyncio.get_running_loop()
        task = _Task(key, item, work, loop.create_future())
        reminder = loop.call_later(_PATIENCE_S, self._hurry, task)
        self.depth += 1
        self._gauge.set(self.depth)
        with self._lock:
            self._waiting.append(task)
            self._wake_one()
        try:
            answer: T = await task.future
        except asyncio.CancelledError:
            task.abandoned.set()
            with self._lock:
                self._waiting = [other for other in self._waiting if other is not task]
            raise
        finally:
            reminder.cancel()
            self.depth -= 1
            self._gauge.set(self.depth)
        return answer

    async def run(self, work: Callable[[], T]) -> T:
        """Runs work that merges with no other."""
        return await self.merge(object(), None, lambda _: [work()])

    def _is_due(self) -> bool:
        """Beside a running batch, another starts only once it is as large: small ones are slow."""
        waiting = self._waiting
        return bool(waiting) and (waiting[0].is_overdue or len(waiting) >= max([1, *self._running]))

    def _hurry(self, task: _Task) -> None:
        with self._lock:
            task.is_overdue = True
            self._wake_one()

    def _wake_one(self) -> None:
        if self._idle and self._is_due():
            self._idle.pop().notify()

    def _take(self, wake: threading.Condition) -> list[_Task]:
        """Waits for the oldest task, and takes those that merge with it. Empty once closed."""
        while not (self._is_due() or self._closed):
            self._idle.append(wake)
            wake.wait()
        taken: list[_Task] = []
        left: list[_Task] = []
        for task in self._waiting:
            same = task.merge_key == self._waiting[0].merge_key
            (taken if same and len(taken) < self._most_merged else left).append(task)
        self._waiting = left
        return taken

    def _answer(self, tasks: list[_Task]) -> None:
        # Merged work is short and has other clients, so it always runs to its end.
        stop = tasks[0].abandoned if len(tasks) == 1 else threading.Event()
        answers: Sequence[Any] | Exception
        try:
            with cancelled_by(stop):
                answers = tasks[0].work([task.item for task in tasks])
        except Cancelled:
            return
        except Exception as error:  # it is raised again in each request
            answers = error
        with suppress(RuntimeError):  # the server has stopped, and nobody waits
            tasks[0].future.get_loop().call_soon_threadsafe(_deliver, tasks, answers)

    def _serve(self) -> None:
        wake = threading.Condition(self._lock)
        while True:
            with self._lock:
                if not (tasks := self._take(wake)):
                    return
                self._running.append(len(tasks))
                self._wake_one()
            self._answer(tasks)
            with self._lock:
                self._running.remove(len(tasks))
            del tasks  # or this thread would keep the last request in memory while it waits

    def close(self) -> None:
        """Lets the threads end, once nothing waits."""
        with self._lock:
            self._closed = True
            while self._idle:
                self._idle.pop().notify()


class Scheduler:
    """The lanes of one server process."""

    def __init__(self, settings: Settings) -> None:
        many, few = settings.max_queue, max(1, settings.max_queue // 16)
        # Merged requests are a batch, and must stay within a batch's limits.
        merged = min(_MOST_MERGED, settings.max_batch, settings.max_results // _MERGED_RESULTS)
        # While one thread is in the model, which frees the GIL, the other builds replies.
        self.titles = Lane("titles", many, threads=2, most_merged=max(1, merged))
        self.small = Lane("other", many, threads=2)
        self.bulk = Lane("bulk", few, threads=2)
        self.files = Lane("files", few, threads=2)
        # Loading and changing catalogs. Each catalog takes one thread of each at most.
        self.loading = Lane("cold", few, threads=4)
        self.writing = Lane("writes", few, threads=4)
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._most_waiting = {self.loading: many, self.writing: few}
        self._waiting = dict.fromkeys(self._most_waiting, 0)

    async def run(self, work: Callable[[], T], weight: float) -> T:
        """Runs work in the lane for its cost."""
        if weight <= SINGLE_COST:
            return await self.titles.run(work)
        if weight <= _SMALL_COST:
            return await self.small.run(work)
        return await (self.bulk if weight < FILE_COST else self.files).run(work)

    async def in_turn(self, lane: Lane, catalog: str, work: Callable[[], T]) -> T:
        """Runs work on a catalog after the lane's earlier work on it. Waiting takes no thread.

        Work that has started runs to its end, even if its client leaves: others may need it.
        """
        if self._waiting[lane] > self._most_waiting[lane]:
            raise overloaded()
        turn = self._turns.setdefault((lane, catalog), asyncio.Lock())
        self._waiting[lane] += 1
        try:
            await turn.acquire()
        finally:
            self._waiting[lane] -= 1

        def finished(task: asyncio.Task[T]) -> None:
            turn.release()
            if not task.cancelled():
                task.exception()  # marks it as seen, in case nobody waits any more

        started = asyncio.create_task(lane.run(work))
        started.add_done_callback(finished)
        return await asyncio.shield(started)

    def close(self) -> None:
        """Lets every lane's threads end."""
        for lane in (self.titles, self.small, self.bulk, self.files, self.loading, self.writing):
            lane.close()
