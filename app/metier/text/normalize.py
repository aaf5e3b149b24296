"""Turns a title as written into plain lower-case words, in any language."""

import html
import re
import unicodedata
from functools import cache

from opencc import OpenCC

from metier.schemas.blank import is_invisible

HAN = re.compile(r"[\u3400-\u9fff]")
KANA = re.compile(r"[\u3041-\u3096\u30a1-\u30fa]")
OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\uac00-\ud7af]")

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
# Most titles are plain words, and few tags have no symbol.
_MAY_HAVE_TAG_OR_PAY = re.compile(r"[^\w -]|[\d_]|alle? ge|mwd|wmd|男女")
_DOT_NET = re.compile(r"\.net(?![a-z])")
_ASCII_BREAK = re.compile(r"[^a-z0-9+#&]+")
_STRAY_SYMBOL = re.compile(r"(?<![a-z+])\++|(?<![a-z])#+|(?<![a-z])&+|&+(?![a-z])")
_SCRIPT_EDGE = re.compile(r"(?<=[a-z0-9+#])(?=[\u3040-\u9fff])|(?<=[\u3040-\u9fff])(?=[a-z0-9])")


class _WordCharacters(dict[int, str]):
    """A `str.translate` table that keeps letters, digits and marks, and drops the invisible."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if is_invisible(character):
            kept = ""
        else:
            kept = character if category[0] in "LNM" or character in "+#&" else " "
        if code <= 0xFFFF:
            self[code] = kept
        return kept


_WORD_CHARACTERS = _WordCharacters()


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    """Chinese text in simplified characters."""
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
    if not _MAY_HAVE_TAG_OR_PAY.search(text):
        plain = text.isascii() and "-" not in text
        return " ".join(text.split()) if plain else _words(text) or text.strip()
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
