"""A small network that tells, for each token of a title, which part of it the token is."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from metier.runtime.vectors import Floats, Indices, softmax
from metier.titles.tokens import Tokens, first_of_each

# For each layer, the distances of the neighbours that it reads. All layers but the first also read
# the means of the token's segment and of its title.
REACH = ((-2, -1, 1, 2), (-1, 1), (-3, 3))
# Weights and activations are multiples of these steps. Their sums are then exact in float32, so a
# title's tags do not depend on its batch.
WEIGHT_STEP, ACTIVATION_STEP = 1 / 256, 1 / 32


class Part(IntEnum):
    """What a token belongs to."""

    CORE = 0
    UNIT = 1
    """A team, a department or an industry that is no part of the job's name."""
    OTHER = 2
    """Pay, place, shift, contract, employer, a reference number, a gender tag or a remark."""


def feature_rows(known: NDArray[np.uint32], features: NDArray[np.uint32]) -> Indices:
    """Each feature's position in the ascending `known`, from 1. An unknown one gets 0."""
    distinct, inverse = np.unique(features, return_inverse=True)
    found = np.minimum(known.searchsorted(distinct), len(known) - 1)
    return np.where(known[found] == distinct, found + 1, 0)[inverse].reshape(features.shape)


def neighbours(titles: Indices, distances: tuple[int, ...]) -> Indices:
    """Shaped (tokens, 1 + distances): each token's row and its neighbours'; -1 past its title."""
    rows = np.arange(len(titles))[:, None] + (0, *distances)
    inside = (rows >= 0) & (rows < len(titles))
    return np.where(inside & (titles[rows * inside] == titles[:, None]), rows, -1)


def _rounded(values: Floats) -> Floats:
    rounded: Floats = np.rint(values / ACTIVATION_STEP) * np.float32(ACTIVATION_STEP)
    return rounded


def _weighted_means(states: Floats, groups: Indices, weights: Floats) -> Floats:
    """For each token, the mean state of its group, times `weights`."""
    firsts = first_of_each(groups)
    sizes = np.diff(firsts, append=len(groups))
    means = _rounded(np.divide(np.add.reduceat(states, firsts), sizes[:, None], dtype=np.float32))
    return np.repeat(means @ weights, sizes, axis=0)


class Tagger:
    """Sums a short vector for each hashed feature of a token, and mixes in those around it."""

    def __init__(self, tensors: Mapping[str, NDArray[Any]]) -> None:
        """`tensors` are what `metier train parser` stores."""
        self._known, self._embeddings = tensors["features"], tensors["embeddings"]
        self._weights = {name: one for name, one in tensors.items() if one.dtype == np.float32}

    def probabilities(self, tokens: Tokens) -> Floats:
        """Shaped (tokens, parts). There must be at least one token."""
        weights, rows = self._weights, feature_rows(self._known, tokens.features)
        summed = self._embeddings.take(rows.T, axis=0).sum(axis=0, dtype=np.float32)
        states = summed * np.float32(ACTIVATION_STEP)
        for layer, distances in enumerate(REACH):
            padded = np.vstack([states, np.zeros_like(states[:1])])
            around = padded.take(neighbours(tokens.titles, distances), axis=0)
            mixed = around.reshape(len(states), -1) @ weights[f"near.{layer}"]
            mixed += weights[f"bias.{layer}"]
            if layer:
                mixed += _weighted_means(states, tokens.segments, weights[f"segment.{layer}"])
                mixed += _weighted_means(states, tokens.titles, weights[f"title.{layer}"])
            mixed = _rounded(np.maximum(mixed, 0))
            states = states + mixed if layer else mixed
        return softmax(states @ weights["output"])
