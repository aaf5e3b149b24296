"""Runs a tuned BERT or DistilBERT on a CPU, as an int8 graph in ONNX Runtime."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from metier.encoders.transformer import Checkpoint, Transformer, Tuning
from metier.runtime import start_cache
from metier.runtime.fingerprint import fingerprint
from metier.runtime.parallel import has_one_core
from metier.runtime.vectors import Floats, Indices

# Padding in whole SIMD vectors adds only zeros to attention's sums, and leaves their order alone.
_PAD_TO = 4
# A batch holds no text that is shorter than this share of its longest.
_LEAST_SHARE = 0.25
# Keeps a batch's activations in the CPU's cache.
_CPU_BATCH_TOKENS = 1024
# A batch with fewer tokens is one of merged requests, and other threads have work of their own.
# A lone title gets all threads, which read the weights sooner.
_FEW_TOKENS = 200


def _padding(lengths: Indices, longest: int, heads: int) -> dict[str, NDArray[Any]]:
    """The graph's inputs that pad texts of these lengths for attention, and pack them again."""
    is_token = np.arange(longest) < lengths[:, None]
    texts, positions = is_token.nonzero()
    # A token's query, key and value are three rows in turn. Padding takes the first token's.
    queries = np.zeros((longest, len(lengths)), np.int64)
    queries[positions, texts] = np.arange(0, 3 * len(texts), 3)
    mask = np.where(is_token, np.float32(0), np.float32("-inf")).repeat(heads * longest, axis=0)
    return {
        "queries": queries,
        "keys": queries + 1,
        "values": queries + 2,
        "mask": mask.reshape(-1, longest, longest),
        "filled": (texts[:, None] * heads + np.arange(heads)) * longest + positions[:, None],
    }


def open_session(model: bytes, threads: int) -> Any:
    """An ONNX Runtime session on the CPU, which runs the graph as it is written."""
    import onnxruntime

    # ORT_DISABLE_TELEMETRY misses Windows' event tracing, and a program that imported it first.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # Idle threads that spin would take the CPU from the search and from HTTP.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    session._model_bytes = None  # kept only for a change of provider
    return session


def graph_key(files: Sequence[Path] = (), extra: str = "") -> str:
    """The key of a graph in the start cache, given the weights and options that it is built of."""
    return fingerprint("encoders/graph.py", "encoders/deltas.py", files=files, extra=extra)


class OnnxTransformer(Transformer):
    """A text's result is the same to the last digit in any batch."""

    precision = "int8"
    batch_tokens = _CPU_BATCH_TOKENS

    def __init__(self, checkpoint: Checkpoint, tuning: Tuning, threads: int) -> None:
        super().__init__(checkpoint)
        config = json.loads((checkpoint.folder / "config.json").read_bytes())
        self._heads = config.get("num_attention_heads") or config["n_heads"]
        path = checkpoint.folder / "model.safetensors"
        # This mapping is closed again, so that the pages of the float weights leave the process.
        with safe_open(path, "numpy") as file:
            names = {n.removeprefix(f"{config['model_type']}."): n for n in file.keys()}  # noqa: SIM118

            def weight(name: str) -> Floats:
                base: Floats = file.get_tensor(names[name]).astype(np.float32, copy=False)
                delta = tuning(name)
                return base if delta is None else base + delta

            def build() -> bytes:
                from metier.encoders import graph  # importing onnx takes most of a second

                return graph.build(config, weight, self._heads, checkpoint.layers)

            base = f"{path.resolve()} {path.stat().st_mtime_ns} {config}"
            key = graph_key(checkpoint.tuned_files, f"{base} {checkpoint.layers}")
            model = start_cache.kept(checkpoint.cache, key, build)
            self._positions = weight("embeddings.position_embeddings.weight")
            if "embeddings.token_type_embeddings.weight" in names:
                self._positions = (
                    self._positions + weight("embeddings.token_type_embeddings.weight")[0]
                )

        self._session = self._small_session = open_session(model, threads)
        if threads > 1 and checkpoint.max_tokens < _FEW_TOKENS:
            self._small_session = open_session(model, 1)

    def _hidden(self, ids: list[list[int]], width: int) -> Floats:
        tokens = np.concatenate(ids)
        embeddings = np.concatenate([self._positions[: len(row)] for row in ids])
        embeddings += self.vocabulary.embeddings[tokens]
        if self.checkpoint.word_deltas:
            embeddings += self.checkpoint.word_deltas.of(tokens)
        inputs = _padding(np.array([len(row) for row in ids]), width, self._heads)
        inputs["embeddings"] = embeddings
        session = self._session
        if has_one_core() or (len(ids) > 1 and len(tokens) < _FEW_TOKENS):
            session = self._small_session
        hidden: Floats = session.run(None, inputs)[0]
        return hidden

    def _pool(self, ids: list[list[int]], width: int) -> Floats:
        lengths = np.array([len(row) for row in ids])
        hidden, starts = self._hidden(ids, width), lengths.cumsum() - lengths
        if self.checkpoint.pooling == "first":
            return hidden[starts]  # type: ignore[no-any-return]
        means: Floats = np.add.reduceat(hidden, starts) / lengths[:, None].astype(np.float32)  # type: ignore[assignment]
        return means

    def _batches(self, ids: Sequence[list[int]]) -> Iterator[tuple[list[int], int]]:
        order = sorted(range(len(ids)), key=lambda row: -len(ids[row]))
        while order:
            width = -(-len(ids[order[0]]) // _PAD_TO) * _PAD_TO
            first = order[: max(1, self.batch_tokens // width)]
            places = [row for row in first if len(ids[row]) >= _LEAST_SHARE * width]
            yield places, width
            del order[: len(places)]
