"""Creates, changes and removes catalogs. A search sees the old one until the new one is ready."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from metier.catalog import builtin, esco, exchange, rows, store
from metier.catalog.rows import Row
from metier.catalog.types import Catalog
from metier.engine.core import Core
from metier.engine.library import Library
from metier.errors import MetierError
from metier.results import CatalogInfo, CatalogRows, Completions
from metier.schemas import limits
from metier.schemas.requests import CatalogChange, CatalogContent, CompletionRequest, Mode
from metier.tables.table import Layout
from metier.text.language import primary
from metier.titles.queries import Queries

_CHUNK = 5000

# The new state, and whether the catalog is new.
Written = tuple[CatalogInfo, bool]


def _check_match(library: Library, name: str, if_match: str | None) -> bool:
    """Whether the catalog exists. `if_match` lists the versions that the caller expects."""
    exists = name in library.store.names()
    if if_match is not None:
        version = library.store.info(name).version if exists else None
        expected = {tag.strip().strip('"').rpartition("@")[2] for tag in if_match.split(",")}
        if not exists or not expected & {"*", version}:
            state = f"is at version {version}" if exists else "does not exist"
            detail = f"The catalog {state}. Read it again, and send its ETag as If-Match."
            raise MetierError("stale_version", detail, status=412, field="If-Match")
    return exists


def _publish(core: Core, catalog: Catalog, lines: Sequence[bytes], mode: Mode) -> CatalogInfo:
    opened = core.library.prepare(catalog)
    opened.titles(core.models[mode])
    if catalog.skills:
        opened.skills(core.models[mode])
    # A search that notices the new file waits for this, and does not load it a second time.
    with core.library.loading(catalog.name):
        core.library.store.write(catalog, lines)
        core.library.publish(core.library.store.stamp(catalog.name), opened)
    return catalog.info()


def _publish_rows(core: Core, name: str, given: list[Row], mode: Mode) -> CatalogInfo:
    if not given:
        detail = "The catalog would have no rows. Give some, or remove the catalog."
        raise MetierError("empty_input", detail, field="titles")
    limits.check_size(core.settings, "max_catalog_rows", len(given), "titles", "rows")
    unknown = [row for row in given if not row.language]
    for first in range(0, len(unknown), _CHUNK):
        chunk = unknown[first : first + _CHUNK]
        detected = Queries(core.models["fast"], [row.cells[row.kind] for row in chunk]).languages
        for row, language in zip(chunk, detected, strict=True):
            row.language = language
    lines = store.row_lines(given)
    catalog = rows.as_catalog(name, store.version_of(lines), given)
    unknown.clear()
    given.clear()  # frees the rows before the indices are built
    return _publish(core, catalog, lines, mode)


def put(
    core: Core,
    name: str,
    content: CatalogContent | tuple[Path, Layout],
    mode: Mode,
    if_match: str | None,
) -> Written:
    with core.library.store.writing(name):
        existed = _check_match(core.library, name, if_match)
        if isinstance(content, tuple):
            given = exchange.read(*content, core.settings)
        else:
            count = len(content.titles) + len(content.skills)
            limits.check_size(core.settings, "max_catalog_rows", count, "titles", "rows")
            given = rows.checked(enumerate(content.titles, 1), "title", "titles", core.settings)
            given += rows.checked(enumerate(content.skills, 1), "skill", "skills", core.settings)
        return _publish_rows(core, name, given, mode), not existed


def patch(
    core: Core, name: str, change: CatalogChange, mode: Mode, if_match: str | None
) -> CatalogInfo:
    core.library.store.stamp(name)
    with core.library.store.writing(name):
        _check_match(core.library, name, if_match)
        new = rows.checked(enumerate(change.upsert, 1), None, "upsert", core.settings)
        if (stored := core.library.store.rows(name)[1]) is None:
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
        return _publish_rows(
            core, name, [row for key, row in by_key.items() if key not in gone], mode
        )


def delete(library: Library, name: str, if_match: str | None) -> None:
    library.store.stamp(name)
    if name == library.default != builtin.NAME:
        detail = f"{name!r} is the default catalog. Change METIER_DEFAULT_CATALOG first."
        raise MetierError("catalog_in_use", detail, status=409, field="name")
    with library.store.writing(name):
        _check_match(library, name, if_match)
        library.store.remove(name)
        library.forget(name)


def import_esco(core: Core, paths: Sequence[Path], mode: Mode) -> CatalogInfo:
    catalog = esco.read(paths)
    lines = store.entry_lines(catalog)
    with core.library.store.writing(esco.NAME):
        return _publish(core, replace(catalog, version=store.version_of(lines)), lines, mode)


def read_rows(core: Core, name: str) -> tuple[str, CatalogRows]:
    version, found = exchange.stored_rows(core.library.store, name)
    titles, skills = (
        [row.cells for row in found if row.kind == kind] for kind in ("title", "skill")
    )
    return version, CatalogRows(titles, skills)


def complete(core: Core, request: CompletionRequest) -> Completions:
    opened = core.library.get(request.catalog)
    language = None if request.language is None else primary(request.language)
    limits.check_title(core.settings, request.q, "q")
    found = opened.completer().complete(request.q, language, request.top_k)
    return Completions(found, opened.catalog.reference)
