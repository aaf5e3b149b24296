"""Reads a batch of titles: their normal form, language, level and vectors."""

from collections.abc import Sequence

import numpy as np

from metier.catalog.types import Catalog
from metier.encoders.profiles import TitleModel
from metier.encoders.table import NgramTable
from metier.results import Query
from metier.search.queries import ExactKeys, Queries
from metier.text import language
from metier.text.forms import canonical
from metier.text.normalize import normalize
from metier.text.seniority import seniority


class TitleReader:
    """Turns titles as people write them into `Queries`."""

    def __init__(self, table: NgramTable, builtin: Catalog) -> None:
        """The table detects languages, and a wording of the built-in catalog settles one."""
        self._table = table
        self._listed: dict[str, tuple[str, ...]] = {}
        for title in builtin.titles:
            for text in map(normalize, title.forms):
                if title.language not in (known := self._listed.get(text, ())):
                    self._listed[text] = (*known, title.language)

    def _languages(self, texts: Sequence[str], normalized: Sequence[str]) -> list[str]:
        listed = [self._listed.get(text, ()) for text in normalized]
        logits = self._table.language_logits(normalized)
        return language.of_titles(texts, logits, NgramTable.languages, listed)

    def languages(self, texts: Sequence[str]) -> list[str]:
        """The language of each short text."""
        return self._languages(texts, [normalize(text) for text in texts]) if texts else []

    def read(
        self,
        model: TitleModel,
        texts: Sequence[str],
        languages: Sequence[str | None] = (),
        contexts: Sequence[str | None] = (),
    ) -> Queries:
        """Reads one title or more. `languages` and `contexts` have the caller's, or None."""
        words = [normalize(text) for text in texts]
        # A caller names one language for a whole sheet, so the detected one chooses the rules.
        detected = self._languages(texts, words)
        plain = [canonical(*pair) for pair in zip(words, detected, strict=True)]
        vectors = model.job_detector.encode(plain, as_query=True)
        has_letters = np.array([any(map(str.isalpha, text)) for text in plain])

        normalized, prepared = words, plain
        if model.base is not model.job_detector:
            normalized = [model.normalize(text) for text in texts]
            prepared = [model.base.prepare(*p) for p in zip(normalized, detected, strict=True)]
        rows = list(zip(range(len(texts)), normalized, prepared, detected, strict=True))
        levels = [seniority(*pair) for pair in zip(plain, detected, strict=True)]
        return Queries(
            model=model,
            texts=texts,
            cores=texts,
            grades=[None] * len(texts),
            levels=levels,
            contexts=contexts or [None] * len(texts),
            normalized=normalized,
            prepared=prepared,
            languages=[a or b for a, b in zip(languages or detected, detected, strict=True)],
            seniorities=levels,
            looks_like_job=has_letters & ~model.job_detector.names_no_job(vectors),
            keys=ExactKeys((row, text, code) for row, *both, code in rows for text in set(both)),
            mended_keys=ExactKeys(
                (row, mended, code)
                for row, _, text, code in rows
                if (mended := model.base.mend(text)) != text
            ),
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
