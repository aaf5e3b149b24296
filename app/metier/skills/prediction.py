"""Ranks a pool of skills for a title."""

import html
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from metier.encoders.scoring import SkillScoring
from metier.results import Reason, Relation, Skill
from metier.runtime.vectors import Floats, Indices, quantized_unit, softmax
from metier.search.queries import Queries
from metier.search.skill_pool import SkillAlignment, SkillPool
from metier.titles import coding
from metier.titles.coding import Coding

# An occupation with a smaller share of a title is not given as the reason for a skill.
_LEAST_SHARE_OF_A_REASON = 0.08

# Rows of the pool with their scores, best first.
Ranking = list[tuple[int, float]]


@dataclass(frozen=True)
class _LikelyOccupations:
    """The occupations that a title may mean, the chosen one first, with shares that sum to 1."""

    rows: Indices
    shares: Floats

    @classmethod
    def of(cls, coded: Coding, query: int, scoring: SkillScoring) -> "_LikelyOccupations":
        near, cosines = coded.neighbours.near[query], coded.neighbours.near_cosines[query]
        shares = (1 - scoring.chosen_share) * softmax(cosines[near >= 0] / scoring.temperature)
        return cls(
            rows=np.append(coded.chosen[query], near[near >= 0]),
            shares=np.append(scoring.chosen_share, shares),
        )


class Predictor(ABC):
    """Ranks one pool's skills for a batch of titles, and explains the result."""

    def __init__(self, pool: SkillPool, queries: Queries) -> None:
        self._pool = pool
        self._queries = queries
        self._scoring = queries.model.scoring.skills
        # The titles' occupations in the graph that explains a result.
        self.coding = coding.code(pool.own.graph.occupations, queries)

    @abstractmethod
    def _scores(self, query: int, cosines: Floats) -> Floats:
        """From 0 to 1 for each skill. `cosines` are those of the skills with the title."""

    def ranking(self, query: int, top_k: int, min_score: float | None = None) -> Ranking:
        """The best skills for one of the titles. Ties break by row, which is by id."""
        cosines = self._pool.index.vectors @ self._queries.vectors()[query]
        scores = np.round(self._scores(query, cosines).astype(np.float64), 6)
        cut = np.partition(scores, -top_k)[-top_k] if top_k < len(scores) else 0
        kept = np.flatnonzero(scores >= max(cut, min_score or 0))
        best = kept[np.argsort(-scores[kept], kind="stable")][:top_k]
        return list(zip(best.tolist(), scores[best].tolist(), strict=True))

    def listed(self, query: int) -> set[int]:
        """The rows of the pool's skills that the title's occupation lists."""
        relations = self._pool.own.graph.relations[self.coding.chosen[query]]
        return set(np.flatnonzero(np.isin(self._pool.own.same, list(relations))).tolist())

    def _reasons(self, query: int) -> list[int]:
        """The occupations that may be given as reasons, the chosen one first."""
        if not self.coding.is_job[query]:
            return []
        likely = _LikelyOccupations.of(self.coding, query, self._scoring)
        return list(dict.fromkeys(likely.rows[likely.shares >= _LEAST_SHARE_OF_A_REASON].tolist()))

    def explain(self, query: int, ranking: Ranking, language: str) -> list[Skill]:
        """A ranking as a reply shows it: each skill with the likely occupations that list it."""
        own, index = self._pool.own, self._pool.index
        reasons = [
            (own.graph.occupations.occupations[row], own.graph.relations[row])
            for row in self._reasons(query)
        ]
        skills = []
        for row, score in ranking:
            same = own.same.item(row)
            listing = [(one, listed[same]) for one, listed in reasons if same in listed]
            relation: Relation = listing[0][1] if listing else "inferred"
            metadata = index.skills[row].metadata
            skills.append(
                Skill(
                    **index.reply_fields(row, language),
                    score=score,
                    relation=relation,
                    because=[
                        Reason(id=occupation.id, label=occupation.label(language))
                        for occupation, how in listing
                        if how == relation
                    ],
                    metadata=metadata and dict(metadata),
                )
            )
        return skills


class _CosinePredictor(Predictor):
    """The published method: a skill scores by its similarity to the title."""

    def _scores(self, query: int, cosines: Floats) -> Floats:
        return np.clip((1 + cosines) / 2, 0, 1)


class _EvidencePredictor(Predictor):
    """Adds up what the title's likely occupations, its level and its own words say of a skill."""

    def __init__(self, pool: SkillPool, queries: Queries) -> None:
        super().__init__(pool, queries)
        self._builtin_coding = self.coding
        if pool.builtin is not pool.own:
            self._builtin_coding = coding.code(pool.builtin.graph.occupations, queries)

    def _from_links(
        self, alignment: SkillAlignment, coded: Coding, query: int
    ) -> tuple[Floats, Floats]:
        """For each skill: how much the likely occupations list it, and others like it."""
        weights, graph = self._scoring, alignment.graph
        likely = _LikelyOccupations.of(coded, query, weights)
        need = (likely.shares @ graph.links[likely.rows]).astype(np.float32)
        needed = np.flatnonzero(need)
        typical = quantized_unit(np.einsum("i,ij->j", need[needed], graph.skills.vectors[needed]))
        like = weights.like_the_listed * (self._pool.index.vectors @ typical)
        near = weights.near_a_listed * np.sqrt(alignment.similar @ need)
        return np.append(need, 0)[alignment.same], like + near

    def _scores(self, query: int, cosines: Floats) -> Floats:
        pool, queries, weights = self._pool, self._queries, self._scoring
        total = weights.like_the_title * cosines + weights.breadth * pool.breadth
        if self.coding.is_job[query]:
            listed, similar = self._from_links(pool.own, self.coding, query)
            if pool.builtin is not pool.own:
                also_listed, also = self._from_links(pool.builtin, self._builtin_coding, query)
                listed = weights.own_links * listed + weights.builtin_links * also_listed
                similar = (similar + also) / 2
            total += weights.listed * listed + similar
            total += weights.leadership.get(queries.seniorities[query] or "", 0) * pool.leadership
        for mention in pool.index.by_name.find(html.unescape(queries.texts[query])):
            for row in mention.skills:
                # A name counts less where the skill is far from the job: "Java" in "Java Barista".
                belief = 2.5 * cosines[row] + 0.4 * (not mention.doubtful)
                total[row] += weights.named_in_title * np.clip(belief, 0, 1)
        # This only spreads the totals over 0 to 1, and changes no order.
        scores: Floats = 1 / (1 + np.exp(2 - 2.5 * total))
        return scores


_PREDICTORS: dict[str, type[_EvidencePredictor | _CosinePredictor]] = {
    "evidence": _EvidencePredictor,
    "cosine": _CosinePredictor,
}


def predictor(pool: SkillPool, queries: Queries) -> Predictor:
    """The predictor that the profile has chosen."""
    return _PREDICTORS[queries.model.skill_scorer](pool, queries)
