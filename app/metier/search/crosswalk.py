"""Relates ESCO's occupations and a user's roles to the built-in ones, which have all the codes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from metier.catalog.types import Catalog, Occupation
from metier.encoders.profiles import TitleModel
from metier.encoders.protocol import Encoder
from metier.runtime.vectors import Floats, Indices, quantize, quantized_unit
from metier.search import vector_cache
from metier.search.context import IndexContext
from metier.search.occupation_index import OccupationIndex
from metier.search.roles import BuiltinMix, RoleProfiles, grade_hashes, level_ranks
from metier.text.normalize import normalize

# A role's column that is longer than this is a description, and no family or department.
_LONGEST_GROUP_NAME = 60


def _with_codes(occupation: Occupation, builtin: Occupation, kldb: str | None) -> Occupation:
    """The occupation, with a built-in one's codes wherever it has none of its own."""
    own = occupation.codes
    codes = replace(own if own.soc2018 else builtin.codes, kldb2010=own.kldb2010 or kldb)
    return replace(occupation, isco08=occupation.isco08 or builtin.isco08, codes=codes)


def esco_with_codes(
    occupations: Sequence[Occupation], centroids: Floats, builtin: OccupationIndex
) -> list[Occupation]:
    """Each takes the codes of the nearest built-in occupation that links to it.

    Where none does, it takes those of the nearest in its ISCO unit group.
    """
    by_key = defaultdict(list)
    for row, one in enumerate(builtin.occupations):
        by_key[one.esco_uri or one.id].append(row)
        by_key[one.isco08 or one.id].append(row)
    every = list(range(len(builtin.occupations)))
    coded = []
    for one, centroid in zip(occupations, centroids, strict=True):
        rows = by_key.get(one.esco_uri or "") or by_key.get(one.isco08 or "") or every
        nearest = builtin.occupations[rows[(builtin.centroids[rows] @ centroid).argmax()]]
        coded.append(_with_codes(one, nearest, nearest.kldb2010))
    return coded


def _group_name(role: Occupation) -> str:
    """The short texts among a role's columns, such as its family."""
    cells = (role.metadata or {}).values()
    names = [cell for cell in cells if isinstance(cell, str) and len(cell) <= _LONGEST_GROUP_NAME]
    return " ".join(word for word in normalize(" ".join(names[:5])).split() if word.isalpha())


def _groups(roles: Sequence[Occupation], encoder: Encoder) -> tuple[Indices, Floats]:
    """Each role's row among the distinct group names, and their vectors."""
    rows: dict[str, int] = {"": 0}
    groups = [rows.setdefault(_group_name(role), len(rows)) for role in roles]
    vectors = vector_cache.cached(None, "groups", encoder, list(rows))
    vectors[0] = 0
    return np.array(groups), vectors


def profile_roles(
    catalog: Catalog,
    centroids: Floats,
    model: TitleModel,
    builtin: OccupationIndex,
    context: IndexContext,
) -> tuple[list[Occupation], RoleProfiles]:
    """Describes each role by the built-in occupations that it is near, and fills in its codes."""
    titles = defaultdict(list)
    for title in catalog.titles:
        titles[title.occupation_id].append(title.forms[0])
    own = [titles[role.id] for role in catalog.occupations]
    firsts = context.read_titles([texts[0] for texts in own])
    others = np.array([[len(texts) - 1] for texts in own], np.float32)
    cores = vector_cache.cached(context.cache, "roles", model.base, firsts.prepared)
    vectors = quantized_unit(cores + others * centroids)

    neighbours = builtin.nearest(vectors)
    chosen, cosines = neighbours.best, neighbours.best_cosines
    for row, (occupation, _) in builtin.exact(firsts.keys, vectors, firsts.languages).items():
        chosen[row], cosines[row] = occupation, 1
    mix = BuiltinMix.of(chosen, cosines, neighbours.near, neighbours.near_cosines)
    coded = list(catalog.occupations)
    # A role such as "Intern" names no occupation, and so has only the codes that the user gave it.
    for row in np.flatnonzero(firsts.which_are_jobs(cosines)).tolist():
        nearest = builtin.occupations[chosen[row]]
        coded[row] = _with_codes(coded[row], nearest, firsts.kldb_code(row, nearest))
    groups, group_vectors = _groups(catalog.occupations, model.alias_encoder)
    return coded, RoleProfiles(
        vectors=vectors,
        cores=firsts.prepared,
        levels=level_ranks(firsts.levels),
        grades=grade_hashes(firsts.grades),
        mix=mix,
        mix_vectors=quantize(mix.vectors(builtin.centroids)),
        groups=groups,
        group_vectors=group_vectors,
    )
