"""The Python API: the engine in the caller's own process."""

from typing import Any, TypeVar

from metier.catalog_methods import Correcting, Rewrite
from metier.engine import CatalogFile, CorrectedSheet, Engine, Precondition
from metier.methods import Call, Methods
from metier.results import CatalogInfo, CatalogRows, Corrections, Info, SavedVersion
from metier.runtime.settings import load_settings
from metier.schemas.base import CatalogOptions, Mode, Request, parse
from metier.schemas.catalogs import CatalogChange, CatalogContent, CorrectionsChange, RestoreRequest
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
        content: Rewrite,
        mode: Mode,
        if_match: str | None,
    ) -> CatalogInfo:
        mode, expected = parse(CatalogOptions, {"mode": mode}).mode, Precondition(if_match)
        if isinstance(content, CatalogChange):
            return self._engine.patch_catalog(name, content, mode, expected)
        if isinstance(content, RestoreRequest):
            return self._engine.restore_catalog(name, content.version, mode, expected)
        if isinstance(content, CatalogContent):
            return self._engine.put_catalog(name, content, mode, expected).info
        path, options = content
        file = CatalogFile(path, Layout(), options)
        return self._engine.put_catalog(name, file, mode, expected).info

    def _correct(self, name: str, content: Correcting, if_match: str | None) -> Corrections:
        if isinstance(content, CorrectionsChange):
            return self._engine.patch_corrections(name, content, Precondition(if_match))
        path, columns = content
        sheet = CorrectedSheet(path, Layout(), columns)
        return self._engine.import_corrections(name, sheet, Precondition(if_match)).corrections

    def corrections(self, name: str) -> Corrections:
        return self._engine.corrections(name)

    def catalog_versions(self, name: str) -> list[SavedVersion]:
        return self._engine.catalog_versions(name).versions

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
