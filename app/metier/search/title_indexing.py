"""Builds the indices of a catalog's titles."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from metier.catalog.types import Catalog, Title
from metier.encoders.profiles import TitleModel
from metier.encoders.protocol import Encoder
from metier.runtime.vectors import Floats, Indices, quantize, quantized_unit, unit
from metier.search import crosswalk, vector_cache
from metier.search.context import IndexContext
from metier.search.occupation_index import OccupationIndex
from metier.search.queries import ExactKeys
from metier.search.title_index import TitleIndex
from metier.search.vector_index import Groups, VectorIndex
from metier.text.normalize import normalize

# Rows that are held in float32 at one time: about 25 MB.
_CHUNK = 20_000
# Searching all of so many titles is as quick as searching by occupation.
_FEW_TITLES = 2_000


@dataclass(frozen=True)
class TitleIndices:
    """All that searches the titles of one catalog in one mode."""

    by_language: dict[str, TitleIndex]
    occupations: OccupationIndex
    """The catalog's own, or else the one that it borrows."""
    bytes: int


def _plain_forms(title: Title, model: TitleModel) -> Sequence[tuple[str, str]]:
    """Each form as the model normalizes it, and as its encoders read it."""
    if model.normalize is normalize:
        return title.plain_forms()
    normalized = map(model.normalize, title.forms)
    return [(text, model.base.prepare(text, title.language)) for text in normalized]


class LanguageTitles:
    """One language's titles on their way into an index."""

    def __init__(
        self, code: str, titles: list[Title], model: TitleModel, cache: Path | None
    ) -> None:
        self.code, self.titles, self._cache, self._threads = code, titles, cache, model.threads
        plain = [_plain_forms(title, model) for title in titles]
        prepared = [dict.fromkeys(text for _, text in forms) for forms in plain]
        self._texts = [text for texts in prepared for text in texts]
        self._starts = np.cumsum([0, *map(len, prepared)])[:-1]
        self.keys = ExactKeys(
            (row, text, code)
            for row, forms in enumerate(plain)
            for text in {text for form in forms for text in form}
        )
        self.vectors = self.encode(model.base)
        # For each title, the row of its occupation, or -1.
        self.occupations: Indices = np.full(len(titles), -1)

    def encode(self, encoder: Encoder) -> Floats:
        """Shaped (titles, dimensions). A title with several forms gets their mean."""
        found = vector_cache.cached(
            self._cache, f"titles-{self.code}", encoder, self._texts, self._threads
        )
        if len(found) == len(self.titles):
            return found
        return quantized_unit(np.add.reduceat(found, self._starts, dtype=np.float32))

    def borrow_occupations(self, lent: OccupationIndex, encoder: Encoder) -> None:
        """Gives each title its occupation in another catalog."""
        for first in range(0, len(self.titles), _CHUNK):
            chunk = self.vectors[first : first + _CHUNK].astype(np.float32)
            self.occupations[first : first + _CHUNK] = lent.nearest(chunk).best
        no_letters = [not any(map(str.isalpha, title.forms[0])) for title in self.titles]
        self.occupations[encoder.names_no_job(self.vectors) | np.array(no_letters, bool)] = -1
        for row, (occupation, _) in lent.exact(self.keys, self.vectors).items():
            self.occupations[row] = occupation

    def shift_to_centroids(self, centroids: Floats, shift: float, scales: Floats) -> None:
        """Moves each title towards its occupation, and scales it by that occupation's number."""
        for first in range(0, len(self.titles), _CHUNK):
            rows = first + np.flatnonzero(self.occupations[first : first + _CHUNK] >= 0)
            own = self.occupations[rows]
            moved = unit(self.vectors[rows] + shift * centroids[own])
            self.vectors[rows] = quantize(moved * scales[own, None])


def _centroids(count: int, members: Sequence[tuple[Floats, Indices]]) -> Floats:
    """The mean direction of `count` groups. `members` are vectors, with each one's group or -1."""
    sums = np.zeros((count, members[0][0].shape[1]), np.float32)
    for vectors, groups in members:
        for first in range(0, len(vectors), _CHUNK):
            rows = first + np.flatnonzero(groups[first : first + _CHUNK] >= 0)
            used, positions = np.unique(groups[rows], return_inverse=True)
            entries = (np.ones(len(rows), np.float32), (positions, np.arange(len(rows))))
            membership = sparse.csr_array(entries, (len(used), len(rows)))
            sums[used] += membership @ vectors[rows].astype(np.float32)
    return quantized_unit(sums)


