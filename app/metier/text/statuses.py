"""Knows the texts that stand in a title's place but name no job: "retired", "n/a", "Temp"."""

from metier.text import languages
from metier.text.accents import fold
from metier.text.normalize import normalize

# So short a text does not tell its language, so all lists apply.
_PHRASES = frozenset(
    fold(normalize(phrase))
    for code in languages.LANGUAGES
    for line in languages.lines(code, "statuses")
    for phrase in line.split(", ")
)
_FIRST_WORDS = frozenset(phrase.split()[0] for phrase in _PHRASES)
_LONGEST_PHRASE = max(len(phrase.split()) for phrase in _PHRASES)


def is_status(normalized: str) -> bool:
    """Whether a text is made only of statuses, placeholders and words for a contract."""
    words = fold(normalized).split()
    if not words or words[0] not in _FIRST_WORDS:
        return False
    # The numbers of leading words that listed phrases can cover.
    reached, furthest = {0}, 0
    for start in range(len(words)):
        if start in reached:
            ends = range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1)
            reached.update(end for end in ends if " ".join(words[start:end]) in _PHRASES)
            furthest = max([furthest, *reached.intersection(ends)])
        if start >= furthest:
            return False
    return len(words) in reached
