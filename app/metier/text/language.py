"""Language tags, and the language of a title or of a longer text."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from metier.errors import MetierError
from metier.runtime.vectors import Floats
from metier.text import wordlists
from metier.text.detection import detect_language
from metier.text.normalize import HAN, KANA

CORE = ("en", "es", "de", "zh")
ANY = "any"

_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,8}")
_KNOWN = frozenset(" ".join(wordlists.lines("languages")).split())
_SAME = {"eng": "en", "spa": "es", "deu": "de", "ger": "de", "zho": "zh", "cmn": "zh", "iw": "he"}
_LATIN = re.compile(r"[a-zA-Z]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\uac00-\ud7af]")
_UNPRINTABLE = re.compile(r"[^\w.,!?'’-]+")
# The rest is added to the model's logits. English titles are used in every country.
_PRIOR = {"en": 5.0, "es": 3.0, "de": 3.0}
_LISTED = (1000.0, 1020.0)
# The model reads titles without their gender. A tag settles the language; an ending hints.
_MARKS = [
    (language, re.compile(pattern, re.IGNORECASE), bonus)
    for language, pattern, bonus in (
        ("de", r"\b[mw] ?[/|] ?[mw] ?[/|] ?[dx]\b|[*:_]in(?:nen)?\b", 10_000),
        ("es", r"\bh ?/ ?m\b|\bm ?/ ?h\b|[or]/a\b", 10_000),
        ("de", r"\w\w(?:er|[ae]nt|[iy]st|or|eur|ot)in\b", 150),
        ("es", r"\w\w[dts]ora\b", 100),
    )
]
_ANY_MARK = re.compile(r"[/|]|in(?:nen)?\b|ora\b", re.IGNORECASE)
_FEWEST_WORDS = 6
_SAMPLE_CHARS = 20_000


@lru_cache(maxsize=512)
def primary(tag: str, field: str = "language") -> str:
    """`de` for `de-CH`."""
    found = _TAG.fullmatch(tag.strip().lower())
    code = _SAME.get(found[1], found[1]) if found else ""
    if code in _KNOWN or (len(code) == 3 and code != ANY):
        return code
    detail = f"`{field}` is no known language tag. Use one such as en, es, de, zh or de-CH."
    raise MetierError("unknown_language", detail, field=field)


def of_text(text: str) -> str | None:
    """The language of some sentences, or None where it is in doubt."""
    words = _UNPRINTABLE.sub(" ", text[:_SAMPLE_CHARS])
    if len(words.split()) < _FEWEST_WORDS and words.isascii():
        return None
    return detect_language(words)


def _by_script(title: str) -> str | None:
    if KANA.search(title):
        return "ja"
    if HAN.search(title):
        return "zh"
    if len(_OTHER_SCRIPT.findall(title)) > len(_LATIN.findall(title)):
        return detect_language(_UNPRINTABLE.sub(" ", title), best_effort=True)
    return None


def of_titles(
    titles: Sequence[str], logits: Floats, languages: Sequence[str], listed: Sequence[Sequence[str]]
) -> list[str]:
    """`logits` are the title model's, for each of `languages`. `listed` has, for each title, the
    languages in which a catalog has just this wording."""
    logits = logits + np.array([_PRIOR.get(language, 0) for language in languages], np.float32)
    for place, title in enumerate(titles):
        for language in listed[place]:
            if language in languages:
                logits[place, languages.index(language)] += _LISTED[language == "en"]
        for language, mark, bonus in _MARKS if _ANY_MARK.search(title) else ():
            if mark.search(title):
                logits[place, languages.index(language)] += bonus
    return [
        languages[best] if title.isascii() else _by_script(title) or languages[best]
        for title, best in zip(titles, logits.argmax(axis=1).tolist(), strict=True)
    ]
