"""Finds the names of skills in a text, with their places."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import ahocorasick

from metier.catalog.types import Skill
from metier.text import languages
from metier.text.languages import ENGLISH, LANGUAGES
from metier.text.normalize import simplified

_FIRST_CJK = "\u2e80"
_QUALIFIER = re.compile(r" \([^()]*\)$")
_WORD = r"[a-z0-9ß-ɏ+#]"
_REST_OF_WORD = re.compile(rf"{_WORD}{{0,30}}")
# What may follow a name within one word, such as a plural, by the language of the name.
_ENDINGS = {
    language: re.compile("|".join(languages.lines(language, "name_endings")))
    for language in LANGUAGES
}
_VERSION = re.compile(r"\d{1,4}")
_SHORTEST_WITH_ENDING, _SHORTEST_WITH_VERSION = 4, 3
# "sap" and "cad" are words too.
_LONGEST_ACRONYM = 3
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z])")
_PRODUCT = re.compile(r"[A-Z][A-Za-z]*(?:[ -][A-Z0-9]|\.)[A-Za-z0-9]*")
_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_CONJUNCTIONS = [word for code in LANGUAGES for word in languages.lines(code, "conjunctions")]
_JOINT = re.compile(
    rf"(?<={_WORD})(?: {{1,2}}(?:{'|'.join(_CONJUNCTIONS)}|&) | ?/ ?| , )(?={_WORD})"
)
_WORDS_AFTER = re.compile(rf"({_WORD}{{1,40}})((?: {_WORD}{{1,40}}){{0,2}})")
_SHORTEST_SHARED = 4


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
    """A name in lower case, without accents, hyphens or spare blanks."""
    return " ".join(name.translate(_PLAIN).split())


def spellings(name: str) -> set[str]:
    """A name with and without a qualifier, since ESCO writes "Java (computer programming)"."""
    return {name, _QUALIFIER.sub("", name) or name}


def _variants(name: str) -> set[str]:
    """As people also type it: "PowerBI", "Power Point", "Node JS", "Qualitaetssicherung"."""
    found = {name.translate(_DIGRAPHS)}
    if _PRODUCT.fullmatch(name):
        found |= {re.sub("[ .-]", "", name), name.replace(".", " ")}
    elif name.isalpha():
        found.add(_CAMEL_HUMP.sub(" ", name))
    return found - {name}


def _same_letters(written: str, name: str) -> bool:
    """People leave accents out, but add none, and an umlaut makes another word: "verfügen"."""
    if written.isascii() and name.isascii():
        return True
    pairs = zip(written.lower(), name.lower(), strict=False)
    return not any(a != b and ("à" <= a <= "ÿ" or b in "äöü") for a, b in pairs)


class _Name(NamedTuple):
    rank: int
    """0 for a label, 1 for an alias, 2 for a variant of either."""
    row: int
    spelling: str
    language: str


@dataclass(frozen=True, slots=True)
class Mention:
    """A skill's name in a text."""

    start: int
    end: int
    skills: tuple[int, ...]
    """The rows of the skills with this name, those that have it as their label first."""
    name: str
    """As the catalog spells it."""
    doubtful: bool
    """The name is an everyday word too, or a letter or two."""
    as_spelt: bool
    """The text has the name's own capitals."""
    shared: bool = False
    """The rest of the name is its neighbour's: "project" in "project and risk management"."""


