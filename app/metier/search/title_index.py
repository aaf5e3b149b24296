"""The titles of one language, or of one request's candidates, ready to be searched."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from metier.catalog.types import Title
from metier.encoders.protocol import Encoder
from metier.runtime.cancellation import checkpoint
from metier.runtime.vectors import Floats, Indices
from metier.search.queries import ExactKeys, Queries
from metier.search.vector_index import VectorIndex

# Scores are counted in millionths.
_ONE = 1_000_000
# Cosines map to scores along this line. The top hundredth is kept for exact matches, and the
# bottom twentieth keeps unrelated titles in order.
_COSINES, _SCORES = (-1.1, 0, 1.01), (0, 0.05 * _ONE, 0.99 * _ONE)
# The scores of exact matches: another gender or spelling, and a title of several occupations.
_OTHER_FORM = 999_000
_AMBIGUOUS, _AMBIGUOUS_RANGE = 994_000, 3_000
# About as many titles as a built-in occupation has in one language.
_TITLES_PER_OCCUPATION = 8
# Bounds the memory of one search at about 50 MB.
_HITS_AT_ONCE = 2_000_000

# A hit is one number, with 1 - score above the title's row. Sorting then puts the best first, and
# breaks ties by row, which is by id.
_ROW_BITS = 32
_ROW_MASK = 2**_ROW_BITS - 1
# Scores and rows, best first.
Ranking = list[tuple[float, int]]


@dataclass(frozen=True)
class SearchOptions:
    """Which titles a search keeps; the fields are those of a request."""

    top_k: int
    min_score: float | None = None
    one_per_occupation: bool = False
    exclude_query: bool = False


@dataclass
class TitleIndex:
    """Ranks titles for a query: exact matches first, then the others by cosine.

    A title's row is its position in `titles`, which are in the order of their ids.
    """

    encoder: Encoder
    titles: Sequence[Title]
    vectors: VectorIndex
    keys: ExactKeys
    occupations: Indices
    """For each title, the row of its occupation in `centroids`, or -1."""
    centroids: Floats
    """Shaped (occupations, dimensions), in the base encoder's space."""
    merges_wordings: bool = False
    """Whether a wording that several occupations have is listed only once."""

    @property
    def bytes(self) -> int:
        """Its memory, without the titles themselves."""
        return self.vectors.bytes + self.keys.bytes + self.occupations.nbytes

    def _with_exact_first(
        self, hits: list[int], rows: list[int], queries: Queries, query: int, drop_equal: bool
    ) -> list[int]:
        """Puts `rows`, which match the query exactly, before the other hits."""
        exact = []
        for row in rows:
            title = self.titles[row]
            is_equal = queries.normalized[query] in map(queries.model.normalize, title.forms)
            score = _ONE if is_equal else _OTHER_FORM
            if title.ambiguous:
                cosine = float(self.centroids[self.occupations[row]] @ queries.vectors()[query])
                score = _AMBIGUOUS + int(_AMBIGUOUS_RANGE * cosine)
            if not (is_equal and drop_equal):
                exact.append((_ONE - score) << _ROW_BITS | row)
        placed = set(rows)
        return sorted(exact) + [hit for hit in hits if hit & _ROW_MASK not in placed]

    def _ranking(self, hits: list[int], options: SearchOptions) -> Ranking:
        """The first of the sorted hits, with only one of each occupation or wording if need be."""
        best: dict[int | str, tuple[float, int]] = {}
        least = options.min_score or 0
        for hit in hits:
            score, row = (_ONE - (hit >> _ROW_BITS)) / _ONE, hit & _ROW_MASK
            if score < least or len(best) == options.top_k:
                break
            group: int | str = row
            if options.one_per_occupation:
                occupation = self.occupations.item(row)
                group = occupation if occupation >= 0 else -1 - row
            elif self.merges_wordings:
                group = self.titles[row].forms[0].lower()
            best.setdefault(group, (score, row))
        return list(best.values())

    def search(
        self, queries: Queries, chosen: Sequence[int], options: SearchOptions, near: Indices
    ) -> list[Ranking]:
        """A ranking for each of the `chosen` queries. `near` is their `Neighbours.wider`.

        Filters may thin a list out, so the search goes deeper until no title that it has not seen
        could enter the list, or until it has seen them all.
        """
        vectors, exact = queries.vectors(self.encoder), queries.keys.matching(self.keys)
        depth = 3 + options.top_k * (_TITLES_PER_OCCUPATION if options.one_per_occupation else 1)
        done: dict[int, Ranking] = {}
        while pending := [query for query in chosen if query not in done]:
            depth = min(depth, len(self.titles))
            seen_all = depth == len(self.titles)
            for first in range(0, len(pending), step := max(1, _HITS_AT_ONCE // depth)):
                checkpoint()
                chunk = pending[first : first + step]
                cosines, rows = self.vectors.search(vectors[chunk], depth, near[chunk])
                scores = np.interp(cosines, _COSINES, _SCORES).astype(np.int64)
                sorted_hits = np.sort((_ONE - scores) << _ROW_BITS | rows & _ROW_MASK, axis=1)
                ends = zip((rows[:, -1] < 0).tolist(), (scores[:, -1] / _ONE).tolist(), strict=True)
                for query, own, (ran_short, worst) in zip(chunk, sorted_hits, ends, strict=True):
                    hits = own.tolist()
                    if ran_short:
                        if not seen_all:
                            continue
                        hits = [hit for hit in hits if hit & _ROW_MASK != _ROW_MASK]
                    if query in exact:
                        hits = self._with_exact_first(
                            hits, exact[query], queries, query, options.exclude_query
                        )
                    best = self._ranking(hits, options)
                    is_full = len(best) == options.top_k and best[-1][0] > worst
                    if is_full or seen_all or worst < (options.min_score or 0):
                        done[query] = best
            depth *= 4
        return [done[query] for query in chosen]
