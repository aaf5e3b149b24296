"""Relates ESCO's occupations and a user's roles to the built-in ones, which have all the codes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from metier.catalog.codes import kldb_for_title
from metier.catalog.types import Catalog, Occupation
from metier.encoders.profiles import TitleModel
from metier.runtime.vectors import Floats, quantize
from metier.search import vector_cache
from metier.search.occupation_index import OccupationIndex
from metier.search.queries import ExactKeys
from metier.search.roles import BuiltinMix, RoleProfiles
from metier.text.forms import canonical
from metier.text.languages import ENGLISH
from metier.text.normalize import normalize
from metier.text.seniority import seniority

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


def roles_with_codes(
    roles: Sequence[Occupation], profiles: RoleProfiles, builtin: OccupationIndex
) -> list[Occupation]:
    """Each takes the codes that it lacks from its built-in occupation, at its own level."""
    coded = []
    for role, row, (title, language) in zip(
        roles, profiles.mix.rows[:, 0].tolist(), profiles.titles, strict=True
    ):
        nearest, text = builtin.occupations[row], canonical(normalize(title), language)
        kldb = kldb_for_title(nearest.kldb2010, text, language, seniority(text, language))
        coded.append(_with_codes(role, nearest, kldb))
    return coded


def _group_name(role: Occupation) -> str:
    """The short texts among a role's columns, such as its family."""
    cells = (role.metadata or {}).values()
    names = [cell for cell in cells if isinstance(cell, str) and len(cell) <= _LONGEST_GROUP_NAME]
    return " ".join(word for word in normalize(" ".join(names[:5])).split() if word.isalpha())


def profile_roles(
    catalog: Catalog, centroids: Floats, model: TitleModel, builtin: OccupationIndex
) -> RoleProfiles:
    """Describes each role by the built-in occupations that it is, or is near."""
    firsts: dict[str | None, tuple[str, str]] = {}
    for title in catalog.titles:
        firsts.setdefault(title.occupation_id, (title.forms[0], title.language))
    titles = [firsts[role.id] for role in catalog.occupations]
    neighbours = builtin.nearest(centroids)
    chosen, cosines = neighbours.best, neighbours.best_cosines
    keys = ExactKeys(
        (row, model.base.prepare(model.normalize(title), language), language)
        for row, (title, language) in enumerate(titles)
    )
    for row, (occupation, _) in builtin.exact(keys, centroids, [t[1] for t in titles]).items():
        chosen[row], cosines[row] = occupation, 1
    mix = BuiltinMix.of(chosen, cosines, neighbours.near, neighbours.near_cosines)

    rows: dict[str, int] = {"": 0}
    groups = [rows.setdefault(_group_name(role), len(rows)) for role in catalog.occupations]
    names = [model.alias_encoder.prepare(name, ENGLISH) for name in rows]
    group_vectors = vector_cache.cached(None, "groups", model.alias_encoder, names)
    group_vectors[0] = 0
    return RoleProfiles(
        mix=mix,
        mix_vectors=quantize(mix.vectors(builtin.centroids)),
        groups=np.array(groups),
        group_vectors=group_vectors,
        titles=titles,
    )
