"""A catalog's rows from and to a user's file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from metier.catalog import rows
from metier.catalog.rows import Row
from metier.catalog.store import Store
from metier.catalog.types import Catalog, pick_language
from metier.errors import MetierError
from metier.runtime.settings import Settings
from metier.tables.reading import open_table
from metier.tables.table import TEXT_FORMATS, Layout, defuse, format_of, missing_column, undo_defuse
from metier.tables.writing import Shape, write_table


def read(path: Path, layout: Layout, settings: Settings) -> list[Row]:
    table = open_table(path, "id", layout)
    if not any(map(table.find, ("title", "skill", "label", "labels"))):
        raise missing_column("title", table.headings.values())

    def numbered() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, cells in table.rows():
            if table.overflows(cells):
                detail = (
                    f"Row {number} has more cells than the header. Quote a cell with a separator."
                )
                raise MetierError("bad_row", detail, field="file")
            if table.format in TEXT_FORMATS:
                cells = {undo_defuse(name): undo_defuse(value) for name, value in cells.items()}
            # Spreadsheets pad rows with columns that have neither a heading nor a value.
            yield number, {n: v for n, v in cells.items() if v or table.headings.get(n) != ""}

    return rows.checked(numbered(), None, "file", settings)


def _rows_of(catalog: Catalog) -> list[Row]:
    """`builtin` or ESCO in a user's columns, as a start for a catalog of their own."""
    labels = {occupation.id: occupation.labels for occupation in catalog.occupations}
    found = []
    for title in catalog.titles:
        own = labels[title.occupation_id or ""]
        cells = {"id": title.id, "title": title.forms[0], "language": title.language}
        role = {
            "occupation_id": title.occupation_id,
            "occupation_label": own[pick_language(own, title.language)],
        }
        found.append(Row("title", cells | role, title.language))
    for skill in catalog.skills:
        language = pick_language(skill.names, "en")
        label = skill.names[language][0]
        aliases = dict.fromkeys(n for names in skill.names.values() for n in names if n != label)
        cells = {
            "id": skill.id,
            "skill": label,
            "language": language,
            "aliases": " | ".join(aliases),
        }
        found.append(
            Row("skill", cells | {"type": skill.type, "esco_uri": skill.esco_uri}, language)
        )
    return found


def stored_rows(store: Store, name: str) -> tuple[str, list[Row]]:
    """A catalog's version and rows."""
    version, found = store.rows(name)
    if found is not None:
        return version, found
    catalog = store.load(name)
    return catalog.version, _rows_of(catalog)


def write(path: Path, given: Sequence[Row]) -> None:
    kind = format_of(path.name)
    records = [dict(row.cells) for row in given]
    for cells in records:
        if kind != "jsonl" and isinstance(cells.get("aliases"), list) and "skill" in cells:
            cells["aliases"] = " | ".join(map(str, cells["aliases"]))
        if kind in TEXT_FORMATS:
            cells.update((name, defuse(value)) for name, value in cells.items())
    names = dict.fromkeys(name for cells in records for name in cells)
    shape = Shape({name: defuse(name) if kind in TEXT_FORMATS else name for name in names})
    for number, cells in enumerate(records, 1):
        shape.include(number, cells)
    write_table(path, shape, records)
