"""Imports a catalog's rows from a user's table, and exports them to one."""

import logging
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from metier.catalog import rows
from metier.catalog.corrections import plain
from metier.catalog.rows import Row
from metier.catalog.store import Store
from metier.catalog.types import Catalog, pick_language
from metier.errors import MetierError
from metier.runtime.settings import Settings
from metier.schemas.catalogs import ImportOptions
from metier.tables.cells import UncomputedFormula, cell_problem, escape_formula, unescape_formula
from metier.tables.formats import output_format
from metier.tables.reading import open_table
from metier.tables.table import (
    TEXT_FORMATS,
    Layout,
    Table,
    cell_text,
    column_key,
    free_name,
    missing_column,
)
from metier.tables.writing import Shape, write_table

# A row is named by one of these columns.
_NAME_COLUMNS = ("title", "skill", "label", "labels")
_COLUMN_HINT = (
    "The options `id_column` and `title_column` name your own columns, and `number_rows` numbers "
    "rows that have no id."
)

log = logging.getLogger("metier.catalogs")


def check_cells(number: int, cells: dict[str, Any], table: Table, key_columns: list[str]) -> None:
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


class RowNumbers:
    """Ids for rows that have none. A title keeps the number that it had in the last import.

    Otherwise one inserted row would point every later correction at the wrong role.
    """

    def __init__(self, earlier: Iterable[Row] = (), in_use: Iterable[str] = ()) -> None:
        """`earlier` are the catalog's rows so far. No new row gets their ids, or those `in_use`."""
        self._known: dict[str, deque[str]] = defaultdict(deque)
        taken = list(in_use)
        for row in earlier:
            self._known[plain(row.text(row.kind))].append(row.cells["id"])
            taken.append(row.cells["id"])
        numbers = (int(one) for one in taken if one.isdecimal())
        self._fresh = count(max(numbers, default=0) + 1)

    def next(self, title: object) -> str:
        """The id of the next row, which has this title."""
        known = self._known.get(plain(cell_text(title)))
        return known.popleft() if known else str(next(self._fresh))


def _open(path: Path, layout: Layout, options: ImportOptions) -> Table:
    """The table, once it is sure to have ids and titles."""
    if options.id_column and options.number_rows:
        detail = "Name the column with the ids, or have the rows numbered, but not both."
        raise MetierError("invalid_field", detail, field="number_rows")
    wanted = options.title_column or options.id_column or ("title" if options.number_rows else "id")
    try:
        table = open_table(path, wanted, layout)
        if not options.number_rows:
            table.column(options.id_column or "id")
        if not options.title_column and not any(map(table.find, _NAME_COLUMNS)):
            raise missing_column("title", table.headings.values())
    except MetierError as error:
        if error.code != "missing_column":
            raise
        raise MetierError(error.code, f"{error.detail} {_COLUMN_HINT}", field=error.field) from None
    return table


def _sources(table: Table, options: ImportOptions) -> dict[str, str]:
    """For each of Metier's columns that an option names, the file's column."""
    named = {"id": options.id_column, "title": options.title_column}
    return {own: table.column(heading) for own, heading in named.items() if heading}


def _set_aside(table: Table, options: ImportOptions, sources: dict[str, str]) -> dict[str, str]:
    """New names for the file's columns whose headings the options have given to others."""
    filled = [*sources, *["id"] * options.number_rows, *["occupation_id"] * options.roles]
    clashing = [name for name in map(table.find, filled) if name and name not in sources.values()]
    return {name: free_name(name, table.headings) for name in clashing}


def read(
    path: Path,
    layout: Layout,
    settings: Settings,
    options: ImportOptions | None = None,
    numbers: RowNumbers | None = None,
) -> list[Row]:
    """The checked rows of a table with the columns `id` and `title` or `skill`, or as named."""
    options, numbers = options or ImportOptions(), numbers or RowNumbers()
    table = _open(path, layout, options)
    sources = _sources(table, options)
    aside = _set_aside(table, options, sources)
    keys = {
        column_key(name) for name in (*_NAME_COLUMNS, "id", "occupation_id", "occupation_label")
    }
    key_columns = [n for n in table.headings if column_key(n) in keys or n in sources.values()]
    title_column = sources.get("title") or next(filter(None, map(table.find, _NAME_COLUMNS)))

    def numbered() -> Iterator[tuple[int, dict[str, Any]]]:
        is_text = table.format in TEXT_FORMATS
        for number, cells in table.rows():
            check_cells(number, cells, table, key_columns)
            if is_text:
                cells = {name: unescape_formula(value) for name, value in cells.items()}
            row: dict[str, Any] = {}
            if options.number_rows:
                row["id"] = numbers.next(cells.get(title_column))
            row |= {own: cells.get(column) for own, column in sources.items()}
            for name, value in cells.items():
                # Spreadsheets pad rows with columns that have neither a heading nor a value.
                if name not in sources.values() and (value or table.headings.get(name) != ""):
                    row[aside.get(name) or (unescape_formula(name) if is_text else name)] = value
            yield number, row

    checked = rows.checked(numbered(), "title" if options.roles else None, "file", settings)
    for row in checked if options.roles else ():
        row.cells["occupation_id"] = row.cells["id"]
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
    if found is None:
        catalog = store.load(name)
        version, found = catalog.version, _rows_of(catalog)
    return store.corrections.load(name).version_with(version), found


def write(path: Path, given: Iterable[Mapping[str, Any]], headings: Sequence[str] = ()) -> None:
    """Writes rows in the format of the path's ending, so that `read` gives them back.

    The file has the `headings` even if it has no rows.
    """
    kind = output_format(path.name)
    records = [dict(cells) for cells in given]
    for cells in records:
        if (
            kind not in ("json", "jsonl")
            and isinstance(cells.get("aliases"), list)
            and "skill" in cells
        ):
            cells["aliases"] = " | ".join(map(str, cells["aliases"]))
        if kind in TEXT_FORMATS:
            cells.update((name, escape_formula(value)) for name, value in cells.items())
    names = dict.fromkeys(name for cells in (headings, *records) for name in cells)
    shape = Shape({name: escape_formula(name) if kind in TEXT_FORMATS else name for name in names})
    for number, cells in enumerate(records, 1):
        shape.include(number, cells)
    write_table(path, shape, records)
