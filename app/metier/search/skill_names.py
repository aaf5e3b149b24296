"""Finds the names of skills in a text, with their places."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import ahocorasick

from metier.catalog.types import Skill
from metier.text.normalize import simplified

_FIRST_CJK = "\u2e80"
_QUALIFIER = re.compile(r" \([^()]*\)$")
# What may follow a name within one word: a plural, or the second half of a German compound.
_ENDING = re.compile(r"(?:s|e?n|s?(?:kenntniss|erfahrung|entwickl|programmier)\w*)?(?![a-z0-9+#])")
_SHORTEST_WITH_ENDING = 4
# "SAP" and "CAD" are names only in capitals.
_LONGEST_ACRONYM = 3


class _Plain(dict[int, str]):
    """A `str.translate` table to lower case without accents. It keeps every character's place."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character.isspace() or unicodedata.category(character) == "Pd":
            plain = " "
        elif "\u3400" <= character <= "\u9fff":
            plain = simplified(character)[0]
        else:
            plain = unicodedata.normalize("NFKD", character)[0].lower()[0]
            plain = plain if plain.isascii() and character not in "™®" else character.lower()[0]
        if code < 0x10000:
            self[code] = plain
        return plain


_PLAIN = _Plain()


def name_key(name: str) -> str:
    return " ".join(name.translate(_PLAIN).split())


def spellings(name: str) -> set[str]:
    """ESCO writes "Java (computer programming)"."""
    return {name, _QUALIFIER.sub("", name) or name}


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    # The places of the skills with this name, those that have it as their label first.
    skills: tuple[int, ...]
    # The name is an everyday word too, or a letter or two.
    doubtful: bool
    # The text has the name's own capitals.
    as_spelt: bool


class NameMatcher:
    """Finds skills by any of their names, whatever the case and accents."""

    def __init__(self, skills: Sequence[Skill], everyday_words: frozenset[str]) -> None:
        """`everyday_words` are the keys of names that have another common meaning."""
        self._everyday_words = everyday_words
        owners: dict[str, list[tuple[bool, int, str]]] = defaultdict(list)
        for place, skill in enumerate(skills):
            for names in skill.names.values():
                for rank, name in enumerate(names):
                    for spelling in spellings(name):
                        owners[name_key(spelling)].append((rank > 0, place, spelling))
        owners.pop("", None)
        self._owners = dict(owners)
        self._automaton = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
        for key in owners:
            self._automaton.add_word(key)
        self._automaton.make_automaton()

    def named(self, name: str) -> tuple[int, ...]:
        """The skills that have just this name."""
        return tuple(
            dict.fromkeys(place for _, place, _ in sorted(self._owners.get(name_key(name), ())))
        )

    def find(self, text: str) -> list[Mention]:
        """Whole words only, and the longest name where several overlap."""
        plain = text.translate(_PLAIN)
        spans = []
        for last, length in self._automaton.iter(plain) if self._owners else ():
            start, end = last + 1 - length, last + 1
            before = plain[start - 1 : start]
            if (
                plain[start] < _FIRST_CJK
                and before < _FIRST_CJK
                and before.isalnum()
                and plain[start].isalnum()
            ):
                continue
            ending = _ENDING.match(plain, end)
            whole = ending and (not ending[0] or length >= _SHORTEST_WITH_ENDING)
            if whole or plain[last] >= _FIRST_CJK:
                spans.append((start, -end))
        mentions, covered = [], 0
        for start, negative_end in sorted(spans):
            if start >= covered:
                covered = -negative_end
                key = plain[start:covered]
                as_spelt = any(name == text[start:covered] for _, _, name in self._owners[key])
                short = key.isascii() and key.isalpha() and len(key) <= _LONGEST_ACRONYM
                doubtful = key in self._everyday_words or (
                    short and (len(key) < 3 or text[start].islower())
                )
                mentions.append(Mention(start, covered, self.named(key), doubtful, as_spelt))
        return mentions
