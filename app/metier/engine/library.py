"""Opens catalogs on first use, notices when another process changed one, and caps their memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from metier.catalog import builtin
from metier.catalog.store import Stamp, Store
from metier.catalog.types import Catalog
from metier.engine.opened import OpenCatalog
from metier.errors import MetierError
from metier.runtime import metrics
from metier.runtime.machine import Device
from metier.runtime.settings import Settings

T = TypeVar("T")
# Of all remembered candidate lists together.
_CACHED_CANDIDATES = 30_000
_LEAST_PER_LIST = 100


class Library:
    def __init__(self, settings: Settings, device: Device) -> None:
        self.store = Store(settings.home)
        self.default = settings.default_catalog
        self._most_bytes = settings.catalog_memory_mb * 1_000_000
        self._device = device
        self._open: OrderedDict[str, tuple[Stamp, OpenCatalog]] = OrderedDict()
        self._loading: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._candidates: LRUCache[Hashable, tuple[int, Any]] = LRUCache(
            _CACHED_CANDIDATES, lambda v: v[0]
        )
        self._lock = threading.RLock()

    def _source_name(self, catalog: Catalog) -> str | None:
        if catalog.is_users and catalog.name != self.default:
            return self.default
        return None if catalog.name == builtin.NAME else builtin.NAME

    def _current(self, name: str) -> OpenCatalog | None:
        """The catalog, if it and its source are in memory as they are on disk."""
        try:
            stamp = self.store.stamp(name)
        except MetierError:
            self.forget(name)
            raise
        with self._lock:
            known, opened = self._open.get(name, (None, None))
            if opened is None or known != stamp:
                return None
            if opened.source and self._current(opened.source.catalog.name) is not opened.source:
                return None
            self._open.move_to_end(name)
        return opened

    def is_ready(self, reference: str | None, part: str, mode: str) -> bool:
        """Whether using this part takes no loading or indexing."""
        with suppress(MetierError):
            opened = self._current(self._name(reference))
            return opened is not None and opened.has(part, mode)
        return True  # refusing it is quick

    def _name(self, reference: str | None) -> str:
        return (self.default if reference is None else reference).partition("@")[0]

    def prepare(self, catalog: Catalog) -> OpenCatalog:
        """Opens a catalog that no request can reach yet."""
        source = self._source_name(catalog)
        folder = self.store.cache_folder(catalog.name)
        return OpenCatalog(
            catalog, self.get(source) if source else None, folder, self._device, self._trim
        )

    def publish(self, stamp: Stamp, opened: OpenCatalog) -> None:
        with self._lock:
            self.forget(opened.catalog.name)
            self._open[opened.catalog.name] = stamp, opened
            self._trim()

    def loading(self, name: str) -> threading.Lock:
        """Held while a version of this catalog comes into memory."""
        with self._lock:
            return self._loading.setdefault(name, threading.Lock())

    def get(self, reference: str | None) -> OpenCatalog:
        """`reference` is a name, `name@version`, or None for the default catalog."""
        name = self._name(reference)
        if (opened := self._current(name)) is None:
            with self.loading(name):
                if (opened := self._current(name)) is None:
                    # The stamp is read first: a file that is replaced meanwhile is then read again.
                    stamp = self.store.stamp(name)
                    self.publish(stamp, opened := self.prepare(self.store.load(name)))
        if reference and "@" in reference and reference != opened.catalog.reference:
            detail = f"The catalog is now {opened.catalog.reference}. Send that, or only its name."
            raise MetierError("catalog_changed", detail, status=409, field="catalog")
        return opened

    def forget(self, name: str) -> None:
        with self._lock:
            if self._open.pop(name, None):
                self._candidates.clear()

    def _trim(self) -> None:
        with self._lock:
            kept = (builtin.NAME, self.default)
            for name in [name for name in list(self._open)[:-1] if name not in kept]:
                if sum(one.bytes for _, one in self._open.values()) <= self._most_bytes:
                    return
                self.forget(name)

    def remembered(self, key: Hashable, size: int, build: Callable[[], T]) -> T:
        """For the index of a candidate list, which callers tend to send again and again."""
        with self._lock:
            found = self._candidates.get(key)
        metrics.count_cache("candidates", hits=found is not None, misses=found is None)
        if found is None:
            found = max(size, _LEAST_PER_LIST), build()
            with self._lock, suppress(ValueError):  # larger than the whole cache
                self._candidates[key] = found
        built: T = found[1]
        return built
