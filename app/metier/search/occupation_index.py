"""A catalog's occupations, found through their titles in all languages."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from metier.catalog.types import Occupation
from metier.runtime.machine import Hardware
from metier.runtime.vectors import Floats, Indices
from metier.search.queries import ExactKeys
from metier.search.roles import RoleProfiles
from metier.search.title_index import TitleIndex
from metier.search.vector_index import NEAR_GROUPS, GroupedIndex, VectorIndex
from metier.text.accents import fold
from metier.text.normalize import normalize

# This many occupations share a title's confidence and skills. The titles of the first few are
# compared with it one by one.
_NEAR, _COMPARED = 16, 5
# An exact search of so many centroids takes about a millisecond.
_EXACT_UP_TO = 20_000


@dataclass(frozen=True)
class Neighbours:
    """The occupations around each of some vectors. Occupations are given by their rows."""

    best: Indices
    """Shaped (vectors,): the occupation of the nearest title."""
    best_cosines: Floats
    """Shaped (vectors,): the cosine of that title."""
    near: Indices
    """Shaped (vectors, up to 16): the occupations with the nearest centroids. -1 pads."""
    near_cosines: Floats
    wider: Indices
    """As `near`, with all the occupations among whose titles the matches are looked for."""


class OccupationIndex:
    """Finds the occupations that are near a vector, or that have a given title."""

    def __init__(
        self,
        occupations: Sequence[Occupation],
        centroids: Floats,
        hardware: Hardware,
        builtin: "OccupationIndex | None" = None,
        roles: RoleProfiles | None = None,
    ) -> None:
        """`centroids`, shaped (occupations, dimensions), are the means of their titles.

        Every index but the built-in one is given that as `builtin`. Only a user's has `roles`.
        """
        self.occupations = occupations
        self.rows = {occupation.id: row for row, occupation in enumerate(occupations)}
        # Shaped (occupations,): each ISCO-08 code as a number, for the built-in catalog alone.
        self.isco_numbers = np.array([] if builtin else [int(o.isco08 or 0) for o in occupations])
        self.builtin = builtin
        self.roles = roles
        self.centroids = centroids
        self.bytes = 3 * centroids.nbytes + (roles.bytes if roles else 0)
        self._centroid_index = VectorIndex(centroids, _EXACT_UP_TO, hardware.cpu)
        self._titles = GroupedIndex(centroids, _COMPARED, hardware)
        self._title_occupations = np.empty(0, np.intp)
        self._by_language: dict[str, TitleIndex] = {}

    def add(self, language: str, index: TitleIndex, vectors: Floats) -> None:
        """Adds one language's titles, with their vectors in the base encoder's space."""
        known = index.occupations >= 0
        self._titles.add(vectors[known], index.occupations[known])
        self._title_occupations = np.append(self._title_occupations, index.occupations[known])
        self._by_language[language] = index
        self.bytes += 2 * vectors.size

    @cached_property
    def wordings(self) -> list[dict[str, str]]:
        """By occupation and language: its titles, normalized and without accents.

        Each title is a line that ends in a space. Only a title with a context needs them.
        """
        found: list[dict[str, str]] = [{} for _ in self.occupations]
        for language, index in self._by_language.items():
            lines = defaultdict(list)
            for title, row in zip(index.titles, index.occupations.tolist(), strict=True):
                lines[row].append(f"{fold(normalize(title.forms[0]))} \n")
            lines.pop(-1, None)
            for row, own in lines.items():
                found[row][language] = "".join(own)
        return found

    def near_centroids(self, vectors: Floats, count: int) -> Indices:
        """Shaped (vectors, up to `count`): the occupations with the nearest centroids. -1 pads."""
        return self._centroid_index.search(vectors, count)[1]

    def nearest(self, vectors: Floats) -> Neighbours:
        """Looks for the nearest centroids, and then for the nearest title among theirs."""
        near_cosines, near = self._centroid_index.search(vectors, NEAR_GROUPS)
        cosines, rows = self._titles.nearest(vectors, near[:, :_COMPARED])
        return Neighbours(
            best=np.where(rows < 0, near[:, 0], self._title_occupations[rows]),
            best_cosines=np.minimum(np.maximum(cosines, 0), 1),
            near=near[:, :_NEAR],
            near_cosines=near_cosines[:, :_NEAR],
            wider=near,
        )

    def exact(
        self, keys: ExactKeys, vectors: Floats, languages: Sequence[str] | None = None
    ) -> dict[int, tuple[int, int]]:
        """For each row of `keys` that is a known title: its occupation, and how many were tied.

        A title that is marked as ambiguous yields to one that is not, and then a title in another
        language to one in the row's own. The row's vector breaks a remaining tie.
        """
        claims: dict[int, dict[tuple[bool, bool], set[int]]] = defaultdict(lambda: defaultdict(set))
        for language, index in self._by_language.items():
            for query, rows in keys.matching(index.keys).items():
                is_foreign = languages is not None and language != languages[query]
                for row in rows:
                    if (occupation := index.occupations.item(row)) >= 0:
                        claims[query][index.titles[row].ambiguous, is_foreign].add(occupation)
        winners = {}
        for query, by_weakness in claims.items():
            tied = sorted(by_weakness[min(by_weakness)])
            best = (self.centroids[tied] @ vectors[query]).argmax() if len(tied) > 1 else 0
            winners[query] = tied[best], len(tied)
        return winners
