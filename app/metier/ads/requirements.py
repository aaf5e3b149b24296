"""Takes a second look at whether a sentence's skills are required, preferred or not needed.

In a whole ad, the tagger lets one line's "is a plus" spread to its neighbours. Read alone under its
heading, a sentence has no neighbours. The two readings together are right more often than either.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

import numpy as np

from metier.ads.tagger import KINDS, OUTSIDE, Tags

_BREAK = re.compile(r"\n\s*|(?<=[^\W\d]{3}[.!]) (?=[A-ZÄÖÜ])|(?<=[。；])|(?=•)")
_STATED = [KINDS.index(kind) for kind in ("required", "preferred", "not_needed")]
# A sentence is read again where a skill has this probability of being preferred or not needed.
_DOUBT = 0.03
# In characters. A longer sentence is not read again.
_LONGEST_HEADING, _LONGEST_SENTENCE = 60, 400
# Bounds the time that a very long text takes. Later sentences keep their first reading.
_MOST_SENTENCES = 40


def _doubtful_sentences(text: str, tags: Tags) -> Iterator[tuple[str, int, int, slice]]:
    """Each one's heading with a line break, its start and end, and its rows of `tags`."""
    in_phrase = tags.phrases[:, OUTSIDE] < 0.5
    in_doubt = in_phrase & (tags.kinds[:, _STATED[1:]].sum(axis=1) >= _DOUBT)
    edges = sorted({0, *(found.end() for found in _BREAK.finditer(text)), len(text)})
    firsts = tags.words.starts.searchsorted(edges).tolist()
    heading = ""
    for (start, end), (first, last) in zip(pairwise(edges), pairwise(firsts), strict=True):
        if first == last or end - start > _LONGEST_SENTENCE:
            continue
        if in_doubt[first:last].any():
            yield heading, start, end, slice(first, last)
        sentence = text[start:end].strip()
        is_bullet = not sentence[:1].isalnum() and not sentence.startswith(("#", "【"))
        is_bare = len(sentence) < _LONGEST_HEADING and not in_phrase[first:last].any()
        if sentence.endswith((":", "：")) or (is_bare and not is_bullet):
            heading = sentence + "\n"


def reread(text: str, tags: Tags, tag: Callable[[str], Tags]) -> Tags:
    """The tags of `text`, after `tag` has read each doubtful sentence again.

    The odds among required, preferred and not needed become the geometric mean of both readings.
    The probability of a duty does not change.
    """
    kinds = tags.kinds.copy()
    for heading, start, end, rows in islice(_doubtful_sentences(text, tags), _MOST_SENTENCES):
        alone = tag(heading + text[start:end])
        offsets = tags.words.starts[rows] - start + len(heading)
        same_words = alone.words.starts.searchsorted(offsets, "right") - 1
        first = kinds[rows, _STATED]
        both = np.sqrt(first * alone.kinds[same_words][:, _STATED]) + 1e-9
        kinds[rows, _STATED] = both * (first.sum(axis=1) / both.sum(axis=1))[:, None]
    return replace(tags, kinds=kinds)
