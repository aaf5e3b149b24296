"""The n-gram table: a vector for each common feature, product-quantised."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy import sparse

from metier.encoders.config import TitleConfig
from metier.encoders.features import HASH_BITS, Features, extract, merge_umlauts
from metier.runtime.vectors import Floats, unit
from metier.text.accents import fold

FILE = "ngrams.safetensors"


@dataclass(frozen=True)
class Reading:
    """What the table makes of some titles."""

    # Unit vectors, shaped (titles, dimensions); zeros for a title without a known feature.
    vectors: Floats
    # The share of each title's features that the table knows.
    coverage: Floats


class NgramTable:
    """Encodes a title as the sum of its features' rows, and detects its language."""

    languages = ("en", "es", "de", "fr", "it", "nl", "pl", "pt")

    def __init__(self, folder: Path) -> None:
        # The spelling without accents that the table was trained on.
        self.plain = merge_umlauts if TitleConfig.read(folder).format == 1 else fold
        stored = load_file(folder / FILE)
        known = np.unpackbits(stored["known"], count=2**HASH_BITS).astype(bool)
        self._rows = np.where(known, np.cumsum(known, dtype=np.int32) - 1, -1)
        self._codes = stored["codes"]
        self._lengths = stored["lengths"].astype(np.float32)
        parts, size, width = stored["centroids"].shape
        self._centroids = stored["centroids"].astype(np.float32).reshape(parts * size, width)
        self._offsets = np.arange(parts, dtype=np.int32) * size
        self._language_weights = stored["language_weights"]
        self._language_scale = stored["language_scale"]

    def features(self, texts: Sequence[str]) -> Features:
        """The hashed features of lower-case texts, as this table spells them."""
        return extract(texts, self.plain)

    def knows_word(self, word: str) -> bool:
        """Whether it was trained on the word, or on all parts of a compound."""
        *parts, whole = self._rows[self.features([word]).buckets] >= 0
        return bool(np.mean(parts) > 0.85 if whole else len(word) > 12 and np.mean(parts) > 0.93)

    def language_logits(self, texts: Sequence[str]) -> Floats:
        """Shaped (texts, languages): how likely each normalized title is in each of `languages`."""
        features = self.features(texts)
        rows = self._rows[features.buckets]
        # Whole numbers add up exactly, in any order.
        owners, weights = features.owners[rows >= 0], self._language_weights[rows[rows >= 0]]
        sums = [np.bincount(owners, column, len(texts)) for column in weights.T]
        logits: Floats = np.array(sums, np.float32).T * self._language_scale
        return logits

    def read(self, features: Features) -> Reading:
        """The vector of each title, and how much of it the table knows."""
        rows = self._rows[features.buckets]
        found = rows >= 0
        owners = features.owners[found]
        used, columns = np.unique(rows[found], return_inverse=True)
        # Each title sums its rows in the order of the table, whatever else is in the batch.
        counts = sparse.csr_array(
            (np.ones(len(owners), np.float32), (owners, columns)), (features.count, len(used))
        )
        decoded = self._centroids.take(self._codes[used] + self._offsets, axis=0)
        decoded = decoded.reshape(len(used), self._offsets.size * self._centroids.shape[1])
        decoded *= self._lengths[used, None]
        known = np.bincount(owners, minlength=features.count)
        present = np.bincount(features.owners, minlength=features.count)
        return Reading(
            vectors=unit(counts @ decoded),
            coverage=(known / np.maximum(present, 1)).astype(np.float32),
        )
