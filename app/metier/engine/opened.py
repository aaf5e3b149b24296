"""A catalog in memory, with the indices that have been needed so far."""

import threading
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from metier.catalog import builtin
from metier.catalog.types import Catalog
from metier.encoders.models import TitleModel
from metier.runtime import machine
from metier.runtime.machine import Device
from metier.search import vector_cache
from metier.skills.index import SkillGraph, SkillIndex
from metier.skills.pool import Pool
from metier.titles import indexing
from metier.titles.coding import Coder
from metier.titles.completion import Completer

T = TypeVar("T")
# A title's objects, texts and keys, without its vector.
_TITLE_BYTES = 450


class OpenCatalog:
    def __init__(
        self,
        catalog: Catalog,
        source: "OpenCatalog | None",
        cache: Path,
        device: Device,
        on_growth: Callable[[], None],
    ) -> None:
        """`source` supplies what this catalog lacks; only `builtin` has none."""
        self.catalog = catalog
        self.source = source
        self.bytes = _TITLE_BYTES * len(catalog.titles)
        borrowed = source.label_languages if source and catalog.is_users else ()
        self.label_languages: list[str] = sorted({*catalog.info().languages, *borrowed})
        self._cache = cache
        self._device = device
        self._on_growth = on_growth
        self._parts: dict[tuple[str, str], Any] = {}
        self._locks: dict[tuple[str, str], threading.Lock] = defaultdict(threading.Lock)
        self._has_links = any(o.essential or o.optional for o in catalog.occupations)

    def has(self, part: str, mode: str) -> bool:
        return (part, mode) in self._parts

    def _part(self, part: str, mode: str, build: Callable[[], T]) -> T:
        if (part, mode) not in self._parts:
            with self._locks[part, mode]:
                if (part, mode) not in self._parts:
                    self._parts[part, mode] = build()
                    self.bytes += getattr(self._parts[part, mode], "bytes", 0)
            self._on_growth()
            machine.return_free_memory()
        built: T = self._parts[part, mode]
        return built

    @property
    def _lender(self) -> "OpenCatalog":
        assert self.source, "`builtin` lacks nothing"
        return self.source

    def titles(self, model: TitleModel) -> indexing.CatalogTitles:
        def build() -> indexing.CatalogTitles:
            def other() -> Coder:
                return self._lender.titles(model).coder

            return indexing.of_catalog(self.catalog, model, self._cache, self._device, other)

        return self._part("titles", model.mode, build)

    def _skill_index(self, model: TitleModel) -> SkillIndex:
        encode = partial(vector_cache.cached, self._cache)
        build = partial(SkillIndex, self.catalog.skills, model, encode, self._device)
        return self._part("skill index", model.mode, build)

    def graph(self, model: TitleModel) -> SkillGraph:
        def build() -> SkillGraph:
            if not self._has_links:
                return self._lender.graph(model)
            ranked = self.catalog.name == builtin.NAME
            return SkillGraph(self._skill_index(model), self.titles(model).coder, ranked)

        return self._part("graph", model.mode, build)

    def pool_of(self, index: SkillIndex, model: TitleModel) -> Pool:
        root = self
        while root.source:
            root = root.source
        return Pool(index, self.graph(model), root.graph(model))

    def skills(self, model: TitleModel) -> Pool:
        def build() -> Pool:
            self.titles(model)
            if not self.catalog.skills:
                return self._lender.skills(model)
            return self.pool_of(self._skill_index(model), model)

        return self._part("skills", model.mode, build)

    def completer(self) -> Completer:
        return self._part("completer", "", partial(Completer, self.catalog))
