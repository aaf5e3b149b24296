"""Cuts an ad's text into sentences, and leaves out the menus and banners around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from metier.text import wordlists

_NAVIGATION = re.compile(rf"\b(?:{wordlists.any_of('navigation').pattern})\b")
_BANNER = wordlists.any_of("banners")
_LINE = re.compile(r"\S[^\r\n]*")
# A full stop behind a digit or a short abbreviation ("1. August", "z. B.") ends no sentence.
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{4}[.!?])\s+|(?<=[。！？])|(?<!\s)\s++(?=[•▪●])")
# No menu entry has a gender tag, a year, or the "zum Koch" of a title.
_TITLE_MARK = re.compile(
    r"[mwfdh] ?[/|,] ?[mwfd]\b|\b20\d\d\b|\b(?:efz|eba|zu[mr]|als)\b(?! (?:inhalt|start|haupt))"
    r"|[*:/]-?in\b"
)
_SEPARATOR = re.compile(r"[|·›»>]")
_ENTRY_WORDS = 4
_MENU_ENTRIES = 3
# Text without punctuation is cut into pieces of at most this many characters.
_PIECE = re.compile(r"\S(?:.{0,238}\S)?(?=\s|$)|\S{1,240}")


@dataclass(frozen=True, slots=True)
class Passage:
    start: int
    text: str


def _sentences(text: str) -> Iterator[Passage]:
    for line in _LINE.finditer(text):
        start = line.start()
        breaks = [match.span() for match in _SENTENCE_END.finditer(text, start, line.end())]
        for end, following in [*breaks, (line.end(), 0)]:
            for piece in _PIECE.finditer(text, start, end):
                yield Passage(piece.start(), piece[0])
            start = following


def _could_be_menu(passage: Passage) -> bool:
    words = passage.text.split()
    if len(_SEPARATOR.findall(passage.text)) >= _MENU_ENTRIES:
        return "(" not in passage.text
    if passage.text[-1] in ".!?:" or _TITLE_MARK.search(passage.text.lower()):
        return False
    return len(words) <= _ENTRY_WORDS or sum(w[0].islower() for w in words) < len(words) / 4


def of(text: str) -> list[Passage]:
    """The ad's own sentences; all of them where nothing else would be left."""
    sentences = list(_sentences(text))
    kept: list[Passage] = []
    for suspect, group in groupby(sentences, _could_be_menu):
        run = list(group)
        hits = [len(_NAVIGATION.findall(p.text.lower())) for p in run] if suspect else []
        if sum(hits) >= _MENU_ENTRIES:
            # What follows the last known entry may be the ad's title.
            run = run[max(place for place, count in enumerate(hits) if count) + 1 :]
        kept += [passage for passage in run if not _BANNER.search(passage.text.lower())]
    return kept or sentences
