"""Titles as boards shorten them and people mistype them, and texts that are no titles."""

import random
import re
import string
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from metier.text.accents import fold
from metier.text.forms import canonical, spellings
from metier.text.normalize import normalize
from metier.training.titles.sources import read_tsv

# How often a training title gets each kind of noise. These are guesses at what is left of real
# noise once the title parser has found the core. About two titles in three stay clean.
_WRONG_LANGUAGE = 0.04
_REORDERED = 0.03
_SHORTENED = 0.13
_MISTYPED = 0.04
_UNACCENTED = 0.12
_LEVELLED = 0.05
_GRADED = 0.03
_DECORATED = 0.07
# In a shortened title: the chance of a word that has a usual short form, and of any other.
_USUAL_SHORT_FORM = 0.75
_INVENTED_SHORT_FORM = 0.2

_LEVELS = {
    "en": ("senior {}", "junior {}", "{} senior", "experienced {}", "graduate {}", "principal {}"),
    "es": ("{} senior", "{} sénior", "{} junior", "{} júnior", "{} con experiencia", "{} ssr"),
    "de": ("senior {}", "junior {}", "erfahrener {}", "{} mit berufserfahrung"),
    "zh": ("高级{}", "资深{}", "初级{}", "中级{}"),
}
_GRADES = {
    "en": ("i", "ii", "iii", "iv", "{}", "l{}", "ic{}", "level {}", "band {}", "grade {}", "gs {}"),
    "es": ("i", "ii", "iii", "{}", "n{}", "nivel {}", "grupo {}", "categoría {}"),
    "de": ("i", "ii", "iii", "eg {}", "e{}", "a{}", "stufe {}", "level {}"),
    "zh": ("p{}", "t{}", "m{}", "l{}", "{} 级"),
}
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "qwertzuiop", "1234567890")
_VOWEL = re.compile("[aeiouäöüáéíóú]")
_DOUBLED = re.compile(r"(.)\1")
# Payroll systems leave these out.
_LINKING_WORDS = frozenset({"of", "and", "de", "del", "en", "y", "für", "und", "im", "der"})


def gibberish(rng: random.Random) -> str:
    """A few words of random letters, digits or neighbouring keys."""

    def word() -> str:
        kind, length = rng.random(), rng.randint(3, 9)
        if kind < 0.35:
            return "".join(rng.choices(string.ascii_lowercase, k=length + 1))
        if kind < 0.55:
            return "".join(rng.choices(string.digits, k=length - 2))
        if kind < 0.62:
            return rng.choice(string.ascii_lowercase) * length
        row = rng.choice(_KEYBOARD)
        start = rng.randrange(len(row) - 3)
        return (
            row[start : start + length + 1] if kind < 0.8 else "".join(rng.choices(row, k=length))
        )

    return " ".join(word() for _ in range(rng.randint(1, 3)))


def _mistyped(text: str, rng: random.Random) -> str:
    """With a letter of one long word dropped, swapped, doubled or replaced."""
    words = text.split()
    long = [index for index, word in enumerate(words) if len(word) > 5 and word.isascii()]
    if not long:
        return text
    word = words[index := rng.choice(long)]
    at = rng.randrange(1, len(word) - 1)
    slips = (
        word[at + 1],
        word[at + 1] + word[at],
        word[at] * 2 + word[at + 1],
        rng.choice(string.ascii_lowercase) + word[at + 1],
    )
    words[index] = word[:at] + rng.choice(slips) + word[at + 2 :]
    return " ".join(words)


def _invented_short_form(word: str, rng: random.Random) -> str:
    """A long word clipped before a vowel ("debit"), or without its vowels ("anlyst")."""
    if len(word) < 7 or not word.isalpha() or not fold(word).isascii():
        return word
    ends = [vowel.start() for vowel in _VOWEL.finditer(word, 4, len(word) - 2)]
    if ends and rng.random() < 0.65:
        return word[: rng.choice(ends)]
    return _DOUBLED.sub(r"\1", word[0] + _VOWEL.sub("", word[1:]))


@dataclass
class Noise:
    """Makes a clean title look as it might arrive. Its word lists are by language."""

    # Places, pay and hours, in canonical form.
    decorations: dict[str, list[str]]
    # For a canonical word or phrase, its usual short forms.
    shorthand: dict[str, dict[str, list[str]]]

    @classmethod
    def read(cls, folder: Path) -> "Noise":
        """Read the word lists in the repository's `data/noise`."""
        decorations = defaultdict(list)
        for row in read_tsv(folder / "decorations.tsv"):
            decorations[row["language"]].append(canonical(normalize(row["text"]), row["language"]))
        shorthand: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for row in read_tsv(folder / "shorthand.tsv"):
            full = canonical(normalize(row["full"]), row["language"])
            shorthand[row["language"]].setdefault(full, []).append(normalize(row["short"]))
        return cls(decorations=dict(decorations), shorthand=dict(shorthand))

    def phrases(self) -> list[str]:
        """Every listed phrase that the noise can put into a title."""
        lists = [
            *self.decorations.values(),
            *(short for words in self.shorthand.values() for short in words.values()),
        ]
        return [phrase for phrases in lists for phrase in phrases]

    def shortened(self, text: str, language: str, rng: random.Random) -> str:
        """A canonical title as an HR system might abbreviate it."""
        usual, words, short = self.shorthand.get(language, {}), text.split(), []
        while words:
            length = next((n for n in (4, 3, 2) if " ".join(words[:n]) in usual), 1)
            phrase, words = " ".join(words[:length]), words[length:]
            if phrase in usual and rng.random() < _USUAL_SHORT_FORM:
                short.append(rng.choice(usual[phrase]))
            elif length == 1 and phrase != text and rng.random() < _INVENTED_SHORT_FORM:
                short.append(_invented_short_form(phrase, rng))
            elif phrase not in _LINKING_WORDS:
                short.append(phrase)
        # In serving, too, the abbreviations that have only one meaning are written out again.
        return canonical(" ".join(short), language) or text

    def apply(self, text: str, normalized: str, language: str, rng: random.Random) -> str:
        """One way in which a title might reach the model. `text` is its canonical form."""
        if language and rng.random() < _WRONG_LANGUAGE:
            text = canonical(normalized, rng.choice(("en", "en", "es", "de")))
        if language == "en" and " " in text and rng.random() < _REORDERED:
            field, _, role = text.rpartition(" ")
            text = f"{role} {field}"
        if language in self.shorthand and rng.random() < _SHORTENED:
            text = self.shortened(text, language, rng)
        elif rng.random() < _MISTYPED:
            text = _mistyped(text, rng)
        if not text.isascii() and rng.random() < _UNACCENTED:
            # The table ignores accents, so it has only to learn the last spelling: ae, oe and ue.
            text = spellings(text, language)[-1 if rng.random() < 0.8 else 0]
        if language in _LEVELS and rng.random() < _LEVELLED:
            text = rng.choice(_LEVELS[language]).format(text)
        if language in _GRADES and rng.random() < _GRADED:
            text = f"{text} {rng.choice(_GRADES[language]).format(rng.randint(1, 9))}"
        if language in self.decorations and rng.random() < _DECORATED:
            for phrase in rng.choices(self.decorations[language], k=rng.choice([1, 1, 1, 2])):
                text = f"{phrase} {text}" if rng.random() < 0.2 else f"{text} {phrase}"
        return text
