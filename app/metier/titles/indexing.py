"""Builds the indices of a catalog's titles, or of a request's candidates."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from metier.catalog import builtin
from metier.catalog.types import Catalog, Title
from metier.encoders.models import TitleModel
from metier.encoders.protocol import Encoder
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats, Indices, on_grid, snapped, unit
from metier.search import vector_cache
from metier.search.vector_index import VectorIndex
from metier.titles.coding import Coder
from metier.titles.index import TitleIndex
from metier.titles.queries import Queries, exact_keys, like_a_job

# Rows in one language above which the index is approximate; docs/performance.md has timings.
_EXACT_UP_TO = {"accurate": 50_000, "fast": 4_000}
# A stored title leans towards its occupation, so that one odd wording does not stand for it.
_LEAN = 0.5
# ESCO's labels are further from today's wording. Both were chosen on the occupation sets.
_GUIDED_LEAN = 0.8
_RARE = 0.99
_CHUNK = 20_000


@dataclass
class CatalogTitles:
    by_language: dict[str, TitleIndex]
    # The catalog's own, or else the default catalog's.
    coder: Coder
    bytes: int


class _Forms:
    """The distinct prepared texts of some titles."""

    def __init__(self, titles: Sequence[Title], prepare: Callable[[str], str]) -> None:
        each = [dict.fromkeys(map(prepare, title.forms)) for title in titles]
        self.texts = [text for texts in each for text in texts]
        self.rows: Indices = np.repeat(np.arange(len(titles)), [len(texts) for texts in each])

    def vectors(self, folder: Path, language: str, encoder: Encoder) -> Floats:
        """One for each title."""
        found = vector_cache.cached(folder, f"titles-{language}", encoder, self.texts)
        if len(found) == self.rows[-1] + 1:
            return found
        starts = np.flatnonzero(np.diff(self.rows, prepend=-1))
        return on_grid(np.add.reduceat(found, starts, dtype=np.float32))

    def index(
        self,
        titles: Sequence[Title],
        encoder: Encoder,
        vectors: VectorIndex,
        owners: Indices,
        coder: Coder,
    ) -> TitleIndex:
        keys = exact_keys(self.texts)
        order = np.argsort(keys, kind="stable")
        return TitleIndex(
            encoder, titles, vectors, keys[order], self.rows[order], owners, coder.fit
        )


def _centroids(count: int, vectors: Sequence[Floats], owners: Sequence[Indices]) -> Floats:
    sums = np.zeros((count, vectors[0].shape[1]), np.float32)
    for rows, own in zip(vectors, owners, strict=True):
        for first in range(0, len(rows), _CHUNK):
            known = first + np.flatnonzero(own[first : first + _CHUNK] >= 0)
            used, places = np.unique(own[known], return_inverse=True)
            ones = np.ones(len(known), np.float32)
            members = sparse.csr_array(
                (ones, (places, np.arange(len(known)))), (len(used), len(known))
            )
            sums[used] += members @ rows[known].astype(np.float32)
    return on_grid(sums)


def _guided(catalog: Catalog, centroids: Floats, guide: Coder) -> tuple[Floats, Floats]:
    """ESCO's centroids, joined with those of the built-in occupations that link to them.

    Also gives each occupation's weight: one that no built-in occupation links to is rare.
    """
    places = {occupation.esco_uri: place for place, occupation in enumerate(catalog.occupations)}
    owners = np.array([places.get(o.esco_uri, -1) if o.esco_uri else -1 for o in guide.occupations])
    linked = _centroids(len(centroids), [guide.centroids], [owners])
    return on_grid(centroids + linked), np.where(linked.any(axis=1), 1, _RARE).astype(np.float32)


def _lean(vectors: Floats, owners: Indices, centroids: Floats, weights: Floats | None) -> None:
    """`weights` come with centroids that the built-in catalog has guided."""
    for first in range(0, len(vectors), _CHUNK):
        known = first + np.flatnonzero(owners[first : first + _CHUNK] >= 0)
        own = owners[known]
        if weights is None:
            vectors[known] = on_grid(vectors[known] + _LEAN * centroids[own])
        else:
            vectors[known] = snapped(
                unit(vectors[known] + _GUIDED_LEAN * centroids[own]) * weights[own, None]
            )


def _coded(vectors: Floats, forms: _Forms, model: TitleModel, coder: Coder) -> Indices:
    """The occupations, in another catalog, of titles that have none of their own."""
    owners = np.concatenate(
        [
            coder.by_vector(vectors[first : first + _CHUNK].astype(np.float32))[0]
            for first in range(0, len(vectors), _CHUNK)
        ]
    )
    if not model.as_published and len(forms.texts) == len(vectors):
        owners[~like_a_job(vectors, forms.texts)] = -1
    exact = coder.exact(exact_keys(forms.texts), lambda place: vectors[forms.rows[place]], None)
    for place, (occupation, _) in exact.items():
        owners[forms.rows[place]] = occupation
    return owners


def of_catalog(
    catalog: Catalog, model: TitleModel, cache: Path, device: Device, other: Callable[[], Coder]
) -> CatalogTitles:
    """`other` gives the coder of the catalog that supplies what this one lacks."""
    grouped = defaultdict(list)
    for title in sorted(catalog.titles, key=lambda title: title.id):
        grouped[title.language].append(title)
    forms = {key: _Forms(titles, model.base.prepare) for key, titles in sorted(grouped.items())}
    vectors = {key: found.vectors(cache, key, model.base) for key, found in forms.items()}

    weights = None
    if catalog.occupations:
        places = {occupation.id: place for place, occupation in enumerate(catalog.occupations)}
        owners = {
            key: np.array([places.get(title.occupation_id or "", -1) for title in grouped[key]])
            for key in forms
        }
        centroids = _centroids(len(places), [*vectors.values()], [*owners.values()])
        if not catalog.is_users and catalog.name != builtin.NAME and not model.as_published:
            centroids, weights = _guided(catalog, centroids, other())
        coder = Coder(catalog.occupations, centroids)
    else:
        coder = other()
        owners = {key: _coded(vectors[key], forms[key], model, coder) for key in forms}

    indices = {}
    size = 0
    for key, found in forms.items():
        encoder, shared = model.encoder(key), vectors.pop(key)
        if catalog.occupations and not model.as_published:
            _lean(shared, owners[key], coder.centroids, weights)
        own = shared if encoder is model.base else found.vectors(cache, key, encoder)
        limit = len(own) if model.as_published else _EXACT_UP_TO[model.mode]
        indices[key] = found.index(
            grouped[key], encoder, VectorIndex(own, limit, device), owners[key], coder
        )
        indices[key].distinct = not catalog.is_users
        size += indices[key].vectors.bytes
        if catalog.occupations:
            coder.add(key, indices[key], shared)
            size += shared.size * 2
    return CatalogTitles(indices, coder, size)


def of_candidates(
    candidates: Sequence[tuple[str, str]], model: TitleModel, encoder: Encoder, coder: Coder
) -> TitleIndex:
    """`candidates` are ids and texts."""
    ordered = sorted(candidates)
    read = Queries(model, [text for _, text in ordered])
    titles = [
        Title(identifier, (text,), language)
        for (identifier, text), language in zip(ordered, read.languages, strict=True)
    ]
    if encoder is model.reader:
        vectors, coding = read.vectors(encoder), coder.code(read)
        owners = np.where(coding.is_job, coding.chosen, -1)
    else:
        vectors = encoder.encode(read.prepared, as_query=False)
        # A fine-tune's vectors are in another space than the occupations'.
        owners = coder.by_vector(vectors)[0] if encoder is model.base else np.full(len(titles), -1)
    order = np.argsort(read.keys, kind="stable")
    index = VectorIndex(vectors, len(titles))
    return TitleIndex(encoder, titles, index, read.keys[order], order, owners, coder.fit)
