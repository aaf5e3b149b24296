"""Runs a server's jobs in the lane for files, apart from the requests that started them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial

from metier.api.scheduler import Scheduler
from metier.engine import Engine
from metier.enrich import background
from metier.enrich.job_store import Claim, JobStore, StoredJob
from metier.errors import MetierError

# An expired job is gone at once for its users, and its files follow within this time.
_SWEEP_SECONDS = 300

log = logging.getLogger(__name__)


class Jobs:
    """The jobs that this worker runs, and the store in which it sees those of all workers."""

    def __init__(self, engine: Engine, scheduler: Scheduler) -> None:
        self.store = JobStore(engine.settings)
        self._engine, self._scheduler = engine, scheduler
        # The event loop keeps only weak references to its tasks.
        self._tasks: set[asyncio.Task[None]] = set()

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _run(self, claim: Claim) -> None:
        work = partial(background.run, self._engine, self.store, claim)
        try:
            await self._scheduler.files.run(work)
        except MetierError as error:  # the lane filled up while the job was being stored
            claim.fail(error)
        finally:
            claim.release()

    async def start(self, submit: Callable[[], Claim]) -> StoredJob:
        """Stores a job through `submit`, which does not wait for earlier jobs, and queues it."""
        self._scheduler.files.check_room()
        claim = await self._scheduler.bulk.run(submit)
        self._spawn(self._run(claim))
        return claim.job

    async def get(self, identifier: str) -> StoredJob:
        """A job of any worker."""
        return await self._scheduler.small.run(partial(self.store.get, identifier))

    async def _sweep(self) -> None:
        while True:
            try:
                await asyncio.to_thread(self.store.sweep)
            except OSError:
                log.exception("Expired jobs could not be removed")
            await asyncio.sleep(min(_SWEEP_SECONDS, self._engine.settings.job_expiry_s))

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        """Removes expired jobs during the block. At its end, unfinished jobs are interrupted."""
        self._spawn(self._sweep())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
