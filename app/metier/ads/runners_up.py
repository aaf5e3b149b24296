"""Ranks all of a catalog's skills for a text, for a caller who wants more than the likely ones."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from metier.ads.linking import PHRASES_AT_ONCE, Linker, Targets
from metier.ads.reader import Link
from metier.ads.spelling_index import hashed
from metier.runtime.cancellation import checkpoint
from metier.runtime.vectors import Floats

# The weights were chosen among some thirty mixes, by RP@5 on ESCO. For a phrase: its spelling,
# the link's probability, and the tagger's.
_SPELLING, _LINK, _TAGGED = 0.25, 0.4, 0.15
# So much of a phrase's best value is taken from all of its values. A phrase with a hundred near
# skills would else fill the list alone.
_LEVELLING = 0.5
# For the text as a whole: its vector and its spelling.
_WHOLE, _WHOLE_SPELLING = 0.5, 0.3
# For a skill: the logarithm of the labelled ads that ask for it, and its being a built-in one.
_DEMAND, _BUILTIN = 0.03, 0.05


def relevance(
    linker: Linker, targets: Targets, links: Sequence[Link], texts: Sequence[str], vectors: Floats
) -> tuple[Floats, NDArray[np.intp]]:
    """For each skill: its relevance, from about 0 to 2, and the link that is nearest to it, or -1.

    `texts` and `vectors` are those of the links and, last, of the whole text.
    """
    features = hashed(texts)
    best = np.full(len(targets.plain), -np.inf if links else 0, np.float32)
    nearest = np.full(len(best), -1)
    for first in range(0, len(links), PHRASES_AT_ONCE):
        checkpoint()
        part = slice(first, min(first + PHRASES_AT_ONCE, len(links)))
        values = vectors[part] @ targets.plain.T
        values = (values + linker.wordings.adapt(vectors[part]) @ targets.shifted.T) / 2
        values += _SPELLING * targets.names.compare(features[part]).cosine
        for row, link in zip(values, links[part], strict=True):
            row[link.rows] += _LINK * np.sqrt(link.fits)
            row += _TAGGED * (link.candidate.inside - 1)
            row -= _LEVELLING * row.max()
        nearest = np.where(values.max(axis=0) > best, first + values.argmax(axis=0), nearest)
        best = np.maximum(best, values.max(axis=0))
    whole = _WHOLE * (targets.plain @ vectors[-1])
    whole += _WHOLE_SPELLING * targets.names.compare(features[-1:]).cosine[0]
    return best + whole + _DEMAND * targets.demand + _BUILTIN * targets.is_builtin, nearest
