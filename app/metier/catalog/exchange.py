"""Imports a catalog's rows from a user's table, and exports them to one."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from metier.catalog import rows
from metier.catalog.rows import Row
from metier.catalog.store import Store
from metier.catalog.types import Catalog, pick_language
from metier.errors import MetierError
from metier.runtime.settings import Settings
from metier.tables.cells import UncomputedFormula, cell_problem, escape_formula, unescape_formula
from metier.tables.formats import output_format
from metier.tables.reading import open_table
from metier.tables.table import TEXT_FORMATS, Layout, Table, column_key, missing_column
from metier.tables.writing import Shape, write_table

# A row is named by one of these columns.
_NAME_COLUMNS = ("title", "skill", "label", "labels")

log = logging.getLogger("metier.catalogs")


def _check_cells(number: int, cells: dict[str, Any], table: Table, key_columns: list[str]) -> None:
    """Refuses a row whose cells are not what the user sees in her spreadsheet program."""
    problems = [
        cell_problem(value)
        for name, value in cells.items()
        if name in key_columns or isinstance(value, UncomputedFormula)
    ]
    if table.overflows(cells):
        detail = f"Row {number} has more cells than the header. Quote a cell with a separator."
        raise MetierError("bad_row", detail, field="file")
    if problem := next(filter(None, problems), None):
        raise MetierError("bad_row", f"Row {number}: {problem}", field="file")


def read(path: Path, layout: Layout, settings: Settings) -> list[Row]:
    """The checked rows of a table with the columns `id`, and `title` or `skill`."""
    table = open_table(path, "id", layout)
    if not any(map(table.find, _NAME_COLUMNS)):
        raise missing_column("title", table.headings.values())
    keys = {
        column_key(name) for name in (*_NAME_COLUMNS, "id", "occupation_id", "occupation_label")
    }
    key_columns = [name for name in table.headings if column_key(name) in keys]

    def numbered() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, cells in table.rows():
            _check_cells(number, cells, table, key_columns)
            if table.format in TEXT_FORMATS:
                cells = {unescape_formula(n): unescape_formula(v) for n, v in cells.items()}
            # Spreadsheets pad rows with columns that have neither a heading nor a value.
            yield number, {n: v for n, v in cells.items() if v or table.headings.get(n) != ""}

    checked = rows.checked(numbered(), None, "file", settings)
    for note in table.notes:  # they hold no cell's text
        log.warning(note)
    return checked


def _rows_of(catalog: Catalog) -> list[Row]:
    """`builtin` or ESCO as rows in the import format, which a user can edit and import."""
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
    """Writes rows in the format of the path's ending, so that `read` gives them back."""
    kind = output_format(path.name)
    records = [dict(row.cells) for row in given]
    for cells in records:
        if (
            kind not in ("json", "jsonl")
            and isinstance(cells.get("aliases"), list)
            and "skill" in cells
        ):
            cells["aliases"] = " | ".join(map(str, cells["aliases"]))
        if kind in TEXT_FORMATS:
            cells.update((name, escape_formula(value)) for name, value in cells.items())
    names = dict.fromkeys(name for cells in records for name in cells)
    shape = Shape({name: escape_formula(name) if kind in TEXT_FORMATS else name for name in names})
    for number, cells in enumerate(records, 1):
        shape.include(number, cells)
    write_table(path, shape, records)
