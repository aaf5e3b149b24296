"""Keeps the indices of candidate lists, since callers tend to send the same list again."""

import hashlib
from collections.abc import Callable
from typing import TypeVar, cast

import orjson

from metier.runtime import metrics
from metier.runtime.caches import BUDGETS, ByteCache

Index = TypeVar("Index")


class CandidateCache:
    """Indices by the list that they were built from, within a budget of bytes."""

    def __init__(self, max_bytes: int = BUDGETS["candidates"]) -> None:
        self.entries: ByteCache[bytes, object] = ByteCache(max_bytes)

    def get(self, key: object, build: Callable[[], tuple[Index, int]]) -> Index:
        """The index for `key`, which is plain data. `build` gives a new one and its bytes."""
        digest = hashlib.sha256(orjson.dumps(key)).digest()
        found = self.entries.get(digest)
        metrics.count_cache("candidates", hits=found is not None, misses=found is None)
        if found is None:
            found, size = build()
            self.entries.put(digest, found, size)
        return cast(Index, found)
