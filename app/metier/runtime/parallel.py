"""Shares one long batch among the cores.

A library's own threads leave all cores but one idle while Python runs. With a part of the batch on
each core, one thread builds replies while another is in the model.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# A smaller part spends too much on each step's overhead.
_LEAST_PART = 125
_PARTS_PER_THREAD = 2
_HAS_ONE_CORE: ContextVar[bool] = ContextVar("has_one_core", default=False)


def has_one_core() -> bool:
    """Whether this thread works on one part of a batch, so that libraries must start no more."""
    return _HAS_ONE_CORE.get()


def in_parts(
    work: Callable[[Sequence[Item]], Result], items: Sequence[Item], threads: int
) -> list[Result]:
    """The results of `work` on consecutive parts of `items`. Few items are one part."""
    count = min(_PARTS_PER_THREAD * threads, len(items) // _LEAST_PART)
    if threads == 1 or count < threads or has_one_core():
        return [work(items)]
    size = -(-len(items) // (count - count % threads))

    def on_one_core(first: int) -> Result:
        _HAS_ONE_CORE.set(True)
        return work(items[first : first + size])

    with ThreadPoolExecutor(threads) as pool:
        starts = range(0, len(items), size)
        parts = [pool.submit(copy_context().run, on_one_core, first) for first in starts]
        return [part.result() for part in parts]
