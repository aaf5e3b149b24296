"""Trains the n-gram table, and packs it for shipping."""

import random
from collections.abc import Sequence
from pathlib import Path

import faiss
import numpy as np
import torch
from safetensors.numpy import save_file
from scipy import sparse
from sklearn.linear_model import SGDClassifier

from metier.encoders.features import HASH_BITS, extract
from metier.encoders.table import FILE, NgramTable
from metier.runtime.files import atomic_path
from metier.runtime.progress import track
from metier.runtime.vectors import Floats, unit
from metier.text.accents import fold
from metier.text.forms import spellings
from metier.training.titles.training_set import TrainingSet

_BATCH = 1024
_RATE = 0.1
# Makes a title's vector rest on many features, as a title with a typo or a new word needs.
_DROPOUT = 0.3
# With 32 code bytes, a length and 8 language weights for each, about 18 MB.
_SHIPPED_ROWS = 400_000
_CODE_BYTES = 32
_CHUNK = 20_000
_SHORTENED_FOR_DETECTOR = 0.4


def _buckets(texts: Sequence[str]) -> sparse.csr_array:
    """How often each text has each hashed feature, (texts, buckets)."""
    chunks = []
    for first in range(0, len(texts), _CHUNK):
        found = extract(texts[first : first + _CHUNK], fold)
        ones = np.ones(len(found.owners), np.float32)
        shape = (found.count, 2**HASH_BITS)
        chunks.append(sparse.csr_array((ones, (found.owners, found.buckets)), shape))
    return sparse.vstack(chunks, format="csr")


class TableTrainer:
    """The table in training: a float row for each feature that at least two texts have."""

    def __init__(self, data: TrainingSet) -> None:
        self._data = data
        # These count once more, so that the table keeps the project's own words, their German
        # spellings with ae, oe and ue, and the phrases of the noise.
        listed = [
            *data.noise.phrases(),
            *data.texts_from(frozenset({"no-job"})),
            *(spellings(word, "de")[-1] for word in data.common_words()),
        ]
        texts = [*data.texts, *listed, *data.noise.phrases()]
        counts = np.bincount(_buckets(texts).indices, minlength=2**HASH_BITS)
        self._kept = np.flatnonzero(counts >= 2)
        self._weights = torch.zeros(len(self._kept), data.targets.shape[1])
        self._uses = np.zeros(len(self._kept), np.float32)

    def _features(self, texts: Sequence[str]) -> sparse.csr_array:
        return _buckets(texts)[:, self._kept]

    def fit(self, epochs: int, seed: int) -> None:
        """Adagrad with one rate for each row, on the rows that a batch uses."""
        rng = np.random.default_rng(seed)
        squares = torch.full((len(self._kept), 1), 1e-12)
        self._weights.normal_(0, 0.002, generator=torch.Generator().manual_seed(seed))
        for epoch in range(epochs):
            sampled, texts = self._data.epoch(seed + epoch)
            features = self._features(texts)
            self._uses += features.sum(axis=0)
            features.data *= rng.random(features.nnz, np.float32) > _DROPOUT
            features.eliminate_zeros()
            for first in track(range(0, len(texts), _BATCH), f"N-grams {epoch + 1} of {epochs}"):
                done = (epoch + first / len(texts)) / epochs
                batch = features[first : first + _BATCH]
                used, columns = np.unique(batch.indices, return_inverse=True)
                batch = sparse.csr_array(
                    (batch.data, columns, batch.indptr), (batch.shape[0], len(used))
                )
                rows = torch.from_numpy(used).long()
                sums = self._sums(batch, self._weights[rows]).requires_grad_()
                loss = self._data.loss(sums, sampled[first : first + _BATCH])
                gradient = self._sums(batch.T.tocsr(), torch.autograd.grad(loss, sums)[0])
                squares[rows] += torch.linalg.vector_norm(gradient, dim=1, keepdim=True).square()
                gradient *= -_RATE * min(1.0, 2 * (1 - done)) / squares[rows].sqrt()
                self._weights.index_add_(0, rows, gradient)

    @staticmethod
    def _sums(counts: sparse.csr_array, rows: torch.Tensor) -> torch.Tensor:
        indices, starts = (torch.from_numpy(a).long() for a in (counts.indices, counts.indptr[:-1]))
        return torch.nn.functional.embedding_bag(
            indices, rows, starts, mode="sum", per_sample_weights=torch.from_numpy(counts.data)
        )

    def encode(self, texts: Sequence[str]) -> Floats:
        """Unit vectors of canonical texts, (texts, dimensions)."""
        return unit(self._sums(self._features(texts), self._weights).numpy())

    def _language_samples(self, seed: int) -> tuple[list[str], list[int], Floats]:
        """Titles as the detector gets them, before any language's rules, with labels and weights.

        Some are abbreviated. A title that is also an English one counts as English.
        """
        data, rng = self._data, random.Random(seed)
        pairs = list(zip(data.normalized, data.languages, strict=True))
        english = {text for text, language in pairs if language == "en"}
        texts, labels, rows = [], [], []
        for row, (text, language) in enumerate(pairs):
            if language not in NgramTable.languages or (language != "en" and text in english):
                continue
            forms = {text, data.texts[row]}
            if language in data.noise.shorthand and rng.random() < _SHORTENED_FOR_DETECTOR:
                forms.add(data.noise.shortened(data.texts[row], language, rng))
            texts += sorted(forms)
            labels += [NgramTable.languages.index(language)] * len(forms)
            rows += [row] * len(forms)
        # The rarely sampled languages must still be recognised.
        return texts, labels, data.weights[rows].clip(min=0.3)

    def _language_weights(self, rows: np.ndarray, seed: int) -> Floats:
        """A linear language detector on the features of `rows`, (rows, languages)."""
        texts, labels, sample_weights = self._language_samples(seed)
        features = self._features(texts)[:, rows]
        features = sparse.csr_matrix(features, dtype=np.float32)
        features.indices, features.indptr = (
            a.astype(np.int32) for a in (features.indices, features.indptr)
        )
        model = SGDClassifier(
            "log_loss", alpha=2e-6, max_iter=6, tol=None, average=True, random_state=seed
        )
        model.fit(features, labels, sample_weight=sample_weights / sample_weights.mean())
        weights = np.zeros((len(rows), len(NgramTable.languages)), np.float32)
        weights[:, model.classes_] = model.coef_.T
        return weights

    def save(self, folder: Path, seed: int) -> None:
        """Keeps the rows that count most, by their length and how often they were used."""
        weights = self._weights.numpy()
        lengths = np.linalg.norm(weights, axis=1)
        rows = np.sort(np.argsort(-lengths * self._uses**0.3, kind="stable")[:_SHIPPED_ROWS])
        directions = unit(weights[rows])
        quantizer = faiss.ProductQuantizer(directions.shape[1], _CODE_BYTES, 8)
        quantizer.cp.min_points_per_centroid = 1
        quantizer.train(directions)
        centroids = faiss.vector_to_array(quantizer.centroids).reshape(_CODE_BYTES, 256, -1)
        known = np.zeros(2**HASH_BITS, bool)
        known[self._kept[rows]] = True
        languages = self._language_weights(rows, seed)
        scale = np.abs(languages).max() / 127
        tensors = {
            "known": np.packbits(known),
            "codes": quantizer.compute_codes(directions),
            "centroids": centroids.astype(np.float16),
            "lengths": lengths[rows].astype(np.float16),
            "language_weights": np.rint(languages / scale).astype(np.int8),
            "language_scale": np.array([scale], np.float32),
        }
        with atomic_path(folder / FILE) as path:
            save_file(tensors, path)
