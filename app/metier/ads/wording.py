"""A linear model on an ad's character n-grams, which votes beside the transformer.

It knows a telling word in any compound or spelling, where the transformer's word pieces do not.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy import sparse

from metier.ads.digest import Digest
from metier.encoders.features import extract
from metier.runtime.vectors import Floats

FILE = "wording.safetensors"
# Hashed columns for the title, and as many for the text.
_COLUMNS = 2**18
_WORD = re.compile(r"[^\W_]+")


def _counted(texts: Sequence[str]) -> sparse.csr_array:
    found = extract([" ".join(_WORD.findall(text.lower())) for text in texts])
    entries = (found.owners.astype(np.int32), (found.buckets % _COLUMNS).astype(np.int32))
    present = sparse.csr_array(
        (np.ones(len(found.owners), np.float32), entries), (len(texts), _COLUMNS)
    )
    # Milder than unit length, so that a long title does not drown its one telling word.
    sizes = np.diff(present.indptr)
    present.data = np.repeat(np.maximum(sizes, 1) ** -0.25, sizes).astype(np.float32)
    return present


def features(ads: Sequence[Digest]) -> sparse.csr_array:
    parts = [_counted([ad.title for ad in ads]), 0.4 * _counted([ad.body for ad in ads])]
    return sparse.hstack(parts, format="csr")


class Wording:
    def __init__(self, folder: Path) -> None:
        stored = load_file(folder / FILE)
        self._weights, self._bias = (
            stored[name].astype(np.float32) for name in ("weights", "bias")
        )

    def margins(self, ads: Sequence[Digest]) -> Floats:
        found: Floats = features(ads) @ self._weights + self._bias
        return found
