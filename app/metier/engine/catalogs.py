"""Creates and changes catalogs. A search sees the old version until the new one is ready."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from metier.catalog import esco, exchange, records, rows
from metier.catalog.rows import Row
from metier.catalog.store import Precondition
from metier.catalog.types import Catalog
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.results import CatalogInfo
from metier.schemas import limits
from metier.schemas.base import Mode
from metier.schemas.catalogs import CatalogChange, CatalogContent, ImportOptions
from metier.search.open_catalog import OpenCatalog
from metier.tables.table import Layout

# Languages are detected for this many rows at a time, which bounds the memory.
_CHUNK = 5000


@dataclass(frozen=True)
class CatalogFile:
    """A table of a catalog's rows, and how to read it."""

    path: Path
    layout: Layout
    options: ImportOptions = field(default_factory=ImportOptions)


@dataclass(frozen=True)
class Stored:
    """The result of creating or replacing a catalog."""

    info: CatalogInfo
    is_new: bool


def _publish(
    resources: Resources, opened: OpenCatalog, write: Callable[[], None], mode: Mode
) -> CatalogInfo:
    """Indexes a new version, has `write` store it, and only then lets requests see it."""
    catalog, model = opened.catalog, resources.models[mode]
    corrections = resources.registry.store.corrections.load(catalog.name)
    opened.titles(model)
    if catalog.skills:
        opened.skills(model)
    with resources.registry.replacing(opened):
        write()
    return opened.with_corrections(corrections).catalog.info()


def _detect_languages(resources: Resources, given: Sequence[Row]) -> None:
    """Fills in the language of each row that names none."""
    for first in range(0, len(given), _CHUNK):
        unknown = [row for row in given[first : first + _CHUNK] if not row.language]
        detected = resources.reader.languages([row.cells[row.kind] for row in unknown])
        for row, language in zip(unknown, detected, strict=True):
            row.language = language


def _publish_rows(resources: Resources, name: str, given: list[Row], mode: Mode) -> CatalogInfo:
    """Empties `given`, so that the rows are freed before the indices are built."""
    if not given:
        detail = "The catalog would have no rows. Give some, or remove the catalog."
        raise MetierError("empty_input", detail, field="titles")
    limits.check_size(resources.settings, "max_catalog_rows", len(given), "titles", "rows")
    _detect_languages(resources, given)
    lines = records.row_lines(given)
    catalog = rows.as_catalog(name, records.version_of(lines), given)
    given.clear()
    return _publish(
        resources,
        resources.registry.open(catalog),
        partial(resources.registry.store.write, catalog, lines),
        mode,
    )


def _row_numbers(resources: Resources, name: str) -> exchange.RowNumbers:
    store, earlier = resources.registry.store, None
    with suppress(MetierError):  # the catalog is new, or its file is damaged
        earlier = store.rows(name)[1]
    corrected = (one.occupation_id or "" for one in store.corrections.load(name).entries)
    return exchange.RowNumbers(earlier or (), corrected)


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
            numbers = _row_numbers(resources, name) if content.options.number_rows else None
            given = exchange.read(content.path, content.layout, settings, content.options, numbers)
        else:
            count = len(content.titles) + len(content.skills)
            limits.check_size(settings, "max_catalog_rows", count, "titles", "rows")
            given = rows.checked(enumerate(content.titles, 1), "title", "titles", settings)
            given += rows.checked(enumerate(content.skills, 1), "skill", "skills", settings)
        return Stored(info=_publish_rows(resources, name, given, mode), is_new=not exists)


def _patch_titles(
    resources: Resources, name: str, new: list[Row], deleted: set[str], mode: Mode
) -> CatalogInfo | None:
    """Changes an indexed catalog of titles alone, without reading its other rows again.

    It stores what `_publish_rows` would. For any other catalog or change, it returns None.
    """
    registry, old = resources.registry, resources.registry.peek(name)
    if not old or not old.is_ready("titles", mode) or old.catalog.kind != "user":
        return None
    _detect_languages(resources, new)
    added = rows.as_catalog(name, "", new)
    if any(catalog.occupations or catalog.skills for catalog in (old.catalog, added)):
        return None
    # Without skills, the file has one line for each title, in the same order.
    ids = [title.id for title in old.catalog.titles]
    titles = dict(zip(ids, old.catalog.titles, strict=True))
    lines = dict(zip(ids, registry.store.lines(name), strict=True))
    removed = [titles[one] for one in deleted | {row.key[1] for row in new} if one in titles]
    for one in deleted & titles.keys():
        del titles[one], lines[one]
    for title, line in zip(added.titles, records.row_lines(new), strict=True):
        titles[title.id], lines[title.id] = title, line
    if not 0 < len(titles) <= resources.settings.max_catalog_rows:
        return None
    stored = list(lines.values())
    catalog = Catalog(name, records.version_of(stored), "user", titles=list(titles.values()))
    opened = registry.open(catalog)
    opened.take_over(old, removed, added.titles, resources.models[mode])
    return _publish(resources, opened, partial(registry.store.write, catalog, stored), mode)


def patch(
    resources: Resources, name: str, change: CatalogChange, mode: Mode, expected: Precondition
) -> CatalogInfo:
    """Adds, replaces and removes some rows of a user's catalog."""
    catalogs = resources.registry.store
    catalogs.check_exists(name)
    with catalogs.writing(name, expected):
        new = rows.checked(enumerate(change.upsert, 1), None, "upsert", resources.settings)
        deleted = {one.strip() for one in change.delete}
        is_plain = not deleted & {row.key[1] for row in new}
        if is_plain and (info := _patch_titles(resources, name, new, deleted, mode)):
            return info
        if (stored := catalogs.rows(name)[1]) is None:
            detail = (
                f"{name!r} is imported whole. Export it, and import the file under another name."
            )
            raise MetierError("read_only_catalog", detail, status=403, field="name")
        by_key = {row.key: row for row in stored}
        gone: set[tuple[rows.Kind, str]] = {("skill", one.strip()) for one in change.delete_skills}
        for one in deleted:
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
    lines = records.entry_lines(catalog)
    catalog, store = replace(catalog, version=records.version_of(lines)), resources.registry.store
    with store.writing(esco.NAME):
        return _publish(
            resources, resources.registry.open(catalog), partial(store.write, catalog, lines), mode
        )


def restore(
    resources: Resources, name: str, version: str, mode: Mode, expected: Precondition
) -> CatalogInfo:
    """Makes an earlier version's rows current again. The corrections stay as they are."""
    store = resources.registry.store
    store.check_exists(name)
    with store.writing(name, expected):
        file = store.file_of(name, version)
        return _publish(
            resources,
            resources.registry.open(store.load(name, file)),
            partial(store.restore, name, file),
            mode,
        )
