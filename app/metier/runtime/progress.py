"""Progress on standard error: a bar on a terminal, an occasional line in a log."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")

# Quick work stays silent.
_QUIET_SECONDS = 2
_LOG_INTERVAL_SECONDS = 15


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """The same items, with their progress shown once they take a while."""
    interval = 0.2 if sys.stderr.isatty() else _LOG_INTERVAL_SECONDS
    return tqdm(items, description, total, delay=_QUIET_SECONDS, mininterval=interval)
