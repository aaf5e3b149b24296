"""Cuts a text into the words that the tagger labels, and into windows for the transformer.

A word is a run of letters or digits, a punctuation mark, or one token of Chinese.
"""

import re
from dataclasses import dataclass

import numpy as np

from metier.encoders.tokenizer import Tokenizer
from metier.runtime.vectors import Floats, Indices

# The longest 1% of the training ads have about 2,000 tokens. This is some 70,000 letters.
MAX_TOKENS = 20_000
# A window holds a few sentences. The tagger's LSTM carries what is further away.
WINDOW = 96
# The columns of `Words.shapes`.
STARTS_LINE, STARTS_PARAGRAPH, AFTER_SPACE, AFTER_SENTENCE, CAPITALISED, ALL_CAPITALS = range(6)
SHAPES = 6

_FIRST_CJK = "\u2e80"
_SENTENCE_ENDS = frozenset(".!?;:。！？；：•")
# The base is cased, and has seen few long words in capitals.
_SHOUTED = re.compile(r"[A-ZÄÖÜÁÉÍÓÚÑ]{6,}")


@dataclass(frozen=True)
class Words:
    """A text's words, and their tokens. Each array has a row for each word."""

    starts: Indices
    ends: Indices
    shapes: Floats
    """Shaped (words, SHAPES): what the tokens do not show of a word's place and case."""
    windows: list[list[int]]
    """Token ids, each list with the base's opening and closing token."""
    tokens: Indices
    """The positions of the words' tokens, in the windows laid end to end."""
    firsts: Indices
    """Where each word begins in `tokens`."""
    truncated: bool
    """The text goes on after `MAX_TOKENS`."""

    def __len__(self) -> int:
        return len(self.starts)


def _continues_word(before: str, character: str) -> bool:
    # Where line breaks were dropped, only the capital shows a new word: "AufgabenSie".
    if before.islower() and character.isupper():
        return False
    return max(before, character) < _FIRST_CJK and before.isalnum() and character.isalnum()


def _window_ends(strengths: list[int]) -> list[int]:
    """Where to cut tokens, given how strong a break stands before each."""
    ends, start, room = [], 0, WINDOW - 2
    while len(strengths) - start > room:
        start = max(range(start + room, start + room // 2, -1), key=strengths.__getitem__)
        ends.append(start)
    return [*ends, len(strengths)]


def split(text: str, tokenizer: Tokenizer) -> Words:
    """The words of a plain text."""
    opening, closing = tokenizer.opening, tokenizer.closing
    calm = _SHOUTED.sub(lambda word: word[0].capitalize(), text)
    every_id, spans = tokenizer.ids_and_spans(calm)
    ids: list[int] = []
    strengths: list[int] = []
    starts: list[int] = []
    ends: list[int] = []
    tokens: list[int] = []
    shapes, firsts = [], []
    for token, (start, end) in zip(every_id[:MAX_TOKENS], spans, strict=False):
        # The tokenizer gives a lone space the offsets of the character behind it.
        previous = ends[-1] if ends else 0
        start = max(end - len(text[start:end].lstrip()), previous)
        strength = 0
        if start < end and (
            not starts or start > previous or not _continues_word(text[start - 1], text[start])
        ):
            breaks = text.count("\n", previous, start) if starts else 2
            after_sentence = bool(starts) and text[previous - 1] in _SENTENCE_ENDS
            if breaks and starts:  # the tokenizer drops a line break; this token stands for it
                ids.append(closing)
                strengths.append(0)
            spaced = start > previous
            strength = 1 + spaced + 2 * after_sentence + 4 * bool(breaks)
            capitals = (text[start].isupper(), text[start : start + 2].isupper())
            shapes.append((breaks > 0, breaks > 1, spaced, after_sentence, *capitals))
            starts.append(start)
            ends.append(end)
            firsts.append(len(tokens))
        if starts:
            ends[-1] = max(ends[-1], end) if start < end else ends[-1]
            tokens.append(len(ids))
            ids.append(token)
            strengths.append(strength)
    cuts = _window_ends(strengths)
    positions = np.array(tokens, np.intp)
    return Words(
        starts=np.array(starts, np.intp),
        ends=np.array(ends, np.intp),
        shapes=np.array(shapes, np.float32).reshape(-1, SHAPES),
        windows=[[opening, *ids[a:b], closing] for a, b in zip([0, *cuts], cuts, strict=False)],
        tokens=positions + 1 + 2 * np.searchsorted(cuts, positions, "right"),
        firsts=np.array(firsts, np.intp),
        truncated=len(every_id) > MAX_TOKENS,
    )