def _builtin_centroids(esco: Catalog, builtin: OccupationIndex) -> Floats:
    """For each of ESCO's occupations, the mean of the built-in ones that link to it, or zeros."""
    rows = {o.esco_uri: row for row, o in enumerate(esco.occupations) if o.esco_uri}
    linked = np.array([rows.get(o.esco_uri or "", -1) for o in builtin.occupations])
    return _centroids(len(esco.occupations), [(builtin.centroids, linked)])


def _own_occupations(
    catalog: Catalog,
    languages: Sequence[LanguageTitles],
    model: TitleModel,
    context: IndexContext,
    builtin: OccupationIndex | None,
) -> OccupationIndex:
    """Indexes the catalog's occupations, and moves the titles' vectors towards them."""
    rows = {occupation.id: row for row, occupation in enumerate(catalog.occupations)}
    for language in languages:
        language.occupations[:] = [rows.get(t.occupation_id or "", -1) for t in language.titles]
    centroids = _centroids(len(rows), [(one.vectors, one.occupations) for one in languages])
    shift, scales = model.scoring.centroid_shift, np.ones(len(rows), np.float32)
    occupations, roles = catalog.occupations, None
    if builtin and catalog.kind == "esco":
        numbers, linked = model.scoring.esco, _builtin_centroids(catalog, builtin)
        centroids = quantized_unit(centroids + numbers.builtin_weight * linked)
        shift, scales[~linked.any(axis=1)] = numbers.centroid_shift, numbers.unlinked_scale
        occupations = crosswalk.esco_with_codes(occupations, centroids, builtin)
    elif builtin:
        occupations, roles = crosswalk.profile_roles(catalog, centroids, model, builtin, context)
    for language in languages if shift else ():
        language.shift_to_centroids(centroids, shift, scales)
    return OccupationIndex(occupations, centroids, context.hardware, builtin, roles)


def _vector_index(
    catalog: Catalog,
    language: LanguageTitles,
    vectors: Floats,
    occupations: OccupationIndex,
    model: TitleModel,
    context: IndexContext,
) -> VectorIndex:
    """The titles of `builtin` and ESCO lie close to their occupations. A user's need not."""
    if model.searches_by_occupation and catalog.kind != "user":
        groups = Groups(occupations.centroids, language.occupations)
        return VectorIndex(vectors, _FEW_TITLES, context.hardware, groups)
    return VectorIndex(vectors, model.exact_search_up_to, context.hardware)


def build(
    catalog: Catalog,
    model: TitleModel,
    context: IndexContext,
    lent: OccupationIndex | None,
) -> TitleIndices:
    """Indexes a catalog's titles.

    `lent` are the occupations that it borrows or, if it has its own, the built-in ones.
    """
    grouped = defaultdict(list)
    for title in sorted(catalog.titles, key=lambda title: title.id):
        grouped[title.language].append(title)
    languages = [
        LanguageTitles(code, grouped[code], model, context.cache) for code in sorted(grouped)
    ]

    if lent and catalog.borrows("occupations"):
        occupations = lent
        for language in languages:
            language.borrow_occupations(lent, model.base)
    else:
        occupations = _own_occupations(catalog, languages, model, context, lent)

    indices = {}
    while languages:  # each language's vectors are freed before the next is indexed
        language = languages.pop(0)
        encoder = model.encoder(language.code)
        vectors = language.vectors if encoder is model.base else language.encode(encoder)
        indices[language.code] = TitleIndex(
            encoder=encoder,
            titles=language.titles,
            vectors=_vector_index(catalog, language, vectors, occupations, model, context),
            keys=language.keys,
            occupations=language.occupations,
            centroids=occupations.centroids,
            merges_wordings=catalog.kind != "user",
        )
        if occupations is not lent:
            occupations.add(language.code, indices[language.code], language.vectors)
    size = sum(index.bytes for index in indices.values())
    return TitleIndices(indices, occupations, size + (occupations is not lent) * occupations.bytes)
