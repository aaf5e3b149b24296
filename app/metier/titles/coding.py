"""Finds a title's occupation among the titles of all languages, and says how sure that is."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from metier import results
from metier.catalog.types import Occupation
from metier.runtime.vectors import Floats, Indices, softmax
from metier.search.vector_index import GroupedIndex, VectorIndex
from metier.titles.index import TitleIndex
from metier.titles.queries import Keys, Queries

# The titles of this many occupations are compared, and the first few of them inform the skills.
_NEAREST = 16
_SEARCHED = 5
_EXACT_UP_TO = 20_000
_TEMPERATURE = 0.03
# So close to a catalog's title, even an odd text names its job.
_CLOSE = 0.9
# Logit of the confidence: a constant, then weights for the columns of `Coding.evidence`. They were
# fitted on the three occupation sets with `metier eval occupations --calibrate`.
CONFIDENCE = (-11.37, 11.33, 1.71, 0.86)


@dataclass(frozen=True)
class Coding:
    """For each title of a batch."""

    # The occupation's place, also where the text is no job title.
    chosen: Indices
    is_job: NDArray[np.bool_]
    # The nearest title's cosine, the occupation's share among the near ones, and an exact match.
    evidence: Floats
    near: Indices
    near_cosines: Floats

    def confidences(self) -> list[float]:
        logits = CONFIDENCE[0] + (self.evidence.astype(np.float64) * CONFIDENCE[1:]).sum(axis=1)
        return list(np.round(1 / (1 + np.exp(-logits)), 4).tolist())


class Coder:
    def __init__(self, occupations: Sequence[Occupation], centroids: Floats) -> None:
        self.occupations = occupations
        self.centroids = centroids
        self._centroid_index = VectorIndex(centroids, _EXACT_UP_TO)
        self._titles = GroupedIndex(centroids)
        self._owners = np.empty(0, np.intp)
        self._indices: dict[str, TitleIndex] = {}

    def add(self, language: str, index: TitleIndex, vectors: Floats) -> None:
        known = index.occupations >= 0
        self._titles.add(vectors[known], index.occupations[known])
        self._owners = np.concatenate([self._owners, index.occupations[known]])
        self._indices[language] = index

    def fit(self, vector: Floats, occupation: int) -> float:
        return float(self.centroids[occupation] @ vector)

    def by_vector(self, vectors: Floats) -> tuple[Indices, Floats, Indices, Floats]:
        """The best title's occupation and cosine, and the near occupations with theirs."""
        near_cosines, near = self._centroid_index.search(vectors, _NEAREST)
        cosines, rows = self._titles.nearest(vectors, near[:, :_SEARCHED])
        return (
            np.where(rows < 0, near[:, 0], self._owners[rows]),
            cosines.clip(0, 1),
            near,
            near_cosines,
        )

    def exact(
        self, keys: Keys, vector: Callable[[int], Floats], languages: Sequence[str] | None
    ) -> dict[int, tuple[int, int]]:
        """For the keys that a title has: the occupation, and how many had as good a claim."""
        claims: dict[int, dict[tuple[bool, bool], set[int]]] = defaultdict(lambda: defaultdict(set))
        for language, index in self._indices.items():
            for place, rows in index.exact(keys):
                foreign = languages is not None and language != languages[place]
                for row in rows:
                    if (occupation := int(index.occupations[row])) >= 0:
                        claims[place][index.titles[row].ambiguous, foreign].add(occupation)
        winners = {}
        for place, by_rank in claims.items():
            tied = sorted(by_rank[min(by_rank)])
            best = max(tied, key=partial(self.fit, vector(place))) if len(tied) > 1 else tied[0]
            winners[place] = best, len(tied)
        return winners

    def code(self, queries: Queries) -> Coding:
        vectors = queries.vectors(queries.model.base)
        chosen, cosines, near, near_cosines = self.by_vector(vectors)
        exact = np.zeros(len(queries), np.float32)
        winners = self.exact(queries.keys, vectors.__getitem__, queries.languages)
        if (queries.mended_keys != queries.keys).any():
            winners = (
                self.exact(queries.mended_keys, vectors.__getitem__, queries.languages) | winners
            )
        for place, (occupation, claims) in winners.items():
            chosen[place], cosines[place], exact[place] = occupation, 1, 1 / claims
        shares = (softmax(near_cosines / _TEMPERATURE) * (near == chosen[:, None])).sum(axis=1)
        evidence = np.stack([cosines, shares, exact], axis=1)
        return Coding(chosen, queries.like_a_job | (cosines > _CLOSE), evidence, near, near_cosines)

    def answers(
        self, coding: Coding, languages: Sequence[str]
    ) -> list[results.CodedOccupation | None]:
        columns = (coding.chosen.tolist(), coding.is_job.tolist(), coding.confidences(), languages)
        return [
            results.CodedOccupation(
                **vars(self.occupations[place].shown(language)), confidence=confidence
            )
            if is_job
            else None
            for place, is_job, confidence, language in zip(*columns, strict=True)
        ]
