"""Runs a tuned BERT or DistilBERT: int8 ONNX on a CPU, and half-precision torch on a GPU."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from metier.errors import MetierError
from metier.runtime.cancellation import checkpoint as stop_if_cancelled
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats

# Sums in attention depend on the padded length, so that follows from a text's own length.
_PAD_TO = 12
# Keeps a batch's activations in the CPU's cache.
_CPU_BATCH_TOKENS = 1024
_GPU_BATCH_TOKENS = 32_768
_WORDS_AT_ONCE = 8192
# For fewer tokens, waking a second thread costs more than it saves.
_FEW_TOKENS = 200

# What training added to the base weight of a name, if anything.
Tuning = Callable[[str], Floats | None]


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    pooling: Literal["mean", "first"]
    max_tokens: int


class Transformer(ABC):
    precision: str
    batch_tokens: int

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self._tokenizer = Tokenizer.from_file(str(checkpoint.folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(checkpoint.max_tokens)

    @abstractmethod
    def _hidden(self, ids: list[list[int]], width: int) -> Floats:
        """The last hidden states of all tokens, end to end."""

    def pooled(self, texts: Sequence[str]) -> Floats:
        """One vector for each text, whatever the others are."""
        ids = [encoding.ids for encoding in self._tokenizer.encode_batch_fast(list(texts))]
        by_width = defaultdict(list)
        for place, row in enumerate(ids):
            by_width[-(-len(row) // _PAD_TO) * _PAD_TO].append(place)
        order, parts = [], []
        for width, places in by_width.items():
            size = max(1, self.batch_tokens // width)
            for first in range(0, len(places), size):
                stop_if_cancelled()
                batch = [ids[place] for place in places[first : first + size]]
                lengths = np.array([len(row) for row in batch])
                hidden, starts = self._hidden(batch, width), np.cumsum(lengths) - lengths
                if self.checkpoint.pooling == "first":
                    parts.append(hidden[starts])
                else:
                    sums = np.add.reduceat(hidden, starts)
                    parts.append(sums / lengths[:, None].astype(np.float32))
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
            model = graph.build(config, weight)
            words = file.get_slice(names["embeddings.word_embeddings.weight"])
            # A multilingual vocabulary is most of the model, and float16 halves it.
            self._words = np.empty(words.get_shape(), np.float16)
            for first in range(0, len(self._words), _WORDS_AT_ONCE):
                last = min(first + _WORDS_AT_ONCE, len(self._words))
                self._words[first:last] = words[first:last]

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
        inputs = {
            "embeddings": self._words[np.concatenate(ids)] + self._positions[filled % width],
            "places": places.reshape(len(ids), width),
            "lengths": lengths,
            "filled": filled,
        }
        session = self._small_session if len(filled) < _FEW_TOKENS else self._session
        hidden: Floats = session.run(None, inputs)[0]
        return hidden


class TorchTransformer(Transformer):
    batch_tokens = _GPU_BATCH_TOKENS

    def __init__(self, checkpoint: Checkpoint, tuning: Tuning, device: Device) -> None:
        import torch
        from transformers import AutoModel

        super().__init__(checkpoint)
        model = AutoModel.from_pretrained(checkpoint.folder, use_safetensors=True)
        for name, weight in model.named_parameters():
            if (delta := tuning(name)) is not None:
                weight.data += torch.from_numpy(delta)
        self.precision = "float16" if device == "cuda" else "float32"
        self._model = model.to(device, getattr(torch, self.precision)).eval()

    def _hidden(self, ids: list[list[int]], width: int) -> Floats:
        import torch

        device = self._model.device
        padded = torch.tensor([row + [0] * (width - len(row)) for row in ids], device=device)
        mask = (torch.arange(width) < torch.tensor([[len(row)] for row in ids])).to(device)
        with torch.inference_mode():
            states = self._model(input_ids=padded, attention_mask=mask).last_hidden_state
        hidden: Floats = states[mask].float().cpu().numpy()
        return hidden


def load(checkpoint: Checkpoint, tuning: Tuning, device: Device, threads: int) -> Transformer:
    if device == "cuda":
        return TorchTransformer(checkpoint, tuning, device)
    return OnnxTransformer(checkpoint, tuning, threads)
