"""What training learnt about how ads word the built-in skills."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from metier.ads.spelling_index import SpellingIndex
from metier.encoders.features import HASH_BITS
from metier.runtime.vectors import Floats, Indices, unit

Tensors = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Wordings:
    """Labelled phrases as hashed features, and the changes to vectors that they taught."""

    skills: list[str]
    """The ids of the built-in skills that have a phrase."""
    phrases: sparse.csr_array
    """From `spelling_index.hashed`. No phrase is kept as text."""
    owners: Indices
    """Shaped (phrases,): a position in `skills`, or its length for a mere look-alike."""
    counts: Floats
    """Shaped (skills,): how many labelled ads ask for each."""
    shift: Floats
    """Shaped (dimensions, dimensions). It stresses what tells skills apart in a title vector."""
    offsets: Floats
    """Shaped (skills, dimensions): from a skill's names to the phrases that mean it."""

    def adapt(self, vectors: Floats) -> Floats:
        """Title vectors, (rows, dimensions), in the space in which phrases are linked."""
        return unit(vectors + vectors @ self.shift)

    def index(self) -> SpellingIndex:
        """The phrases by spelling. After the look-alikes comes a skill with no phrase at all."""
        return SpellingIndex(self.phrases, self.owners, len(self.skills) + 2)

    def tensors(self) -> Tensors:
        """What `from_tensors` reads."""
        return {
            "skills": np.frombuffer("\n".join(self.skills).encode(), np.uint8),
            "features": self.phrases.indices.astype(np.int32),
            "feature_starts": self.phrases.indptr.astype(np.int32),
            "owners": self.owners.astype(np.int32),
            "counts": self.counts,
            "shift": self.shift.astype(np.float16),
            "offsets": self.offsets.astype(np.float16),
        }

    @classmethod
    def from_tensors(cls, tensors: Tensors, with_vectors: bool) -> "Wordings":
        """`with_vectors` is false unless the title model is the one that they were fitted on."""
        features, starts = tensors["features"], tensors["feature_starts"]
        shape = (len(starts) - 1, 2**HASH_BITS)
        return cls(
            skills=tensors["skills"].tobytes().decode().split(),
            phrases=sparse.csr_array((np.ones(len(features), bool), features, starts), shape),
            owners=tensors["owners"].astype(np.intp),
            counts=tensors["counts"],
            shift=tensors["shift"].astype(np.float32) * with_vectors,
            offsets=tensors["offsets"].astype(np.float32) * with_vectors,
        )
