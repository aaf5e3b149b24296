"""The n-gram table: a vector for each common feature, product-quantised."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from metier.encoders.config import TitleConfig
from metier.encoders.features import HASH_BITS, Features, extract, merge_umlauts, weighted_sums
from metier.runtime.vectors import Floats, Indices, unit
from metier.text.accents import fold

FILE = "ngrams.safetensors"
# So many titles' rows fit the processor's cache.
_CHUNK = 32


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
        known = np.unpackbits(stored["known"], count=2**HASH_BITS).view(bool).nonzero()[0]
        # By bucket: its row, or -1.
        self._rows = np.full(2**HASH_BITS, -1, np.int32)
        self._rows[known] = np.arange(len(known))
        self._codes = stored["codes"]
        self._lengths = stored["lengths"].astype(np.float32)
        parts, size, width = stored["centroids"].shape
        self._centroids = stored["centroids"].astype(np.float32).reshape(parts * size, width)
        self._offsets = np.arange(parts) * size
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
        running = np.zeros((len(rows) + 1, len(self.languages)), np.int64)
        running[1:] = self._language_weights.take(rows, axis=0) * (rows >= 0)[:, None]
        totals = running.cumsum(axis=0)[features.starts]
        logits: Floats = (totals[1:] - totals[:-1]).astype(np.float32) * self._language_scale
        return logits

    def _sums(self, rows: Indices, starts: Indices) -> Floats:
        """The sums of `rows` from each of `starts` to the next."""
        rows = rows[starts[0] : starts[-1]]
        decoded = self._centroids.take(self._codes.take(rows, axis=0) + self._offsets, axis=0)
        decoded = decoded.reshape(len(rows), self._offsets.size * self._centroids.shape[1])
        return weighted_sums(decoded, np.arange(len(rows)), self._lengths[rows], starts - starts[0])

    def read(self, features: Features) -> Reading:
        """The vector of each title, and how much of it the table knows."""
        rows, starts = self._rows[features.buckets], features.starts
        found = (rows >= 0).nonzero()[0]
        rows, known_starts = rows[found], found.searchsorted(starts)
        sums = [
            self._sums(rows, known_starts[first : first + _CHUNK + 1])
            for first in range(0, max(features.count, 1), _CHUNK)
        ]
        known, present = known_starts[1:] - known_starts[:-1], starts[1:] - starts[:-1]
        return Reading(
            vectors=unit(np.concatenate(sums)),
            coverage=(known / np.maximum(present, 1)).astype(np.float32),
        )
