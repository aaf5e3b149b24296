"""FAISS indices over quantized vectors: exact for few rows, approximate for many."""

import threading
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

import faiss
import numpy as np
from faiss.contrib import ivf_tools

from metier.runtime.machine import Device, Hardware
from metier.runtime.parallel import has_one_core
from metier.runtime.vectors import Floats, Indices, quantized_unit

# The lists to probe are chosen so that sample rows find this share of their ten nearest.
_RECALL = 0.997
_SAMPLE = 300
# With occupations as the clusters, these find 99% of the nearest titles of real vacancy titles.
NEAR_GROUPS, _PROBES_PER_HIT = 32, 2
# Longer result lists reach far from the query, so they scan everything.
_DEEPEST_PROBE = 256
# A limit of FAISS.
_GPU_MAX_K = 2048
# Rows that are held in float32 at one time.
_CHUNK = 50_000
# For fewer queries, waking a second thread costs more than it saves.
_FEW_ROWS = 64

# Scores and rows, best first. A row of -1 pads a list that ran short.
Hits = tuple[Floats, Indices]


def _use_threads(most: int, rows: int) -> None:
    """Sets the calling thread's OpenMP limit, which would else be all cores of the host."""
    faiss.omp_set_num_threads(most if rows > _FEW_ROWS and not has_one_core() else 1)


def index_device(device: Device) -> Device:
    """Only `faiss-gpu` can use a GPU."""
    return "cuda" if device == "cuda" and faiss.get_num_gpus() else "cpu"


class _Gpu:
    """A GPU index is not thread-safe, and all of them share one set of resources."""

    lock = threading.Lock()
    resources: Any = None

    @classmethod
    def copy(cls, index: Any) -> Any:
        with cls.lock:
            cls.resources = cls.resources or faiss.StandardGpuResources()
            return faiss.index_cpu_to_gpu(cls.resources, 0, index)


def _lists(centroids: Floats) -> Any:
    """An inverted index that stores its rows in float16, which is exact for quantized ones."""
    quantizer = faiss.IndexFlatIP(centroids.shape[1])
    quantizer.add(centroids)
    kind, metric = faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
    index = faiss.IndexIVFScalarQuantizer(quantizer, *centroids.shape[::-1], kind, metric, False)
    index.is_trained = True
    return index


def _add_to_lists(index: Any, vectors: Floats, lists: Indices) -> None:
    ivf_tools.add_preassigned(index, vectors.astype(np.float32), lists.astype(np.int64))


def _search_lists(index: Any, queries: Floats, k: int, lists: Indices) -> Hits:
    """`lists` is shaped (queries, the index's `nprobe`)."""
    # The rows are stored whole, so the scores of the lists' centroids play no part.
    lists, unused = np.ascontiguousarray(lists), np.zeros(lists.shape, np.float32)
    hits: Hits = index.search_preassigned(queries, k, lists, unused)
    return hits


class Groups(NamedTuple):
    """Clusters that are known beforehand, such as the titles of each occupation."""

    centroids: Floats
    """Shaped (groups, dimensions)."""
    of_rows: Indices


@dataclass(frozen=True)
class _Patch:
    """What has changed since a FAISS index was built."""

    rows: Indices
    """For each row that FAISS holds: its row in the present version, or -1 if it was removed."""
    removed: int
    added: Floats
    """Shaped (added rows, dimensions)."""
    added_rows: Indices


