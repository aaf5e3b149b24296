"""Finds the correction that holds for a title: its own, or that of a close variant."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from metier.catalog.corrections import Entry, plain
from metier.results import Level
from metier.search.queries import Queries
from metier.text.forms import canonical, spellings
from metier.text.normalize import normalize

# The steps of one career. An intern, a lead or an executive has another job.
_STEPS = (None, "junior", "mid", "senior")
_STEP_WORDS = re.compile(r"\b(?:junior|jr|mid(?: ?level)?|s[eé]nior|sr)\b|初级|中级|高级|资深")
_NUMBER = re.compile(r"\d+|\b[ivx]+\b")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
# Corrections are read so many at a time, which bounds the memory of their vectors.
_CHUNK = 5000

ReadTitles = Callable[[Sequence[str]], Queries]


@dataclass(frozen=True, slots=True)
class Grade:
    """A step on a scale: `L4` is 4 on the scale `l`, and `III` is 3 on the scale without a name."""

    scale: str
    number: int

    @classmethod
    def of(cls, written: str) -> "Grade":
        """From a grade as written. A letter after the number, as in `E 9a`, is left out."""
        text = normalize(written)
        if not (found := _NUMBER.search(text)):  # such as "Grade B"
            return cls(scale=text[:-1].strip(), number=ord(text[-1]))
        number = _ROMAN.index(found[0]) + 1 if found[0] in _ROMAN else 0
        number = int(found[0]) if found[0].isdecimal() else number
        return cls(scale=text[: found.start()].strip(), number=number)


@dataclass(frozen=True, slots=True)
class Wording:
    """A title, taken apart into what all its variants share and what tells them apart."""

    written: str
    """Without differences of case and spacing."""
    normalized: str
    """All its words, without gender tags, pay and punctuation."""
    stems: frozenset[str]
    """Its core without grade and step, in each usual spelling. Variants share one of these."""
    unit: str
    """The team or department that stood beside the core, if any."""
    level: Level | None
    grade: Grade | None

    @classmethod
    def of(cls, queries: Queries, query: int) -> "Wording":
        """From one of the titles that have been read."""
        text, level, grade = queries.texts[query], queries.levels[query], queries.grades[query]
        whole = stem = normalize(queries.cores[query] or text)
        if grade:
            stem = re.sub(rf"(?<![a-z\d]){re.escape(normalize(grade))}(?![a-z\d])", " ", stem)
        if level and level in _STEPS:
            stem = _STEP_WORDS.sub(" ", stem)
        stem, language = " ".join(stem.split()) or whole, queries.languages[query]
        forms = (stem, canonical(stem, language))
        return cls(
            written=plain(text),
            normalized=normalize(text),
            unit=normalize(queries.units[query]),
            stems=frozenset(one for form in forms for one in spellings(form, language)),
            level=level,
            grade=Grade.of(grade) if grade else None,
        )

    def is_variant_of(self, other: "Wording") -> bool:
        """Whether the two differ at most in decoration, grade and step."""
        return not self.stems.isdisjoint(other.stems)

    def covers_unit_of(self, other: "Wording") -> bool:
        """Whether the other's team leaves it the same job. "Manager" alone does not say which."""
        is_specific = self.grade is not None or all(" " in stem for stem in self.stems)
        return self.unit == other.unit or (is_specific and not self.unit)

    def is_same_as(self, other: "Wording") -> bool:
        """Whether the two differ only in case, punctuation, pay or gender tags."""
        return self.written == other.written or self.normalized == other.normalized

    def has_rank_of(self, other: "Wording") -> bool:
        """Whether the two state the same level and grade."""
        return (self.level, self.grade) == (other.level, other.grade)


def wordings(read: ReadTitles, texts: Sequence[str]) -> Iterator[Wording]:
    """Reads titles, and takes each apart."""
    for first in range(0, len(texts), _CHUNK):
        queries = read(texts[first : first + _CHUNK])
        yield from (Wording.of(queries, query) for query in range(len(queries)))


def _grade_distance(first: Grade | None, second: Grade | None) -> float:
    if first is None or second is None or first.scale != second.scale:
        return 0 if first == second else float("inf")
    return abs(first.number - second.number)


class CorrectionIndex:
    """One version of a catalog's corrections, by context and stem."""

    def __init__(self, entries: Sequence[Entry], read: ReadTitles) -> None:
        self._entries = entries
        self._wordings = list(wordings(read, [entry.title for entry in entries]))
        self._rows: dict[tuple[str, str], list[int]] = defaultdict(list)
        for row, (entry, wording) in enumerate(zip(entries, self._wordings, strict=True)):
            for text in {wording.written, wording.normalized, *wording.stems}:
                self._rows[plain(entry.context), text].append(row)

    def closest(self, asked: Wording, context: str | None) -> list[tuple[Entry, Wording]]:
        """The corrections of a title and of its variants that hold in a context, closest first."""
        rows = {
            row
            for within in {"", plain(context)}
            for text in (asked.written, asked.normalized, *asked.stems)
            for row in self._rows.get((within, text), ())
            if self._wordings[row].is_same_as(asked) or self._wordings[row].covers_unit_of(asked)
        }

        def distance(row: int) -> tuple[float, ...]:
            own = self._wordings[row]
            return (
                own.written != asked.written,
                own.normalized != asked.normalized,
                own.unit != asked.unit,
                not own.has_rank_of(asked),
                self._entries[row].context is None,
                own.level != asked.level,
                _grade_distance(own.grade, asked.grade),
                -row,
            )

        return [(self._entries[row], self._wordings[row]) for row in sorted(rows, key=distance)]


def carries_over(
    corrected: Wording, asked: Wording, role: Sequence[Wording], others: Sequence[Wording]
) -> bool:
    """Whether a correction also holds for a variant that has another level or grade.

    It does not where a user's roles tell the two apart. `role` has the titles of the role that the
    correction names, and `others` those of the roles near it and near the asked title.
    """
    rivals = [one for one in others if any(map(one.is_variant_of, (asked, *role)))]
    if corrected.level != asked.level:
        has_one_level = bool(role) and all(one.level and one.level != asked.level for one in role)
        are_steps = corrected.level in _STEPS and asked.level in _STEPS
        return are_steps and not rivals and not has_one_level
    scales = {one.grade.scale for one in (corrected, asked) if one.grade}
    return not any(one.grade and one.grade.scale in scales for one in rivals)
