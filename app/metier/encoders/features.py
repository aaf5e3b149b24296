"""Hashed features of titles: words, word pairs and character n-grams, a whole batch at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from metier.runtime.vectors import Floats, Indices, unit
from metier.text.accents import fold

# Wide enough that under 3% of unknown features collide with a row of the table.
HASH_BITS = 23
LATIN_SIZES = (4, 5, 6)
CJK_SIZES = (1, 2, 3)
# One dimension for each bit of a hash.
SKETCH = 64

_WINDOW = max(LATIN_SIZES)
_SPACE, _END, _FIRST_CJK = 32, 10, 0x3040
# The kinds of characters.
_BLANK, _LATIN, _CJK = range(3)
_MIX = np.uint64(0x9E3779B97F4A7C15)
# The base of the polynomial hash of a run of characters.
STEP = np.uint64(0x100000001B3)

Hashes = NDArray[np.uint64]
Owners = NDArray[np.intp]


@dataclass(frozen=True)
class Features:
    """Features in the order of their texts, beside the position of the text of each."""

    # The number of texts.
    count: int
    # Both are shaped (features,).
    buckets: NDArray[np.intp]
    owners: Owners

    @property
    def starts(self) -> Indices:
        """Shaped (texts + 1,): where each text's features begin, and where the last ones end."""
        return self.owners.searchsorted(np.arange(self.count + 1))


def weighted_sums(rows: Floats, chosen: Indices, weights: Floats, starts: Indices) -> Floats:
    """Sums the `chosen` rows from each start to the next, in one order whatever the batch."""
    sums: Floats = sparse.csr_array((weights, chosen, starts), (len(starts) - 1, len(rows))) @ rows
    return sums


def _grams_by_window() -> NDArray[np.bool_]:
    """For each window of characters, by their kinds: which of its beginnings are n-grams."""

    def is_gram(kinds: tuple[int, ...]) -> bool:
        if len(kinds) in CJK_SIZES:
            return _BLANK not in kinds and _LATIN not in kinds
        # A Latin n-gram may start or end on the space beside its word, and crosses none.
        return _CJK not in kinds and _BLANK not in kinds[1:-1]

    windows = product((_BLANK, _LATIN, _CJK), repeat=_WINDOW)
    return np.array(
        [[is_gram(kinds[:size]) for size in range(1, _WINDOW + 1)] for kinds in windows]
    )


_GRAMS = _grams_by_window()
# A window's kinds, read as digits in base 3, give its row in `_GRAMS`.
_PLACE_VALUES = 3 ** np.arange(_WINDOW - 1, -1, -1, dtype=np.float32)
# A window times this gives the polynomial hash of each of its beginnings.
_POWERS = np.array(
    [
        [pow(int(STEP), last - at, 2**64) * (at <= last) for last in range(_WINDOW)]
        for at in range(_WINDOW)
    ],
    np.uint64,
)


def scramble(hashes: Hashes) -> Hashes:
    """Spreads each bit of a hash over all the others."""
    hashes = (hashes ^ (hashes >> 31)) * _MIX
    return (hashes ^ (hashes >> 29)) * _MIX


def merge_umlauts(text: str) -> str:
    """Without accents, and with ae, oe and ue as a, o and u: "bäcker" and "baecker" are equal."""
    return fold(text).replace("ae", "a").replace("oe", "o").replace("ue", "u")


def extract(texts: Sequence[str], plain: Callable[[str], str] = merge_umlauts) -> Features:
    """The features of lower-case texts. `plain` is the spelling that a model was trained on."""
    joined = plain("".join([f" {text} \n" for text in texts])) + "\n" * _WINDOW
    codes = np.frombuffer(joined.encode("utf-32-le"), np.uint32).astype(np.uint64)
    positions, owner = np.arange(len(codes)), (codes == _END).cumsum()
    letter = codes > _SPACE
    kinds = np.add(letter, codes >= _FIRST_CJK, dtype=np.float32)

    # Both are shaped (positions, _WINDOW). The windows overlap in one buffer.
    is_gram = _GRAMS.take(np.correlate(kinds, _PLACE_VALUES).astype(np.intp), axis=0)
    windows = np.ndarray(is_gram.shape, np.uint64, codes, strides=2 * codes.strides)
    found = is_gram.ravel().nonzero()[0]
    grams, gram_owners = (windows @ _POWERS).take(found), owner.take(found // _WINDOW)

    starts = (letter[1:] > letter[:-1]).nonzero()[0] + 1
    offsets = positions - np.maximum.accumulate(positions * ~letter)
    spread = scramble(codes + (offsets.astype(np.uint64) << 32)) * letter
    words = np.add.reduceat(spread, starts) if len(starts) else spread[:0]
    word_owners = owner[starts]
    adjacent = word_owners[1:] == word_owners[:-1]
    pairs = (words[:-1] * STEP + words[1:])[adjacent]

    owners = np.concatenate([gram_owners, word_owners, word_owners[1:][adjacent]])
    order = owners.argsort(kind="stable")
    hashes = scramble(np.concatenate([grams, words, pairs])[order])
    buckets = (hashes >> (64 - HASH_BITS)).astype(np.intp)
    return Features(count=len(texts), buckets=buckets, owners=owners[order])


_BITS = np.unpackbits(scramble(np.arange(1, 4097, dtype=np.uint64)).view(np.uint8))
_SIGNS = _BITS.reshape(-1, SKETCH).astype(np.float32) * 2 - 1


def sketch(features: Features) -> Floats:
    """Unit vectors whose cosine estimates the share of features that two texts have in common."""
    ones = np.ones(len(features.buckets), np.float32)
    return unit(weighted_sums(_SIGNS, features.buckets % len(_SIGNS), ones, features.starts))
