"""The methods of `Metier` and `Client` that manage catalogs and their corrections."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from metier import results as rs
from metier.errors import MetierError
from metier.schemas.base import Mode, parse
from metier.schemas.catalogs import (
    CatalogChange,
    CatalogContent,
    CorrectionsChange,
    ImportOptions,
    RestoreRequest,
    SheetColumns,
)

Rows = Iterable[Mapping[str, Any]]
# The ways to change a catalog's rows, and its corrections.
Rewrite = CatalogContent | CatalogChange | RestoreRequest | tuple[Path, ImportOptions]
Correcting = CorrectionsChange | tuple[Path, SheetColumns]


def listed(items: Iterable[Any], field: str) -> list[Any]:
    """A caller's iterable as a request's list. A lone text or row in its place is refused."""
    if isinstance(items, str | Mapping):
        raise MetierError("invalid_field", f"`{field}` is a list. Put this in one.", field=field)
    return [dict(item) if isinstance(item, Mapping) else item for item in items]


class CatalogMethods(ABC):
    """Creates, changes and reads catalogs. A refusal raises `MetierError`."""

    def put_catalog(
        self,
        name: str,
        titles: Rows = (),
        *,
        skills: Rows = (),
        mode: Mode = "accurate",
        if_match: str | None = None,
    ) -> rs.CatalogInfo:
        """Creates or replaces a catalog, indexed for `mode`. `if_match` is the expected version."""
        fields = {"titles": listed(titles, "titles"), "skills": listed(skills, "skills")}
        return self._write(name, parse(CatalogContent, fields), mode, if_match)

    def import_catalog(
        self,
        name: str,
        file: str | Path,
        *,
        mode: Mode = "accurate",
        if_match: str | None = None,
        id_column: str | None = None,
        title_column: str | None = None,
        roles: bool = False,
        number_rows: bool = False,
    ) -> rs.CatalogInfo:
        """Creates or replaces a catalog from a CSV, TSV, XLSX, JSON Lines or Parquet file.

        `id_column` and `title_column` name its columns. With `roles`, each row is a role.
        `number_rows` gives ids to rows that have none.
        """
        columns = {"id_column": id_column, "title_column": title_column}
        options = parse(ImportOptions, {**columns, "roles": roles, "number_rows": number_rows})
        return self._write(name, (Path(file), options), mode, if_match)

    def patch_catalog(
        self,
        name: str,
        *,
        upsert: Rows = (),
        delete: Iterable[str] = (),
        delete_skills: Iterable[str] = (),
        mode: Mode = "accurate",
        if_match: str | None = None,
    ) -> rs.CatalogInfo:
        """Adds, replaces and removes rows."""
        given = {"upsert": upsert, "delete": delete, "delete_skills": delete_skills}
        fields = {field: listed(items, field) for field, items in given.items()}
        return self._write(name, parse(CatalogChange, fields), mode, if_match)

    def restore_catalog(
        self, name: str, version: str, *, mode: Mode = "accurate", if_match: str | None = None
    ) -> rs.CatalogInfo:
        """Makes one of `catalog_versions` current again. The corrections stay as they are."""
        return self._write(name, parse(RestoreRequest, {"version": version}), mode, if_match)

    def patch_corrections(
        self, name: str, *, upsert: Rows = (), delete: Rows = (), if_match: str | None = None
    ) -> rs.Corrections:
        """Saves and removes corrections, and gives all of them.

        Each has a `title` and optionally a `context`. One to save has an `occupation_id`, or None.
        """
        fields = {"upsert": listed(upsert, "upsert"), "delete": listed(delete, "delete")}
        return self._correct(name, parse(CorrectionsChange, fields), if_match)

    def import_corrections(
        self,
        name: str,
        file: str | Path,
        *,
        column: str | None = None,
        context_columns: Iterable[str] = (),
        no_context: bool = False,
        if_match: str | None = None,
    ) -> rs.Corrections:
        """Saves what a person wrote under `metier_correction` in a sheet, and gives them all.

        `column` and `context_columns` are needed only where the sheet does not show them.
        """
        fields = {"column": column, "context_columns": listed(context_columns, "context_columns")}
        columns = parse(SheetColumns, {**fields, "no_context": no_context})
        return self._correct(name, (Path(file), columns), if_match)

    @abstractmethod
    def _correct(self, name: str, content: Correcting, if_match: str | None) -> rs.Corrections: ...

    @abstractmethod
    def _write(
        self,
        name: str,
        content: Rewrite,
        mode: Mode,
        if_match: str | None,
    ) -> rs.CatalogInfo: ...

    @abstractmethod
    def delete_catalog(self, name: str, *, if_match: str | None = None) -> None:
        """Removes a catalog."""

    @abstractmethod
    def catalogs(self) -> list[rs.CatalogInfo]:
        """Every catalog."""

    @abstractmethod
    def catalog(self, name: str) -> rs.CatalogInfo:
        """One catalog's version, languages and size."""

    @abstractmethod
    def catalog_rows(self, name: str) -> rs.CatalogRows:
        """A catalog's rows, as they went in."""

    @abstractmethod
    def catalog_versions(self, name: str) -> list[rs.SavedVersion]:
        """A catalog's current version, then up to five earlier ones."""

    @abstractmethod
    def corrections(self, name: str) -> rs.Corrections:
        """All the corrections of a catalog."""
