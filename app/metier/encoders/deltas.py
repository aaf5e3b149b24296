"""What fine-tuning changed in a base model, stored at four bits for each weight."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from metier.runtime.vectors import Floats

FILE = "transformer.safetensors"
_MIDDLE = 7.5
# The step of the best 16 even levels for a normal distribution, in standard deviations.
_STEP = 0.335

Tensors = Mapping[str, NDArray[np.generic]]


def pack(name: str, delta: Floats) -> dict[str, NDArray[np.generic]]:
    if delta.ndim == 1:
        return {name: delta.astype(np.float16)}
    steps = np.maximum(_STEP * np.sqrt(np.square(delta).mean(axis=1, keepdims=True)), 1e-12)
    levels = np.clip(np.rint(delta / steps + _MIDDLE), 0, 15).astype(np.uint8)
    return {name: levels[:, ::2] << 4 | levels[:, 1::2], f"{name}.steps": steps}


def unpack(tensors: Tensors, name: str) -> Floats | None:
    if name not in tensors:
        return None
    if f"{name}.steps" not in tensors:
        return tensors[name].astype(np.float32)
    pairs = tensors[name].astype(np.uint8, copy=False)
    levels = np.stack([pairs >> 4, pairs & 15], axis=-1).reshape(len(pairs), -1)
    delta: Floats = (levels - np.float32(_MIDDLE)) * tensors[f"{name}.steps"].astype(np.float32)
    return delta
