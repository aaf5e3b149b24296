"""Titles as employers post them and people mistype them, and texts that are no titles."""

import random
import string
from collections import defaultdict
from pathlib import Path

from metier.text.accents import fold
from metier.text.forms import canonical
from metier.text.normalize import normalize
from metier.training.titles.sources import read_tsv

# How often a training title gets each kind of noise.
_DECORATED = 0.14
_LEVELLED = 0.06
_MISTYPED = 0.07
_UNACCENTED = 0.06
_REORDERED = 0.03

_LEVELS = {
    "en": ("senior {}", "junior {}", "{} ii", "{} i", "{} iii", "experienced {}", "graduate {}"),
    "es": ("{} senior", "{} sénior", "{} junior", "{} júnior", "{} con experiencia"),
    "de": ("senior {}", "junior {}", "erfahrener {}", "{} mit berufserfahrung"),
    "zh": ("高级{}", "资深{}", "初级{}", "中级{}"),
}
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "qwertzuiop", "1234567890")


def read_phrases(path: Path) -> dict[str, list[str]]:
    """Canonical texts by language."""
    phrases = defaultdict(list)
    for row in read_tsv(path):
        phrases[row["language"]].append(canonical(normalize(row["text"]), row["language"]))
    return dict(phrases)


def gibberish(rng: random.Random) -> str:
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
    words = text.split()
    long = [place for place, word in enumerate(words) if len(word) > 5 and word.isascii()]
    if not long:
        return text
    word = words[place := rng.choice(long)]
    at = rng.randrange(1, len(word) - 1)
    slips = (
        word[at + 1],
        word[at + 1] + word[at],
        word[at] * 2 + word[at + 1],
        rng.choice(string.ascii_lowercase) + word[at + 1],
    )
    words[place] = word[:at] + rng.choice(slips) + word[at + 2 :]
    return " ".join(words)


def noisy(text: str, language: str, decorations: dict[str, list[str]], rng: random.Random) -> str:
    """One way in which this canonical title might arrive. Mostly, that is unchanged."""
    if rng.random() < _REORDERED and language == "en" and " " in text:
        field, _, role = text.rpartition(" ")
        text = f"{role} {field}"
    if rng.random() < _MISTYPED:
        text = _mistyped(text, rng)
    if rng.random() < _UNACCENTED and not text.isascii():
        spelled = text.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue").replace("ß", "ss")
        text = rng.choice([fold(text), spelled if language == "de" else fold(text)])
    if rng.random() < _LEVELLED and language in _LEVELS:
        text = rng.choice(_LEVELS[language]).format(text)
    if rng.random() < _DECORATED and language in decorations:
        for phrase in rng.choices(decorations[language], k=rng.choice([1, 1, 1, 2, 2, 3])):
            text = f"{phrase} {text}" if rng.random() < 0.2 else f"{text} {phrase}"
    return text
