"""Separates a title's core from what boards and HR systems write around it."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from metier.runtime.cancellation import checkpoint
from metier.runtime.vectors import Floats, Indices
from metier.text.normalize import HAN, KANA, OTHER_SCRIPT
from metier.titles.tagger import Part, Tagger
from metier.titles.tokens import Tokens, first_of_each, tokenize

# A lost word of the core does more harm than a kept word of noise, so this is under one half.
_KEPT_FROM = 0.4
# A text has no core only if none of its words is likelier than this to be part of one.
_NO_CORE_UNDER = 0.02
# A core may be in several stretches, if each has a word that is at least so likely to belong.
_STRAY_UNDER = 0.8
# A cut stretch with more doubt than this still counts a little. Without that, title MAP falls.
_MOST_DOUBT = 0.01
# So many titles' states fit the processor's cache.
_CHUNK = 256
_SEPARATORS = " \t\n,;:|/\\-–—_*&!·•，；：｜、！"
_BRACKETS = {"(": ")", "[": "]", "（": "）", "【": "】"}
_BRACKET = re.compile(r"[()\[\]（）【】]")


class Parts(NamedTuple):
    """One title, taken apart. The texts are as written."""

    core: str
    """Empty where the text is only pay, a contract or the like."""
    unit: str = ""
    """The team, department or industry that was cut off, and whatever was cut in doubt."""
    others: Sequence[str] = ()
    """The other stretches that were cut off."""

    @property
    def cut_off(self) -> str:
        """All that is not the core."""
        return " | ".join([*self.others, self.unit] if self.unit else self.others)


def _tidy(core: str) -> str:
    """Without the separators and the half brackets that a cut leaves behind."""
    if _BRACKET.search(core):
        for opening, closing in _BRACKETS.items():
            if core.count(opening) != core.count(closing):
                core = core.replace(opening, " ").replace(closing, " ")
    return " ".join(core.split()).strip(_SEPARATORS)


def _joined(stretches: Sequence[str]) -> str:
    is_chinese = len(stretches) > 1 and all(map(HAN.search, stretches))
    return _tidy(("" if is_chinese else " ").join(stretches))


def _stretch_starts(tokens: Tokens, parts: Indices) -> Indices:
    """A stretch is a run of tokens of one title and part."""
    return first_of_each(tokens.titles * len(Part) + parts)


def _parts(tokens: Tokens, shares: Floats) -> Indices:
    """Each token's part, given the tagger's probabilities, shaped (tokens, parts)."""
    in_core = shares[:, Part.CORE] * tokens.is_word
    parts = np.where(shares[:, Part.UNIT] > shares[:, Part.OTHER], Part.UNIT, Part.OTHER)
    parts[shares[:, Part.CORE] >= _KEPT_FROM] = Part.CORE
    likeliest = np.zeros(tokens.titles[-1] + 1, np.float32)
    np.maximum.at(likeliest, tokens.titles, in_core)
    in_doubt = (likeliest >= _NO_CORE_UNDER) & (likeliest < _KEPT_FROM)
    parts[in_doubt[tokens.titles]] = Part.CORE

    firsts = _stretch_starts(tokens, parts)
    own, needed = parts[firsts], np.minimum(likeliest[tokens.titles[firsts]], _STRAY_UNDER)
    is_stray = (own == Part.CORE) & (np.maximum.reduceat(in_core, firsts) < needed)
    doubt = np.maximum.reduceat((1 - shares[:, Part.OTHER]) * tokens.is_word, firsts)
    own[is_stray | ((own == Part.OTHER) & (doubt > _MOST_DOUBT))] = Part.UNIT
    return np.repeat(own, np.diff(firsts, append=len(parts)))


class TitleParser:
    """Cuts titles where the tagger says. Its time is linear in their length."""

    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(load_file(weights))

    def _parse(self, titles: Sequence[str]) -> list[Parts]:
        parsed = [Parts(title.strip()) for title in titles]
        # The tagger has seen only Latin and Chinese letters.
        tokens = tokenize(
            [
                "" if not t.isascii() and (KANA.search(t) or OTHER_SCRIPT.search(t)) else t
                for t in titles
            ]
        )
        if not len(tokens.titles):
            return parsed
        shares = self._tagger.probabilities(tokens)
        if shares[:, Part.CORE].min() >= _KEPT_FROM:
            return parsed
        parts = _parts(tokens, shares)
        firsts = _stretch_starts(tokens, parts)
        lasts = np.append(firsts[1:], len(parts)) - 1
        has_word = np.logical_or.reduceat(tokens.is_word, firsts)
        is_changed = np.bincount(tokens.titles, tokens.is_word & (parts != Part.CORE)) > 0
        shown = is_changed[tokens.titles[firsts]] & has_word
        columns = (tokens.titles[firsts], parts[firsts], tokens.starts[firsts], tokens.ends[lasts])
        stretches: dict[int, tuple[list[str], ...]] = defaultdict(lambda: ([], [], []))
        for row, part, start, end in np.stack(columns, axis=1)[shown].tolist():
            text, following = titles[row][start:end], titles[row][end : end + 1]
            if part == Part.CORE and following == ")" and text.count("(") > text.count(")"):
                text += following
            stretches[row][part].append(text)
        for row, (core, unit, others) in stretches.items():
            parsed[row] = Parts(core=_joined(core), unit=" | ".join(unit), others=others)
        return parsed

    def parse(self, titles: Sequence[str]) -> list[Parts]:
        """The parts of each title. One from which no word is cut stays whole."""
        titles = [html.unescape(html.unescape(one)) if "&" in one else one for one in titles]
        parsed = []
        for first in range(0, len(titles), _CHUNK):
            checkpoint()
            parsed += self._parse(titles[first : first + _CHUNK])
        return parsed
