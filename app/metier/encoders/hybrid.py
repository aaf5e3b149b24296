"""Metier's title model: the n-gram table, and in `accurate` mode a transformer beside it."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from metier.encoders import deltas, transformer
from metier.encoders.features import SKETCH, extract, sketch
from metier.encoders.protocol import checked
from metier.encoders.spelling import FILE as WORDS_FILE
from metier.encoders.spelling import Speller
from metier.encoders.table import FILE as TABLE_FILE
from metier.encoders.table import NgramTable
from metier.runtime import hub, metrics
from metier.runtime.caches import BUDGETS, ByteCache
from metier.runtime.fingerprint import fingerprint
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats, quantized_unit, unit
from metier.text.forms import canonical

CONFIG = "config.json"
MAX_TOKENS = 48
# The learnt dimensions. The last says that the text is no job title.
LEARNT = 256
NO_JOB = LEARNT - 1
# A random sketch of the spelling keeps apart what the model never saw, such as product names.
_SKETCH_WEIGHT = 0.28
# The table's weight beside the transformer's 1, by the share of a title's features that it knows.
_COVERAGE, _TABLE_WEIGHT = (0.3, 0.85), (0.0, 0.9)
# With more of its vector on the "no job" axis, a text is none. One real title in 1,000 has more.
_NO_JOB_SHARE = 0.38
# The code between a prepared text and its vector. A change there encodes every catalog again.
_ENCODING_CODE = [
    *(f"encoders/{name}.py" for name in ("hybrid", "features", "table", "spelling", "deltas")),
    *("encoders/transformer.py", "encoders/graph.py", "text/accents.py", "runtime/vectors.py"),
]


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
        self._recent: ByteCache[str, Floats] = ByteCache(BUDGETS["vectors"])

    def encode(self, texts: Sequence[str]) -> Floats:
        """Unit vectors, shaped (texts, LEARNT)."""
        found = {text: known for text in texts if (known := self._recent.get(text)) is not None}
        new = [text for text in dict.fromkeys(texts) if text not in found]
        metrics.count_cache("vectors", hits=len(texts) - len(new), misses=len(new))
        if new:
            # One product for each row: a matrix product's rounding would depend on the batch.
            projected = (self.runtime.pooled(new)[:, None] @ self._head)[:, 0] + self._bias
            for text, vector in zip(new, map(np.copy, unit(projected)), strict=True):
                found[text] = vector
                self._recent.put(text, vector, vector.nbytes + 4 * len(text))
        return np.array([found[text] for text in texts], np.float32).reshape(-1, LEARNT)


class HybridEncoder:
    """Adds the vectors of the table and, if there is one, the transformer. See `Encoder`."""

    dimensions = LEARNT + SKETCH

    def __init__(
        self,
        folder: Path,
        table: NgramTable,
        tuned: TunedTransformer | None,
        speller: Speller | None = None,
    ) -> None:
        self.table = table
        self.speller = speller or Speller(folder, table)
        self._tuned = tuned
        self.name = "accurate" if tuned else "fast"
        precision = tuned.runtime.precision if tuned else ""
        weights = [folder / name for name in (CONFIG, TABLE_FILE, WORDS_FILE, deltas.FILE)]
        shaping = fingerprint(*_ENCODING_CODE, files=weights, extra=self.name + precision)
        self.model = f"metier-titles-{self.name}@{shaping}"

    def prepare(self, normalized: str, language: str) -> str:
        return canonical(normalized, language)

    def mend(self, prepared: str) -> str:
        return self.speller.mend(prepared)

    def encode(self, prepared: Sequence[str], *, as_query: bool) -> Floats:
        mended = [self.mend(text) for text in prepared]
        features = extract(mended)
        reading = self.table.read(features)
        learnt = reading.vectors
        if self._tuned:
            weight = np.interp(reading.coverage, _COVERAGE, _TABLE_WEIGHT).astype(np.float32)
            learnt = unit(self._tuned.encode(mended) + weight[:, None] * learnt)
        else:
            # Of a text without one known feature, the table can only say that it knows no such job.
            learnt[reading.coverage == 0, NO_JOB] = 1
        return checked(quantized_unit(np.hstack([learnt, _SKETCH_WEIGHT * sketch(features)])))

    def names_no_job(self, vectors: Floats) -> NDArray[np.bool_]:
        return np.asarray(vectors[:, NO_JOB] >= _NO_JOB_SHARE)
