"""Ranks a pool of skills for a title."""

import html
from dataclasses import dataclass

import numpy as np

from metier.results import Reason, Relation, Seniority, Skill
from metier.runtime.vectors import Floats, Indices, on_grid, softmax
from metier.skills.pool import Pool, Tie
from metier.text.seniority import seniority
from metier.titles.coding import Coding
from metier.titles.queries import Queries

# What each kind of evidence adds to a skill's score; docs/skills.md describes the kinds.
_LIKE_THE_TITLE = 0.3
_LISTED = 0.8
_LIKE_THE_LISTED = 0.45
_NEAR_A_LISTED = 0.3
_BREADTH = 0.1
_NAMED_IN_TITLE = 0.5
_LEADERSHIP: dict[Seniority | None, float] = {
    "intern": -0.8,
    "junior": -0.4,
    "lead": 0.7,
    "executive": 0.7,
}

_TEMPERATURE = 0.07
# The share of the posterior that goes to the occupation which the reply names.
_CHOSEN = 0.45
# An occupation with less of the posterior is given as no reason.
_LIKELY = 0.08


@dataclass(frozen=True)
class _Likely:
    """Occupations, the chosen one first, and their shares."""

    places: Indices
    shares: Floats

    @classmethod
    def of(cls, coding: Coding, place: int) -> "_Likely":
        found = coding.near[place] >= 0
        shares = (1 - _CHOSEN) * softmax(coding.near_cosines[place][found] / _TEMPERATURE)
        return cls(
            np.append(coding.chosen[place], coding.near[place][found]), np.append(_CHOSEN, shares)
        )

    def evidence(self, tie: Tie, vectors: Floats) -> tuple[Floats, Floats]:
        """For each skill of the pool, which has `vectors`: how much these occupations list it,
        and what their other skills add."""
        need = (self.shares @ tie.graph.links[self.places]).astype(np.float32)
        needed = np.flatnonzero(need)
        typical = on_grid(np.einsum("i,ij->j", need[needed], tie.graph.index.vectors[needed]))
        like = _LIKE_THE_LISTED * (vectors @ typical) + _NEAR_A_LISTED * np.sqrt(tie.similar @ need)
        return np.append(need, 0)[tie.same], like


class Predictor:
    def __init__(self, pool: Pool, queries: Queries) -> None:
        self._pool = pool
        self._queries = queries
        self.coding = pool.own.graph.coder.code(queries)
        same = pool.builtin is pool.own
        self._builtin_coding = self.coding if same else pool.builtin.graph.coder.code(queries)

    def _scores(self, place: int) -> Floats:
        pool, queries = self._pool, self._queries
        cosines: Floats = pool.index.vectors @ queries.vectors(queries.model.base)[place]
        if queries.model.as_published:
            return np.clip((1 + cosines) / 2, 0, 1)
        total = _LIKE_THE_TITLE * cosines + _BREADTH * pool.breadth
        if self.coding.is_job[place]:
            listed, similar = _Likely.of(self.coding, place).evidence(pool.own, pool.index.vectors)
            if pool.builtin is not pool.own:
                also = _Likely.of(self._builtin_coding, place).evidence(
                    pool.builtin, pool.index.vectors
                )
                listed, similar = 0.75 * listed + 0.5 * also[0], (similar + also[1]) / 2
            total += _LISTED * listed + similar
            total += _LEADERSHIP.get(seniority(queries.canonical[place]), 0) * pool.leadership
        for mention in pool.index.finder.find(html.unescape(queries.texts[place])):
            for skill in mention.skills:
                # A word that has nothing to do with the job is a namesake.
                total[skill] += _NAMED_IN_TITLE * np.clip(
                    2.5 * cosines[skill] + 0.4 * (not mention.doubtful), 0, 1
                )
        scores: Floats = 1 / (1 + np.exp(2 - 2.5 * total))
        return scores

    def ranking(self, place: int, top_k: int, min_score: float | None) -> list[tuple[int, float]]:
        """Places in the pool with their scores. The pool is in the order of ids."""
        scores = np.round(self._scores(place).astype(np.float64), 6)
        cut = np.partition(scores, -top_k)[-top_k] if top_k < len(scores) else 0
        kept = np.flatnonzero(scores >= max(cut, min_score or 0))
        best = kept[np.argsort(-scores[kept], kind="stable")][:top_k]
        return list(zip(best.tolist(), scores[best].tolist(), strict=True))

    def listed(self, place: int) -> set[int]:
        """The pool's skills that the title's occupation lists."""
        relations = self._pool.own.graph.relations[self.coding.chosen[place]]
        return set(np.flatnonzero(np.isin(self._pool.own.same, list(relations))).tolist())

    def _reasons(self, place: int) -> list[int]:
        """The occupations that may be given as reasons, the chosen one first."""
        if not self.coding.is_job[place]:
            return []
        likely = _Likely.of(self.coding, place)
        return list(dict.fromkeys(likely.places[likely.shares >= _LIKELY].tolist()))

    def skills(self, place: int, ranking: list[tuple[int, float]], language: str) -> list[Skill]:
        own, likely = self._pool.own, self._reasons(place)
        skills = []
        for row, score in ranking:
            same = own.same.item(row)
            listing = [
                (one, own.graph.relations[one][same])
                for one in likely
                if same in own.graph.relations[one]
            ]
            relation: Relation = listing[0][1] if listing else "inferred"
            behind = (
                own.graph.coder.occupations[one].shown(language)
                for one, how in listing
                if how == relation
            )
            metadata = self._pool.index.skills[row].metadata
            skills.append(
                Skill(
                    **self._pool.index.shown(row, language),
                    score=score,
                    relation=relation,
                    because=[Reason(occupation.id, occupation.label) for occupation in behind],
                    metadata=metadata and dict(metadata),
                )
            )
        return skills
