"""What the rest of Metier needs of an encoder."""

from collections.abc import Sequence
from typing import Protocol

from metier.runtime.vectors import Floats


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
