"""Finds the header of a grid of cells, as in a CSV file or a sheet, and makes a `Table` of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from metier.tables.table import (
    MAX_COLUMNS,
    TEXT_FORMATS,
    Format,
    Layout,
    Row,
    Table,
    check_width,
    column_key,
    name_columns,
    unreadable,
)

# Starts a pass over rows of cells, each with its number. Empty rows may be left out.
Grid = Callable[[], Iterator[tuple[int, Sequence[Any]]]]

# A title or notes above the header take up a few rows, not hundreds.
_HEADER_WITHIN = 50
# A note above a table is a title, or a label with its value.
_NOTE_CELLS = 2
HINT = "If the header is in another row, set the option `header_row`."


@dataclass(frozen=True)
class Header:
    """The row that is likeliest to be a grid's header."""

    number: int
    cells: Sequence[Any]
    # Whether it names the wanted column.
    found: bool
    # The number of a later row that could be the header just as well.
    rival: int | None = None


def is_filled(cell: Any) -> bool:
    """Whether a cell holds more than blanks."""
    return cell is not None and bool(str(cell).strip())


class _Candidate:
    """A row near the top, with the measures by which a header is told from a note."""

    def __init__(self, number: int, cells: Sequence[Any], wanted_key: str | None) -> None:
        self.number = number
        self.cells = cells
        filled = [index for index, cell in enumerate(cells) if is_filled(cell)]
        self.filled = len(filled)
        self.width = filled[-1] + 1 if filled else 0
        self.wanted_at = next((i for i in filled if column_key(cells[i]) == wanted_key), None)


def _is_note(row: _Candidate, rows: Sequence[_Candidate]) -> bool:
    """Whether a short row is in a block that an empty row parts from a wider table below."""
    if row.filled > _NOTE_CELLS:
        return False
    last, widest = row.number, row.width
    below = [other for other in rows if other.number > row.number]
    for index, other in enumerate(below):
        if other.number > last + 1:
            # One wide row alone is likelier a remark under the table.
            return other.filled > widest and any(r.width > widest for r in below[index + 1 :])
        last, widest = other.number, max(widest, other.width)
    return False


def find_header(grid: Grid, wanted: str | None, layout: Layout) -> Header:
    """The row that names the column `wanted`, or else the first that is no title or note."""
    key = None if wanted is None else column_key(wanted)
    last = layout.header_row or _HEADER_WITHIN
    top = takewhile(lambda row: row[0] <= last, grid())
    candidates = (_Candidate(*row, key) for row in top if row[0] >= (layout.header_row or 1))
    rows = [row for row in candidates if row.filled]
    if not rows:
        return Header(number=0, cells=[], found=False)
    table_rows = [row for row in rows if not _is_note(row, rows)]
    widths = Counter(row.width for row in table_rows)
    usual_width = max(widths, key=lambda width: (widths[width], width))
    hits = [row for row in table_rows if row.wanted_at is not None]
    if not hits:
        best = next(r for r in table_rows if r.filled > _NOTE_CELLS or r.width >= usual_width)
        return Header(number=best.number, cells=best.cells, found=False)

    # A note may begin with the column's very name, as in `Title | Staff list`.
    best, rival = hits[0], None
    for other in hits[1:]:
        if best.filled > _NOTE_CELLS:
            break
        if other.filled > best.filled and usual_width > best.width:
            best, rival = other, None
        elif best.wanted_at == 0 and other.wanted_at and other.filled == best.filled:
            rival = rival or other.number
    return Header(number=best.number, cells=best.cells, found=True, rival=rival)


def table_below(header: Header, grid: Grid, kind: Format) -> Table:
    """The table under a header. A cell beyond the header's last gets a column with no heading."""
    if header.rival:
        raise unreadable(
            f"Row {header.number} or row {header.rival} may be the header. "
            "Set the option `header_row` to one of them."
        )
    check_width(len(header.cells))
    texts = ["" if cell is None else str(cell) for cell in header.cells]
    headings = name_columns(texts)
    spare_names = list(name_columns(texts + [""] * (MAX_COLUMNS - len(texts))))[len(texts) :]

    def rows() -> Iterator[tuple[int, Row]]:
        for number, cells in grid():
            # `""` is how a text file of one column writes a row with an empty cell.
            is_lone_cell = kind in TEXT_FORMATS and cells == [""] and len(headings) == 1
            if number > header.number and (is_lone_cell or any(map(is_filled, cells))):
                row = dict.fromkeys(headings) | dict(zip(headings, cells, strict=False))
                for index, cell in enumerate(cells[len(headings) :]):
                    if cell not in (None, ""):
                        check_width(len(headings) + index + 1)
                        row[spare_names[index]] = cell
                yield number, row

    top = takewhile(lambda row: row[0] < header.number, grid())
    above = {number: cells for number, cells in top if any(map(is_filled, cells))}
    table = Table(kind, headings, rows, header_row=header.number, above_header=above)
    if above:
        table.notes.append(f"Row {header.number} was taken as the header.")
    return table