class NameMatcher:
    """Finds skills by any of their names, whatever the case."""

    def __init__(self, skills: Sequence[Skill], everyday_words: frozenset[str]) -> None:
        """`everyday_words` are the keys of names that have another common meaning."""
        self._skills = skills
        self._everyday_words = everyday_words
        owners: dict[str, list[_Name]] = defaultdict(list)
        for row, skill in enumerate(skills):
            for language, names in skill.names.items():
                for number, name in enumerate(names):
                    for spelling in spellings(name):
                        forms = {spelling: min(number, 1)} | dict.fromkeys(_variants(spelling), 2)
                        for form, rank in forms.items():
                            owners[name_key(form)].append(_Name(rank, row, form, language))
        owners.pop("", None)
        self._owners = {key: sorted(names) for key, names in owners.items()}
        self._automaton = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
        for key in owners:
            self._automaton.add_word(key)
        self._automaton.make_automaton()

    def named(self, name: str) -> tuple[int, ...]:
        """The skills that have just this name."""
        return tuple(dict.fromkeys(found.row for found in self._owners.get(name_key(name), ())))

    def _is_foreign(self, name: _Name, language: str | None) -> bool:
        """Texts borrow English names, but the Spanish "red" is no word of an English text."""
        borrowed = name.language in (language, ENGLISH) or name.spelling[0] >= _FIRST_CJK
        return not borrowed and language in self._skills[name.row].names

    def _fits(self, name: _Name, written: str, ending: str, language: str | None) -> bool:
        if self._is_foreign(name, language) or not _same_letters(written, name.spelling):
            return False
        if not ending:
            return True
        if _VERSION.fullmatch(ending):  # C++17, HTML5
            return len(written) >= _SHORTEST_WITH_VERSION and not written[-1].isdigit()
        # "APIs" is a plural, but "Leeds" is not that of LEED.
        can_inflect = written == name.spelling if name.spelling.isupper() else True
        long_enough = len(written) >= _SHORTEST_WITH_ENDING - name.spelling.isupper()
        endings = _ENDINGS.get(name.language, _ENDINGS[ENGLISH])
        return can_inflect and long_enough and endings.fullmatch(ending) is not None

    def _mention(self, start: int, written: str, names: list[_Name], shared: bool) -> Mention:
        # SWIFT is a payment network, and Swift a programming language.
        names = [name for name in names if name.spelling == written] or names
        key = name_key(names[0].spelling)
        short = key.isascii() and key.isalpha() and len(key) <= _LONGEST_ACRONYM
        return Mention(
            start=start,
            end=start + len(written),
            skills=tuple(dict.fromkeys(name.row for name in names)),
            name=names[0].spelling,
            doubtful=key in self._everyday_words or (short and (len(key) < 3 or key == written)),
            as_spelt=any(name.spelling == written for name in names),
            shared=shared,
        )

    def _whole_names(self, text: str, plain: str, language: str | None) -> Iterator[Mention]:
        spans = []
        for last, length in self._automaton.iter(plain):
            start = last + 1 - length
            pair = plain[max(start - 1, 0) : start + 1]
            if not (start and pair.isalnum() and max(pair) < _FIRST_CJK):
                spans.append((start, -last - 1))
        covered = 0
        for start, end in ((start, -negated) for start, negated in sorted(spans)):
            if start < covered:
                continue
            rest = _REST_OF_WORD.match(plain, end) if plain[end - 1] < _FIRST_CJK else None
            written, ending = text[start:end], rest[0] if rest else ""
            names = self._owners[plain[start:end]]
            if fitting := [name for name in names if self._fits(name, written, ending, language)]:
                covered = end
                yield self._mention(start, written, fitting, shared=False)

    def _shared_names(self, text: str, plain: str, language: str | None) -> Iterator[Mention]:
        """The halves of "data and risk analysis", "Lohn- und Finanzbuchhaltung", "SAP FI/CO"."""
        for joint in _JOINT.finditer(plain):
            *before, left = plain[max(0, joint.start() - 80) : joint.start()].split(" ")
            if not (after := _WORDS_AFTER.match(plain, joint.end())):
                continue
            right, following = after[1], after[2].split()
            if text[joint.start()] == "-":
                as_left = [left + right[cut:] for cut in range(2, len(right) - _SHORTEST_SHARED)]
            else:
                as_left = [" ".join([left, *following[:n]]) for n in range(len(following), 0, -1)]
            as_right = [" ".join([*before[-n:], right]) for n in (3, 2, 1) if len(before) >= n]
            halves = ((joint.start() - len(left), left, as_left), (joint.end(), right, as_right))
            for start, half, keys in halves:
                owners = next(filter(None, map(self._owners.get, keys)), [])
                if names := [name for name in owners if not self._is_foreign(name, language)]:
                    yield self._mention(start, text[start : start + len(half)], names, shared=True)

    def find(self, text: str, language: str | None = None) -> list[Mention]:
        """Whole words in the order of the text, and the longest name where several overlap.

        With the text's `language`, a skill's names in other languages but English do not count.
        """
        if not self._owners:
            return []
        plain = text.translate(_PLAIN)
        whole = list(self._whole_names(text, plain, language))
        taken = {at for mention in whole for at in range(mention.start, mention.end)}
        # A half may be a name itself, but no part of a longer one unless a slash parts them.
        halves = (
            half
            for half in self._shared_names(text, plain, language)
            if (half.start - 1 not in taken or text[half.start - 1] == "/")
            and half.end not in taken
        )
        by_span = {(mention.start, mention.end): mention for mention in [*whole, *halves]}
        return [by_span[span] for span in sorted(by_span)]
