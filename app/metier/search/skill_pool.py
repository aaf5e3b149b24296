"""The skills that a request ranks, aligned with the catalogs that know which jobs need what."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from metier.encoders.scoring import SkillScoring
from metier.runtime.vectors import Floats, Indices
from metier.search.skill_index import SkillGraph, SkillIndex
from metier.search.skill_names import spellings

# A skill is compared with this many of a graph's; the rest are too far to count.
_NEIGHBOURS = 24
# About a fiftieth of the built-in occupations.
_HUB_NEIGHBOURS = 30
# Built-in skills that come with responsibility for people.
_LEADERSHIP = ("team-leadership", "people-management", "strategic-planning", "budget-management")


@dataclass(frozen=True)
class SkillAlignment:
    """How the skills of a pool relate to those of one graph."""

    graph: SkillGraph
    same: Indices
    """Shaped (pool skills,): the row of the graph's skill that each one is, or -1."""
    similar: sparse.csr_array
    """Shaped (pool skills, graph skills): their similarity, from 0 to 1."""
    listed: sparse.csr_array
    """Shaped (occupations, pool skills): how much each occupation needs each, from 0 to 1."""
    near: sparse.csr_array
    """Shaped (occupations, pool skills): how much it needs skills that are similar to each."""

    @property
    def bytes(self) -> int:
        """Its memory, without the graph."""
        return 12 * int(self.similar.nnz + self.listed.nnz + self.near.nnz)


def _same_skills(index: SkillIndex, known: SkillIndex) -> Indices:
    """Each skill's row in `known`: by its ESCO URI, or else by most of its names."""
    if index is known:
        return np.arange(len(index.skills))
    same = np.full(len(index.skills), -1)
    for row, skill in enumerate(index.skills):
        if linked := known.by_uri.get(skill.esco_uri or ""):
            same[row] = linked[(known.vectors[linked] @ index.vectors[row]).argmax()]
            continue
        names = (s for group in skill.names.values() for name in group for s in spellings(name))
        if votes := [found for name in names for found in known.by_name.named(name)[:1]]:
            same[row] = max(votes, key=votes.count)
    return same


def _align(index: SkillIndex, graph: SkillGraph, unrelated: float) -> SkillAlignment:
    cosines, columns = graph.skills.by_vector.search(index.vectors, _NEIGHBOURS)
    strengths = np.clip((cosines - unrelated) / (1 - unrelated), 0, 1) ** 2
    starts = np.arange(len(columns) + 1) * columns.shape[1]
    shape = (len(columns), len(graph.skills.skills))
    similar = sparse.csr_array((strengths.ravel(), columns.clip(0).ravel(), starts), shape)
    same = _same_skills(index, graph.skills)
    rows = np.flatnonzero(same >= 0)
    identity = sparse.csr_array((np.ones(len(rows), np.float32), (rows, same[rows])), shape)
    return SkillAlignment(
        graph=graph,
        same=same,
        similar=similar,
        listed=(graph.links @ identity.T).tocsr(),
        near=(graph.links @ similar.T).tocsr(),
    )


class SkillPool:
    """A catalog's skills or a request's candidates, with all that ranking them needs."""

    def __init__(
        self, index: SkillIndex, own: SkillGraph, builtin: SkillGraph, scoring: SkillScoring
    ) -> None:
        """`own` is the graph that explains a result. `builtin` adds what today's employers want."""
        self.index = index
        self.own = _align(index, own, scoring.unrelated_cosine)
        self.builtin = self.own
        if builtin is not own:
            self.builtin = _align(index, builtin, scoring.unrelated_cosine)
        similar = self.builtin.similar
        leading = [builtin.skills.rows[name] for name in _LEADERSHIP]
        near: Floats = similar[:, leading].toarray().max(axis=1)
        # Shaped (skills,): how much each is about leading people, from 0 to 1.
        self.leadership = np.maximum(near**2, np.isin(self.builtin.same, leading))
        # Shaped (skills,): the logarithm of how many built-in occupations need skills like it.
        demand = np.log1p(builtin.links.sum(axis=0))
        self.breadth: Floats = similar @ demand / (similar.sum(axis=1) + 1e-3)
        self.bytes = self.own.bytes + (builtin is not own) * self.builtin.bytes

    @cached_property
    def hubness(self) -> Floats:
        """Shaped (skills,): each one's mean cosine with its nearest built-in occupations."""
        occupations = self.builtin.graph.occupations
        near = occupations.near_centroids(self.index.vectors, _HUB_NEIGHBOURS)
        cosines = [
            np.einsum("ij,ij->i", self.index.vectors, occupations.centroids[c]) for c in near.T
        ]
        mean: Floats = np.mean(cosines, axis=0)
        return mean
