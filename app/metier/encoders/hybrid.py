"""Metier's title model: the n-gram table, and in `accurate` mode a transformer beside it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from metier.encoders import deltas, transformer
from metier.encoders.config import FILE as CONFIG_FILE
from metier.encoders.config import TitleConfig
from metier.encoders.features import SKETCH, sketch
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

MAX_TOKENS = 48
# The learnt dimensions. The last says that the text is no job title.
LEARNT = 256
NO_JOB = LEARNT - 1
# A request that needs another word waits for one such step at most.
_READ_AHEAD_STEPS = 300
# The code between a prepared text and its vector. A change there encodes every catalog again.
_ENCODER_MODULES = (
    *("hybrid", "config", "features", "table", "spelling", "deltas", "vocabulary", "tokenizer"),
    *("transformer", "onnx_transformer", "torch_transformer", "graph"),
)
_ENCODING_CODE = [
    *(f"encoders/{name}.py" for name in _ENCODER_MODULES),
    *("text/accents.py", "runtime/vectors.py"),
]


class TunedTransformer:
    """The base model with its trained deltas and head. It remembers recent titles."""

    def __init__(
        self, folder: Path, device: Device, threads: int, cache: Path | None = None
    ) -> None:
        """`cache` is a folder that keeps its graph for the next start."""
        config = TitleConfig.read(folder)
        tensors = load_file(folder / deltas.FILE)
        checkpoint = transformer.Checkpoint(
            folder=hub.fetch(config.base),
            pooling="mean",
            max_tokens=MAX_TOKENS,
            layers=config.layers,
            word_deltas=deltas.WordDeltas.stored(tensors),
            cache=cache and cache / "titles.onnx",
            tuned_files=[folder / deltas.FILE],
        )
        self.runtime = transformer.load(
            checkpoint, partial(deltas.unpack, tensors), device, threads
        )
        self._head, self._bias = tensors["head.weight"].T.copy(), tensors["head.bias"]
        self._recent: ByteCache[str, Floats] = ByteCache(BUDGETS["vectors"])

    def encode(self, texts: Sequence[str]) -> Floats:
        """Unit vectors, shaped (texts, LEARNT)."""
        if not texts:
            return np.empty((0, LEARNT), np.float32)
        # One product for each row: a matrix product's rounding would depend on the batch.
        return unit((self.runtime.pooled(texts)[:, None] @ self._head)[:, 0] + self._bias)

    def encode_queries(self, texts: Sequence[str]) -> Floats:
        """As `encode`, but a repeated or recent text is encoded only once."""
        found = {text: known for text in texts if (known := self._recent.get(text)) is not None}
        new = [text for text in dict.fromkeys(texts) if text not in found]
        metrics.count_cache("vectors", hits=len(texts) - len(new), misses=len(new))
        for text, vector in zip(new, self.encode(new), strict=True):
            found[text] = vector
            self._recent.put(text, vector.copy(), vector.nbytes + 4 * len(text))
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
        self._config = TitleConfig.read(folder)
        self.name = "accurate" if tuned else "fast"
        precision = tuned.runtime.precision if tuned else ""
        weights = [folder / name for name in (CONFIG_FILE, TABLE_FILE, WORDS_FILE, deltas.FILE)]
        shaping = fingerprint(*_ENCODING_CODE, files=weights, extra=self.name + precision)
        self.model = f"metier-titles-{self.name}@{shaping}"

    def read_ahead(self) -> None:
        """Loads the embeddings of the commonest words, which spares later titles the disk."""
        if self._tuned and (words := self._tuned.runtime.checkpoint.word_deltas):
            for ids in np.array_split(words.ids, _READ_AHEAD_STEPS):
                self._tuned.runtime.vocabulary.embeddings.load(ids)

    def prepare(self, normalized: str, language: str) -> str:
        return canonical(normalized, language)

    def mend(self, prepared: str) -> str:
        return self.speller.mend(prepared)

    def encode(self, prepared: Sequence[str], *, as_query: bool, mends: bool = True) -> Floats:
        mended = [*map(self.mend if mends else self.speller.with_accents, prepared)]
        config, features = self._config, self.table.features(mended)
        reading = self.table.read(features)
        learnt = reading.vectors
        if self._tuned:
            weight = np.interp(reading.coverage, config.coverage, (0, config.table_weight))
            tuned = (self._tuned.encode_queries if as_query else self._tuned.encode)(mended)
            learnt = unit(tuned + weight[:, None].astype(np.float32) * learnt)
        else:
            # Of a text without one known feature, the table can only say that it knows no such job.
            learnt[reading.coverage == 0, NO_JOB] = 1
        spelling = config.sketch_weight * sketch(features)
        return checked(quantized_unit(np.hstack([learnt, spelling])))

    def names_no_job(self, vectors: Floats) -> NDArray[np.bool_]:
        return np.asarray(vectors[:, NO_JOB] >= self._config.no_job_threshold)
