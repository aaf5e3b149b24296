"""A catalog in memory, with the indices that have been needed so far."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Generic, Literal, Protocol, TypeVar

from metier.catalog.corrections import NO_CORRECTIONS, Corrections
from metier.catalog.types import Catalog, Skill, Title
from metier.encoders.profiles import TitleModel
from metier.runtime import machine
from metier.search import title_indexing, title_patching
from metier.search.completion import Completer
from metier.search.context import IndexContext
from metier.search.skill_index import SkillGraph, SkillIndex
from metier.search.skill_names import name_key
from metier.search.skill_pool import SkillPool
from metier.search.title_indexing import TitleIndices

# What a job searches. `skills` includes `titles`.
Part = Literal["titles", "skills", "completions"]
# A title's objects and texts, as measured on a million rows.
_TITLE_BYTES = 450


class _Weighed(Protocol):
    @property
    def bytes(self) -> int: ...


Index = TypeVar("Index", bound=_Weighed)


class _ByMode(Generic[Index]):
    """One kind of index, built once for each mode. Threads wait for the one that builds it."""

    def __init__(self) -> None:
        self.built: dict[str, Index] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)

    @property
    def bytes(self) -> int:
        return sum(index.bytes for index in list(self.built.values()))

    def get(self, mode: str, build: Callable[[], Index], on_built: Callable[[], None]) -> Index:
        if mode not in self.built:
            with self._locks[mode]:
                if mode not in self.built:
                    self.built[mode] = build()
            on_built()
        return self.built[mode]


class OpenCatalog:
    """One version of a catalog. It never changes; its indices are built on first use."""

    def __init__(
        self, catalog: Catalog, lender: "OpenCatalog | None", context: IndexContext
    ) -> None:
        """`lender` supplies what the catalog borrows; only `builtin` has none."""
        self.catalog = catalog
        self.corrections = NO_CORRECTIONS
        self.lender = lender
        borrowed = lender.label_languages if lender and catalog.kind == "user" else ()
        self.label_languages: list[str] = sorted({*catalog.info().languages, *borrowed})
        self._context = context
        self._titles: _ByMode[TitleIndices] = _ByMode()
        self._skill_indices: _ByMode[SkillIndex] = _ByMode()
        self._graphs: _ByMode[SkillGraph] = _ByMode()
        self._pools: _ByMode[SkillPool] = _ByMode()
        self._completer: _ByMode[Completer] = _ByMode()

    def with_corrections(self, corrections: Corrections) -> "OpenCatalog":
        """The version that has these corrections. It shares every index with this one."""
        if not corrections.entries:
            return self
        view = copy(self)
        view.corrections = corrections
        view.catalog = replace(self.catalog, version=corrections.version_with(self.catalog.version))
        return view

    @property
    def lenders(self) -> list["OpenCatalog"]:
        """Its lender, and that one's, down to `builtin`."""
        return [self.lender, *self.lender.lenders] if self.lender else []

    @property
    def builtin(self) -> "OpenCatalog":
        """The built-in catalog, which every other one rests on."""
        return self.lender.builtin if self.lender else self

    @property
    def occupation_source(self) -> "OpenCatalog":
        """The catalog whose occupations this one answers with."""
        borrows = self.catalog.borrows("occupations")
        return self.lender.occupation_source if self.lender and borrows else self

    @property
    def bytes(self) -> int:
        """An estimate of its memory, without what it borrows."""
        parts = (self._titles, self._skill_indices, self._graphs, self._pools, self._completer)
        return _TITLE_BYTES * len(self.catalog.titles) + sum(part.bytes for part in parts)

    @cached_property
    def _everyday_words(self) -> frozenset[str]:
        return frozenset(name_key(n) for skill in self.catalog.skills for n in skill.ambiguous)

    def _grown(self) -> None:
        self._context.on_growth()
        machine.return_free_memory()

    def is_ready(self, part: Part, mode: str) -> bool:
        """Whether using this part takes no indexing."""
        if part == "completions":
            return bool(self._completer.built)
        if part == "skills" and self.lender and self.catalog.borrows("skills"):
            return mode in self._titles.built and self.lender.is_ready(part, mode)
        return mode in (self._titles if part == "titles" else self._pools).built

    def titles(self, model: TitleModel) -> TitleIndices:
        """The indices of its titles and occupations."""

        def build() -> TitleIndices:
            lent = None
            if self.lender:
                source = self.lender if self.catalog.borrows("occupations") else self.builtin
                lent = source.titles(model).occupations
            return title_indexing.build(self.catalog, model, self._context, lent)

        return self._titles.get(model.mode, build, self._grown)

    def take_over(
        self,
        old: "OpenCatalog",
        removed: Sequence[Title],
        added: Sequence[Title],
        model: TitleModel,
    ) -> None:
        """Derives its title indices from those of the last version, if the change is small."""
        if indices := title_patching.patched(old.titles(model), removed, added, model):
            self._titles.built[model.mode] = indices

    def _skill_index(self, model: TitleModel) -> SkillIndex:
        def build() -> SkillIndex:
            words = self.builtin._everyday_words
            return SkillIndex(
                self.catalog.skills, model, self._context.hardware, words, self._context.cache
            )

        return self._skill_indices.get(model.mode, build, self._grown)

    def graph(self, model: TitleModel) -> SkillGraph:
        """The links from occupations to skills: its own, or else its lender's."""
        if self.lender and self.catalog.borrows("links"):
            return self.lender.graph(model)

        def build() -> SkillGraph:
            ranked = self.catalog.kind == "builtin"
            return SkillGraph(self._skill_index(model), self.titles(model).occupations, ranked)

        return self._graphs.get(model.mode, build, self._grown)

    def _pool_of(self, index: SkillIndex, model: TitleModel) -> SkillPool:
        return SkillPool(index, self.graph(model), self.builtin.graph(model), model.scoring.skills)

    def skills(self, model: TitleModel) -> SkillPool:
        """The skills to rank: its own, or else its lender's."""
        if self.lender and self.catalog.borrows("skills"):
            self.titles(model)
            return self.lender.skills(model)
        # The skills come first, since another thread may be indexing the titles.
        index = self._skill_index(model)
        self.titles(model)
        return self._pools.get(model.mode, lambda: self._pool_of(index, model), self._grown)

    def pool_of(self, candidates: Sequence[Skill], model: TitleModel) -> SkillPool:
        """A request's own skills, aligned with this catalog's. Nothing of them is stored."""
        words = self.builtin._everyday_words
        return self._pool_of(
            SkillIndex(candidates, model, self._context.hardware.cpu, words), model
        )

    def completer(self) -> Completer:
        """The index of its titles' beginnings, which is the same in every mode."""
        return self._completer.get("any", lambda: Completer(self.catalog), self._grown)
