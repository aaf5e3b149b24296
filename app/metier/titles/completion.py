"""Completes a partly typed title, for a search box."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from metier.catalog.types import Catalog
from metier.results import Completion
from metier.runtime.vectors import Indices
from metier.text.normalize import HAN, fold, normalize

_LAST = "\U0010ffff"
# Later words of a very long title are not worth their memory.
_STARTS = 8
_LOOKED_AT = 600


def _key(text: str) -> str:
    return fold(normalize(text))


def _starts(key: str) -> Iterator[int]:
    """Where a word starts. In Chinese, any character may."""
    yield 0
    yield from (at for at in range(1, len(key)) if key[at - 1] == " " or HAN.match(key, at))


class Completer:
    """Every ending of every title that starts at a word, sorted for a prefix search."""

    def __init__(self, catalog: Catalog) -> None:
        self._occupations = {occupation.id: occupation for occupation in catalog.occupations}
        self._titles = [title for title in catalog.titles for _ in title.forms]
        self._forms = [form for title in catalog.titles for form in title.forms]
        self._keys = [_key(form) for form in self._forms]
        endings, rows, starts = [], [], []
        for row, key in enumerate(self._keys):
            for start, _ in zip(_starts(key), range(_STARTS), strict=False):
                endings.append(key[start:])
                rows.append(row)
                starts.append(start)
        order = np.array(sorted(range(len(endings)), key=endings.__getitem__), np.intp)
        self._rows, self._starts = (np.array(column, np.int32)[order] for column in (rows, starts))
        self._languages = np.array([title.language for title in self._titles], "S3")[self._rows]

        # First come titles that start with the text, then occupations' names, then short ones.
        labels = {
            (occupation.id, form)
            for occupation in catalog.occupations
            for label in occupation.labels.values()
            for form in label.split("/")
        }
        pairs = zip(self._titles, self._forms, strict=True)
        cost = np.array(
            [len(f) + 1000 * ((t.occupation_id, f) not in labels) for t, f in pairs], np.int64
        )
        self._costs = (cost[self._rows] + 10_000 * (self._starts > 0)) << 32 | np.arange(len(order))
        self._best = lru_cache(maxsize=4096)(self._find)
        self.bytes = 24 * len(order) + 100 * len(self._keys)

    def _ending(self, place: int) -> str:
        return self._keys[self._rows.item(place)][self._starts.item(place) :]

    def _find(self, prefix: str, language: str | None) -> Indices:
        """The rows that have a word with this prefix, best first."""
        places = range(len(self._rows))
        first, last = (
            bisect_left(places, text, key=self._ending) for text in (prefix, prefix + _LAST)
        )
        costs = self._costs[first:last]
        if language:
            costs = costs[self._languages[first:last] == language.encode()]
        if len(costs) > _LOOKED_AT:
            costs = np.partition(costs, _LOOKED_AT)[:_LOOKED_AT]
        return np.asarray(self._rows[np.sort(costs) & 0xFFFFFFFF], np.intp)

    def complete(self, typed: str, language: str | None, count: int) -> list[Completion]:
        key = _key(typed)
        words = key.split()
        rows = self._best(key, language).tolist() if words else []
        rows.sort(key=lambda row: self._keys[row] != key)
        if len(words) > 1:
            # "sof eng" and "engineer software" also find "Software Engineer".
            rows += [
                row
                for row in self._best(max(words, key=len), language).tolist()
                if all(f" {word}" in f" {self._keys[row]}" for word in words)
            ]
        found: dict[object, Completion] = {}
        shown = set()
        for row in rows:
            title = self._titles[row]
            if len(found) == count:
                break
            if title.id in found or (self._keys[row], title.occupation_id) in shown:
                continue
            shown.add((self._keys[row], title.occupation_id))
            own = self._occupations.get(title.occupation_id or "")
            role = own.shown(title.language) if own else None
            found[title.id] = Completion(title.id, self._forms[row], title.language, role)
        return list(found.values())
