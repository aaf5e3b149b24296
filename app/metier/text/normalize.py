"""Three forms of a title, each coarser than the one before.

`normalize` is what a reply shows, `canonical` is what the models read, and `fold` also hides
accents, for spelling-blind features and look-ups.
"""

import html
import re
import unicodedata
from functools import cache, lru_cache
from itertools import takewhile

from opencc import OpenCC

from metier.text import wordlists

HAN = re.compile(r"[\u3400-\u9fff]")
KANA = re.compile(r"[\u3041-\u3096\u30a1-\u30fa]")

_GENDER_LETTER = r"(?:[mwfdxhvia]|div(?:ers|erse)?|gn|männlich|weiblich|(?:fe)?male|hombre|mujer)"
_GENDER_TAG = re.compile(
    rf"(?<![\w&])(?:[mwfdhx]|männlich|weiblich|(?:fe)?male|hombre|mujer)"
    rf"(?:\s?[/|,]\s?{_GENDER_LETTER}\.?){{1,3}}(?![\w&+#])"
    r"|\((?:[mwfd](?:[ -]?[mwfdx]){2}|gn\*?|a|\*)\)"
    r"|\ball(?:e)? ge(?:nders?|schlechter)\b|\b(?:mwd|wmd)\b|男女不限"
)
_GENDER_ENDING = re.compile(
    r"(?<=[^\W\d]{3})(?:[:*_·/]-?|\(-?| ?/ ?-)(?:in(?:nen)?|e?r|e|n|as?|os?|es|ra)(?![\w&+#-])\)?"
    r"|(?:(?<=mann)|(?<=frau)) ?[/*:(] ?-?(?:frau|mann)\b"
)
_GENDER_CAPITAL = re.compile(r"(?<=[a-zäöü]{4})(?<!Linked)In(?:nen)?\b")
_AMOUNT = r"\d[\d.,']{0,12}k?(?: ?(?:-|–|to|bis|a) ?[£$€¥]?\d[\d.,']{0,12}k?)?"
_PAY_AND_HOURS = re.compile(
    rf"(?:(?:[£$€¥]|\b(?:chf|eur|usd) ?){_AMOUNT}"
    rf"|(?<![a-z\d.,']){_AMOUNT} ?(?:[%£$€元]|(?:eur|euros?|chf|h|hrs?|hours|std|stunden|horas)\b))"
    r"(?: ?(?:/|per |pro |an |al )?(?:hr?|hour|ph|year|annum|week|woche|std|monat|mes|año|月)\b)?"
)
_DOT_NET = re.compile(r"\.net(?![a-z])")
_ASCII_BREAK = re.compile(r"[^a-z0-9+#&]+")
_STRAY_SYMBOL = re.compile(r"(?<![a-z+])\++|(?<![a-z])#+|(?<![a-z])&+|&+(?![a-z])")
_SCRIPT_EDGE = re.compile(r"(?<=[a-z0-9+#])(?=[\u3040-\u9fff])|(?<=[\u3040-\u9fff])(?=[a-z0-9])")
_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")

_ABBREVIATIONS = dict(wordlists.pairs("abbreviations"))
_FEMININE_ENDINGS = dict(wordlists.pairs("feminine_endings"))
# The earliest match is the longest ending.
_FEMININE = re.compile(f"(?:{'|'.join(_FEMININE_ENDINGS)})$")
_PLURAL_ENDINGS = dict(wordlists.pairs("plural_endings"))
_PLURAL = re.compile(f"(?:{'|'.join(_PLURAL_ENDINGS)})$")
# Behind these, a Spanish word in -a names a field ("de química") rather than a woman.
_SPANISH_PREPOSITIONS = frozenset({"de", "del", "en", "para"})


