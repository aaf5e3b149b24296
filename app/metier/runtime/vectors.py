"""The few operations on rows of vectors that every part needs."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

# With unit vectors rounded to this many steps, every product and sum of a dot product is exact in
# float32. A score is then the same in any batch and under any BLAS, and float16 loses nothing.
_STEPS = np.float32(2048)


def unit(vectors: Floats) -> Floats:
    """Each row at length 1. A row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    scaled: Floats = (vectors / np.maximum(lengths, 1e-9)).astype(np.float32, copy=False)
    return scaled


def quantize(vectors: Floats) -> Floats:
    """Rounds each value to a multiple of 1/2048."""
    rounded: Floats = np.rint(vectors * _STEPS) / _STEPS
    return rounded


def quantized_unit(vectors: Floats) -> Floats:
    """Each row at length 1, then quantized. Every stored or searched vector has this form."""
    return quantize(unit(vectors))


def softmax(logits: Floats) -> Floats:
    """Probabilities along the last axis."""
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
