"""Scores every skill of a pool for some titles at once."""

import html
from collections.abc import Callable

import numpy as np
from scipy import sparse

from metier.encoders.scoring import SkillScoring
from metier.runtime.vectors import Floats, Indices, quantize, softmax, unit
from metier.search.skill_pool import SkillAlignment, SkillPool
from metier.titles.coding import Coding

# Takes a pool, the titles' occupations in its own graph and in the built-in one, and some of the
# titles. Gives logits, shaped (those titles, skills).
Scorer = Callable[[SkillPool, Coding, Coding, slice], Floats]
# That of most of ESCO's skills. Counting from it keeps the scores in their range.
_USUAL_HUBNESS = 0.5


def likely_occupations(coded: Coding, titles: slice) -> tuple[Indices, Floats]:
    """The occupations that each title may mean, the chosen one first, and shares that sum to 1."""
    scoring = coded.queries.model.scoring.skills
    near, cosines = coded.neighbours.near[titles], coded.neighbours.near_cosines[titles]
    shares = softmax(np.where(near < 0, -np.inf, cosines / scoring.temperature))
    chosen_share = np.full(len(near), scoring.chosen_share, np.float32)
    return (
        np.column_stack([coded.chosen[titles], near.clip(0)]),
        np.column_stack([chosen_share, (1 - scoring.chosen_share) * shares]),
    )


def _shares(alignment: SkillAlignment, coded: Coding, titles: slice) -> sparse.csr_array:
    """Shaped (titles, occupations). A text that is no job title has a row of zeros."""
    rows, shares = likely_occupations(coded, titles)
    shares = shares * coded.is_job[titles, None]
    starts = np.arange(len(rows) + 1) * rows.shape[1]
    shape = (len(rows), len(alignment.graph.relations))
    return sparse.csr_array((shares.ravel(), rows.ravel(), starts), shape)


def _add_named_skills(
    totals: Floats, pool: SkillPool, coded: Coding, titles: slice, weights: SkillScoring
) -> None:
    """Lifts the skills that a title names, as "Kotlin" in "Kotlin Developer"."""
    queries = coded.queries
    for total, text, vector in zip(
        totals, queries.texts[titles], queries.vectors()[titles], strict=True
    ):
        for mention in pool.index.by_name.find(html.unescape(text)):
            for row in mention.skills:
                # A name counts less where the skill is far from the job: "Java" in "Java Barista".
                belief = 2.5 * float(pool.index.vectors[row] @ vector) + 0.4 * (
                    not mention.doubtful
                )
                total[row] += weights.named_in_title * min(max(belief, 0), 1)


def by_evidence(pool: SkillPool, own: Coding, builtin: Coding, titles: slice) -> Floats:
    """Adds up what a title's likely occupations, its level and its own words say of each skill."""
    queries, weights = own.queries, own.queries.model.scoring.skills
    sources = [(pool.own, own, 1.0)]
    if pool.builtin is not pool.own:
        sources = [
            (pool.own, own, weights.own_links),
            (pool.builtin, builtin, weights.builtin_links),
        ]
    likes = weights.like_the_title * queries.vectors()[titles]
    listed, near = [], []
    for alignment, coded, weight in sources:
        shares = _shares(alignment, coded, titles)
        typical = unit(shares @ alignment.graph.typical_skills)
        likes = likes + weights.like_the_listed / len(sources) * typical
        listed.append(weights.listed * weight * (shares @ alignment.listed))
        near.append(weights.near_a_listed / len(sources) * (shares @ alignment.near).sqrt())
    totals: Floats = quantize(likes) @ pool.index.vectors.T
    totals += weights.breadth * pool.breadth
    if pool.builtin is not pool.own:
        totals -= weights.hubness * (pool.hubness - _USUAL_HUBNESS)
    for part in (*listed, *near):
        totals += part.toarray()
    for total, level, is_job in zip(
        totals, queries.seniorities[titles], own.is_job[titles], strict=True
    ):
        if level in weights.leadership and is_job:
            total += weights.leadership[level or ""] * pool.leadership
    _add_named_skills(totals, pool, own, titles, weights)
    # This only spreads the scores over 0 to 1, and changes no order.
    totals *= 2.5
    totals -= 2
    return totals


def by_cosine(pool: SkillPool, own: Coding, builtin: Coding, titles: slice) -> Floats:
    """The published method: a skill scores by its similarity to the title, as (1 + cosine) / 2."""
    cosines = (own.queries.vectors()[titles] @ pool.index.vectors.T).clip(-0.999999, 0.999999)
    logits: Floats = np.log((1 + cosines) / (1 - cosines))
    return logits


SCORERS: dict[str, Scorer] = {"evidence": by_evidence, "cosine": by_cosine}
