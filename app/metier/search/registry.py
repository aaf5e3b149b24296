"""The catalogs in memory: opens them on first use, replaces them, and evicts them."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from metier.catalog import builtin
from metier.catalog.records import Stamp
from metier.catalog.store import Store
from metier.catalog.types import Catalog
from metier.errors import MetierError
from metier.runtime.machine import Hardware
from metier.runtime.settings import Settings
from metier.search.context import IndexContext, ReadTitles
from metier.search.open_catalog import OpenCatalog


class Registry:
    """Gives the current version of each catalog, also where another process has changed it.

    Above `METIER_CATALOG_MEMORY_MB`, the least recently used leave memory. The one in use and those
    that it borrows from always stay, so that no request has to build what the last one built.
    """

    def __init__(
        self,
        settings: Settings,
        hardware: Hardware,
        read_titles: ReadTitles,
        on_evict: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_evict` is called when a catalog leaves, so that caches can let go of it."""
        self.store = Store(settings.home)
        self.default = settings.default_catalog
        self._max_bytes = settings.catalog_memory_mb * 1_000_000
        self._context = IndexContext(hardware, read_titles)
        self._on_evict = on_evict
        # The least recently used first, each with the stamp of the file that it came from.
        self._open: OrderedDict[str, tuple[Stamp, OpenCatalog]] = OrderedDict()
        self._loading: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._lock = threading.RLock()

    def name_of(self, reference: str | None) -> str:
        """`reference` is a name, `name@version`, or None for the default catalog."""
        return (self.default if reference is None else reference).partition("@")[0]

    def peek(self, name: str) -> OpenCatalog | None:
        """The catalog, if it and its lenders are in memory as they are on disk. Loads nothing."""
        try:
            stamp = self.store.stamp(name)
        except MetierError:
            self.evict(name)
            raise
        with self._lock:
            known, opened = self._open.get(name, (None, None))
            if opened is None or known != stamp:
                return None
            if opened.lender and self.peek(opened.lender.catalog.name) is not opened.lender:
                return None
            self._open.move_to_end(name)
        return opened

    def _uncorrected(self, name: str) -> OpenCatalog:
        """The catalog as others borrow from it, loaded if need be."""
        if (opened := self.peek(name)) is None:
            with self._loading_lock(name):
                if (opened := self.peek(name)) is None:
                    # The stamp is read first: a file that is replaced meanwhile is then read again.
                    stamp = self.store.stamp(name)
                    self._register(stamp, opened := self.open(self.store.load(name)))
        return opened

    def get(self, reference: str | None) -> OpenCatalog:
        """The catalog with its corrections. A version in `reference` must be the current one."""
        name = self.name_of(reference)
        opened = self._uncorrected(name).with_corrections(self.store.corrections.load(name))
        if reference and "@" in reference and reference != opened.catalog.reference:
            detail = f"The catalog is now {opened.catalog.reference}. Send that, or only its name."
            raise MetierError("catalog_changed", detail, status=409, field="catalog")
        return opened

    def open(self, catalog: Catalog) -> OpenCatalog:
        """Opens a version that no request can reach until `replacing` has registered it."""
        lender = None
        if catalog.kind != "builtin":
            uses_default = catalog.kind == "user" and catalog.name != self.default
            lender = self._uncorrected(self.default if uses_default else builtin.NAME)
        folder = self.store.cache_folder(catalog.name)
        make_room = partial(self._make_room_for, catalog.name)
        return OpenCatalog(
            catalog, lender, replace(self._context, cache=folder, on_growth=make_room)
        )

    @contextmanager
    def replacing(self, opened: OpenCatalog) -> Iterator[None]:
        """Makes `opened` the current version, once the block has written its file.

        A search that notices the new file waits for this, and does not load it a second time.
        """
        name = opened.catalog.name
        with self._loading_lock(name):
            yield
            self._register(self.store.stamp(name), opened)

    def evict(self, name: str) -> None:
        """Drops a catalog from memory, and those that borrow from it."""
        with self._lock:
            if self._open.pop(name, None):
                for other, (_, opened) in list(self._open.items()):
                    if opened.lender and opened.lender.catalog.name == name:
                        self.evict(other)
                self._on_evict()

    def _loading_lock(self, name: str) -> threading.Lock:
        with self._lock:
            return self._loading.setdefault(name, threading.Lock())

    def _register(self, stamp: Stamp, opened: OpenCatalog) -> None:
        name = opened.catalog.name
        with self._lock:
            self.evict(name)
            self._open[name] = stamp, opened
            self._make_room_for(name)

    def _make_room_for(self, name: str) -> None:
        """Evicts other catalogs until all fit, since this one has been opened or has grown."""
        with self._lock:
            kept = (builtin.NAME, self.default, name)
            for other in [other for other in self._open if other not in kept]:
                if sum(opened.bytes for _, opened in self._open.values()) <= self._max_bytes:
                    return
                self.evict(other)
