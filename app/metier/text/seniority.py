"""Reads the level of a job from its title."""

import re
from collections import defaultdict
from typing import get_args

from metier.results import Seniority
from metier.text import wordlists
from metier.text.normalize import HAN, fold

LEVELS: tuple[Seniority, ...] = get_args(Seniority)


def _patterns() -> dict[str, re.Pattern[str]]:
    spaced: dict[str, list[str]] = defaultdict(list)
    unspaced: dict[str, list[str]] = defaultdict(list)
    for pattern, level in wordlists.pairs("seniority"):
        (unspaced if HAN.search(pattern) else spaced)[level].append(pattern)
    return {
        level: re.compile("|".join([rf"\b(?:{'|'.join(spaced[level])})\b", *unspaced[level]]))
        for level in spaced
    }


_PATTERNS = _patterns()
_FALSE_ALARMS = _PATTERNS.pop("none")
_RANKED = [(level, _PATTERNS[name]) for name in _PATTERNS for level in LEVELS if level == name]


def seniority(canonical_title: str) -> Seniority | None:
    text = fold(canonical_title)
    if not any(pattern.search(text) for _, pattern in _RANKED):
        return None
    text = _FALSE_ALARMS.sub("|", text)
    return next((level for level, pattern in _RANKED if pattern.search(text)), None)