class VectorIndex:
    """Finds the rows with the highest dot product. Threads may share it."""

    def __init__(
        self, vectors: Floats, exact_up_to: int, hardware: Hardware, groups: Groups | None = None
    ) -> None:
        """`vectors` are shaped (rows, dimensions).

        On a CPU, more than `exact_up_to` rows are clustered, and a search probes some clusters.
        Rows that come in small, tight `groups` take those as their clusters.
        """
        device, self._threads = hardware.device, hardware.threads
        # `size` and `bytes` are those of the FAISS index, whatever patches follow.
        self.size, width = vectors.shape
        self._gpu_copy = None
        # How many clusters a search probes, or 0 for an exact index.
        self._probes = 0
        self._has_groups = False
        self._patch: _Patch | None = None
        if self.size <= exact_up_to or index_device(device) == "cuda":
            self._index = faiss.IndexFlatIP(width)
            self._index.add(vectors.astype(np.float32))
            self._gpu_copy = _Gpu.copy(self._index) if index_device(device) == "cuda" else None
        elif groups:
            self._index, self._has_groups = _lists(groups.centroids), True
            self._index.nprobe = self._probes = min(NEAR_GROUPS, len(groups.centroids))
            _add_to_lists(self._index, vectors, groups.of_rows)
        else:
            self._build_lists(vectors)
        self.bytes = vectors.size * (2 if self._probes else 4)

    def _build_lists(self, vectors: Floats) -> None:
        _use_threads(self._threads, self.size)
        rng = np.random.default_rng(0)
        count = int(2 * self.size**0.5)
        sample = vectors[np.sort(rng.permutation(self.size)[: count * 40])].astype(np.float32)
        clusters = faiss.Kmeans(
            vectors.shape[1], count, niter=8, spherical=True, seed=1, min_points_per_centroid=1
        )
        clusters.train(sample)
        self._index = _lists(quantized_unit(clusters.centroids))
        for first in range(0, self.size, _CHUNK):
            self._index.add(vectors[first : first + _CHUNK].astype(np.float32))

        # A real query is no row of the catalog, so each sample is moved towards another row.
        own, other = (vectors[rng.integers(self.size, size=_SAMPLE)] for _ in range(2))
        queries = quantized_unit(own.astype(np.float32) + 0.5 * other)
        tenth = self._scan(queries, 10, count)[0][:, -1:]
        self._probes = 4
        while self._probes < count:
            if (self._scan(queries, 10, self._probes)[0] >= tenth).mean() >= _RECALL:
                break
            self._probes += self._probes // 2

    def _scan(self, queries: Floats, k: int, probes: int) -> Hits:
        options = faiss.SearchParametersIVF(nprobe=probes)
        hits: Hits = self._index.search(queries, k, params=options)
        return hits

    @property
    def changed_rows(self) -> int:
        """How many rows have been removed or added since it was built."""
        return self._patch.removed + len(self._patch.added) if self._patch else 0

    def patched(self, moved: Indices, added: Floats, added_rows: Indices) -> "VectorIndex":
        """The index of the catalog's next version. It shares the FAISS index with this one.

        `moved` has, for every row of this version, its row in the next, or -1 if it is removed.
        `added` are the new vectors, and `added_rows` their rows in the next version.
        """
        other, old = copy(self), self._patch
        rows, added = moved, added.astype(np.float32)
        if old:  # FAISS still has the rows of an earlier version, so the two patches are joined
            rows = np.append(moved, -1)[old.rows]
            is_kept = moved[old.added_rows] >= 0
            added = np.vstack([old.added[is_kept], added])
            added_rows = np.append(moved[old.added_rows][is_kept], added_rows)
        other._patch = _Patch(rows, int((rows < 0).sum()), added, added_rows)
        return other

    def search(self, queries: Floats, k: int, near_groups: Indices | None = None) -> Hits:
        """The best `k` rows for each query, both shaped (queries, k).

        `near_groups`, shaped (queries, NEAR_GROUPS), spares an index of groups the search for them.
        """
        if self._has_groups and near_groups is not None and _PROBES_PER_HIT * k <= NEAR_GROUPS:
            _use_threads(self._threads, len(queries))
            return _search_lists(self._index, queries, k, near_groups)
        if not (patch := self._patch):
            return self._search_faiss(queries, k)
        scores, rows = self._search_faiss(queries, k + patch.removed)
        rows = np.where(rows < 0, -1, patch.rows[rows])
        scores = np.hstack([np.where(rows < 0, -np.inf, scores), queries @ patch.added.T])
        rows = np.hstack([rows, np.tile(patch.added_rows, (len(queries), 1))])
        size = self.size - patch.removed + len(patch.added)
        best = np.argsort(-scores, axis=1, kind="stable")[:, : min(k, size)]
        return np.take_along_axis(scores, best, 1), np.take_along_axis(rows, best, 1)

    def _search_faiss(self, queries: Floats, k: int) -> Hits:
        _use_threads(self._threads, len(queries))
        k = min(k, self.size)
        if self._probes:
            scan_all = k > _DEEPEST_PROBE or k == self.size
            probes = max(self._probes, _PROBES_PER_HIT * k * self._has_groups)
            return self._scan(queries, k, self._index.nlist if scan_all else probes)
        on_gpu = self._gpu_copy is not None and k <= _GPU_MAX_K
        guard: AbstractContextManager[object] = _Gpu.lock if on_gpu else nullcontext()
        with guard:
            hits: Hits = (self._gpu_copy if on_gpu else self._index).search(queries, k)  # type: ignore[union-attr]
        return hits


class GroupedIndex:
    """Finds the nearest row among those of a few given groups."""

    def __init__(self, centroids: Floats, searched: int, hardware: Hardware) -> None:
        """Each search looks into `searched` groups, or into all if there are fewer."""
        self._threads = hardware.threads
        self._index = _lists(centroids)
        self._index.nprobe = min(searched, len(centroids))

    def add(self, vectors: Floats, groups: Indices) -> None:
        """Appends rows, each to its group."""
        _add_to_lists(self._index, vectors, groups)

    def nearest(self, queries: Floats, groups: Indices) -> Hits:
        """One score and row for each query. `groups` is shaped (queries, groups to search)."""
        _use_threads(self._threads, len(queries))
        scores, rows = _search_lists(self._index, queries, 1, groups)
        return scores[:, 0], rows[:, 0]
