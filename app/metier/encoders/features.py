"""Hashed features of titles: words, word pairs and character n-grams, a whole batch at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from metier.runtime.vectors import Floats, unit
from metier.text.accents import fold

# Wide enough that under 3% of unknown features collide with a row of the table.
HASH_BITS = 23
LATIN_SIZES = (4, 5, 6)
CJK_SIZES = (1, 2, 3)
# One dimension for each bit of a hash.
SKETCH = 64

_SPACE, _END, _FIRST_CJK = 32, 10, 0x3040
_MIX = np.uint64(0x9E3779B97F4A7C15)
_STEP = np.uint64(0x100000001B3)

Hashes = NDArray[np.uint64]
Owners = NDArray[np.intp]


@dataclass(frozen=True)
class Features:
    """Features beside the position of the text that each came from."""

    # The number of texts.
    count: int
    # Both are shaped (features,).
    buckets: NDArray[np.intp]
    owners: Owners


def _scramble(hashes: Hashes) -> Hashes:
    hashes = (hashes ^ (hashes >> np.uint64(31))) * _MIX
    return (hashes ^ (hashes >> np.uint64(29))) * _MIX


def merge_umlauts(text: str) -> str:
    """Without accents, and with ae, oe and ue as a, o and u: "bäcker" and "baecker" are equal."""
    return fold(text).replace("ae", "a").replace("oe", "o").replace("ue", "u")


def extract(texts: Sequence[str], plain: Callable[[str], str] = merge_umlauts) -> Features:
    """The features of lower-case texts. `plain` is the spelling that a model was trained on."""
    joined = plain("".join(f" {text} \n" for text in texts)) + "\n" * max(LATIN_SIZES)
    codes = np.frombuffer(joined.encode("utf-32-le"), np.uint32).astype(np.uint64)
    size = len(codes) - max(LATIN_SIZES)
    owner = np.cumsum(codes == _END)
    letter, cjk = codes > _SPACE, codes >= _FIRST_CJK
    latin = letter & ~cjk

    grams: list[Hashes] = []
    gram_owners: list[Owners] = []
    rolling = np.zeros(size, np.uint64)
    all_cjk, inside_word = np.ones(size, bool), ~cjk[:size]
    for length in range(1, max(LATIN_SIZES) + 1):
        last = slice(length - 1, length - 1 + size)
        rolling = rolling * _STEP + codes[last]
        all_cjk &= cjk[last]
        # A Latin n-gram may start or end on the space beside its word, and crosses none.
        keep = all_cjk if length in CJK_SIZES else inside_word & ~cjk[last]
        grams.append(rolling[keep])
        gram_owners.append(owner[:size][keep])
        if length > 1:
            inside_word &= latin[last]

    starts = np.flatnonzero(letter[1:] & ~letter[:-1]) + 1
    positions = np.arange(len(codes))
    offsets = positions - np.maximum.accumulate(np.where(letter, 0, positions))
    spread = _scramble(codes + (offsets.astype(np.uint64) << np.uint64(32))) * letter
    words = np.add.reduceat(spread, starts) if len(starts) else spread[:0]
    word_owners = owner[starts]
    adjacent = word_owners[1:] == word_owners[:-1]
    pairs = (words[:-1] * _STEP + words[1:])[adjacent]

    hashes = _scramble(np.concatenate([*grams, words, pairs]))
    return Features(
        count=len(texts),
        buckets=(hashes >> np.uint64(64 - HASH_BITS)).astype(np.intp),
        owners=np.concatenate([*gram_owners, word_owners, word_owners[1:][adjacent]]),
    )


_BITS = np.unpackbits(_scramble(np.arange(1, 4097, dtype=np.uint64)).view(np.uint8))
_SIGNS = _BITS.reshape(-1, SKETCH).astype(np.float32) * 2 - 1


def sketch(features: Features) -> Floats:
    """Unit vectors whose cosine estimates the share of features that two texts have in common."""
    entries = (features.owners, features.buckets % len(_SIGNS))
    ones = np.ones(len(features.owners), np.float32)
    return unit(sparse.coo_array((ones, entries), (features.count, len(_SIGNS))) @ _SIGNS)
