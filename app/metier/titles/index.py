"""The titles of one language, or of one request, ready to be searched."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from metier.catalog.types import Title
from metier.encoders.protocol import Encoder
from metier.runtime.vectors import Floats, Indices
from metier.search.vector_index import VectorIndex
from metier.titles.queries import Keys, Queries

# A score is counted in millionths. With the row below it in one number, sorting breaks ties by id.
_ONE = 1_000_000
_ROW_BITS = 32
_ROW_MASK = 2**_ROW_BITS - 1
# The top hundredth is for exact matches, and the bottom twentieth keeps unrelated titles in order.
_COSINES, _SCORES = (-1.1, 0, 1.01), (0, 0.05 * _ONE, 0.99 * _ONE)
_OTHER_FORM = 999_000
_AMBIGUOUS, _AMBIGUOUS_RANGE = 994_000, 3_000
# The titles of one occupation tend to stand together in a ranking.
_TITLES_PER_OCCUPATION = 8
_HITS_AT_ONCE = 2_000_000

Ranks = NDArray[np.int64]
# Scores and rows, best first.
Ranking = list[tuple[float, int]]


@dataclass(frozen=True)
class Wanted:
    top_k: int
    min_score: float | None = None
    one_per_occupation: bool = False
    exclude_query: bool = False


@dataclass
class TitleIndex:
    encoder: Encoder
    # In the order of their ids.
    titles: Sequence[Title]
    vectors: VectorIndex
    # The exact key of each form, ascending, and the row of that form.
    keys: Keys
    key_rows: Indices
    # Each row's place among the occupations, or -1.
    occupations: Indices
    # How well an occupation suits a query's vector, as a cosine.
    fit: Callable[[Floats, int], float]
    # Whether a wording that several occupations have takes only one place in a list.
    distinct: bool = False

    def exact(self, keys: Keys) -> Iterator[tuple[int, list[int]]]:
        """The places of the keys that are here, each with its rows."""
        starts, ends = (np.searchsorted(self.keys, keys, side) for side in ("left", "right"))
        for place in np.flatnonzero(ends > starts).tolist():
            yield place, sorted(set(self.key_rows[starts[place] : ends[place]].tolist()))

    @cached_property
    def _groups(self) -> Indices:
        """A row without an occupation is a group of its own."""
        return np.where(self.occupations < 0, -1 - np.arange(len(self.titles)), self.occupations)

    @cached_property
    def _wordings(self) -> Indices:
        seen: dict[str, int] = {}
        return np.array(
            [seen.setdefault(title.forms[0].lower(), len(seen)) for title in self.titles]
        )

    def _once_each(self, ranks: Ranks, wanted: Wanted) -> Ranks:
        if wanted.top_k == 1 or not (wanted.one_per_occupation or self.distinct):
            return ranks
        groups = self._groups if wanted.one_per_occupation else self._wordings
        return ranks[np.sort(np.unique(groups[ranks & _ROW_MASK], return_index=True)[1])]

    def _with_exact(
        self, ranks: Ranks, rows: list[int], queries: Queries, place: int, drop: bool
    ) -> Ranks:
        """Puts exact matches on top, or with `drop` leaves out those that equal the query."""
        exact = []
        for row in rows:
            title = self.titles[row]
            equal = queries.normalized[place] in map(queries.model.normalize, title.forms)
            score = _ONE if equal else _OTHER_FORM
            if title.ambiguous:
                fit = self.fit(queries.vectors(queries.model.base)[place], self.occupations[row])
                score = _AMBIGUOUS + int(_AMBIGUOUS_RANGE * fit)
            if not (equal and drop):
                exact.append((_ONE - score) << _ROW_BITS | row)
        found = ranks & _ROW_MASK
        others = ranks[found != rows[0] if len(rows) == 1 else ~np.isin(found, rows)]
        return np.concatenate([np.array(sorted(exact), np.int64), others])

    def search(self, queries: Queries, places: Sequence[int], wanted: Wanted) -> list[Ranking]:
        """Looks deeper for a query until no title that it has not seen could enter its list."""
        vectors = queries.vectors(self.encoder)
        exact = {places[at]: rows for at, rows in self.exact(queries.keys[places])}
        lowest = wanted.min_score or 0
        depth = 3 + wanted.top_k * (_TITLES_PER_OCCUPATION if wanted.one_per_occupation else 1)
        done: dict[int, Ranking] = {}
        while pending := [place for place in places if place not in done]:
            depth = min(depth, len(self.titles))
            for first in range(0, len(pending), step := max(1, _HITS_AT_ONCE // depth)):
                chunk = pending[first : first + step]
                cosines, rows = self.vectors.search(vectors[chunk], depth)
                scores = np.interp(cosines, _COSINES, _SCORES).astype(np.int64)
                ranked = np.sort((_ONE - scores) << _ROW_BITS | rows & _ROW_MASK, axis=1)
                floors = np.where(rows[:, -1] < 0, 2, scores[:, -1] / _ONE).tolist()
                for place, ranks, floor in zip(chunk, ranked, floors, strict=True):
                    if floor > 1:  # the probed lists ran short
                        continue
                    if place in exact:
                        ranks = self._with_exact(
                            ranks, exact[place], queries, place, wanted.exclude_query
                        )
                    best = [
                        (score, rank & _ROW_MASK)
                        for rank in self._once_each(ranks, wanted)[: wanted.top_k].tolist()
                        if (score := (_ONE - (rank >> _ROW_BITS)) / _ONE) >= lowest
                    ]
                    full = len(best) == wanted.top_k and best[-1][0] > floor
                    if full or floor < lowest or depth == len(self.titles):
                        done[place] = best
            depth *= 4
        return [done[place] for place in places]
