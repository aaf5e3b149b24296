"""Lets a department, an industry or an ad's text settle a vague title.

A title is vague as far as it can name several occupations: "Analyst" is part of the titles of
dozens, and "Accountant" of a few that are much alike. The context chooses only among those, so an
accountant in Radiology stays an accountant.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from metier.encoders.profiles import TitleModel
from metier.runtime.cancellation import checkpoint
from metier.runtime.vectors import Floats, Indices, quantized_unit, softmax, unit
from metier.search.occupation_index import OccupationIndex
from metier.search.queries import Queries
from metier.text import markup
from metier.text.languages import ENGLISH
from metier.text.normalize import HAN, normalize
from metier.text.seniority import without_ranks
from metier.titles import coding

# These bound the work on a long text: about a millisecond for plain text.
_MOST_MARKUP_CHARS, _MOST_CHARS, _MOST_PHRASES = 30_000, 2_500, 40
_PHRASE_END = re.compile(r"[\n;•|。；]|[.!?] ")
_CANDIDATES = 48

# The next numbers were chosen on the titles of data/titles, split into a role and its field, and on
# built-in titles with a department at random.
_CONTEXT_WEIGHT = 1.6
# Weighs the logarithm of the share of an occupation's titles that contain the title.
_SHARE_WEIGHT = 0.07
# Another occupation must score this much more than the one that the title has by itself.
_LEAST_GAIN = 0.15
# A single word in no candidate's titles ("Anlst") is vague if no centroid is as near as the
# first number. It may then mean any that is nearly as near, and those count as having this share.
_UNCLEAR_UNDER, _NEARLY, _UNCLEAR_SHARE = 0.85, 0.15, 0.1
_TEMPERATURE = 0.03
# The weight of a settled title itself, beside the 1 of the occupations that it then means.
_TITLE_KEPT = 0.4


def _phrases(context: str) -> list[str]:
    text = markup.read(context[:_MOST_MARKUP_CHARS]).text[:_MOST_CHARS]
    phrases = (one for one in _PHRASE_END.split(text) if any(map(str.isalpha, one)))
    return [normalize(one) for one, _ in zip(phrases, range(_MOST_PHRASES), strict=False)]


def vectors(model: TitleModel, contexts: Sequence[str]) -> Floats:
    """Shaped (contexts, dimensions): the mean of each one's phrases that are about work.

    A context without any, such as "n/a", gets zeros. No transformer runs.
    """
    found = {}
    for context in dict.fromkeys(contexts):
        checkpoint()
        found[context] = np.zeros(model.base.dimensions, np.float32)
        if phrases := _phrases(context):
            encoded = model.alias_encoder.encode(phrases, as_query=True)
            kept = ~model.alias_encoder.names_no_job(encoded)
            found[context] = quantized_unit(encoded[kept].sum(axis=0))
    return np.array([found[context] for context in contexts])


def _shares(index: OccupationIndex, candidates: Indices, words: list[str], language: str) -> Floats:
    """For each candidate, about what share of its titles contain all the words."""
    # A Latin word may end a compound, as "berater" ends "steuerberater".
    words = [word if HAN.search(word) else f"{word} " for word in words]
    shares = np.zeros(len(candidates), np.float32)
    for position, row in enumerate(candidates.tolist() if words else ()):
        for code in {language, ENGLISH}:
            text = index.wordings[row].get(code, "")
            if words[0] in text and words[-1] in text:
                lines = text.splitlines()
                containing = sum(all(word in line for word in words) for line in lines)
                shares[position] = max(shares[position], containing / len(lines))
    return shares


def _better_meaning(
    index: OccupationIndex,
    candidates: Indices,
    words: list[str],
    language: str,
    title: Floats,
    context: Floats,
) -> Floats | None:
    """The centroid that the context points to, or None if that is the first candidate's."""
    centroids, shares = index.centroids[candidates], _shares(index, candidates, words, language)
    like_title, like_context = centroids @ title, centroids @ context
    nearest, is_one_word = like_title.max(), len(words) == 1 and not HAN.search(words[0])
    if is_one_word and not shares.any() and nearest < _UNCLEAR_UNDER:
        shares[like_title > nearest - _NEARLY] = _UNCLEAR_SHARE
    shares[0], like_title[0] = max(shares.max(), _UNCLEAR_SHARE), nearest
    with np.errstate(divide="ignore"):
        scores = like_title + _CONTEXT_WEIGHT * like_context + _SHARE_WEIGHT * np.log(shares)
    if scores.max() < scores[0] + _LEAST_GAIN:
        return None
    return unit(softmax(scores / _TEMPERATURE) @ centroids)


def settle(index: OccupationIndex, queries: Queries) -> Queries:
    """The same queries, with each vague title's vector moved to what its context means."""
    rows = [row for row, given in enumerate(queries.contexts) if given and queries.cores[row]]
    if not rows:
        return queries
    # A user's roles have too few titles to show what a vague one may mean.
    index = index.builtin if index.roles and index.builtin else index
    model, titles, settled = queries.model, queries.vectors().copy(), queries.settled.copy()
    contexts = vectors(model, [queries.contexts[row] or "" for row in rows])
    alone = coding.code(index, queries).chosen
    near = index.near_centroids(quantized_unit(titles[rows] + contexts), _CANDIDATES)
    for row, context, others in zip(rows, contexts, near, strict=True):
        checkpoint()
        candidates = np.append(alone[row], others[(others >= 0) & (others != alone[row])])
        language = queries.languages[row]
        words = without_ranks(queries.prepared[row], language).split()
        meaning = _better_meaning(index, candidates, words, language, titles[row], context)
        if meaning is not None and context.any():
            titles[row] = quantized_unit(_TITLE_KEPT * titles[row] + meaning)
            settled[row] = True
    return replace(queries, settled=settled, encoded=queries.encoded | {model.base.name: titles})
