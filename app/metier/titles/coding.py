"""Codes titles: chooses each one's occupation, and says how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from metier.results import CodedOccupation
from metier.runtime.vectors import Floats, Indices, softmax
from metier.search.occupation_index import Neighbours, OccupationIndex
from metier.search.queries import Queries


@dataclass(frozen=True)
class Coding:
    """The occupations of a batch of titles. Every array has one row for each title."""

    index: OccupationIndex
    chosen: Indices
    """The likeliest occupation's row in `index`, also where the text is no job title."""
    is_job: NDArray[np.bool_]
    evidence: Floats
    """Shaped (titles, 3): the nearest title's cosine, the occupation's share among the near ones,
    and 1 for an exact match, divided among the occupations that tie for it."""
    confidences: list[float]
    neighbours: Neighbours

    def occupations(
        self, label_languages: Sequence[str], min_confidence: float | None = None
    ) -> list[CodedOccupation | None]:
        """Each title's occupation as a reply shows it, or None for a text that is no job title."""
        rows = zip(
            self.chosen.tolist(), self.is_job, self.confidences, label_languages, strict=True
        )
        return [
            CodedOccupation(
                **vars(self.index.occupations[row].as_result(language)), confidence=confidence
            )
            if min_confidence == 0 or (is_job and confidence >= (min_confidence or 0))
            else None
            for row, is_job, confidence, language in rows
        ]


def code(index: OccupationIndex, queries: Queries) -> Coding:
    """An exact match decides, with or without a typo. Else the nearest title does."""
    scoring, vectors = queries.model.scoring, queries.vectors()
    neighbours = index.nearest(vectors)
    chosen, cosines = neighbours.best.copy(), neighbours.best_cosines.copy()
    exact = np.zeros(len(queries), np.float32)
    for keys in (queries.mended_keys, queries.keys):
        for query, (occupation, tied) in index.exact(keys, vectors, queries.languages).items():
            chosen[query], cosines[query], exact[query] = occupation, 1, 1 / tied
    shares = softmax(neighbours.near_cosines / scoring.occupation_temperature)
    own_share = (shares * (neighbours.near == chosen[:, None])).sum(axis=1)
    evidence = np.stack([cosines, own_share, exact], axis=1)
    constant, *weights = scoring.confidence
    logits = constant + (evidence.astype(np.float64) * weights).sum(axis=1)
    return Coding(
        index=index,
        chosen=chosen,
        is_job=queries.looks_like_job | (cosines > scoring.sure_title_cosine),
        evidence=evidence,
        confidences=np.round(1 / (1 + np.exp(-logits)), 4).tolist(),
        neighbours=neighbours,
    )
