"""Tells text that draws nothing."""

import unicodedata

# Unicode files these as letters, marks or symbols, but they draw nothing.
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


def is_invisible(character: str) -> bool:
    """Whether a character leaves no trace in a word, as a soft hyphen does."""
    return (
        unicodedata.category(character) == "Cf"
        or character in _BLANK_LETTERS
        or "\ufe00" <= character <= "\ufe0f"
    )


def is_blank(text: str) -> bool:
    """Whether a person would see nothing at all."""
    return all(unicodedata.category(c)[0] in "CZ" or is_invisible(c) for c in text)
