"""Chooses a workbook's sheet, and reads it as a table."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from metier.errors import MetierError
from metier.tables.calamine import CalamineWorkbook
from metier.tables.cells import UncomputedFormula
from metier.tables.header import HINT, Grid, Header, find_header, is_filled, table_below
from metier.tables.table import (
    XLSX_FORMATS,
    Format,
    Layout,
    Range,
    Table,
    check_size,
    missing_column,
    unreadable,
)
from metier.tables.xlsx import XlsxWorkbook, damage_reported

Workbook = XlsxWorkbook | CalamineWorkbook

# A cover sheet has a few lines of text, and so fewer cells than this.
_TABLE_CELLS = 8
_UNCOMPUTED = (
    "Some formulas have no stored value, and were read as their text. "
    "Open the workbook and save it to compute them."
)
_VALUES_ONLY = (
    "Only plain values are read from .xls and .ods files. For leading zeros that come from a "
    "number format, error values, and merged cells in .ods, save the file as .xlsx."
)


def open_workbook(path: Path, kind: Format, layout: Layout) -> Workbook:
    """Opens a workbook, unless it unpacks to more than the layout allows."""
    if kind != "xls":
        with damage_reported(), zipfile.ZipFile(path) as archive:
            check_size(sum(member.file_size for member in archive.infolist()), layout)
    return XlsxWorkbook(path) if kind in XLSX_FORMATS else CalamineWorkbook(path, kind)


def _filled_cells(book: Workbook, sheet: str) -> int:
    """How many cells a sheet has, up to the number that makes it a table."""
    cells = (cell for _, row in book.rows(sheet) for cell in row if is_filled(cell))
    return len(list(islice(cells, _TABLE_CELLS)))


def _choose_sheet(book: Workbook, wanted: str | None, layout: Layout) -> tuple[str, Header]:
    """The named sheet, or the visible one with the wanted column, or else the first table."""
    if layout.sheet:
        names = [name for name in book.names if name.casefold() == layout.sheet.casefold()]
    else:
        names = [name for name in book.names if name not in book.hidden]
    if not names:
        raise unreadable(f"There is no sheet {layout.sheet or ''!r}. The sheets are: {book.names}.")
    if wanted is None:
        chosen = max(names, key=partial(_filled_cells, book))
        return chosen, find_header(partial(book.rows, chosen), None, layout)
    headers = {name: find_header(partial(book.rows, name), wanted, layout) for name in names}
    having = [name for name in names if headers[name].found]
    if not having:
        hidden = f" The option `sheet` can name a hidden sheet: {sorted(book.hidden)}."
        widest = max((header.cells for header in headers.values()), key=len)
        raise missing_column(wanted, widest, HINT + (hidden if book.hidden else ""))
    if len(having) > 1:
        detail = f"The sheets {having} all have a column {wanted!r}. Set the option `sheet` to one."
        raise MetierError("ambiguous_sheet", detail, field="sheet")
    return having[0], headers[having[0]]


def _fill_merged(grid: Grid, merged: Sequence[Range]) -> Iterator[tuple[int, Sequence[Any]]]:
    """Repeats a merged cell's value down its first column, in the rows that have other cells."""
    starting = defaultdict(list)
    for area in merged:
        starting[area.first_row].append(area)
    # For each column's index, the last row that a merged cell reaches, and its value.
    reaching: dict[int, tuple[int, Any]] = {}
    for number, cells in grid():
        if reaching and any(map(is_filled, cells)):
            reaching = {index: cell for index, cell in reaching.items() if cell[0] >= number}
            cells = [*cells, *[None] * (max(reaching, default=-1) + 1 - len(cells))]
            for index, (_, value) in reaching.items():
                if cells[index] is None:
                    cells[index] = value
        for area in starting.get(number, ()):
            if 0 < area.first_column <= len(cells):
                reaching[area.first_column - 1] = area.last_row, cells[area.first_column - 1]
        yield number, cells


def read_sheet(book: Workbook, kind: Format, wanted: str | None, layout: Layout) -> Table:
    """The table in a workbook's sheet."""
    name, header = _choose_sheet(book, wanted, layout)
    merged = [area for area in book.merged(name) if area.last_row > area.first_row > header.number]
    notes = [] if kind in XLSX_FORMATS else [_VALUES_ONLY]

    def grid() -> Iterator[tuple[int, Sequence[Any]]]:
        for number, cells in _fill_merged(partial(book.rows, name), merged):
            if UncomputedFormula in map(type, cells) and _UNCOMPUTED not in notes:
                notes.append(_UNCOMPUTED)
            yield number, cells

    table = table_below(header, grid, kind)
    notes += table.notes
    table.sheet, table.notes = name, notes
    return table
