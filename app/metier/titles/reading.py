"""Reads a batch of titles: their core, language, grade, level and vectors."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from metier.catalog.types import Catalog
from metier.encoders.profiles import TitleModel
from metier.encoders.table import NgramTable
from metier.results import Level, Query
from metier.runtime.vectors import Floats, quantized_unit
from metier.search.queries import ExactKeys, Queries
from metier.text import grades, language, seniority
from metier.text.forms import canonical
from metier.text.languages import ENGLISH, LANGUAGES
from metier.text.normalize import normalize
from metier.text.statuses import is_status
from metier.titles.parser import Parts, TitleParser

# The weight of a team or department that was cut off, beside the core's 1. Chosen by title MAP.
_UNIT_WEIGHT = 0.5
# A word is English if at least this share of the catalog's titles that have it are English.
_ENGLISH_SHARE = 0.2


class _Title(NamedTuple):
    """One title, as far as it can be read without its language."""

    parts: Parts
    grade: grades.Grade | None
    words: str
    """What the models read, normalized: the core without the grade, or else the whole title."""


def _level(text: str, title: _Title, plain: str, code: str) -> Level | None:
    """A word of rank in the core counts first, then the grade, then a rank that stands apart."""
    cut_off, by_grade = title.parts.cut_off, title.grade.level if title.grade else None
    if found := seniority.level(plain, code):
        return by_grade if cut_off and seniority.is_side_remark(found, text, code) else found
    if by_grade or not cut_off:
        return by_grade
    if found := seniority.level_across_the_cut(text, plain, code):
        return found
    # The core's language need not be that of the rest: "Data Analyst (Praktikum)".
    for other in LANGUAGES:
        if other != ENGLISH and (found := seniority.level_apart(cut_off, other)):
            return None if seniority.is_side_remark(found, text, other) else found
    return None


def _keys(languages: Sequence[str], texts: Iterable[Iterable[str]]) -> ExactKeys:
    rows = enumerate(zip(texts, languages, strict=True))
    return ExactKeys((row, text, code) for row, (own, code) in rows for text in own)


def _with_units(model: TitleModel, vectors: Floats, units: Sequence[str]) -> Floats:
    """Turns each vector a little towards its title's team or department, if it names one."""
    if rows := [row for row, unit in enumerate(units) if unit]:
        named = model.alias_encoder.encode([normalize(units[row]) for row in rows], as_query=True)
        weights = _UNIT_WEIGHT * ~model.job_detector.names_no_job(named)
        vectors[rows] = quantized_unit(vectors[rows] + weights[:, None] * named)
    return vectors


