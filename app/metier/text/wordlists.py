"""Reads the word lists in `words/`."""

import re
from importlib.resources import files


def lines(name: str) -> list[str]:
    """The entries of a list, without its comments and empty lines."""
    text = (files("metier.text") / "words" / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("# ")]


def pairs(name: str) -> list[tuple[str, str]]:
    """The entries of a list whose lines read `key -> value`."""
    split = (line.partition(" -> ") for line in lines(name))
    return [(key, value) for key, _, value in split]


def any_of(name: str, flags: int = 0) -> re.Pattern[str]:
    """One pattern that matches any line of a list of regular expressions."""
    return re.compile("|".join(lines(name)), flags)
