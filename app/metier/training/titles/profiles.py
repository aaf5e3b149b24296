"""Gives each occupation a profile: a vector that is near those of related occupations."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.utils.extmath import randomized_svd

from metier.catalog.types import Catalog, Occupation
from metier.runtime.vectors import Floats, softmax, unit
from metier.training.titles.sources import Example
from metier.training.titles.teacher import Teacher

# These constants were chosen on the English validation titles.
# An optional skill's weight beside an essential one's 1.
_OPTIONAL = 0.6
_TOPICS = 400
# How sharply an occupation takes after its nearest ones in the other catalog.
_BRIDGE_TEMPERATURE = 0.04
_BRIDGE_BONUS = 0.08


@dataclass
class OccupationFeatures:
    """What is known of each occupation, as unit vectors in arrays of (occupations, any width)."""

    occupations: list[Occupation]
    # The teacher's mean over all labels, which `labels` is centred on.
    centre: Floats
    # Under the teacher: its English titles, its description and its skills.
    labels: Floats
    about: Floats
    skills: Floats
    # For each catalog, topics of its links to skills.
    topics: list[Floats]
    isco: Floats
    # For each catalog, occupations by skills.
    links: list[sparse.csr_array]


def _centred(vectors: Floats) -> Floats:
    return unit(vectors - vectors.mean(axis=0))


def _links(catalog: Catalog) -> sparse.csr_array:
    columns = {skill.id: row for row, skill in enumerate(catalog.skills)}
    links = sparse.lil_array((len(catalog.occupations), len(columns)), dtype=np.float32)
    for row, occupation in enumerate(catalog.occupations):
        links[row, [columns[skill] for skill in occupation.optional]] = _OPTIONAL
        links[row, [columns[skill] for skill in occupation.essential]] = 1
    return links.tocsr()


def _by_rarity(links: sparse.csr_array) -> sparse.csr_array:
    weighted = links * np.log(links.shape[0] / (1 + (links > 0).sum(axis=0)))
    lengths = np.sqrt((weighted * weighted).sum(axis=1))
    return (weighted / np.maximum(lengths, 1e-9)[:, None]).tocsr().astype(np.float32)


def _topics(weighted: sparse.csr_array) -> Floats:
    left, strengths, _ = randomized_svd(weighted, min(_TOPICS, *weighted.shape), random_state=0)
    return _centred(unit(left * strengths))


def _isco(occupations: Sequence[Occupation]) -> Floats:
    levels = [{(o.isco08 or "")[:length]: 1 for length in (1, 2, 3, 4)} for o in occupations]
    return _centred(DictVectorizer(dtype=np.float32, sparse=False).fit_transform(levels))


def gather(
    catalogs: Sequence[Catalog], examples: Sequence[Example], teacher: Teacher
) -> OccupationFeatures:
    """The features of all occupations of `catalogs`, in their order."""
    occupations = [occupation for catalog in catalogs for occupation in catalog.occupations]
    rows = {occupation.id: row for row, occupation in enumerate(occupations)}
    named = [e for e in examples if e.language == "en" and e.occupation in rows]
    vectors = teacher.encode([example.text for example in named])
    sums = np.zeros((len(occupations), vectors.shape[1]), np.float32)
    np.add.at(sums, [rows[example.occupation or ""] for example in named], vectors)
    centre = vectors.mean(axis=0)
    counts = np.bincount([rows[e.occupation or ""] for e in named], minlength=len(occupations))
    labels = unit(sums - np.outer(counts, centre))

    links = [_links(catalog) for catalog in catalogs]
    abouts, skills = [], []
    for catalog, linked in zip(catalogs, links, strict=True):
        # Each catalog has a style of its own, which centring removes.
        abouts.append(_centred(teacher.encode([o.about for o in catalog.occupations])))
        names = teacher.encode([skill.names["en"][0] for skill in catalog.skills])
        skills.append(_centred(unit(_by_rarity(linked) @ (names - names.mean(axis=0)))))
    about, skill_part = np.concatenate(abouts), np.concatenate(skills)

    known = unit(np.hstack([labels, 0.6 * about, 0.6 * skill_part]))
    uris = np.array([o.esco_uri or o.id for o in occupations])
    topics, first = [], 0
    for linked in links:
        own = slice(first, first := first + linked.shape[0])
        nearness = known @ known[own].T + _BRIDGE_BONUS * (uris[:, None] == uris[own])
        found = _topics(_by_rarity(linked))
        bridged = unit(softmax((nearness / _BRIDGE_TEMPERATURE).astype(np.float32)) @ found)
        bridged[own] = found
        topics.append(bridged)
    return OccupationFeatures(
        occupations=occupations,
        centre=centre,
        labels=labels,
        about=about,
        skills=skill_part,
        topics=topics,
        isco=_isco(occupations),
        links=links,
    )
