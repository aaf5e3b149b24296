"""Completes a partly typed title, for a search box."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

import numpy as np

from metier.catalog.types import Catalog
from metier.results import Completion
from metier.text.accents import fold
from metier.text.forms import spellings
from metier.text.normalize import HAN, normalize

_WORD_START = re.compile(f"^|(?<= )|(?={HAN.pattern})")
_LAST_CHARACTER = "\U0010ffff"
# Later words of a very long title are not worth their memory.
_WORDS_INDEXED = 8
# Enough to fill the longest list of 100, after repeated titles are dropped.
_ROWS_CONSIDERED = 600
# A completion's rank is its length, plus these: titles that start with the text come first, and
# among them the occupations' own labels.
_NOT_A_LABEL, _NOT_THE_FIRST_WORD = 1000, 10_000


def _word_starts(key: str) -> Iterator[int]:
    """Where a word starts. In Chinese, any character may."""
    return (found.start() for found in _WORD_START.finditer(key))


class Completer:
    """A suffix array over a catalog's titles, with a suffix for each word.

    A row is one spelling of one form of a title.
    """

    def __init__(self, catalog: Catalog) -> None:
        self._occupations = {occupation.id: occupation for occupation in catalog.occupations}
        entries = [
            (title, form, key)
            for title in catalog.titles
            for form, plain in zip(title.forms, title.plain_forms(), strict=True)
            for key in spellings(plain.normalized, title.language)
        ]
        self._titles = [title for title, _, _ in entries]
        self._forms = [form for _, form, _ in entries]
        self._keys = [key for _, _, key in entries]
        suffixes, rows, starts = [], [], []
        for row, key in enumerate(self._keys):
            for start in islice(_word_starts(key), _WORDS_INDEXED):
                suffixes.append(key[start:])
                rows.append(row)
                starts.append(start)
        order = np.array(sorted(range(len(suffixes)), key=suffixes.__getitem__), np.intp)
        self._rows, self._starts = (np.array(column, np.int32)[order] for column in (rows, starts))
        self._languages = np.array([title.language for title in self._titles], "S3")[self._rows]

        labels = {
            (occupation.id, form)
            for occupation in catalog.occupations
            for label in occupation.labels.values()
            for form in label.split("/")
        }
        ranks = np.array(
            [len(f) + _NOT_A_LABEL * ((t.occupation_id, f) not in labels) for t, f, _ in entries],
            np.int64,
        )
        # Each suffix's rank, with its position in the low bits.
        self._ranks = (ranks[self._rows] + _NOT_THE_FIRST_WORD * (self._starts > 0)) << 32
        self._ranks |= np.arange(len(order))
        self.bytes = 24 * len(order) + 100 * len(self._keys)

    def _suffix(self, position: int) -> str:
        return self._keys[self._rows.item(position)][self._starts.item(position) :]

    def _rows_with(self, prefix: str, language: str | None) -> list[int]:
        """The rows that have a word with this prefix, best first."""
        first, last = (
            bisect_left(range(len(self._rows)), text, key=self._suffix)
            for text in (prefix, prefix + _LAST_CHARACTER)
        )
        ranks = self._ranks[first:last]
        if language:
            ranks = ranks[self._languages[first:last] == language.encode()]
        if len(ranks) > _ROWS_CONSIDERED:
            ranks = np.partition(ranks, _ROWS_CONSIDERED)[:_ROWS_CONSIDERED]
        return list(self._rows[np.sort(ranks) & 0xFFFFFFFF].tolist())

    def complete(self, typed: str, language: str | None, count: int) -> list[Completion]:
        """Up to `count` titles, in one language or in any."""
        key = fold(normalize(typed))
        words = key.split()
        rows = self._rows_with(key, language) if words else []
        rows.sort(key=lambda row: self._keys[row] != key)
        if len(words) > 1:
            # "sof eng" and "engineer software" also find "Software Engineer".
            rows += [
                row
                for row in self._rows_with(max(words, key=len), language)
                if all(f" {word}" in f" {self._keys[row]}" for word in words)
            ]
        found: dict[str, Completion] = {}
        wordings = set()
        for row in rows:
            title = self._titles[row]
            if len(found) == count:
                break
            if title.id in found or (self._keys[row], title.occupation_id) in wordings:
                continue
            wordings.add((self._keys[row], title.occupation_id))
            occupation = self._occupations.get(title.occupation_id or "")
            found[title.id] = Completion(
                id=title.id,
                title=self._forms[row],
                language=title.language,
                occupation=occupation.as_result(title.language) if occupation else None,
            )
        return list(found.values())
