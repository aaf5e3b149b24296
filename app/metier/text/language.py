"""Language tags, and the language of a title or of a longer text."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np

from metier.errors import MetierError
from metier.runtime.vectors import Floats
from metier.text import languages
from metier.text.detection import detect_language
from metier.text.languages import ENGLISH, LANGUAGES
from metier.text.normalize import HAN, KANA, OTHER_SCRIPT

# As a `target_language`, this means all of a catalog's languages.
ANY = "any"

_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,8}")
_TWO_LETTER_CODES = frozenset(Path(__file__).with_name("iso639.txt").read_text().split())
_ALIASES = {
    "eng": "en",
    "spa": "es",
    "deu": "de",
    "ger": "de",
    "zho": "zh",
    "cmn": "zh",
    "iw": "he",
}
_LATIN = re.compile(r"[a-zA-Z]")
# Fewer words are a title, whose language the title model knows better.
_FEWEST_WORDS = 6
_SAMPLE_CHARS = 20_000
_NOT_PROSE = re.compile(r"[^\w.,!?'’-]+")

# These are added to the detector's logits, which seldom exceed 100. English titles are used in
# every country, and Metier's other languages are likelier than those that it only recognises.
_ENGLISH_PRIOR, _OWN_PRIOR = 5.0, 3.0
# A wording that the built-in catalog has is in that language, and in English if it has both.
_LISTED, _LISTED_IN_ENGLISH = 1000.0, 1020.0
_SIGNS = [
    (language, re.compile(pattern), float(bonus))
    for language in LANGUAGES
    for pattern, bonus in languages.pairs(language, "signs")
]


def primary(tag: str, field: str = "language") -> str:
    """The language of a BCP 47 tag: `de` for `de-CH`. An error names `field`."""
    found = _TAG.fullmatch(tag.strip().lower())
    code = _ALIASES.get(found[1], found[1]) if found else ""
    if code in _TWO_LETTER_CODES or (len(code) == 3 and code != ANY):
        return code
    detail = f"`{field}` is no known language tag. Use one such as en, es, de, zh or de-CH."
    raise MetierError("unknown_language", detail, field=field)


def check_target(asked: str | None, available: Collection[str] | None) -> str | None:
    """A request's `target_language` as a code, `any` or None. `available` None allows all.

    Metier's own languages may be asked of any catalog with English, which stands in for them.
    """
    if asked is None:
        return None
    if asked.strip().lower() == ANY:
        return ANY
    code = primary(asked, "target_language")
    if available is None or code in available or (code in LANGUAGES and ENGLISH in available):
        return code
    detail = (
        f"The catalog has nothing in {code}. Set `target_language` to any, {', '.join(available)}."
    )
    raise MetierError("unknown_language", detail, field="target_language")


def of_labels(target: str | None, query_language: str) -> str:
    """The language in which a reply names occupations and skills."""
    return query_language if target is None or target == ANY else target


def of_text(text: str) -> str | None:
    """The language of some sentences, or None where it is in doubt."""
    words = _NOT_PROSE.sub(" ", text[:_SAMPLE_CHARS])
    if len(words.split()) < _FEWEST_WORDS and words.isascii():
        return None
    return detect_language(words)


def _by_script(title: str) -> str | None:
    if KANA.search(title):
        return "ja"
    if HAN.search(title):
        return "zh"
    if len(OTHER_SCRIPT.findall(title)) > len(_LATIN.findall(title)):
        return detect_language(title, best_effort=True)
    return None


def of_titles(
    titles: Sequence[str],
    cores: Sequence[str],
    logits: Floats,
    codes: Sequence[str],
    listed: Sequence[Sequence[str]],
) -> list[str]:
    """The language of each title as written.

    Its core decides, but for signs such as a gender tag. `logits` are the title model's, shaped
    (titles, codes). `listed` has, for each core, the languages in which it is a known wording.
    """
    priors = [_ENGLISH_PRIOR if c == ENGLISH else _OWN_PRIOR * (c in LANGUAGES) for c in codes]
    logits = logits + np.array(priors, np.float32)
    by_script = [None if core.isascii() else _by_script(core) for core in cores]
    for row, title in enumerate(titles):
        if by_script[row]:
            continue
        for language in listed[row]:
            if language in codes:
                bonus = _LISTED_IN_ENGLISH if language == ENGLISH else _LISTED
                logits[row, codes.index(language)] += bonus
        lowered = title.lower()
        for language, sign, bonus in _SIGNS:
            if sign.search(lowered):
                logits[row, codes.index(language)] += bonus
    likeliest = logits.argmax(axis=1).tolist()
    return [code or codes[best] for code, best in zip(by_script, likeliest, strict=True)]
