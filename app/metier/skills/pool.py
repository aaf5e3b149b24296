"""The skills that a request ranks, tied to the catalogs that know which jobs need what."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from metier.runtime.vectors import Floats, Indices
from metier.skills.index import SkillGraph, SkillIndex
from metier.skills.mentions import spellings

_NEIGHBOURS = 24
# Two skills with this cosine are unrelated; above it, their tie grows to 1.
_UNRELATED = 0.25
_SHARPNESS = 2
# Built-in skills that come with responsibility for people.
_LEADERSHIP = ("team-leadership", "people-management", "strategic-planning", "budget-management")


@dataclass(frozen=True)
class Tie:
    graph: SkillGraph
    # For each skill of the pool: the graph's skill that it is, or -1.
    same: Indices
    # Skills of the pool by similar skills of the graph.
    similar: sparse.csr_array


def _same(index: SkillIndex, known: SkillIndex) -> Indices:
    if index is known:
        return np.arange(len(index.skills))
    same = np.full(len(index.skills), -1)
    for place, skill in enumerate(index.skills):
        if skill.esco_uri in known.by_uri:
            same[place] = known.by_uri[skill.esco_uri or ""]
            continue
        names = (s for group in skill.names.values() for name in group for s in spellings(name))
        if votes := [found for name in names for found in known.finder.named(name)[:1]]:
            same[place] = max(votes, key=votes.count)
    return same


def _tie(index: SkillIndex, graph: SkillGraph) -> Tie:
    cosines, columns = graph.index.nearest.search(index.vectors, _NEIGHBOURS)
    same = _same(index, graph.index)
    strengths = np.clip((cosines - _UNRELATED) / (1 - _UNRELATED), 0, 1) ** _SHARPNESS
    starts = np.arange(len(columns) + 1) * columns.shape[1]
    shape = (len(columns), len(graph.index.skills))
    return Tie(
        graph, same, sparse.csr_array((strengths.ravel(), columns.clip(0).ravel(), starts), shape)
    )


class Pool:
    def __init__(self, index: SkillIndex, own: SkillGraph, builtin: SkillGraph) -> None:
        """`own` is the graph that explains a result. `builtin` adds what today's employers want."""
        self.index = index
        self.own = _tie(index, own)
        self.builtin = self.own if builtin is own else _tie(index, builtin)
        leading = [builtin.index.places[name] for name in _LEADERSHIP]
        near: Floats = self.builtin.similar[:, leading].toarray().max(axis=1)
        self.leadership = np.maximum(near**2, np.isin(self.builtin.same, leading))
        # How many of today's occupations need skills like this one, as a logarithm.
        ties, spread = self.builtin.similar, np.log1p(builtin.links.sum(axis=0))
        self.breadth: Floats = ties @ spread / (ties.sum(axis=1) + 1e-3)
