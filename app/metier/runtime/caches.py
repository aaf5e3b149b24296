"""The caches in memory. Each is weighed in bytes, and together they hold at most `TOTAL_BYTES`."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache, wraps
from typing import Generic, TypeVar, cast

from cachetools import LRUCache

_MB = 1_000_000
BUDGETS = {
    # The indices of candidate lists. The longest list of titles takes about 20 MB.
    "candidates": 150 * _MB,
    # The transformer's vectors of recent titles: about 25,000.
    "vectors": 34 * _MB,
    # Gemini's rankings, where there is no Redis.
    "rerank": 16 * _MB,
    # Results of repeated titles, for the two sheets that a server enriches at one time.
    "enrich": 32 * _MB,
    # What `cache_by_word` keeps, for up to three functions.
    "words": 24 * _MB,
}
TOTAL_BYTES = sum(BUDGETS.values())

# What Python spends on an entry beside its key and value.
_ENTRY_BYTES = 250
_LONGEST_CACHED_WORD = 32
# A word of that length and its result, at four bytes a character, with their entry.
_WORD_BYTES = 600

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
WordFunction = TypeVar("WordFunction", bound=Callable[..., object])


class ByteCache(Generic[Key, Value]):
    """Drops the least recently used entries above a number of bytes. Threads may share it."""

    def __init__(self, max_bytes: int) -> None:
        self._entries: LRUCache[Key, tuple[Value, int]] = LRUCache(
            max_bytes, lambda entry: entry[1]
        )
        self._lock = threading.Lock()

    @property
    def bytes(self) -> int:
        """The weight of all entries."""
        return int(self._entries.currsize)

    def get(self, key: Key) -> Value | None:
        """The value of a key, or None."""
        with self._lock:
            entry = self._entries.get(key)
        return None if entry is None else entry[0]

    def put(self, key: Key, value: Value, size: int) -> None:
        """Keeps a value that takes `size` bytes with its key, unless that exceeds the budget."""
        with self._lock, suppress(ValueError):
            self._entries[key] = value, size + _ENTRY_BYTES

    def clear(self) -> None:
        """Drops every entry."""
        with self._lock:
            self._entries.clear()


def cache_by_word(function: WordFunction) -> WordFunction:
    """Remembers a function whose first argument is a word. Long words are not kept."""
    cached = lru_cache(BUDGETS["words"] // 3 // _WORD_BYTES)(function)

    @wraps(function)
    def call(word: str, *others: Hashable) -> object:
        return (cached if len(word) <= _LONGEST_CACHED_WORD else function)(word, *others)

    return cast(WordFunction, call)
