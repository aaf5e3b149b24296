"""The Python API: the engine in the caller's own process."""

from pathlib import Path
from typing import Any, TypeVar

from metier.engine import CatalogFile, Engine, Precondition
from metier.methods import Call, Methods
from metier.results import CatalogInfo, CatalogRows, Info
from metier.runtime.settings import load_settings
from metier.schemas.base import CatalogOptions, Mode, Request, parse
from metier.schemas.catalogs import CatalogChange, CatalogContent
from metier.tables.table import Layout

R = TypeVar("R", bound=Request)
T = TypeVar("T")


class Metier(Methods):
    """Loads the models once, and is safe to share between threads.

    Keyword arguments override the `METIER_*` settings: `Metier(home="/srv/metier")`.
    """

    def __init__(self, **settings: Any) -> None:
        self._engine = Engine(load_settings(**settings))
        self._engine.load_models()

    def _send(self, call: Call[R, T], request: R) -> T:
        return call.in_process(self._engine, request)

    def _write(
        self,
        name: str,
        content: CatalogContent | CatalogChange | Path,
        mode: Mode,
        if_match: str | None,
    ) -> CatalogInfo:
        mode, expected = parse(CatalogOptions, {"mode": mode}).mode, Precondition(if_match)
        if isinstance(content, CatalogChange):
            return self._engine.patch_catalog(name, content, mode, expected)
        given = CatalogFile(content, Layout()) if isinstance(content, Path) else content
        return self._engine.put_catalog(name, given, mode, expected).info

    def delete_catalog(self, name: str, *, if_match: str | None = None) -> None:
        self._engine.delete_catalog(name, Precondition(if_match))

    def catalogs(self) -> list[CatalogInfo]:
        return self._engine.catalogs()

    def catalog(self, name: str) -> CatalogInfo:
        return self._engine.catalog(name)

    def catalog_rows(self, name: str) -> CatalogRows:
        return self._engine.catalog_rows(name)[1]

    def info(self) -> Info:
        return self._engine.info()

    def close(self) -> None:
        self._engine.close()
