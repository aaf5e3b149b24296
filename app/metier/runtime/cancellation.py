"""Lets long work stop early, once nobody waits for its result."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_STOP: ContextVar[threading.Event | None] = ContextVar("stop", default=None)


class Cancelled(BaseException):
    """Ends work whose result is no longer wanted. Like `KeyboardInterrupt`, it is no error."""


@contextmanager
def cancelled_by(stop: threading.Event) -> Iterator[None]:
    """Within the block, `checkpoint` raises `Cancelled` once `stop` is set."""
    token = _STOP.set(stop)
    try:
        yield
    finally:
        _STOP.reset(token)


def checkpoint() -> None:
    """A long loop calls this wherever it is safe to stop."""
    if (stop := _STOP.get()) is not None and stop.is_set():
        raise Cancelled
