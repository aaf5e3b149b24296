"""Chooses a title's role among a user's own, or none of them."""

import numpy as np
from numpy.typing import NDArray

from metier.encoders.scoring import RoleScoring
from metier.runtime.vectors import Indices
from metier.titles.role_features import RolePairs

# A title that is exactly one role's is that role. It is not 1, since a list may have a slip.
_SAME_TITLE_PROBABILITY = 0.99


def probabilities(pairs: RolePairs, scoring: RoleScoring) -> NDArray[np.float64]:
    """Shaped (titles, candidates + 1): the probability of each role, and last that none fits.

    A small network scores each pair, and a softmax sets the scores against 0 for "none".
    """
    hidden = np.tanh(pairs.features.astype(np.float64) @ scoring.weights + scoring.biases)
    logits = np.where(pairs.roles >= 0, hidden @ scoring.output + scoring.output_bias, -np.inf)
    odds = np.exp(np.pad(logits, ((0, 0), (0, 1))))
    found: NDArray[np.float64] = odds / odds.sum(axis=1, keepdims=True)
    is_known = pairs.is_same_title.any(axis=1)
    found[is_known] = (
        np.pad(pairs.is_same_title[is_known], ((0, 0), (0, 1))) * _SAME_TITLE_PROBABILITY
    )
    return found


def choose(
    pairs: RolePairs, scoring: RoleScoring
) -> tuple[Indices, NDArray[np.float64], NDArray[np.bool_]]:
    """Each title's likeliest role, its probability, and whether it is likelier than none."""
    found = np.round(probabilities(pairs, scoring), 4)
    best = np.where(pairs.roles >= 0, found[:, :-1], -1).argmax(axis=1)
    titles = np.arange(len(best))
    return pairs.roles[titles, best], found[titles, best], found[titles, best] >= found[:, -1]
