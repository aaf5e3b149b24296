"""A tuned BERT or DistilBERT. `onnx_transformer` runs it on a CPU, `torch_transformer` on a GPU."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from metier.encoders import vocabulary
from metier.encoders.deltas import WordDeltas
from metier.runtime.cancellation import checkpoint as stop_if_cancelled
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats

# What training added to the base weight of a name, if anything.
Tuning = Callable[[str], Floats | None]


@dataclass(frozen=True)
class Checkpoint:
    """A base model's folder, and how it is run."""

    folder: Path
    pooling: Literal["mean", "first"]
    max_tokens: int
    # Only this many of the lowest layers run. None is all of them.
    layers: int | None = None
    word_deltas: WordDeltas | None = None
    # Where the int8 graph is kept for the next start, and the files that its tuning comes from.
    cache: Path | None = None
    tuned_files: Sequence[Path] = ()


class Transformer(ABC):
    """Turns texts or tokens into vectors, in batches. Threads may share it."""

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
        tokenizer, most = self.vocabulary.tokenizer, self.checkpoint.max_tokens - 2
        ids = [[tokenizer.opening, *row[:most], tokenizer.closing] for row in tokenizer.ids(texts)]
        order, parts = [], []
        for places, width in self._batches(ids):
            stop_if_cancelled()
            parts.append(self._pool([ids[place] for place in places], width))
            order += places
        vectors: Floats = np.concatenate(parts)[np.argsort(order)]
        return vectors


def load(checkpoint: Checkpoint, tuning: Tuning, device: Device, threads: int) -> Transformer:
    """The checkpoint with its tuning, ready to run on the device."""
    if device == "cuda":
        from metier.encoders.torch_transformer import TorchTransformer

        return TorchTransformer(checkpoint, tuning, device)
    from metier.encoders.onnx_transformer import OnnxTransformer

    return OnnxTransformer(checkpoint, tuning, threads)