class TitleReader:
    """Turns titles as people write them into `Queries`."""

    def __init__(self, table: NgramTable, builtin: Catalog, parser_weights: Path) -> None:
        """The table detects languages. The built-in catalog tells which wordings are known."""
        self._table = table
        self._parser = TitleParser(parser_weights)
        self._forms = {form.lower() for title in builtin.titles for form in title.forms}
        self._listed: dict[str, tuple[str, ...]] = {}
        for title in builtin.titles:
            for text, _ in title.plain_forms():
                if title.language not in (known := self._listed.get(text, ())):
                    self._listed[text] = (*known, title.language)
        everywhere = Counter(" ".join(self._listed).split())
        english = Counter(
            " ".join(t for t, codes in self._listed.items() if ENGLISH in codes).split()
        )
        self._english_words = {
            word for word, count in english.items() if count >= _ENGLISH_SHARE * everywhere[word]
        }

    def _known_in(self, normalized: str) -> tuple[str, ...]:
        if listed := self._listed.get(normalized):
            return listed
        return (ENGLISH,) if self._english_words.issuperset(normalized.split()) else ()

    def _languages(self, texts: Sequence[str], cores: Sequence[str]) -> list[str]:
        """`cores` are normalized."""
        logits, known = self._table.language_logits(cores), [*map(self._known_in, cores)]
        return language.of_titles(texts, cores, logits, NgramTable.languages, known)

    def languages(self, texts: Sequence[str]) -> list[str]:
        """The language of each short text."""
        return self._languages(texts, [normalize(text) for text in texts]) if texts else []

    def _title(self, text: str, normalized: str, parts: Parts) -> _Title:
        grade = grades.find(parts.core)
        if grade and grade.text.isdigit() and not grades.find(text):
            grade = None  # the cut went through a phrase such as "3 shifts"
        if normalized in self._listed:
            return _Title(parts._replace(core=parts.core or text), grade, normalized)
        bare = grade.rest if grade and any(map(str.isalpha, grade.rest)) else parts.core
        words = normalized if bare in (text, "") else normalize(bare)
        if is_status(normalized) or (
            words != normalized and words not in self._listed and is_status(words)
        ):
            parts = parts._replace(core="")
        return _Title(parts, grade or grades.on_a_scale(parts.cut_off), words)

    def _parse(self, texts: Sequence[str], normalized: Sequence[str]) -> list[_Title]:
        """The catalog's own titles are clean, and skip the parser."""
        unknown = [text for text in dict.fromkeys(texts) if text.lower() not in self._forms]
        parsed = dict(zip(unknown, self._parser.parse(unknown), strict=True))
        return [
            self._title(text, whole, parsed.get(text) or Parts(text))
            for text, whole in zip(texts, normalized, strict=True)
        ]

    def read(
        self,
        model: TitleModel,
        texts: Sequence[str],
        languages: Sequence[str | None] = (),
        contexts: Sequence[str | None] = (),
        *,
        parse: bool = True,
    ) -> Queries:
        """Reads one title or more. `languages` and `contexts` have the caller's, or None.

        Without `parse`, each text is read whole. That is for the names of skills.
        """
        normalized = [normalize(text) for text in texts]
        if parse:
            titles = self._parse(texts, normalized)
        else:
            titles = [_Title(Parts(a), None, b) for a, b in zip(texts, normalized, strict=True)]
        words, cores = [title.words for title in titles], [title.parts.core for title in titles]
        # A caller names one language for a whole sheet, so the detected one chooses the rules.
        detected = self._languages(texts, words)
        plain = [canonical(*pair) for pair in zip(words, detected, strict=True)]
        levels = [_level(*row) for row in zip(texts, titles, plain, detected, strict=True)]
        vectors = model.job_detector.encode(plain, as_query=True)
        has_core = np.array([any(map(str.isalpha, core)) for core in cores])
        looks_like_job = has_core & ~model.job_detector.names_no_job(vectors)

        if model.base is model.job_detector:
            vectors = _with_units(model, vectors, [title.parts.unit for title in titles])
            prepared = plain
            rows = zip(normalized, words, plain, detected, strict=True)
            whole = [core if a == b else canonical(a, code) for a, b, core, code in rows]
        else:
            # The published system reads the whole title.
            normalized = [model.normalize(text) for text in texts]
            whole = [model.base.prepare(*pair) for pair in zip(normalized, detected, strict=True)]
            words, prepared = normalized, whole
        exact = [{*pair} for pair in zip(normalized, whole, strict=True)]
        loose = [
            {core, text, model.base.mend(text)} - own
            for core, text, own in zip(words, prepared, exact, strict=True)
        ]
        return Queries(
            model=model,
            texts=texts,
            cores=cores,
            units=[title.parts.unit for title in titles],
            grades=[title.grade.text if title.grade else None for title in titles],
            levels=levels,
            contexts=contexts or [None] * len(texts),
            normalized=normalized,
            prepared=prepared,
            languages=[a or b for a, b in zip(languages or detected, detected, strict=True)],
            seniorities=[None if level == "mid" else level for level in levels],
            looks_like_job=looks_like_job,
            settled=np.zeros(len(texts), bool),
            keys=_keys(detected, exact),
            mended_keys=_keys(detected, loose),
            encoded={model.job_detector.name: vectors},
        )


def describe(queries: Queries, query: int) -> Query:
    """What a reply says about how one of the titles was read."""
    return Query(
        text=queries.texts[query],
        normalized=queries.normalized[query],
        language=queries.languages[query],
        seniority=queries.seniorities[query],
        core=queries.cores[query],
        grade=queries.grades[query],
        level=queries.levels[query],
    )
