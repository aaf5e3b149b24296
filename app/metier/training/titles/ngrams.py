"""Trains the n-gram table, and packs it for shipping."""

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
from metier.training.titles.lessons import Course

_BATCH = 1024
_RATE = 0.1
# Makes a title's vector rest on many features, as a title with a typo or a new word needs.
_DROPOUT = 0.3
# With 32 code bytes, a length and 8 language weights for each, about 18 MB.
_SHIPPED_ROWS = 400_000
_CODE_BYTES = 32
_CHUNK = 20_000


def _buckets(texts: Sequence[str]) -> sparse.csr_array:
    chunks = []
    for first in range(0, len(texts), _CHUNK):
        found = extract(texts[first : first + _CHUNK])
        ones = np.ones(len(found.owners), np.float32)
        shape = (found.count, 2**HASH_BITS)
        chunks.append(sparse.csr_array((ones, (found.owners, found.buckets)), shape))
    return sparse.vstack(chunks, format="csr")


class Table:
    """A row for each feature that at least two of the course's texts have."""

    def __init__(self, course: Course) -> None:
        self._course = course
        texts = [*course.texts, *course.noise_texts()]
        counts = np.bincount(_buckets(texts).indices, minlength=2**HASH_BITS)
        self._kept = np.flatnonzero(counts >= 2)
        self._weights = torch.zeros(len(self._kept), course.targets.shape[1])
        self._uses = np.zeros(len(self._kept), np.float32)

    def _features(self, texts: Sequence[str]) -> sparse.csr_array:
        return _buckets(texts)[:, self._kept]

    def fit(self, epochs: int, seed: int) -> None:
        """Adagrad with one rate for each row, on the rows that a batch uses."""
        rng = np.random.default_rng(seed)
        squares = torch.full((len(self._kept), 1), 1e-12)
        self._weights.normal_(0, 0.002, generator=torch.Generator().manual_seed(seed))
        for epoch in range(epochs):
            lessons, texts = self._course.draw(seed + epoch)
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
                loss = self._course.loss(sums, lessons[first : first + _BATCH])
                slope = self._sums(batch.T.tocsr(), torch.autograd.grad(loss, sums)[0])
                squares[rows] += torch.linalg.vector_norm(slope, dim=1, keepdim=True).square()
                slope *= -_RATE * min(1.0, 2 * (1 - done)) / squares[rows].sqrt()
                self._weights.index_add_(0, rows, slope)

    @staticmethod
    def _sums(counts: sparse.csr_array, rows: torch.Tensor) -> torch.Tensor:
        places, starts = (torch.from_numpy(a).long() for a in (counts.indices, counts.indptr[:-1]))
        return torch.nn.functional.embedding_bag(
            places, rows, starts, mode="sum", per_sample_weights=torch.from_numpy(counts.data)
        )

    def encode(self, texts: Sequence[str]) -> Floats:
        return unit(self._sums(self._features(texts), self._weights).numpy())

    def _language_weights(self, rows: np.ndarray, seed: int) -> Floats:
        course = self._course
        chosen = [
            place
            for place, language in enumerate(course.languages)
            if language in NgramTable.languages
        ]
        labels = [NgramTable.languages.index(course.languages[place]) for place in chosen]
        features = self._features([course.texts[place] for place in chosen])[:, rows]
        features = sparse.csr_matrix(features, dtype=np.float32)
        features.indices, features.indptr = (
            a.astype(np.int32) for a in (features.indices, features.indptr)
        )
        model = SGDClassifier(
            "log_loss", alpha=2e-6, max_iter=6, tol=None, average=True, random_state=seed
        )
        model.fit(
            features, labels, sample_weight=course.weights[chosen] / course.weights[chosen].mean()
        )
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
