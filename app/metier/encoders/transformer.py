"""Runs a tuned BERT or DistilBERT: int8 ONNX on a CPU, or `torch_transformer` on a GPU."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from safetensors import safe_open

from metier.encoders import vocabulary
from metier.encoders.deltas import WordDeltas
from metier.errors import MetierError
from metier.runtime.cancellation import checkpoint as stop_if_cancelled
from metier.runtime.machine import Device
from metier.runtime.parallel import has_one_core
from metier.runtime.vectors import Floats

# Sums in attention depend on the padded length, so that follows from a text's own length.
_PAD_TO = 12
# Keeps a batch's activations in the CPU's cache.
_CPU_BATCH_TOKENS = 1024
# For fewer tokens, waking a second thread costs more than it saves.
_FEW_TOKENS = 200

# What training added to the base weight of a name, if anything.
Tuning = Callable[[str], Floats | None]


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    pooling: Literal["mean", "first"]
    max_tokens: int
    # Only this many of the lowest layers run. None is all of them.
    layers: int | None = None
    word_deltas: WordDeltas | None = None


class Transformer(ABC):
    precision: str
    batch_tokens: int

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.vocabulary = vocabulary.shared(checkpoint.folder)

    @abstractmethod
    def _hidden(self, ids: list[list[int]], width: int) -> Floats:
        """The last hidden states of all tokens, end to end."""

    @abstractmethod
    def _pool(self, ids: list[list[int]], width: int) -> Floats:
        """One vector for each row."""

    @abstractmethod
    def _batches(self, ids: Sequence[list[int]]) -> Iterator[tuple[list[int], int]]:
        """For each batch: its positions in `ids`, and the width to which its rows are padded."""

    def token_states(self, ids: Sequence[list[int]]) -> list[Floats]:
        """For each row of token ids, its states (tokens, width), whatever the other rows are."""
        found: dict[int, Floats] = {}
        for places, width in self._batches(ids):
            stop_if_cancelled()
            batch = [ids[place] for place in places]
            ends = np.cumsum([len(row) for row in batch])
            found.update(zip(places, np.split(self._hidden(batch, width), ends[:-1]), strict=True))
        return [found[place] for place in range(len(ids))]

    def pooled(self, texts: Sequence[str]) -> Floats:
        """One vector for each text, whatever the others are."""
        most = self.checkpoint.max_tokens
        encodings = self.vocabulary.tokenizer.encode_batch_fast(list(texts))
        whole = (encoding.ids for encoding in encodings)
        # A text that is cut keeps its closing token.
        ids = [row if len(row) <= most else row[: most - 1] + row[-1:] for row in whole]
        order, parts = [], []
        for places, width in self._batches(ids):
            stop_if_cancelled()
            parts.append(self._pool([ids[place] for place in places], width))
            order += places
        vectors: Floats = np.concatenate(parts)[np.argsort(order)]
        return vectors


def _session(model: bytes, threads: int, overflows: bool) -> Any:
    import onnxruntime

    # ORT_DISABLE_TELEMETRY misses Windows' event tracing, and a program that imported it first.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Idle threads that spin would take the CPU from the search and from HTTP.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.add_session_config_entry("session.x64quantprecision", str(int(overflows)))
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    session._model_bytes = None  # kept only for a change of provider
    return session


class OnnxTransformer(Transformer):
    precision = "int8"
    batch_tokens = _CPU_BATCH_TOKENS

    def __init__(self, checkpoint: Checkpoint, tuning: Tuning, threads: int) -> None:
        from metier.encoders import graph

        super().__init__(checkpoint)
        config = json.loads((checkpoint.folder / "config.json").read_bytes())
        if config["model_type"] not in graph.LAYOUTS:
            detail = (
                f"Metier serves its own weights on BERT or DistilBERT, not {config['model_type']}."
            )
            raise MetierError("model_unavailable", detail, status=503)
        path = checkpoint.folder / "model.safetensors"
        # This mapping is closed again, so that the pages of the float weights leave the process.
        with safe_open(path, "numpy") as file:
            names = {n.removeprefix(f"{config['model_type']}."): n for n in file.keys()}  # noqa: SIM118

            def weight(name: str) -> Floats:
                base: Floats = file.get_tensor(names[name]).astype(np.float32, copy=False)
                delta = tuning(name)
                return base if delta is None else base + delta

            self._positions = weight("embeddings.position_embeddings.weight")
            if "embeddings.token_type_embeddings.weight" in names:
                self._positions = (
                    self._positions + weight("embeddings.token_type_embeddings.weight")[0]
                )
            model = graph.build(config, weight, checkpoint.layers)

        probe, expected = graph.overflow_probe()
        overflows = _session(probe, 1, False).run(None, {})[0].item() != expected
        self._session = self._small_session = _session(model, threads, overflows)
        if threads > 1 and checkpoint.max_tokens < _FEW_TOKENS:
            self._small_session = _session(model, 1, overflows)

    def _hidden(self, ids: list[list[int]], width: int) -> Floats:
        lengths = np.array([len(row) for row in ids], np.int32)
        filled = np.flatnonzero(np.arange(width) < lengths[:, None])
        places = np.zeros(len(ids) * width, np.int64)
        places[filled] = np.arange(len(filled))
        tokens = np.concatenate(ids)
        embeddings = self.vocabulary.embeddings[tokens] + self._positions[filled % width]
        if self.checkpoint.word_deltas:
            embeddings += self.checkpoint.word_deltas.of(tokens)
        inputs = {
            "embeddings": embeddings,
            "places": places.reshape(len(ids), width),
            "lengths": lengths,
            "filled": filled,
        }
        session = self._session
        if len(filled) < _FEW_TOKENS or has_one_core():
            session = self._small_session
        hidden: Floats = session.run(None, inputs)[0]
        return hidden

    def _pool(self, ids: list[list[int]], width: int) -> Floats:
        lengths = np.array([len(row) for row in ids])
        hidden, starts = self._hidden(ids, width), np.cumsum(lengths) - lengths
        if self.checkpoint.pooling == "first":
            return hidden[starts]  # type: ignore[no-any-return]
        means: Floats = np.add.reduceat(hidden, starts) / lengths[:, None].astype(np.float32)  # type: ignore[assignment]
        return means

    def _batches(self, ids: Sequence[list[int]]) -> Iterator[tuple[list[int], int]]:
        by_width = defaultdict(list)
        for place, row in enumerate(ids):
            by_width[-(-len(row) // _PAD_TO) * _PAD_TO].append(place)
        for width, places in by_width.items():
            size = max(1, self.batch_tokens // width)
            for first in range(0, len(places), size):
                yield places[first : first + size], width


def load(checkpoint: Checkpoint, tuning: Tuning, device: Device, threads: int) -> Transformer:
    if device == "cuda":
        from metier.encoders.torch_transformer import TorchTransformer

        return TorchTransformer(checkpoint, tuning, device)
    return OnnxTransformer(checkpoint, tuning, threads)
