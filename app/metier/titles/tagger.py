"""A small network that tells, for each token of a title, which part of it the token is."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from metier.runtime.vectors import Floats, Indices, softmax
from metier.titles.tokens import Tokens, first_of_each

# For each layer, the distances of the neighbours that it reads. All layers but the first also read
# the means of the token's segment and of its title.
REACH = ((-2, -1, 1, 2), (-1, 1), (-3, 3))
_DISTANCES = tuple(sorted({distance for layer in REACH for distance in layer}))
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
    found = known.searchsorted(features)
    rows: Indices = (found + 1) * (known.take(found, mode="clip") == features)
    return rows


def neighbours(titles: Indices, distances: tuple[int, ...]) -> Indices:
    """Shaped (tokens, 1 + distances): each token's row and its neighbours'; -1 past its title."""
    rows = np.arange(len(titles))[:, None] + (0, *distances)
    firsts, ends = titles.searchsorted(titles), titles.searchsorted(titles, "right")
    rows[(rows < firsts[:, None]) | (rows >= ends[:, None])] = -1
    return rows


class _Layer(NamedTuple):
    columns: Indices
    """Which of the neighbours at `_DISTANCES` it reads."""
    near: Floats
    bias: Floats
    means: list[Floats]
    """The weights of the segment's and the title's mean, if it reads them."""


class _Runs:
    """The runs of tokens that share a title, or a segment."""

    def __init__(self, groups: Indices) -> None:
        self._firsts = first_of_each(groups)
        self._of_token = self._firsts.searchsorted(np.arange(len(groups)), "right") - 1
        self._sizes = np.bincount(self._of_token).astype(np.float32)[:, None]

    def weighted_means(self, states: Floats, weights: Floats) -> Floats:
        """For each token, the mean state of its run, times `weights`."""
        means = np.rint(np.add.reduceat(states, self._firsts) / self._sizes)
        return (means @ weights).take(self._of_token, axis=0)


class Tagger:
    """Sums a short vector for each hashed feature of a token, and mixes in those around it."""

    def __init__(self, tensors: Mapping[str, NDArray[Any]]) -> None:
        """`tensors` are what `metier train parser` stores."""
        self._known, self._embeddings = tensors["features"], tensors["embeddings"]
        # States are counted in steps, so that they are whole numbers.
        self._output = tensors["output"] * np.float32(ACTIVATION_STEP)
        self._layers = [
            _Layer(
                columns=np.array([0, *(1 + _DISTANCES.index(one) for one in distances)]),
                near=tensors[f"near.{layer}"],
                bias=tensors[f"bias.{layer}"] / np.float32(ACTIVATION_STEP),
                means=[tensors[f"{run}.{layer}"] for run in ("segment", "title") if layer],
            )
            for layer, distances in enumerate(REACH)
        ]

    def probabilities(self, tokens: Tokens) -> Floats:
        """Shaped (tokens, parts). There must be at least one token."""
        rows = feature_rows(self._known, tokens.features)
        states = np.add.reduce(self._embeddings.take(rows.T, axis=0), dtype=np.float32)
        near = neighbours(tokens.titles, _DISTANCES)
        runs = _Runs(tokens.segments), _Runs(tokens.titles)
        for layer in self._layers:
            padded = np.concatenate([states, states[:1] * 0])
            around = padded.take(near.take(layer.columns, axis=1), axis=0)
            mixed = around.reshape(len(states), -1) @ layer.near + layer.bias
            for run, weights in zip(runs, layer.means, strict=False):
                mixed += run.weighted_means(states, weights)
            mixed = np.rint(np.maximum(mixed, 0))
            states = states + mixed if layer.means else mixed
        return softmax(states @ self._output)
