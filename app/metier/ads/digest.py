"""What the classifier reads of an ad: its title, its opening and its most telling sentences."""

import re
from dataclasses import dataclass

from metier.ads import passages
from metier.text import markup, wordlists

# About 150 tokens: a third of the cost of a 512-token window, and it can come from anywhere.
BUDGET = 650
# The opening usually names the job, which matters most where there is no title.
_OPENING = 160
_TITLE_LIMIT = 200
MAX_TOKENS = 256

_CUES = [(re.compile(pattern), int(weight)) for pattern, weight in wordlists.pairs("ad_cues")]
_SHOUTED = re.compile(r"[A-ZÄÖÜ]{5,}")
_DECORATION = re.compile(r"[\s*_#•▪●]{2,}|\s|^[-*•] ")


@dataclass(frozen=True, slots=True)
class Digest:
    title: str
    body: str
    # Some of the ad's own sentences did not fit.
    truncated: bool

    @property
    def text(self) -> str:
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
    """`text` is plain text or HTML."""
    page = markup.read(text)
    found = (_plain(passage.text) for passage in passages.of(page.text))
    sentences = [sentence for sentence in dict.fromkeys(found) if sentence]
    title = _plain(markup.read(title).text) or _plain(page.heading)
    if not title and len(sentences) == 1 and len(sentences[0]) < _OPENING / 2:
        title = sentences.pop()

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
    return Digest(title[:_TITLE_LIMIT], body, len(chosen) < len(sentences))
