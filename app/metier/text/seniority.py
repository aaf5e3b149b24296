"""Reads the level of a job from its title."""

import re
from collections import defaultdict
from functools import cache

from metier.results import Seniority
from metier.text import languages
from metier.text.accents import fold
from metier.text.normalize import HAN

# Where a title names several levels, the first of these wins.
_PRECEDENCE: tuple[Seniority, ...] = ("intern", "executive", "lead", "senior", "junior")


@cache
def _patterns(language: str) -> dict[str, re.Pattern[str]]:
    """By level, and under `none` the words that only look like one."""
    listed: dict[str, list[str]] = defaultdict(list)
    for pattern, level in languages.pairs_with_english(language, "seniority"):
        listed[level].append(pattern if HAN.search(pattern) else rf"\b(?:{pattern})\b")
    return {level: re.compile("|".join(patterns)) for level, patterns in listed.items()}


def seniority(canonical_title: str, language: str) -> Seniority | None:
    """The level that a title states, if any."""
    patterns = _patterns(language if language in languages.LANGUAGES else languages.ENGLISH)
    text = fold(canonical_title)
    if not any(patterns[level].search(text) for level in _PRECEDENCE):
        return None
    text = patterns["none"].sub("|", text)
    return next((level for level in _PRECEDENCE if patterns[level].search(text)), None)
