"""A batch of titles in the form that the indices search for."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from metier.catalog.codes import kldb_for_title
from metier.catalog.types import Occupation
from metier.encoders.profiles import TitleModel
from metier.encoders.protocol import Encoder
from metier.results import Level, Seniority
from metier.runtime.vectors import Floats, Indices
from metier.text.forms import spellings


class ExactKeys:
    """Finds titles that are equal but for gender, accents or an abbreviation.

    The keys are Python's hashes, which differ between processes, so they are never stored.
    """

    def __init__(self, texts: Iterator[tuple[int, str, str]]) -> None:
        """`texts` gives a row, one of its texts and that text's language. Rows may repeat."""
        keys, rows = [], []
        for row, text, language in texts:
            for spelling in spellings(text, language):
                keys.append(hash(spelling))
                rows.append(row)
        table = np.array([keys, rows], np.int64)
        self._keys, self._rows = table.take(table[0].argsort(), axis=1)
        self.bytes = table.nbytes

    def __len__(self) -> int:
        return len(self._keys)

    def patched(self, moved: Indices, added: "ExactKeys", added_rows: Indices) -> "ExactKeys":
        """A copy in which each row is `moved` to another or to -1, with the keys of `added`."""
        other, rows = copy(self), moved[self._rows]
        keys, rows = self._keys[rows >= 0], rows[rows >= 0]
        positions = keys.searchsorted(added._keys)
        other._keys = np.insert(keys, positions, added._keys)
        other._rows = np.insert(rows, positions, added_rows[added._rows])
        return other

    def matching(self, titles: "ExactKeys") -> dict[int, list[int]]:
        """For each of our rows that shares a key with some of `titles`: their rows, ascending."""
        starts = titles._keys.searchsorted(self._keys, "left")
        ends = titles._keys.searchsorted(self._keys, "right")
        found: dict[int, list[int]] = {}
        for key in (ends > starts).nonzero()[0].tolist():
            row = self._rows.item(key)
            rows = titles._rows[starts[key] : ends[key]].tolist()
            found[row] = sorted({*found.get(row, ()), *rows})
        return found


@dataclass
class Queries:
    """Titles as `TitleReader` has read them. Every sequence has one entry for each title."""

    model: TitleModel
    texts: Sequence[str]
    """As they were written."""
    cores: Sequence[str]
    """As written, but without pay, place, contract, employer and the like. Empty if that is all."""
    units: Sequence[str]
    """The team or department that was cut off the core. Empty if there is none."""
    grades: Sequence[str | None]
    levels: Sequence[Level | None]
    contexts: Sequence[str | None]
    """As the caller gave them."""
    normalized: Sequence[str]
    prepared: Sequence[str]
    """What the encoders read: the core without its grade."""
    languages: Sequence[str]
    seniorities: Sequence[Seniority | None]
    looks_like_job: NDArray[np.bool_]
    settled: NDArray[np.bool_]
    """Where the context has moved a vague title's vector, so that no exact match may decide."""
    keys: ExactKeys
    mended_keys: ExactKeys
    """Of the titles that have noise, a grade or a typo, as they are without these."""
    encoded: dict[str, Floats] = field(default_factory=dict)
    """The vectors so far, by the encoder's name."""

    def __len__(self) -> int:
        return len(self.texts)

    def which_are_jobs(self, cosines: Floats) -> NDArray[np.bool_]:
        """Which titles name a job, given the cosine of each one's nearest known title."""
        has_core = np.array([bool(core) for core in self.cores])
        is_near = cosines > self.model.scoring.sure_title_cosine
        return np.asarray(self.looks_like_job | (has_core & is_near))

    def kldb_code(self, query: int, occupation: Occupation) -> str | None:
        """The occupation's KldB code at the level of one of the titles."""
        level = self.seniorities[query]
        # The parser may set "Ausbildung zum" aside, so an apprentice's title is read whole.
        title = self.normalized[query] if level == "intern" else self.prepared[query]
        return kldb_for_title(occupation.kldb2010, title, self.languages[query], level)

    def vectors(self, encoder: Encoder | None = None) -> Floats:
        """Shaped (titles, dimensions); by default, of the base encoder. Each encoder runs once."""
        encoder = encoder or self.model.base
        if encoder.name not in self.encoded:
            self.encoded[encoder.name] = encoder.encode(self.prepared, as_query=True)
        return self.encoded[encoder.name]
