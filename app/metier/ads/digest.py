"""What the classifier reads of an ad: its title, its opening and its most telling sentences."""

import re
from dataclasses import dataclass
from typing import get_args

from metier.ads.reading import Reading
from metier.results import AdLabel
from metier.text import languages

LABELS: tuple[AdLabel, ...] = get_args(AdLabel)
# In characters. About 150 tokens: a third of the cost of a 512-token window, from anywhere.
BUDGET = 650
MAX_TOKENS = 256
# The opening usually says what the job is, which matters most where there is no title.
_OPENING = 160
_TITLE_LIMIT = 200

_CUES = [(re.compile(cue), int(weight)) for cue, weight in languages.pairs("de", "ad_cues")]
_SHOUTED = re.compile(r"[A-ZÄÖÜ]{5,}")
_DECORATION = re.compile(r"[\s*_#•▪●]{2,}|\s|^[-*•] ")
# A full stop behind a digit or a short abbreviation ("1. August", "z. B.") ends no sentence.
_SENTENCE_END = re.compile(r"\n|(?<=[^\W\d]{4}[.!?]) |(?<=[。！？])| (?=[•▪●])")
# Text without punctuation is cut into pieces of at most 240 characters.
_PIECE = re.compile(r"\S(?:.{0,238}\S)?(?=\s|$)|\S{1,240}")


@dataclass(frozen=True, slots=True)
class Digest:
    """An ad, cut down for the classifier."""

    title: str
    body: str
    truncated: bool = False
    """Some of the ad's own sentences did not fit."""

    @property
    def text(self) -> str:
        """The transformer's input."""
        return f"{self.title} [SEP] {self.body}"


def _plain(text: str) -> str:
    # The model is cased, and has seen few words in capitals.
    text = _SHOUTED.sub(lambda word: word[0].capitalize(), text)
    # Brackets go, so that an ad cannot spell a special token.
    return _DECORATION.sub(" ", text).strip().replace("[", "(").replace("]", ")")


def _weight(sentence: str) -> int:
    lowered = sentence.lower()
    return sum(weight for pattern, weight in _CUES if pattern.search(lowered))


def digest(title: str, text: str) -> Digest:
    """Of a plain title, and a plain text without menus."""
    title = _plain(title)
    pieces = (piece for line in _SENTENCE_END.split(text) for piece in _PIECE.findall(line))
    sentences = [one for one in dict.fromkeys(map(_plain, pieces)) if one and one != title]
    chosen: set[int] = set()
    used = 0
    while len(chosen) < len(sentences) and used < _OPENING:
        used += len(sentences[len(chosen)])
        chosen.add(len(chosen))
    for place in sorted(range(len(chosen), len(sentences)), key=lambda i: -_weight(sentences[i])):
        if used + len(sentences[place]) <= BUDGET:
            used += len(sentences[place])
            chosen.add(place)
    body = " ".join(sentences[place] for place in sorted(chosen))
    return Digest(title=title[:_TITLE_LIMIT], body=body, truncated=len(chosen) < len(sentences))


def of_reading(title: str, read: Reading) -> Digest:
    """Of an ad as the reader found it, under the caller's plain title if there is one."""
    return digest(title or read.title or "", read.own_text())
