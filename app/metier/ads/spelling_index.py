"""Compares phrases with skills' names or wordings by their character n-grams and words.

Vectors know that "bookkeeping" is "accounting". This knows that "Kreditorenrechnungen" has most of
"Kreditorenbuchhaltung", and that "C++" is not "C#".
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from metier.encoders.features import HASH_BITS, extract
from metier.runtime.vectors import Floats, Indices
from metier.search.skill_names import name_key

_WORD = re.compile(r"[\u2e80-\uffff]+|[^\W_\u2e80-\uffff]+[+#]*")
# Texts with a lower cosine share a syllable or two.
_LEAST_COSINE = 0.15
# A feature of more texts says little, and following it would take most of a search's time.
_MOST_TEXTS = 1_000
_TEXTS_AT_ONCE = 20_000


def hashed(texts: Sequence[str]) -> sparse.csr_array:
    """Which hashed features each text has, shaped (texts, 2**HASH_BITS)."""
    parts = [sparse.csr_array((0, 2**HASH_BITS), dtype=bool)]
    for first in range(0, len(texts), _TEXTS_AT_ONCE):
        chunk = texts[first : first + _TEXTS_AT_ONCE]
        found = extract([" ".join(_WORD.findall(name_key(text))) for text in chunk])
        entries = (found.owners.astype(np.int32), found.buckets.astype(np.int32))
        present = np.ones(len(found.owners), bool)
        parts.append(sparse.csr_array((present, entries), (len(chunk), 2**HASH_BITS)))
    return sparse.vstack(parts, format="csr")


@dataclass(frozen=True)
class Likeness:
    """How phrases resemble the texts of each skill. Each is shaped (phrases, skills)."""

    cosine: Floats
    """With the nearest text."""
    contained: Floats
    """The largest share of a text that the phrase holds."""
    votes: Floats
    """It grows with the number of near texts."""


class SpellingIndex:
    """TF-IDF vectors of texts, each of which belongs to one skill."""

    def __init__(self, texts: sparse.csr_array, owners: Indices, skills: int) -> None:
        """`texts` come from `hashed`, and `owners` has each one's skill, below `skills`."""
        self._owners, self._skills = owners, skills
        features, columns, counts = np.unique(
            texts.indices, return_inverse=True, return_counts=True
        )
        # A last column stands for every feature that no text has.
        self._features = np.append(features, 2**HASH_BITS)
        self._weights = np.log1p(max(len(owners), 1_000) / np.append(counts, 1)).astype(np.float32)
        shape = (len(owners), len(self._features))
        weighted = sparse.csr_array((self._weights[columns], columns, texts.indptr), shape)
        self._lengths = np.sqrt(weighted.power(2).sum(axis=1)) + 1e-6
        weighted.data[counts[columns] > _MOST_TEXTS] = 0
        weighted.eliminate_zeros()
        self._postings = weighted.T.tocsr()
        self.bytes = 12 * self._postings.nnz + 16 * len(features)

    def compare(self, phrases: sparse.csr_array) -> Likeness:
        """`phrases` come from `hashed`."""
        columns = self._features.searchsorted(phrases.indices)
        columns[self._features[columns] != phrases.indices] = len(self._features) - 1
        weights, count = self._weights[columns], phrases.shape[0]
        owners = np.repeat(np.arange(count), np.diff(phrases.indptr))
        lengths = np.sqrt(np.bincount(owners, weights**2, count))
        queries = sparse.csr_array((weights, columns, phrases.indptr), (count, len(self._features)))
        products = (queries @ self._postings).tocoo()
        cosines = products.data / (lengths[products.row] * self._lengths[products.col])
        near = cosines >= _LEAST_COSINE
        texts, cosines = products.col[near], cosines[near].astype(np.float32)
        cells = products.row[near].astype(np.intp) * self._skills + self._owners[texts]
        found = np.zeros((3, count * self._skills), np.float32)
        np.maximum.at(found[0], cells, cosines)
        np.maximum.at(found[1], cells, products.data[near] / self._lengths[texts] ** 2)
        np.add.at(found[2], cells, cosines**3)
        return Likeness(*found.reshape(3, count, self._skills))
