"""Mends a word that the model has never seen and that is one slip away from a common one."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from metier.encoders.table import NgramTable
from metier.runtime.caches import cache_by_word
from metier.text.forms import spellings

# Common words of job titles, the most frequent first.
FILE = "words.txt"
# Shorter words have too many neighbours, and longer ones keep their meaning despite a slip.
LENGTHS = range(5, 31)


class Speller:
    """Restores the accents of common words, and mends one slip in a word that the table lacks."""

    def __init__(self, folder: Path, table: NgramTable) -> None:
        words = (folder / FILE).read_text(encoding="utf-8").split()
        self._table = table
        self._common = frozenset(words)
        # From a spelling without accents to the most frequent word that has it. "baecker" is one
        # for "bäcker", unless it is a word itself.
        self._spelling = {spellings(word, "de")[-1]: word for word in reversed(words)}
        self._spelling |= {table.plain(word): word for word in reversed(words)}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for plain in dict.fromkeys(
            table.plain(typed) for word in words for typed in spellings(word, "de")
        ):
            self._by_initial[plain[0]].append(plain)
        self._mend = cache_by_word(self._nearest)

    def _nearest(self, word: str) -> str:
        if not word.isalpha() or not (plain := self._table.plain(word)).isascii():
            return word
        if plain in self._spelling:
            return self._spelling[plain]
        similar = self._by_initial.get(plain[0], [])
        found = process.extract(plain, similar, scorer=OSA.distance, score_cutoff=1)
        if not found or self._table.knows_word(word):
            return word
        # Unless it is a plural's, the last letter is the least likely to be the slip.
        best = min(found, key=lambda one: plain[-1] not in (one[0][-1], "s"))
        return self._spelling[best[0]]

    def _accented(self, word: str) -> str:
        return self._spelling.get(self._table.plain(word), word)

    def _respelt(self, text: str, respell: Callable[[str], str]) -> str:
        """Applies `respell` to each word that is not common, and neither too short nor too long."""
        return " ".join(
            word if word in self._common or len(word) not in LENGTHS else respell(word)
            for word in text.split(" ")
        )

    def with_accents(self, text: str) -> str:
        """A canonical text, with the accents and umlauts of common words restored. Typos stay."""
        return self._respelt(text, self._accented)

    def mend(self, text: str) -> str:
        """A canonical title, with each word as the model knows it."""
        return self._respelt(text, self._mend)
