"""Applies a catalog's corrections to a batch of titles. Every job that codes titles comes here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from metier.catalog.types import Title, pick_language
from metier.encoders.profiles import TitleModel
from metier.engine.resources import Resources
from metier.results import CodedOccupation, Query
from metier.search.open_catalog import OpenCatalog
from metier.search.queries import Queries
from metier.titles import reading
from metier.titles.coding import Coding
from metier.titles.corrections import CorrectionIndex, Wording, carries_over, wordings

# Roles that differ only by level are among so many nearest, and show it in their first titles.
_NEAR_ROLES, _TITLES_OF_A_ROLE = 12, 8


class Corrected:
    """The titles of one batch that a correction decides, and what follows from that."""

    def __init__(
        self,
        resources: Resources,
        opened: OpenCatalog,
        queries: Queries,
        model: TitleModel | None = None,
    ) -> None:
        """`model` is the request's, if `queries` were read with another."""
        self._reader, self._queries = resources.reader, queries
        self._read = resources.read_quickly
        self._catalog = opened.occupation_source.catalog
        self._model = model or queries.model
        self._index = opened.titles(self._model).occupations
        self._role_wordings: dict[int, list[Wording]] = {}
        # For each corrected title, the row of its occupation, or None if it has none.
        self._rows: dict[int, int | None] = {}
        if (corrections := opened.corrections).entries:
            if (index := resources.correction_indices.get(corrections)) is None:
                index = CorrectionIndex(corrections.entries, self._read)
                resources.correction_indices[corrections] = index
            for query in range(len(queries)):
                self._decide(query, index)

    def _decide(self, query: int, index: CorrectionIndex) -> None:
        asked = Wording.of(self._queries, query)
        for entry, wording in index.closest(asked, self._queries.contexts[query]):
            row = self._index.rows.get(entry.occupation_id or "")
            if entry.occupation_id is not None and row is None:
                continue  # its role has gone
            is_same = wording.is_same_as(asked) or wording.has_rank_of(asked)
            if is_same or carries_over(wording, asked, *self._roles_around(query, row)):
                self._rows[query] = row
                return

    @cached_property
    def _titles(self) -> dict[str | None, list[Title]]:
        """By the id of their role."""
        titles = defaultdict(list)
        for title in self._catalog.titles:
            titles[title.occupation_id].append(title)
        return titles

    def _wordings_of(self, row: int) -> list[Wording]:
        if row not in self._role_wordings:
            role = self._index.occupations[row]
            titles = [title.forms[0] for title in self._titles[role.id][:_TITLES_OF_A_ROLE]]
            texts = list(dict.fromkeys([*role.labels.values(), *titles]))
            self._role_wordings[row] = list(wordings(self._read, texts))
        return self._role_wordings[row]

    def _roles_around(self, query: int, row: int | None) -> tuple[list[Wording], list[Wording]]:
        """The titles of the role in `row`, and of the other roles near it or near a query."""
        if self._catalog.kind != "user":
            return [], []
        queries, index = self._queries, self._index
        if queries.model is self._model:
            vector = queries.vectors()[[query]]
        else:
            vector = self._reader.read(self._model, [queries.texts[query]]).vectors()
        near = set(index.near_centroids(vector, _NEAR_ROLES)[0].tolist())
        if row is not None:
            near.update(index.near_centroids(index.centroids[[row]], _NEAR_ROLES)[0].tolist())
        others = [one for other in near - {row, -1} for one in self._wordings_of(other)]
        return [] if row is None else self._wordings_of(row), others

    def describe(self, query: int) -> Query:
        """What a reply says about how one of the titles was read."""
        described = reading.describe(self._queries, query)
        described.corrected = query in self._rows
        return described

    def occupations(
        self, coded: Coding, label_languages: Sequence[str], min_confidence: float | None = None
    ) -> list[CodedOccupation | None]:
        """As `Coding.occupations`, with the corrections in place of the model's answers."""
        if not self._rows:
            return coded.occupations(label_languages, min_confidence)
        chosen, is_job, confidences = coded.chosen.copy(), coded.is_job.copy(), [*coded.confidences]
        for query, row in self._rows.items():
            if row is not None:
                chosen[query], is_job[query], confidences[query] = row, True, 1.0
        found = replace(
            coded, queries=self._queries, chosen=chosen, is_job=is_job, confidences=confidences
        ).occupations(label_languages, min_confidence)
        for query, row in self._rows.items():
            if row is None:
                found[query] = None
            elif occupation := found[query]:
                occupation.corrected = True
        return found

    def _name(self, row: int, language: str) -> tuple[str, str]:
        """An occupation's usual title with its language. A role's label may be a mere group's."""
        occupation = self._index.occupations[row]
        if self._catalog.kind == "user":
            title = self._titles[occupation.id][0]
            return title.forms[0], title.language
        language = pick_language(occupation.labels, language)
        return occupation.labels[language], language

    def for_skills(self, queries: Queries) -> Queries:
        """The batch from which to predict skills: a corrected title stands for its occupation.

        It keeps its level and its own text, in which a skill may be named.
        """
        rows = {query: row for query, row in self._rows.items() if row is not None}
        if not rows:
            return queries
        texts, languages, contexts = [*queries.texts], [*queries.languages], [*queries.contexts]
        for query, row in rows.items():
            texts[query], languages[query] = self._name(row, languages[query])
            contexts[query] = None
        named, encoder = (
            self._reader.read(self._model, texts, languages, contexts),
            self._model.base,
        )
        if encoder.name in queries.encoded and encoder.name not in named.encoded:
            vectors = named.encoded[encoder.name] = queries.vectors().copy()
            vectors[list(rows)] = encoder.encode([named.prepared[q] for q in rows], as_query=True)
        # The other titles keep what their contexts settled.
        settled = queries.settled.copy()
        settled[list(rows)] = False
        named.vectors()[settled] = queries.vectors()[settled]
        return replace(named, texts=queries.texts, seniorities=queries.seniorities, settled=settled)
