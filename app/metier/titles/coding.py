"""Codes titles: chooses each one's occupation, and says how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from metier.results import CodedOccupation
from metier.runtime.vectors import Floats, Indices, softmax
from metier.search.occupation_index import Neighbours, OccupationIndex
from metier.search.queries import Queries
from metier.search.roles import BuiltinMix
from metier.titles import role_features, roles


@dataclass(frozen=True)
class Coding:
    """The occupations of a batch of titles. Every array has one row for each title."""

    index: OccupationIndex
    queries: Queries
    chosen: Indices
    """The likeliest occupation's row in `index`, also where the text is no job title."""
    is_job: NDArray[np.bool_]
    """False for a text that names no job, and where it is likeliest that no role of a user fits."""
    evidence: Floats
    """Shaped (titles, 3): the nearest title's cosine, the occupation's share among the near ones,
    and 1 for an exact match, divided among the occupations that tie for it."""
    confidences: list[float]
    neighbours: Neighbours

    def _occupation(self, query: int, label_language: str) -> CodedOccupation:
        occupation = self.index.occupations[self.chosen.item(query)]
        shown = occupation.as_result(label_language)
        # A role's code has the level of its own title.
        kldb = (
            occupation.kldb2010 if self.index.roles else self.queries.kldb_code(query, occupation)
        )
        if kldb != occupation.kldb2010:
            shown.codes = replace(shown.codes, kldb2010=kldb)
        return CodedOccupation(**vars(shown), confidence=self.confidences[query])

    def occupations(
        self, label_languages: Sequence[str], min_confidence: float | None = None
    ) -> list[CodedOccupation | None]:
        """Each title's occupation as a reply shows it, or None.

        `min_confidence` takes the place of `is_job` if it is 0, and else applies as well.
        """
        kept = self.is_job
        if min_confidence is not None:
            kept = (kept | (min_confidence == 0)) & (np.array(self.confidences) >= min_confidence)
        return [
            self._occupation(query, language) if is_kept else None
            for query, (is_kept, language) in enumerate(zip(kept, label_languages, strict=True))
        ]


def _by_nearest_title(index: OccupationIndex, queries: Queries) -> Coding:
    """An exact match decides, with or without a typo. Else the nearest title does."""
    scoring, vectors = queries.model.scoring, queries.vectors()
    neighbours = index.nearest(vectors)
    chosen, cosines = neighbours.best.copy(), neighbours.best_cosines.copy()
    exact = np.zeros(len(queries), np.float32)
    for keys in filter(None, (queries.mended_keys, queries.keys)):
        for query, (occupation, tied) in index.exact(keys, vectors, queries.languages).items():
            if not queries.settled[query]:
                chosen[query], cosines[query], exact[query] = occupation, 1, 1 / tied
    shares = softmax(neighbours.near_cosines / scoring.occupation_temperature)
    own_share = (shares * (neighbours.near == chosen[:, None])).sum(axis=1)
    kind = "esco" if index.builtin else "builtin"
    if kind == "builtin":
        # It marks its ambiguous titles, so similar occupations cast no doubt on an exact match.
        own_share = np.maximum(own_share, exact)
    evidence = np.array([cosines, own_share, exact]).T
    constant, *weights = scoring.confidence[queries.model.mode][kind]
    logits = constant + (evidence.astype(np.float64) * weights).sum(axis=1)
    is_job = queries.which_are_jobs(cosines)
    return Coding(
        index=index,
        queries=queries,
        chosen=chosen,
        is_job=is_job,
        evidence=evidence,
        confidences=(is_job / (1 + np.exp(-logits))).round(4).tolist(),
        neighbours=neighbours,
    )


def role_pairs(index: OccupationIndex, queries: Queries) -> role_features.RolePairs | None:
    """The candidate roles of each title, if the index is of a user's roles."""
    if not (index.roles and index.builtin):
        return None
    known = _by_nearest_title(index.builtin, queries)
    near = known.neighbours
    mix = BuiltinMix.of(known.chosen, known.evidence[:, 0], near.near, near.near_cosines)
    return role_features.pairs(index, index.roles, index.builtin, queries, mix)


def code(index: OccupationIndex, queries: Queries) -> Coding:
    """Each title's occupation. A user's roles are chosen by all that Metier knows of both sides."""
    coded = _by_nearest_title(index, queries)
    if (pairs := role_pairs(index, queries)) is None:
        return coded
    chosen, confidences, fits = roles.choose(pairs, queries.model.scoring.roles[queries.model.mode])
    is_job = coded.is_job | pairs.is_same_title.any(axis=1)
    return replace(
        coded, chosen=chosen, is_job=is_job & fits, confidences=(is_job * confidences).tolist()
    )
