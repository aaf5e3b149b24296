"""Splits a batch of titles into tokens, and hashes the features that the tagger reads."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from metier.runtime.vectors import Indices
from metier.schemas.blank import is_invisible

# The kinds of characters. A run of letters or of digits is one token; any other stands alone.
_SPACE, _LOWER, _UPPER, _DIGIT, _HAN, _SYMBOL = range(6)
_LAST_CODE = 0xFFFF
_SEPARATORS = np.array([ord(one) for one in ",;:|()[]{}<>!?*+~·•【】《》、。"], np.uint64)
_JOINERS = np.array([ord(one) for one in "-/"], np.uint64)
_MIX, _STEP = np.uint64(0x9E3779B97F4A7C15), np.uint64(0x100000001B3)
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


def _scramble(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    values = (values ^ (values >> np.uint64(31))) * _MIX
    return (values ^ (values >> np.uint64(29))) * _MIX


def first_of_each(groups: Indices) -> Indices:
    """The positions at which a run of equal values begins."""
    is_first = np.ones(len(groups), bool)
    is_first[1:] = groups[1:] != groups[:-1]
    return np.flatnonzero(is_first)


def tokenize(titles: Sequence[str]) -> Tokens:
    """The tokens of the titles. A token's features do not depend on the other titles."""
    kind_of, plain_of = _character_tables()
    joined = f" {' '.join(titles)} ".encode("utf-32-le", "replace")
    codes = np.minimum(np.frombuffer(joined, np.uint32), _LAST_CODE)
    kinds, plain = kind_of[codes], plain_of[codes]
    runs = np.where(kinds == _UPPER, _LOWER, kinds)
    is_edge = (runs[1:] != runs[:-1]) | (runs[1:] >= _HAN)
    starts = np.flatnonzero(is_edge & (runs[1:] != _SPACE)) + 1
    ends = np.flatnonzero(is_edge & (runs[:-1] != _SPACE)) + 1
    offsets = np.cumsum([1, *(len(title) + 1 for title in titles)])
    owners = offsets.searchsorted(starts, "right") - 1
    rows = np.arange(len(starts))
    first_row, next_row = owners.searchsorted(owners), owners.searchsorted(owners, "right")
    is_first = rows == first_row

    # A span's hash is the difference of two running sums, brought to a common power of _STEP.
    powers = np.cumprod(np.full(len(codes), _STEP))
    sums = np.zeros(len(codes) + 1, np.uint64)
    np.cumsum(plain * powers, out=sums[1:])
    span_starts = np.stack(
        [starts, starts, np.maximum(starts, ends - 3), np.maximum(starts, ends - 6)]
    )
    span_ends = np.stack([ends, np.minimum(ends, starts + 4), ends, ends])
    spans = (sums[span_ends] - sums[span_starts]) * powers[len(codes) - 1 - span_starts]
    word, *affixes = spans * np.uint64(pow(int(_STEP), -len(codes), 2**64))
    pair = np.where(is_first, np.uint64(0), _scramble(word[rows - 1])) + word

    first, kind = plain[starts], kinds[starts]
    space_before, space_after = kinds[starts - 1] == _SPACE, kinds[ends] == _SPACE
    is_loose = space_before | space_after | (kinds[ends] == _HAN)
    is_joiner = (first[:, None] == _JOINERS).any(axis=1)
    separates = (first[:, None] == _SEPARATORS).any(axis=1) | (is_joiner & is_loose)
    segments = np.cumsum(is_first | separates) - 1
    opened = np.zeros(len(starts) + 1, np.intp)
    np.cumsum((first == ord("(")).astype(np.intp) - (first == ord(")")), out=opened[1:])
    look = (kind, kinds[ends - 1], np.minimum(ends - starts, 9), space_before, space_after)
    place = (
        np.minimum(rows - first_row, _LAST_POSITION),
        np.minimum(segments - segments[first_row], 3),
        np.minimum(next_row - rows, 3),
        opened[1:] > opened[first_row],
    )
    counted = [
        np.ravel_multi_index(one, (10,) * len(one)).astype(np.uint64) for one in (look, place)
    ]
    features = np.stack([word, pair, *affixes, *counted], axis=1)
    features = _scramble(_scramble(features) + np.arange(features.shape[1], dtype=np.uint64))
    return Tokens(
        titles=owners,
        starts=starts - offsets[owners],
        ends=ends - offsets[owners],
        is_word=kind != _SYMBOL,
        segments=segments,
        features=(features >> np.uint64(32)).astype(np.uint32),
    )
