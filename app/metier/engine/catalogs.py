"""Creates and changes catalogs. A search sees the old version until the new one is ready."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from metier.catalog import esco, exchange, rows, store
from metier.catalog.rows import Row
from metier.catalog.store import Precondition
from metier.catalog.types import Catalog
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.results import CatalogInfo
from metier.schemas import limits
from metier.schemas.base import Mode
from metier.schemas.catalogs import CatalogChange, CatalogContent
from metier.tables.table import Layout

# Languages are detected for this many rows at a time, which bounds the memory.
_CHUNK = 5000


@dataclass(frozen=True)
class CatalogFile:
    """A table of a catalog's rows, and how to read it."""

    path: Path
    layout: Layout


@dataclass(frozen=True)
class Stored:
    """The result of creating or replacing a catalog."""

    info: CatalogInfo
    is_new: bool


def _publish(
    resources: Resources, catalog: Catalog, lines: Sequence[bytes], mode: Mode
) -> CatalogInfo:
    """Indexes a new version, stores its `lines`, and only then lets requests see it."""
    opened, model = resources.registry.open(catalog), resources.models[mode]
    opened.titles(model)
    if catalog.skills:
        opened.skills(model)
    with resources.registry.replacing(opened):
        resources.registry.store.write(catalog, lines)
    return catalog.info()


def _publish_rows(resources: Resources, name: str, given: list[Row], mode: Mode) -> CatalogInfo:
    """Empties `given`, so that the rows are freed before the indices are built."""
    if not given:
        detail = "The catalog would have no rows. Give some, or remove the catalog."
        raise MetierError("empty_input", detail, field="titles")
    limits.check_size(resources.settings, "max_catalog_rows", len(given), "titles", "rows")
    for first in range(0, len(given), _CHUNK):
        unknown = [row for row in given[first : first + _CHUNK] if not row.language]
        detected = resources.reader.languages([row.cells[row.kind] for row in unknown])
        for row, language in zip(unknown, detected, strict=True):
            row.language = language
    lines = store.row_lines(given)
    catalog = rows.as_catalog(name, store.version_of(lines), given)
    given.clear()
    return _publish(resources, catalog, lines, mode)


def put(
    resources: Resources,
    name: str,
    content: CatalogContent | CatalogFile,
    mode: Mode,
    expected: Precondition,
) -> Stored:
    """Creates or replaces a catalog of a user's rows."""
    settings = resources.settings
    with resources.registry.store.writing(name, expected) as exists:
        if isinstance(content, CatalogFile):
            given = exchange.read(content.path, content.layout, settings)
        else:
            count = len(content.titles) + len(content.skills)
            limits.check_size(settings, "max_catalog_rows", count, "titles", "rows")
            given = rows.checked(enumerate(content.titles, 1), "title", "titles", settings)
            given += rows.checked(enumerate(content.skills, 1), "skill", "skills", settings)
        return Stored(info=_publish_rows(resources, name, given, mode), is_new=not exists)


def patch(
    resources: Resources, name: str, change: CatalogChange, mode: Mode, expected: Precondition
) -> CatalogInfo:
    """Adds, replaces and removes some rows of a user's catalog."""
    catalogs = resources.registry.store
    catalogs.check_exists(name)
    with catalogs.writing(name, expected):
        new = rows.checked(enumerate(change.upsert, 1), None, "upsert", resources.settings)
        if (stored := catalogs.rows(name)[1]) is None:
            detail = (
                f"{name!r} is imported whole. Export it, and import the file under another name."
            )
            raise MetierError("read_only_catalog", detail, status=403, field="name")
        by_key = {row.key: row for row in stored}
        gone: set[tuple[rows.Kind, str]] = {("skill", one.strip()) for one in change.delete_skills}
        for one in map(str.strip, change.delete):
            only_skill = ("skill", one) in by_key and ("title", one) not in by_key
            gone.add(("skill" if only_skill else "title", one))
        if both := [row.key[1] for row in new if row.key in gone]:
            detail = f"The id {both[0]!r} is in both `upsert` and `delete`. Leave it in one."
            raise MetierError("duplicate_id", detail, field="delete")
        by_key.update((row.key, row) for row in new)
        kept = [row for key, row in by_key.items() if key not in gone]
        return _publish_rows(resources, name, kept, mode)


def import_esco(resources: Resources, paths: Sequence[Path], mode: Mode) -> CatalogInfo:
    """Stores ESCO's archives as the catalog `esco`."""
    catalog = esco.read(paths)
    lines = store.entry_lines(catalog)
    with resources.registry.store.writing(esco.NAME):
        return _publish(resources, replace(catalog, version=store.version_of(lines)), lines, mode)
