"""Saves, lists and exports a catalog's corrections. `corrected.py` applies them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from metier.catalog import correction_sheet
from metier.catalog.corrections import Entry
from metier.catalog.occupation_names import OccupationNames
from metier.catalog.store import Precondition
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.results import Correction, Corrections
from metier.schemas import limits
from metier.schemas.blank import is_blank
from metier.schemas.catalogs import CorrectedTitle, CorrectionsChange, SheetColumns, check_name
from metier.search.open_catalog import OpenCatalog
from metier.tables.table import Layout
from metier.text.languages import ENGLISH


@dataclass(frozen=True)
class CorrectedSheet:
    """A sheet with the column `metier_correction`, and how to read it."""

    path: Path
    layout: Layout
    columns: SheetColumns


@dataclass(frozen=True)
class SavedSheet:
    """The result of saving a sheet's corrections."""

    count: int
    """How many the sheet had."""
    notes: list[str]
    corrections: Corrections
    """All that the catalog has now."""


def _open(resources: Resources, name: str) -> OpenCatalog:
    check_name(name)
    return resources.registry.get(name)


def listed(resources: Resources, name: str) -> Corrections:
    """All the corrections of a catalog, each with its occupation's label if that still exists."""
    opened = _open(resources, name)
    occupations = {one.id: one for one in opened.occupation_source.catalog.occupations}
    found = []
    for entry in opened.corrections.entries:
        occupation = occupations.get(entry.occupation_id or "")
        found.append(
            Correction(
                title=entry.title,
                context=entry.context,
                occupation_id=entry.occupation_id,
                occupation_label=occupation.label(ENGLISH) if occupation else None,
                missing=entry.occupation_id is not None and occupation is None,
            )
        )
    return Corrections(corrections=found, catalog=opened.catalog.reference)


def names(resources: Resources, catalog: str | None) -> OccupationNames:
    """The names of the occupations with which a catalog answers."""
    return OccupationNames(resources.registry.get(catalog).occupation_source.catalog)


def _save(
    resources: Resources, opened: OpenCatalog, new: Iterable[Entry], gone: Iterable[Entry] = ()
) -> Corrections:
    """The caller holds the catalog's lock. Saving what is already there changes no version."""
    kept = {entry.key: entry for entry in opened.corrections.entries}
    for entry in gone:
        kept.pop(entry.key, None)
    for entry in new:
        if entry.key not in kept or kept[entry.key].occupation_id != entry.occupation_id:
            kept.pop(entry.key, None)  # so that it becomes the newest
            kept[entry.key] = entry
    entries, name = list(kept.values()), opened.catalog.name
    if len(entries) > len(opened.corrections.entries):
        limits.check_size(resources.settings, "max_corrections", len(entries), "upsert", "in all")
    if entries != list(opened.corrections.entries):
        resources.registry.store.corrections.write(name, entries)
    return listed(resources, name)


def _entry(given: CorrectedTitle, occupation_id: str | None = None) -> Entry:
    context = None if is_blank(given.context or "") else (given.context or "").strip()
    return Entry(title=given.title.strip(), context=context, occupation_id=occupation_id)


def patch(
    resources: Resources, name: str, change: CorrectionsChange, expected: Precondition
) -> Corrections:
    """Saves and removes corrections: all of them, or none if one is wrong."""
    settings, store = resources.settings, resources.registry.store
    limits.check_size(settings, "max_corrections", len(change.upsert), "upsert", "items")
    store.check_exists(name)
    with store.locked(name, expected):
        opened = _open(resources, name)
        known = {one.id for one in opened.occupation_source.catalog.occupations}
        gone = [_entry(given) for given in change.delete]
        deleted = {entry.key for entry in gone}
        new: dict[tuple[str, str], Entry] = {}
        for position, given in enumerate(change.upsert):
            field = f"upsert[{position}]"
            limits.check_title(settings, given.title, f"{field}.title")
            limits.check_context(settings, given.context or "")
            if given.occupation_id is not None and given.occupation_id not in known:
                detail = (
                    f"The catalog has no occupation {given.occupation_id[:100]!r}. "
                    "GET /occupations lists them, and null means none."
                )
                raise MetierError("unknown_occupation", detail, field=f"{field}.occupation_id")
            entry = _entry(given, given.occupation_id)
            first = new.setdefault(entry.key, entry)
            if entry.key in deleted or first.occupation_id != entry.occupation_id:
                detail = f"Another item with its title and context contradicts `{field}`. Drop one."
                raise MetierError("duplicate_id", detail, field=field)
        return _save(resources, opened, new.values(), gone)


def import_sheet(
    resources: Resources, name: str, sheet: CorrectedSheet, expected: Precondition
) -> SavedSheet:
    """Saves what a person wrote into a sheet. The catalog's other corrections stay."""
    store = resources.registry.store
    store.check_exists(name)
    with store.locked(name, expected):
        opened = _open(resources, name)
        # An export may be read back although some of its roles have gone.
        saved = filter(None, (entry.occupation_id for entry in opened.corrections.entries))
        known = OccupationNames(opened.occupation_source.catalog, also_ids=saved)
        found = correction_sheet.read(
            sheet.path, sheet.layout, sheet.columns, known, resources.settings
        )
        after = _save(resources, opened, found.entries)
    return SavedSheet(count=len(found.entries), notes=found.notes, corrections=after)


def export(resources: Resources, name: str, file: Path) -> int:
    """Writes the corrections to a sheet, and returns their number."""
    found = listed(resources, name).corrections
    correction_sheet.write(file, found)
    return len(found)
