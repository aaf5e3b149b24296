"""Lets an ad's skills and duties choose among the occupations that are near its title."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from metier.ads.reader import Link
from metier.runtime.vectors import Floats, quantized_unit, softmax, unit
from metier.search.occupation_index import OccupationIndex
from metier.search.queries import Queries
from metier.search.skill_index import SkillGraph
from metier.search.skill_pool import SkillPool
from metier.titles import coding, context

# Chosen among some thirty mixes by the ISCO minor group of English ads. Beside the title's
# cosine: the weights of the skills and the text, and the lead of the title's own occupation.
_SKILLS, _TEXT, _LEAD = 0.3, 0.3, 0.02
_CANDIDATES, _TEMPERATURE = 16, 0.05
# The weight of the title itself, beside the 1 of the occupation that it then means.
_TITLE_KEPT = 0.4


def _profiles(graph: SkillGraph) -> tuple[sparse.csr_array, Floats]:
    """Each occupation's skills as a unit TF-IDF vector, and the skills' weights."""
    rarity = np.log(graph.links.shape[0] / (1 + (graph.links > 0).sum(axis=0)))
    weighted = sparse.csr_array(graph.links * rarity[None, :])
    lengths = np.sqrt(weighted.power(2).sum(axis=1)) + 1e-6
    return sparse.csr_array(weighted * (1 / lengths)[:, None]), rarity


def _skill_overlaps(pool: SkillPool, links: Sequence[Link]) -> Floats:
    """Shaped (built-in occupations,): the cosine of each one's skills with the ad's."""
    profiles, rarity = _profiles(pool.builtin.graph)
    asked = np.zeros(len(rarity) + 1, np.float32)
    for link in links:
        row = pool.builtin.same[link.rows[0]]
        asked[row] = max(asked[row], link.asked)
    overlaps: Floats = profiles @ unit(asked[:-1] * rarity)
    return overlaps


def settle(
    index: OccupationIndex, queries: Queries, pool: SkillPool, links: Sequence[Link]
) -> Queries:
    """One title with its context, its vector moved to the occupation that the whole ad describes.

    A vague title is settled as anywhere else. Beyond that, only a title that the built-in catalog
    does not list is moved.
    """
    queries = context.settle(index, queries)
    work = queries.contexts[0]
    if not work or queries.settled[0] or index is not pool.builtin.graph.occupations:
        return queries
    coded, title, model = coding.code(index, queries), queries.vectors()[0], queries.model
    if coded.evidence[0, 2] == 1 or not coded.is_job[0]:
        return queries
    scores = index.centroids @ title
    scores[coded.chosen[0]] = scores.max() + _LEAD
    scores += _SKILLS * _skill_overlaps(pool, links)
    scores += _TEXT * (index.centroids @ context.vectors(model, [work])[0])
    near = np.argsort(-scores, kind="stable")[:_CANDIDATES]
    # Occupations of one ISCO minor group vote together, and the best of the winning group is taken.
    groups = index.isco_numbers[near] // 10
    best = near[((groups[:, None] == groups) @ softmax(scores[near] / _TEMPERATURE)).argmax()]
    if best == coded.chosen[0]:
        return queries
    moved = quantized_unit(_TITLE_KEPT * title + index.centroids[best])[None]
    encoded = queries.encoded | {model.base.name: moved}
    return replace(queries, settled=np.ones(1, bool), encoded=encoded)
