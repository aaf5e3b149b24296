"""Ranks a pool of skills for each title of a batch, and explains the result."""

import numpy as np

from metier.catalog.types import pick_language
from metier.results import Reason, Relation, Skill
from metier.search.queries import Queries
from metier.search.skill_pool import SkillPool
from metier.skills.scoring import SCORERS, likely_occupations
from metier.titles import coding

# An occupation with a smaller share of a title is not given as the reason for a skill.
_LEAST_SHARE_OF_A_REASON = 0.08
# Titles are scored in blocks of about this many scores, which stay in the CPU's cache.
_SCORES_AT_ONCE = 250_000

# Rows of the pool with their scores, best first.
Ranking = list[tuple[int, float]]


class Predictor:
    """The skills of one batch of titles. Asking for the titles in order is quickest."""

    def __init__(self, pool: SkillPool, queries: Queries) -> None:
        self._pool = pool
        self._scorer = SCORERS[queries.model.skill_scorer]
        # The titles' occupations in the graph that explains a result.
        self.coding = self._builtin_coding = coding.code(pool.own.graph.occupations, queries)
        if pool.builtin is not pool.own:
            self._builtin_coding = coding.code(pool.builtin.graph.occupations, queries)
        self._block_size = max(1, _SCORES_AT_ONCE // len(pool.index.skills))
        # The block that was ranked last: its first title and its depth, then its results.
        self._block = (-1, 0)
        self._rankings: list[Ranking] = []
        self._reasons: dict[int, list[int]] = {}

    def _rank_block(self, first: int, top_k: int) -> None:
        titles = slice(first, first + self._block_size)
        builtin = self.coding if self._pool.builtin is self._pool.own else self._builtin_coding
        logits = self._scorer(self._pool, self.coding, builtin, titles)
        depth = min(top_k, logits.shape[1])
        lowest = np.partition(logits, -depth, axis=1)[:, -depth, None]
        queries, rows = np.divmod(np.flatnonzero(logits >= lowest), logits.shape[1])
        scores = np.round(1 / (1 + np.exp(-logits[queries, rows].astype(np.float64))), 6)
        order = np.lexsort((-scores, queries))
        pairs = list(zip(rows[order].tolist(), scores[order].tolist(), strict=True))
        starts = np.searchsorted(queries, np.arange(len(logits))).tolist()
        self._block, self._rankings = (first, top_k), [pairs[at : at + depth] for at in starts]

        likely, shares = likely_occupations(self.coding, titles)
        is_reason = (shares >= _LEAST_SHARE_OF_A_REASON) & self.coding.is_job[titles, None]
        for query, reasons in enumerate(np.where(is_reason, likely, -1).tolist(), first):
            self._reasons[query] = [row for row in dict.fromkeys(reasons) if row >= 0]

    def ranking(self, query: int, top_k: int, min_score: float | None = None) -> Ranking:
        """The best skills for one of the titles. Ties break by row, which is by id."""
        first = query - query % self._block_size
        if self._block != (first, top_k):
            self._rank_block(first, top_k)
        best = self._rankings[query - first]
        return [pair for pair in best if pair[1] >= min_score] if min_score else best

    def listed(self, query: int) -> set[int]:
        """The rows of the pool's skills that the title's occupation lists."""
        return set(self._pool.own.listed[[self.coding.chosen[query]]].indices.tolist())

    def explain(self, query: int, ranking: Ranking, language: str) -> list[Skill]:
        """Part of a title's `ranking` as a reply shows it, with the occupations that list each."""
        own, index = self._pool.own, self._pool.index
        reasons = []
        for row in self._reasons[query] if ranking else ():
            occupation = own.graph.occupations.occupations[row]
            reason = Reason(id=occupation.id, label=occupation.label(language))
            reasons.append((reason, own.graph.relations[row]))
        skills = []
        for row, score in ranking:
            same, skill = own.same.item(row), index.skills[row]
            relation: Relation = "inferred"
            because: list[Reason] = []
            for reason, listed in reasons:
                if same in listed and (not because or listed[same] == relation):
                    relation = listed[same]
                    because.append(reason)
            shown = language if language in skill.names else pick_language(skill.names, language)
            skills.append(
                Skill(
                    id=skill.id,
                    label=skill.names[shown][0],
                    language=shown,
                    type=skill.type,
                    esco_uri=skill.esco_uri,
                    score=score,
                    relation=relation,
                    because=because,
                    metadata=skill.metadata and dict(skill.metadata),
                )
            )
        return skills


def predictor(pool: SkillPool, queries: Queries) -> Predictor:
    """The predictor for these titles."""
    return Predictor(pool, queries)
