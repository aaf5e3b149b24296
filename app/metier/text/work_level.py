"""Reads from a title whether the job is an apprentice's, a helper's or a master craftsman's."""

import re
from functools import cache

from metier.text import languages
from metier.text.accents import fold


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], list[tuple[re.Pattern[str], str]]]:
    """A pattern that matches where any level's does, and each pattern with its level."""
    listed = languages.pairs_with_english(language, "work_levels")
    any_level = re.compile("|".join(pattern for pattern, level in listed if level != "none"))
    return any_level, [(re.compile(pattern), level) for pattern, level in listed]


def work_levels(title: str, language: str) -> list[str]:
    """The levels that a lower-case title names, in the order of the language's list."""
    any_level, patterns = _patterns(language if language in languages.LANGUAGES else "en")
    text, found = fold(title), []
    for pattern, level in patterns if any_level.search(text) else ():
        if pattern.search(text):
            if level == "none":
                text = pattern.sub("|", text)
            else:
                found.append(level)
    return found
