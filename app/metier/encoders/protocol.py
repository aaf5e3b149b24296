"""What the rest of Metier needs of an encoder."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from metier.errors import MetierError
from metier.runtime.vectors import Floats


class Encoder(Protocol):
    """Turns titles and skill names into vectors."""

    name: str
    """Names its files in the vector cache, which a newer model takes over."""
    model: str
    """A name and a fingerprint of all that shapes the vectors."""
    dimensions: int

    def prepare(self, normalized: str, language: str) -> str:
        """The text that `encode` reads. Titles with the same one get the same vector."""

    def mend(self, prepared: str) -> str:
        """The text without the typos that `encode` overlooks."""

    def encode(self, prepared: Sequence[str], *, as_query: bool, mends: bool = True) -> Floats:
        """Quantized unit vectors, shaped (texts, dimensions). With `mends`, typos are mended."""

    def names_no_job(self, vectors: Floats) -> NDArray[np.bool_]:
        """For each of its own vectors, whether that shows the text to be no job title."""


def checked(vectors: Floats) -> Floats:
    """The same vectors, unless damaged weights have made one of them meaningless."""
    if not np.isfinite(vectors).all():
        detail = "The title model gives values that are no numbers. Install or train it again."
        raise MetierError("model_unavailable", detail, status=503)
    return vectors
