"""The stretches of a text that may name a skill, and what their place in the text says of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from metier.ads.reading import Reading
from metier.ads.tagger import CONTINUES, KINDS, OUTSIDE, SECTIONS, PhraseKind
from metier.runtime.vectors import Floats
from metier.search.skill_names import Mention, name_key
from metier.text import languages
from metier.text.languages import LANGUAGES
from metier.text.normalize import HAN

# A doubtful name such as "Go" is likelier a skill within this many characters of a sure one.
_NEARBY = 40
# The full tagger is slow to call a phrase preferred. These odds were chosen on 60 model-written
# ads, where it then misses about as many such phrases as it invents.
_KIND_ODDS = np.array([2 if kind == "preferred" else 1 for kind in KINDS])
_CONJUNCTIONS = [word for code in LANGUAGES for word in languages.lines(code, "conjunctions")]
_JOINT = re.compile(rf" (?:{'|'.join(_CONJUNCTIONS)}) |, |[、和与與及]")
_LOOKALIKES = {
    code: re.compile("|".join(languages.lines(code, "lookalikes"))) for code in LANGUAGES
}
# The width of `Candidate.evidence`.
EVIDENCE = 14 + len(SECTIONS)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A tagged phrase or a part of one, or a skill's name, with offsets into the page's text."""

    start: int
    end: int
    text: str
    """What is linked: the phrase, or the whole of a name that the text abridges."""
    named: tuple[int, ...]
    """The skills that have it as a name."""
    is_sure_name: bool
    tagged: bool
    inside: float
    """The tagger's probability that its words belong to a skill phrase."""
    kind: PhraseKind
    evidence: Floats
    """Shaped (EVIDENCE,). It depends on the catalog only through the names that were found."""


def _logit(share: float) -> float:
    return float(np.log((share + 1e-3) / (1 - share + 1e-3))) / 4


def _candidate(
    reading: Reading,
    span: tuple[int, int],
    tagged: bool,
    mention: Mention | None,
    has_company: bool,
    kind_odds: ArrayLike,
) -> Candidate:
    tags, rows = reading.tags, reading.words_of(*span)
    written = reading.page.text[slice(*span)]
    if rows.start < rows.stop:
        inside = 1 - tags.phrases[rows, OUTSIDE]
        sections, kinds = tags.sections[rows].mean(axis=0), tags.kinds[rows].mean(axis=0)
        # How much the phrase seems to begin earlier, and to go on.
        earlier = tags.phrases[rows.start, CONTINUES]
        later = tags.phrases[rows.stop : rows.stop + 1, CONTINUES].sum()
    else:  # a name behind the part that the tagger read counts as a likely duty
        inside, earlier, later = np.full(1, 0.9, np.float32), 0, 0
        sections, kinds = np.array([kind == "duties" for kind in SECTIONS]), np.eye(len(KINDS))[0]
    if mention and mention.shared:  # it is meant to lean on its neighbour
        earlier = later = 0
    doubtful = bool(mention and mention.doubtful)
    evidence = [
        *(inside.mean(), _logit(inside.mean()), inside.min(), earlier, later, tagged),
        *(mention is not None, bool(mention and mention.shared)),
        *(doubtful, doubtful and bool(mention and mention.as_spelt), doubtful and has_company),
        *(np.log(len(written)) / 3, HAN.search(written) is not None, kinds[0]),
        *sections,
    ]
    return Candidate(
        start=span[0],
        end=span[1],
        text=mention.name if mention and mention.shared else written,
        named=mention.skills if mention else (),
        is_sure_name=mention is not None and (mention.as_spelt or not doubtful),
        tagged=tagged,
        inside=float(inside.mean()),
        kind=KINDS[int((kinds * kind_odds).argmax())],
        evidence=np.array(evidence, np.float32),
    )


def _parts(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The tagger may take "cooking and plating" for one phrase."""
    edges = [edge for joint in _JOINT.finditer(text, start, end) for edge in joint.span()]
    parts = zip([start, *edges[1::2]], [*edges[::2], end], strict=True)
    return ((first, last) for first, last in parts if last - first > 1)


def is_lookalike(candidate: Candidate, language: str) -> bool:
    """Whether a phrase is known to name no skill. A catalog that has it as a name knows better."""
    known = _LOOKALIKES.get(language)
    return bool(known and not candidate.named and known.fullmatch(name_key(candidate.text)))


def collect(reading: Reading, mentions: list[Mention], with_phrases: bool) -> list[Candidate]:
    """The names, and the tagged phrases if those are wanted, in the order of the text."""
    phrases = {(phrase.start, phrase.end) for phrase in reading.phrases}
    text = reading.page.text
    wanted = {part for span in phrases for part in (span, *_parts(text, *span))}
    named = {(mention.start, mention.end): mention for mention in mentions}
    sure = np.zeros(len(text), bool)
    for mention in mentions:
        if not mention.doubtful:
            sure[max(0, mention.start - _NEARBY) : mention.end + _NEARBY] = True
    odds = _KIND_ODDS if with_phrases else 1
    return [
        _candidate(reading, span, span in phrases, named.get(span), bool(sure[span[0]]), odds)
        for span in sorted(named.keys() | (wanted if with_phrases else set()))
    ]