class _WordCharacters(dict[int, str]):
    """A `str.translate` table that keeps letters, digits and marks, and drops the invisible."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if category == "Cf" or character in _BLANK_LETTERS or 0xFE00 <= code <= 0xFE0F:
            kept = ""
        else:
            kept = character if category[0] in "LNM" or character in "+#&" else " "
        if code <= 0xFFFF:
            self[code] = kept
        return kept


# Unicode files these as letters, marks or symbols, but they draw nothing.
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_WORD_CHARACTERS = _WordCharacters()


def is_blank(text: str) -> bool:
    """Whether a person would see nothing at all."""
    return all(
        unicodedata.category(c)[0] in "CZ" or c in _BLANK_LETTERS or "\ufe00" <= c <= "\ufe0f"
        for c in text
    )


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    return str(_simplifier().convert(text.replace("\0", " ")))


def normalize(title: str) -> str:
    """Lower-case words without gender tags, pay, hours or punctuation. C++, C# and .NET survive."""
    text = html.unescape(html.unescape(title)) if "&" in title else title
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        if HAN.search(text) and not KANA.search(text):
            text = simplified(text)
    if "In" in text:
        text = _GENDER_CAPITAL.sub("", text)
    text = text.lower()
    if text.isascii() and text.replace(" ", "").isalpha() and "ge" not in text and "w" not in text:
        return " ".join(text.split())
    bare = _PAY_AND_HOURS.sub(" ", _GENDER_ENDING.sub("", _GENDER_TAG.sub(" ", text)))
    return _words(bare) or _words(text) or text.strip()


def _words(text: str) -> str:
    text = _DOT_NET.sub(" dotnet ", text)
    if text.isascii():
        text = _ASCII_BREAK.sub(" ", text)
    else:
        text = _SCRIPT_EDGE.sub(" ", text.translate(_WORD_CHARACTERS))
    if "&" in text or "+" in text or "#" in text:
        text = _STRAY_SYMBOL.sub(" ", text)
    return " ".join(text.split())


def paper_normalize(title: str) -> str:
    """The published system's normalisation: lower case and no punctuation."""
    kept = (" " if unicodedata.category(c)[0] in "PSC" else c for c in title.lower())
    return " ".join("".join(kept).split()) or title


@lru_cache(maxsize=2**16)
def _masculine(word: str) -> str:
    word = _ABBREVIATIONS.get(word, word)
    return _FEMININE.sub(lambda ending: _FEMININE_ENDINGS[ending[0]], word)


@lru_cache(maxsize=2**14)
def _singular(word: str) -> str:
    return _PLURAL.sub(lambda ending: _PLURAL_ENDINGS[ending[0]], word)


def canonical(normalized: str) -> str:
    """One text for a normalized title's genders, Spanish plural and usual abbreviations."""
    words: list[str] = []
    in_field = False
    first = normalized.partition(" ")[0]
    in_plural = first.endswith("s") and _singular(first) != first
    for word in normalized.split():
        in_field = in_field or word in _SPANISH_PREPOSITIONS
        if in_plural and not in_field:
            word = _singular(word)
        plain = word if in_field and word[-1] == "a" else _masculine(word)
        if not words or words[-1] != plain:  # "Koch/Köchin" is one word
            words.append(plain)
    return " ".join(words)


def fold(text: str) -> str:
    """Make "bäcker", "baecker" and "backer" equal. Only Latin letters lose their marks."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFD", text.replace("ß", "ss"))
        text = unicodedata.normalize("NFC", _ACCENT.sub("", decomposed))
    return text.replace("ae", "a").replace("oe", "o").replace("ue", "u")


def style(title: str) -> tuple[bool, bool]:
    """Whether a title is in a feminine form, and whether it is in traditional script."""
    if not title.isascii() and HAN.search(title):
        return False, simplified(title) != title
    role = takewhile(lambda word: word not in _SPANISH_PREPOSITIONS, title.lower().split())
    return any(map(_is_feminine, role)), False


@lru_cache(maxsize=2**16)
def _is_feminine(word: str) -> bool:
    return _FEMININE.search(word) is not None
