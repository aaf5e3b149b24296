"""Reads the level of a job from its title."""

import re
from collections import defaultdict
from functools import cache

from metier.results import Level, Seniority
from metier.text import languages
from metier.text.accents import fold
from metier.text.forms import canonical
from metier.text.normalize import HAN, normalize

# Where a title names several levels, the first of these wins.
_PRECEDENCE: tuple[Level, ...] = ("intern", "executive", "lead", "senior", "junior", "mid")
_SEPARATOR = re.compile(r"[,;:|()\[\]（）【】，｜、!！]| [-–—/] |(?<=[\u3400-\u9fff])[-+/ ]")
# A longer piece of a title says more than a level.
_LONGEST_PIECE = 40


def _one_of(patterns: list[str]) -> re.Pattern[str]:
    latin = "|".join(pattern for pattern in patterns if not HAN.search(pattern))
    return re.compile("|".join([rf"\b(?:{latin or '(?!)'})\b", *filter(HAN.search, patterns)]))


@cache
def _compile(language: str) -> dict[str, re.Pattern[str]]:
    listed: dict[str, list[str]] = defaultdict(list)
    for pattern, mark in languages.pairs_with_english(language, "seniority"):
        listed[mark].append(pattern)
    listed["any"] = [pattern for level in _PRECEDENCE for pattern in listed[level]]
    return {mark: _one_of(patterns) for mark, patterns in listed.items()}


def _patterns(language: str) -> dict[str, re.Pattern[str]]:
    """By level or other mark of the language's list, and under `any` all levels together."""
    return _compile(language if language in languages.LANGUAGES else languages.ENGLISH)


def level(canonical_core: str, language: str) -> Level | None:
    """The level that the words of a title's core state, if any."""
    patterns = _patterns(language)
    text = fold(canonical_core)
    if not patterns["any"].search(text):
        return None
    text = patterns["none"].sub("|", text)
    return next((one for one in _PRECEDENCE if patterns[one].search(text)), None)


def _pieces(title: str, language: str) -> list[str]:
    """A title's stretches between separators, as the patterns read them."""
    return [fold(canonical(normalize(piece), language)) for piece in _SEPARATOR.split(title)]


def level_across_the_cut(title: str, canonical_core: str, language: str) -> Level | None:
    """The level of a phrase that the core has only a part of, such as "Night Shift Manager"."""
    patterns, words = _patterns(language), set(fold(canonical_core).split())
    for piece in _pieces(title, language):
        for phrase in patterns["any"].findall(patterns["none"].sub("|", piece)):
            if " " in phrase and not words.isdisjoint(phrase.split()):
                return level(phrase, language)
    return None


def is_side_remark(found: Level, title: str, language: str) -> bool:
    """Whether the whole title has words of this level only where they state none.

    The parser may cut through such a phrase as "für Azubis und Praktikanten".
    """
    patterns = _patterns(language)
    naming = [piece for piece in _pieces(title, language) if patterns[found].search(piece)]
    stating = (patterns[found].search(patterns["none"].sub("|", piece)) for piece in naming)
    return bool(naming) and not any(stating)


def seniority(canonical_core: str, language: str) -> Seniority | None:
    """The same as `level`, but None for `mid`."""
    found = level(canonical_core, language)
    return None if found == "mid" else found


def without_ranks(canonical_core: str, language: str) -> str:
    """A title without accents, and without words such as "senior" that leave the job the same."""
    patterns = _patterns(language)
    text = fold(canonical_core)
    for rank in ("senior", "junior", "mid"):
        text = patterns[rank].sub(lambda found: " ".join(found[0].split()[1:]), text)
    return text


def level_apart(cut_off: str, language: str) -> Level | None:
    """The level in what was cut off a title, where a piece says nothing else.

    "(Internship)" states a level, and "(no interns)" does not.
    """
    patterns = _patterns(language)
    if not patterns["any"].search(fold(cut_off.lower())):
        return None
    for piece in _SEPARATOR.split(cut_off):
        if len(piece) <= _LONGEST_PIECE:
            text = fold(canonical(normalize(piece), language))
            rest = patterns["filler"].sub("", patterns["any"].sub("", text))
            if not any(map(str.isalpha, rest)) and (found := level(text, language)):
                return found
    return None
