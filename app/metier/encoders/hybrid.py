"""Metier's title model: the n-gram table, and in `accurate` mode a transformer beside it."""

import json
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from cachetools import LRUCache
from safetensors.numpy import load_file

from metier.encoders import deltas, transformer
from metier.encoders.features import SKETCH, extract, sketch
from metier.encoders.spelling import Speller
from metier.encoders.table import NgramTable, Reading
from metier.runtime import hub, metrics
from metier.runtime.fingerprint import fingerprint
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats, on_grid, unit
from metier.text.normalize import canonical, normalize

CONFIG = "config.json"
MAX_TOKENS = 48
# The learnt dimensions. The last says that the text is no job title.
LEARNT = 256
NO_JOB = LEARNT - 1
# A random sketch of the spelling keeps apart what the model never saw, such as product names.
_SKETCH_WEIGHT = 0.28
# The table's weight beside the transformer's 1, by the share of a title's features that it knows.
_COVERAGE, _TABLE_WEIGHT = (0.3, 0.85), (0.0, 0.9)
_CACHED_TITLES = 20_000


class TunedTransformer:
    """The base model with its trained deltas and head. It remembers recent titles."""

    def __init__(self, folder: Path, device: Device, threads: int) -> None:
        base = json.loads((folder / CONFIG).read_bytes())["base"]
        tensors = load_file(folder / deltas.FILE)
        checkpoint = transformer.Checkpoint(hub.fetch(base), "mean", MAX_TOKENS)
        self.runtime = transformer.load(
            checkpoint, partial(deltas.unpack, tensors), device, threads
        )
        self._head, self._bias = tensors["head.weight"].T.copy(), tensors["head.bias"]
        self._recent: LRUCache[str, Floats] = LRUCache(_CACHED_TITLES)
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Floats:
        with self._lock:
            found = {text: self._recent[text] for text in texts if text in self._recent}
        new = [text for text in dict.fromkeys(texts) if text not in found]
        metrics.count_cache("vectors", hits=len(texts) - len(new), misses=len(new))
        if new:
            # One product for each row: a matrix product's rounding would depend on the batch.
            projected = (self.runtime.pooled(new)[:, None] @ self._head)[:, 0] + self._bias
            fresh = dict(zip(new, map(np.copy, unit(projected)), strict=True))
            found |= fresh
            with self._lock:
                self._recent.update(fresh)
        return np.array([found[text] for text in texts], np.float32).reshape(-1, LEARNT)


class HybridEncoder:
    dimensions = LEARNT + SKETCH

    def __init__(self, folder: Path, table: NgramTable, tuned: TunedTransformer | None) -> None:
        self._table = table
        self._tuned = tuned
        self.mend = Speller(folder, table).mend
        self.name = "accurate" if tuned else "fast"
        precision = tuned.runtime.precision if tuned else ""
        shaping = fingerprint("text", "encoders", files=[folder], extra=self.name + precision)
        self.model = f"metier-titles-{self.name}@{shaping}"

    def prepare(self, title: str) -> str:
        return canonical(normalize(title))

    def read(self, mended: Sequence[str]) -> Reading:
        features = extract(mended)
        reading = self._table.read(features)
        learnt = reading.vectors
        if self._tuned:
            weight = np.interp(reading.coverage, _COVERAGE, _TABLE_WEIGHT).astype(np.float32)
            learnt = unit(self._tuned.encode(mended) + weight[:, None] * learnt)
        else:
            # Of a text without one known feature, the table can only say that it knows no such job.
            learnt[reading.coverage == 0, NO_JOB] = 1
        vectors = on_grid(np.hstack([learnt, _SKETCH_WEIGHT * sketch(features)]))
        return replace(reading, vectors=vectors)

    def encode(self, prepared: Sequence[str], *, as_query: bool) -> Floats:
        return self.read([self.mend(text) for text in prepared]).vectors
