"""Language tags, and the language of a title or of a longer text."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pycld2

from metier.errors import MetierError
from metier.text import wordlists
from metier.text.normalize import HAN, KANA
from metier.vectors import Floats

CORE = ("en", "es", "de", "zh")
ANY = "any"

_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,8}")
_KNOWN = frozenset(" ".join(wordlists.lines("languages")).split())
_SAME = {"eng": "en", "spa": "es", "deu": "de", "ger": "de", "zho": "zh", "cmn": "zh", "iw": "he"}
_LATIN = re.compile(r"[a-zA-Z]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\uac00-\ud7af]")
_UNPRINTABLE = re.compile(r"[^\w.,!?'’-]+")
_GERMAN_MARK = re.compile(r"\b[mw] ?[/|] ?[mw] ?[/|] ?[dx]\b|[*:_]in(?:nen)?\b", re.IGNORECASE)
_SPANISH_MARK = re.compile(r"\bh ?/ ?m\b|\bm ?/ ?h\b|[or]/a\b", re.IGNORECASE)
# Added to the logits. English titles are used in every country, and the four core languages are
# what most callers send.
_PRIOR = {"en": 1.5, "es": 0.5, "de": 0.5}
_MARK_BONUS = 30.0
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
    reliable, _, ranked = pycld2.detect(words, isPlainText=True)
    code = ranked[0][1].partition("-")[0]
    return _SAME.get(code, code) if reliable and code not in ("un", "xx") else None


def _by_script(title: str) -> str | None:
    if KANA.search(title):
        return "ja"
    if HAN.search(title):
        return "zh"
    if len(_OTHER_SCRIPT.findall(title)) > len(_LATIN.findall(title)):
        ranked = pycld2.detect(_UNPRINTABLE.sub(" ", title), isPlainText=True, bestEffort=True)[2]
        code = ranked[0][1].partition("-")[0]
        return _SAME.get(code, code) if code not in ("un", "xx") else "und"
    return None


def of_titles(titles: Sequence[str], logits: Floats, languages: Sequence[str]) -> list[str]:
    """`logits` are the title model's, for each of `languages`."""
    logits = logits + np.array([_PRIOR.get(language, 0) for language in languages], np.float32)
    for place, title in enumerate(titles):
        if not title.replace(" ", "").isalpha():
            for language, mark in (("de", _GERMAN_MARK), ("es", _SPANISH_MARK)):
                if mark.search(title):
                    logits[place, languages.index(language)] += _MARK_BONUS
    return [
        languages[best] if title.isascii() else _by_script(title) or languages[best]
        for title, best in zip(titles, logits.argmax(axis=1).tolist(), strict=True)
    ]
