"""The languages that Metier knows. Each is one folder of word lists, and none needs every list.

A language's lists apply only to its own texts. English is the exception: titles in every country
borrow its words ("Sr. Buchhalter"), so its lists apply beside those of any language.

The title model was trained on text with the abbreviations and endings replaced. Measure it after
a change to those lists.
"""

from pathlib import Path

LANGUAGES = ("en", "es", "de", "zh")
ENGLISH = "en"
_FOLDER = Path(__file__).parent


def lines(language: str, name: str) -> list[str]:
    """The entries of one language's list, without comments. A list that it lacks is empty."""
    path = _FOLDER / language / f"{name}.txt"
    if language not in LANGUAGES or not path.exists():
        return []
    text = path.read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("# ")]


def pairs(language: str, name: str) -> list[tuple[str, str]]:
    """The entries of a list whose lines read `key -> value`."""
    split = (line.partition(" -> ") for line in lines(language, name))
    return [(key, value) for key, _, value in split]


def pairs_with_english(language: str, name: str) -> list[tuple[str, str]]:
    """The entries that apply to a title in this language: its own, then the English ones."""
    return [pair for code in dict.fromkeys([language, ENGLISH]) for pair in pairs(code, name)]
