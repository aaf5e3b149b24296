"""Reads a batch of titles: their normal form, language, level and vectors."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from metier.catalog import builtin
from metier.encoders.hybrid import NO_JOB
from metier.encoders.models import TitleModel
from metier.encoders.protocol import Encoder
from metier.encoders.table import NgramTable
from metier.results import Query
from metier.runtime.vectors import Floats
from metier.text import language
from metier.text.normalize import canonical, fold, normalize
from metier.text.seniority import seniority

# With more of its vector on the "no job" axis, a text is none. One real title in 1,000 has more.
_NO_JOB = 0.38

Keys = NDArray[np.int64]


def exact_keys(prepared: Sequence[str]) -> Keys:
    """Equal for titles that differ only in gender, accents or abbreviation. Not for storing."""
    return np.fromiter((hash(fold(text)) for text in prepared), np.int64, len(prepared))


@cache
def _builtin_languages() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for title in builtin.load().titles:
        for text in map(normalize, title.forms):
            found[text] = tuple(dict.fromkeys([*found.get(text, ()), title.language]))
    return found


class Queries:
    def __init__(
        self, model: TitleModel, texts: Sequence[str], languages: Sequence[str | None] = ()
    ) -> None:
        self.model = model
        self.texts = texts
        self.normalized = [normalize(text) for text in texts]
        self.canonical = self.prepared = [canonical(text) for text in self.normalized]
        listed = [_builtin_languages().get(text, ()) for text in self.normalized]
        if model.as_published:
            self.normalized = self.prepared = [model.normalize(text) for text in texts]
        self.keys = exact_keys(self.prepared)

        mended = [model.reader.mend(text) for text in self.canonical]
        # A title with a typo is no exact match, but has the occupation of one.
        self.mended_keys = self.keys if model.as_published else exact_keys(mended)

        reading = model.reader.read(mended)
        self.languages = language.of_titles(texts, reading.languages, NgramTable.languages, listed)
        for place, given in enumerate(languages):
            self.languages[place] = given or self.languages[place]
        self.like_a_job = like_a_job(reading.vectors, self.canonical)
        self._vectors = {model.reader.name: reading.vectors}

    def __len__(self) -> int:
        return len(self.texts)

    def vectors(self, encoder: Encoder) -> Floats:
        if encoder.name not in self._vectors:
            self._vectors[encoder.name] = encoder.encode(self.prepared, as_query=True)
        return self._vectors[encoder.name]

    def describe(self, place: int) -> Query:
        level = seniority(self.canonical[place])
        return Query(self.texts[place], self.normalized[place], self.languages[place], level)


def like_a_job(vectors: Floats, texts: Sequence[str]) -> NDArray[np.bool_]:
    has_letters = np.fromiter((any(map(str.isalpha, text)) for text in texts), bool, len(texts))
    return np.asarray(has_letters & (vectors[:, NO_JOB] < _NO_JOB))
