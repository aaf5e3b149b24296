"""What fine-tuning changed in a base model, stored at four bits for each weight."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from metier.runtime.vectors import Floats, Indices

FILE = "transformer.safetensors"
_WORDS, _WORD_IDS = "words", "words.ids"
_MIDDLE = 7.5
# The step of the best 16 even levels for a normal distribution, in standard deviations.
_STEP = 0.335
# For each byte, its two levels.
_LEVELS = np.array([divmod(byte, 16) for byte in range(256)], np.float32) - _MIDDLE

Tensors = Mapping[str, NDArray[np.generic]]


def pack(name: str, delta: Floats) -> dict[str, NDArray[np.generic]]:
    """The tensors that store a delta: a matrix at four bits with a step a row, a vector at 16."""
    if delta.ndim == 1:
        return {name: delta.astype(np.float16)}
    steps = np.maximum(_STEP * np.sqrt(np.square(delta).mean(axis=1, keepdims=True)), 1e-12)
    levels = np.clip(np.rint(delta / steps + _MIDDLE), 0, 15).astype(np.uint8)
    return {name: levels[:, ::2] << 4 | levels[:, 1::2], f"{name}.steps": steps}


def _unpacked(pairs: NDArray[Any], steps: NDArray[Any]) -> Floats:
    levels = _LEVELS.take(pairs, axis=0).reshape(len(pairs), 2 * pairs.shape[1])
    delta: Floats = levels * steps.astype(np.float32)
    return delta


def unpack(tensors: Tensors, name: str) -> Floats | None:
    """The delta that `pack` stored under `name`, if there is one."""
    if name not in tensors:
        return None
    if f"{name}.steps" not in tensors:
        return tensors[name].astype(np.float32)
    return _unpacked(tensors[name], tensors[f"{name}.steps"])


def pack_words(ids: Indices, delta: Floats) -> dict[str, NDArray[np.generic]]:
    """The tensors that store the deltas (tokens, width) of ascending token ids."""
    return {_WORD_IDS: ids.astype(np.int32), **pack(_WORDS, delta)}


class WordDeltas:
    """What training added to the embeddings of some tokens. The base's own rows stay shared."""

    def __init__(self, tensors: Tensors) -> None:
        """`tensors` are from `pack_words`. They stay packed, since a text needs only a few rows."""
        self.ids = ids = tensors[_WORD_IDS].astype(np.int32)
        # The last row is zero, and the last id stands for all higher ones.
        self._pairs, self._steps = (
            np.pad(tensors[name], ((0, 1), (0, 0))) for name in (_WORDS, f"{_WORDS}.steps")
        )
        self._rows = np.full(ids.max() + 2, len(ids), np.int32)
        self._rows[ids] = np.arange(len(ids))

    @classmethod
    def stored(cls, tensors: Tensors) -> "WordDeltas | None":
        """What `pack_words` stored, if anything."""
        return cls(tensors) if _WORDS in tensors else None

    def of(self, ids: Indices) -> Floats:
        """Shaped (tokens, width), and zero for a token that was not trained."""
        rows = self._rows.take(ids, mode="clip")
        return _unpacked(self._pairs[rows], self._steps[rows])
