"""What the rest of Metier needs of an encoder."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from metier.vectors import Floats, unit

# On this grid every product and sum of a dot product is exact in float32, so a score is the same
# in any batch and under any BLAS. Float16 stores such a vector without loss.
_GRID = 2048


def on_grid(vectors: Floats) -> Floats:
    snapped: Floats = np.rint(unit(vectors) * np.float32(_GRID)) / np.float32(_GRID)
    return snapped


class Encoder(Protocol):
    # Its place in the cache, which a newer model takes over.
    name: str
    # A name and a fingerprint of all that shapes the vectors.
    model: str
    dimensions: int

    def prepare(self, title: str) -> str:
        """The text that `encode` reads. Titles with the same one get the same vector."""

    def encode(self, prepared: Sequence[str], *, as_query: bool) -> Floats:
        """Unit vectors, on the grid."""
