"""Finds a job's grade in its title: a numeral such as III, or a step of an employer's scale."""

import re
from typing import NamedTuple

from metier.results import Level
from metier.text import languages
from metier.text.accents import fold

_LEVELS: dict[str, Level] = {"i": "junior", "ii": "mid", "iii": "senior", "iv": "senior"}
_LEVELS |= dict(zip("1234", _LEVELS.values(), strict=True))
_SAME_IN_ASCII = str.maketrans("ⅠⅡⅢⅣ", "1234")

# Han characters are no part of a Latin word, so `\b` will not do.
_START, _END = r"(?<![a-zà-ÿ\d&+#'’$€£])", r"(?![a-zà-ÿ\d&+#%€'’]|[.,:]\w)"
_ROMAN = r"(?:iv|vi?|i{1,3}|[ⅠⅡⅢⅣ])"
_SCALE_NAMES = "|".join(
    name for code in languages.LANGUAGES for name in languages.lines(code, "grade_scales")
)
_SCALE = re.compile(
    rf"{_START}(?:(?:{_SCALE_NAMES})[ .-]?"
    rf"(?:\d{{1,2}}[a-d]?(?:/\d{{1,2}})?|(?<= )(?P<numeral>{_ROMAN}))"
    rf"|(?:ic|[lpmteg])\d{{1,2}}[a-c]?(?:[/-](?:ic|[lpmteg])\d{{1,2}})?"
    rf"|(?-i:[EPSA] \d{{1,2}}[a-c]?|A1[0-6]|S\d{{1,2}}[ab]|W[1-3](?=[ -]Prof))){_END}",
    re.IGNORECASE,
)
# "I", "IV" and "V" are words too, so they count only where a part of the title ends.
_NUMERAL = re.compile(
    rf"(?:(?<=[ (（\u3400-\u9fff])|(?<=[a-z]{{2}}-))(?P<numeral>{_ROMAN}|[1-4])"
    rf"(?:(?: ?[/-] ?| or )(?:{_ROMAN}|[1-4])){{0,3}}"
    rf"{_END}(?:(?<=ii)|(?=\s{{0,3}}(?:$|[,;|()（）\[]|[-–—/:] |(?<=iv)-[a-z]|del? )))",
    re.IGNORECASE,
)
_MAY_HAVE_ONE = re.compile(r"[\dⅠⅡⅢⅣ]|(?<![a-z])(?:i{1,3}|iv|vi?)(?![a-z])", re.IGNORECASE)
# A numeral after one of these words counts something else.
_NOT_AFTER = frozenset(
    word
    for code in languages.LANGUAGES
    for line in languages.lines(code, "counted_things")
    for word in line.split()
)
_LAST_WORD = re.compile(r"([^\W\d]+)[\W\d]*$")
# Enough characters before a grade to hold the word before it.
_LOOK_BACK = 24


class Grade(NamedTuple):
    """A grade in a title."""

    text: str
    """As written."""
    level: Level | None
    """None on an employer's own scale."""
    rest: str
    """The title without it."""


def _word_before(found: re.Match[str]) -> str:
    word = _LAST_WORD.search(found.string[max(0, found.start() - _LOOK_BACK) : found.start()])
    return fold(word[1].lower()) if word else ""


def _grade(found: re.Match[str]) -> Grade:
    numeral = (found["numeral"] or "").translate(_SAME_IN_ASCII).lower()
    rest = f"{found.string[: found.start()]} {found.string[found.end() :]}"
    return Grade(text=found[0], level=_LEVELS.get(numeral), rest=rest)


def on_a_scale(text: str) -> Grade | None:
    """The first grade such as "Band 5", "L4" or "E 9a". These may stand anywhere in a title."""
    steps = _SCALE.finditer(text) if _MAY_HAVE_ONE.search(text) else ()
    return next((_grade(one) for one in steps if _word_before(one) not in _NOT_AFTER), None)


def find(core: str) -> Grade | None:
    """The grade in a title's core: one on a scale, or else a numeral that follows a word."""
    if not _MAY_HAVE_ONE.search(core):
        return None
    if grade := on_a_scale(core):
        return grade
    for found in _NUMERAL.finditer(core):
        if (word := _word_before(found)) and word not in _NOT_AFTER:
            return _grade(found)
    return None
