"""Finds the roles that a title may be, and describes each pair of title and role in numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from metier.encoders.protocol import Encoder
from metier.runtime.vectors import Floats, Indices, quantize
from metier.search.occupation_index import OccupationIndex
from metier.search.queries import ExactKeys, Queries
from metier.search.roles import BuiltinMix, RoleProfiles, grade_hashes, level_ranks
from metier.text.normalize import normalize

# Roles are drawn from three lists of this length. It leaves room for seven levels of one job.
_PER_LIST = 10
# A longer context is an ad, and no department's name.
_LONGEST_DEPARTMENT = 80


@dataclass(frozen=True)
class RolePairs:
    """The candidate roles of a batch of titles."""

    roles: Indices
    """Shaped (titles, candidates): rows of roles. -1 pads."""
    features: Floats
    """Shaped (titles, candidates, features)."""
    is_same_title: NDArray[np.bool_]
    """Shaped (titles, candidates): the role has this very title, level and all."""


def _encode(encoder: Encoder, texts: Sequence[str], languages: Sequence[str]) -> Floats:
    """Each distinct text is encoded once. An empty one gets zeros."""
    prepared = [encoder.prepare(*pair) for pair in zip(texts, languages, strict=True)]
    rows = {text: row for row, text in enumerate(dict.fromkeys(["", *prepared]))}
    vectors = np.zeros((len(rows), encoder.dimensions), np.float32)
    if len(rows) > 1:
        vectors[1:] = encoder.encode(list(rows)[1:], as_query=True)
    return vectors[[rows[text] for text in prepared]]


def _context_vectors(queries: Queries) -> tuple[Floats, Floats]:
    """Each title's department alone, and joined with the title: "Finance" and "Finance Analyst"."""
    departments = [
        normalize(text) if text and len(text) <= _LONGEST_DEPARTMENT else ""
        for text in queries.contexts
    ]
    joined = [d and f"{d} {t}" for d, t in zip(departments, queries.prepared, strict=True)]
    model, languages = queries.model, queries.languages
    together = _encode(model.base, joined, languages)
    together = np.where(together.any(axis=1, keepdims=True), together, queries.vectors())
    return _encode(model.alias_encoder, departments, languages), together


def _candidates(lists: Sequence[Indices]) -> Indices:
    """The lists side by side, in ascending order, with -1 in the place of a repeated row."""
    rows = np.sort(np.hstack(lists), axis=1)
    rows[:, 1:][rows[:, 1:] == rows[:, :-1]] = -1
    return rows


def _shared_words(queries: Queries, roles: RoleProfiles, rows: Indices) -> list[Floats]:
    """The share of the title's words that the role has, and of the role's that the title has."""
    found = np.zeros((2, *rows.shape), np.float32)
    for query, (text, candidates) in enumerate(zip(queries.prepared, rows.tolist(), strict=True)):
        words = set(text.split())
        for column, row in enumerate(candidates):
            if row >= 0 and (common := len(words.intersection(own := roles.cores[row].split()))):
                found[:, query, column] = common / len(words), common / len(own)
    return list(found)


def _levels(queries: Queries, roles: RoleProfiles, rows: Indices) -> list[NDArray[np.generic]]:
    """How the title's level and grade compare with each role's."""
    ranks, are_stated = level_ranks(queries.levels)
    own, stated = ranks[:, None], are_stated[:, None]
    theirs, they_state = roles.levels[0][rows], roles.levels[1][rows]
    grades = grade_hashes(queries.grades)[:, None]
    return [
        stated,
        they_state,
        stated & they_state & (own == theirs),
        np.clip(own - theirs, 0, 3) / 2,
        np.clip(theirs - own, 0, 3) / 2,
        own / 4,
        theirs / 4,
        (grades != 0) & (grades == roles.grades[rows]),
    ]


def pairs(
    index: OccupationIndex,
    roles: RoleProfiles,
    builtin: OccupationIndex,
    queries: Queries,
    mix: BuiltinMix,
) -> RolePairs:
    """The roles near each title, near its built-in occupations, and near it within its department.

    `mix` has the titles' built-in occupations. The features are in the order of `roles.json`.
    """
    vectors, mixed = queries.vectors(), quantize(mix.vectors(builtin.centroids))
    department, in_department = _context_vectors(queries)
    neighbours = index.nearest(vectors)
    exact = np.full(len(queries), -1)
    keys = ExactKeys(zip(range(len(queries)), queries.normalized, queries.languages, strict=True))
    for query, (row, tied) in index.exact(keys, vectors).items():
        exact[query] = row if tied == 1 else -1
    near = [index.near_centroids(one, _PER_LIST) for one in (vectors, mixed, in_department)]
    rows = _candidates([exact[:, None], neighbours.best[:, None], *near])

    def cosines(ours: Floats, theirs: Floats, chosen: Indices = rows) -> Floats:
        return np.stack([np.einsum("ij,ij->i", ours, theirs[one]) for one in chosen.T], axis=1)

    own = cosines(vectors, roles.vectors)
    is_nearest = rows == neighbours.best[:, None]
    shared = mix.rows[:, None, :, None] == roles.mix.rows[rows][:, :, None, :]
    weights = mix.shares[:, None, :, None] * roles.mix.shares[rows][:, :, None, :]
    similarities = [
        own,
        np.where(is_nearest, np.maximum(own, neighbours.best_cosines[:, None]), own),
        cosines(mixed, roles.mix_vectors),
        cosines(mixed, roles.vectors),
        cosines(vectors, roles.mix_vectors),
        cosines(in_department, roles.vectors),
        cosines(department, roles.vectors),
        cosines(department, roles.group_vectors, roles.groups[rows]),
        (shared * weights).sum(axis=(2, 3)),
    ]
    leads = [one - np.where(rows >= 0, one, -1).max(axis=1, keepdims=True) for one in similarities]
    isco = builtin.isco_numbers[mix.rows[:, :1]], builtin.isco_numbers[roles.mix.rows[rows, 0]]
    columns = [
        *similarities,
        *leads,
        shared[:, :, 0, 0],
        *(isco[0] // size == isco[1] // size for size in (10, 1000)),
        *_shared_words(queries, roles, rows),
        *_levels(queries, roles, rows),
        mix.cosines[:, None],
        roles.mix.cosines[rows],
        department.any(axis=1, keepdims=True),
        np.full(rows.shape, np.log10(len(index.occupations)) / 4),
    ]
    return RolePairs(
        roles=rows,
        features=np.stack(np.broadcast_arrays(*columns), axis=-1).astype(np.float32),
        is_same_title=(rows >= 0) & (rows == exact[:, None]),
    )
