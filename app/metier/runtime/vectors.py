"""The few operations on rows of vectors that every part needs."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

# On this grid every product and sum of a dot product is exact in float32, so a score is the same
# in any batch and under any BLAS. Float16 stores such a vector without loss.
_GRID = np.float32(2048)


def unit(vectors: Floats) -> Floats:
    """Each row at length 1. A row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    scaled: Floats = (vectors / np.maximum(lengths, 1e-9)).astype(np.float32, copy=False)
    return scaled


def snapped(vectors: Floats) -> Floats:
    rounded: Floats = np.rint(vectors * _GRID) / _GRID
    return rounded


def on_grid(vectors: Floats) -> Floats:
    """Unit vectors, on the grid."""
    return snapped(unit(vectors))


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
