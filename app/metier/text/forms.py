"""The forms of one title in one language: genders, plurals, abbreviations and spellings."""

from functools import cache
from itertools import takewhile
from typing import NamedTuple

from metier.text import languages
from metier.text.accents import fold
from metier.text.normalize import HAN, normalize, simplified


class _Endings:
    """Replaces the longest listed ending of a word."""

    def __init__(self, replacements: list[tuple[str, str]]) -> None:
        self._replacements = dict(replacements)
        self._lengths = sorted({*map(len, self._replacements)}, reverse=True)
        self._last_letters = frozenset(ending[-2:] for ending in self._replacements)

    def replace(self, word: str) -> str:
        if word[-2:] in self._last_letters or word[-1:] in self._last_letters:
            for length in self._lengths:
                if (ending := word[-length:]) in self._replacements:
                    return word.removesuffix(ending) + self._replacements[ending]
        return word


class _Rules:
    """The word lists of one language, ready to apply."""

    def __init__(self, language: str) -> None:
        self.abbreviations = dict(languages.pairs_with_english(language, "abbreviations"))
        self.feminine = _Endings(languages.pairs_with_english(language, "feminine_endings"))
        self.plural = _Endings(languages.pairs(language, "plural_endings"))
        self.prepositions = frozenset(languages.lines(language, "prepositions"))
        self.spellings = str.maketrans(dict(languages.pairs(language, "spellings")))


_load_rules = cache(_Rules)


def _rules(language: str) -> _Rules:
    return _load_rules(language if language in languages.LANGUAGES else languages.ENGLISH)


def canonical(normalized: str, language: str) -> str:
    """One text for all genders, plurals and usual abbreviations of a normalized title.

    This is what the title model reads: "sr köchin" becomes "senior koch".
    """
    rules, given = _rules(language), normalized.split()
    is_plural = bool(given) and given[0][-1] == "s" and rules.plural.replace(given[0]) != given[0]
    words: list[str] = []
    in_field = False
    for word in given:
        in_field = in_field or word in rules.prepositions
        if is_plural and not in_field:
            word = rules.plural.replace(word)
        if not (in_field and word[-1] == "a"):
            word = rules.feminine.replace(rules.abbreviations.get(word, word))
        if not words or words[-1] != word:  # "Koch/Köchin" is one word
            words.append(word)
    return " ".join(words)


class PlainForm(NamedTuple):
    """A title as `normalize` gives it, and as `canonical` then does."""

    normalized: str
    canonical: str


def plain_form(title: str, language: str) -> PlainForm:
    """Both plain forms of a title as written."""
    normalized = normalize(title)
    return PlainForm(normalized, canonical(normalized, language))


def spellings(text: str, language: str) -> list[str]:
    """How people type a lower-case text without accents: "backer", and in German "baecker"."""
    if text.isascii():
        return [text]
    return list(dict.fromkeys([fold(text), fold(text.translate(_rules(language).spellings))]))


class Style(NamedTuple):
    """What a reply keeps of the way that the query is written."""

    feminine: bool
    traditional_script: bool


def style(title: str, language: str) -> Style:
    """The gender and the script of a title as written."""
    if not title.isascii() and HAN.search(title):
        return Style(feminine=False, traditional_script=simplified(title) != title)
    rules = _rules(language)
    role = takewhile(lambda word: word not in rules.prepositions, title.lower().split())
    return Style(
        feminine=any(rules.feminine.replace(w) != w for w in role), traditional_script=False
    )
