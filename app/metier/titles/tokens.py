"""Splits a batch of titles into tokens, and hashes the features that the tagger reads."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from metier.encoders.features import STEP, Hashes, scramble
from metier.runtime.vectors import Indices
from metier.schemas.blank import is_invisible

# The kinds of characters. A run of letters or of digits is one token; any other stands alone.
_SPACE, _LOWER, _UPPER, _DIGIT, _HAN, _SYMBOL = range(6)
_LAST_CODE = 0xFFFF
# By kind: the kind of its run.
_RUNS = np.array([_SPACE, _LOWER, _LOWER, _DIGIT, _HAN, _SYMBOL], np.uint8)
# Both are by code point.
_IS_SEPARATOR, _IS_JOINER = (
    np.bincount([*map(ord, marks)], minlength=_LAST_CODE + 1) > 0
    for marks in (",;:|()[]{}<>!?*+~·•【】《》、。", "-/")
)
_INVERSE_STEP = pow(int(STEP), -1, 2**64)
# Tokens and segments further into a title count as being at this position.
_LAST_POSITION = 5

# The first columns of `Tokens.features` tell which word a token is; the others, its look and place.
WORD_FEATURES = 2


@dataclass(frozen=True)
class Tokens:
    """The tokens of all titles, one after another. Every array has a row for each token."""

    titles: Indices
    """The position of the token's title in the batch."""
    starts: Indices
    ends: Indices
    """With `starts`, the token's characters in its title."""
    is_word: NDArray[np.bool_]
    """False for punctuation and symbols."""
    segments: Indices
    """Numbers the stretches between commas, dashes, brackets and the like, through the batch."""
    features: NDArray[np.uint32]
    """Shaped (tokens, features)."""


def _kind(character: str) -> int:
    category = unicodedata.category(character)
    if category[0] == "M" or (is_invisible(character) and character != "\u200b"):
        return _LOWER  # an accent or a soft hyphen continues its word
    if category[0] in "ZC":
        return _SPACE
    if category[0] == "L":
        return _HAN if "\u3400" <= character <= "\u9fff" else _UPPER if category == "Lu" else _LOWER
    return _DIGIT if category == "Nd" else _SYMBOL


@cache
def _character_tables() -> tuple[NDArray[np.uint8], NDArray[np.uint64]]:
    """By code point: its kind, and its plain form, without case, accent or full width."""
    kinds = np.full(_LAST_CODE + 1, _LOWER, np.uint8)
    plain = np.arange(_LAST_CODE + 1, dtype=np.uint64)
    kinds[0x3400:0xA000] = _HAN
    for code in (*range(0x3100), *range(0xFE00, _LAST_CODE + 1)):
        character = chr(code)
        kinds[code] = _kind(character)
        plain[code] = ord(unicodedata.normalize("NFKD", character)[0].lower()[0])
    kinds[_LAST_CODE] = _SYMBOL  # stands for emoji, and all else beyond it
    plain[kinds == _DIGIT] = ord("0")
    plain[[ord(dash) for dash in "‐‑‒–—―−"]] = ord("-")
    return kinds, plain


def _span_hashes(codes: Hashes, starts: Indices, ends: Indices) -> Hashes:
    """A span's hash is the difference of two running sums, brought to a common power of STEP."""
    powers = STEP.repeat(len(codes)).cumprod()
    sums = (codes * powers).cumsum()
    spans = (sums[ends - 1] - sums[starts - 1]) * powers[::-1][starts]
    hashes: Hashes = spans * np.uint64(pow(_INVERSE_STEP, len(codes), 2**64))
    return hashes


def first_of_each(groups: Indices) -> Indices:
    """The positions at which a run of equal values begins."""
    is_first = np.empty(len(groups), bool)
    is_first[:1], is_first[1:] = True, groups[1:] != groups[:-1]
    return is_first.nonzero()[0]


def tokenize(titles: Sequence[str]) -> Tokens:
    """The tokens of the titles. A token's features do not depend on the other titles."""
    kind_of, plain_of = _character_tables()
    joined = f" {' '.join(titles)} ".encode("utf-32-le", "replace")
    codes = np.minimum(np.frombuffer(joined, np.uint32), _LAST_CODE)
    kinds, plain = kind_of[codes], plain_of[codes]
    runs = _RUNS[kinds]
    is_edge = (runs[1:] != runs[:-1]) | (runs[1:] >= _HAN)
    starts = (is_edge & (runs[1:] != _SPACE)).nonzero()[0] + 1
    ends = (is_edge & (runs[:-1] != _SPACE)).nonzero()[0] + 1
    offsets = np.array([1, *[len(title) + 1 for title in titles]]).cumsum()
    owners = offsets.searchsorted(starts, "right") - 1
    rows = np.arange(len(starts))
    first_row, next_row = owners.searchsorted(owners), owners.searchsorted(owners, "right")
    is_first = rows == first_row

    word, *affixes = _span_hashes(
        plain,
        np.array([starts, starts, np.maximum(starts, ends - 3), np.maximum(starts, ends - 6)]),
        np.array([ends, np.minimum(ends, starts + 4), ends, ends]),
    )
    pair = scramble(word[rows - 1]) * ~is_first + word

    first, kind, kind_after = plain[starts], kinds[starts], kinds[ends]
    space_before, space_after = kinds[starts - 1] == _SPACE, kind_after == _SPACE
    is_loose = space_before | space_after | (kind_after == _HAN)
    separates = _IS_SEPARATOR[first] | (_IS_JOINER[first] & is_loose)
    segments = (is_first | separates).cumsum() - 1
    brackets = np.subtract(first == ord("("), first == ord(")"), dtype=np.intp)
    opened = brackets.cumsum()
    look = (kind, kinds[ends - 1], np.minimum(ends - starts, 9), space_before, space_after)
    place = (
        np.minimum(rows - first_row, _LAST_POSITION),
        np.minimum(segments - segments[first_row], 3),
        np.minimum(next_row - rows, 3),
        opened > (opened - brackets)[first_row],
    )
    counted = [np.ravel_multi_index(one, (10,) * len(one)).view(np.uint64) for one in (look, place)]
    features = np.array([word, pair, *affixes, *counted], np.uint64).T
    columns = np.arange(features.shape[1], dtype=np.uint64)
    features = scramble(np.add(scramble(features), columns))
    return Tokens(
        titles=owners,
        starts=starts - offsets[owners],
        ends=ends - offsets[owners],
        is_word=kind != _SYMBOL,
        segments=segments,
        features=(features >> 32).astype(np.uint32, order="C"),
    )
