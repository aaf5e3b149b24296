"""Writes a table's rows and their results side by side, as a new table or in the user's layout."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from metier.tables.cells import escape_formula
from metier.tables.formats import output_format
from metier.tables.table import TEXT_FORMATS, XLSX_FORMATS, Row, Table, unreadable
from metier.tables.writing import Shape, write_table

# A row's number, its cells, and the cells of its results.
Enriched = tuple[int, Row, Sequence[Any]]

_VALUES_ONLY = (
    "Rows keep their places, but formats, formulas and other sheets are kept only "
    "from .xlsx to .xlsx, or from .xlsm to .xlsm."
)


class NewTable:
    """A plain table of values. With `keep_layout`, every row keeps its number."""

    def __init__(
        self, table: Table, shape: Shape, added: Mapping[str, type], target: Path, keep_layout: bool
    ) -> None:
        self._shape, self._added, self._target = shape, added, target
        self._header_row, self._keep_layout = table.header_row, keep_layout
        kind = output_format(target.name)
        self._escape_results = kind in TEXT_FORMATS
        # A CSV cell stays as it came. Text from another format must not become a formula in CSV.
        self._escape_input = kind in TEXT_FORMATS and table.format not in TEXT_FORMATS
        self.notes: list[str] = []
        if self._escape_input:
            shape.headings = {name: escape_formula(text) for name, text in shape.headings.items()}
        for name, value_type in added.items():
            shape.headings[name], shape.types[name] = name, {value_type}
        if not keep_layout:
            return
        if table.sheet is not None:
            self.notes.append(_VALUES_ONLY)
        if kind in (*TEXT_FORMATS, *XLSX_FORMATS):
            above = (table.above_header.get(number, []) for number in range(1, table.header_row))
            shape.above_header = [[self._input_cell(cell) for cell in row] for row in above]
        elif table.above_header:
            self.notes.append(
                f"The rows above the header are left out: .{kind} has no place for them."
            )
        # Empty rows count too.
        shape.rows = max(shape.last_row - table.header_row, 0)
        shape.check_fits(target)

    def _input_cell(self, value: Any) -> Any:
        return escape_formula(value) if self._escape_input else value

    def _rows(self, enriched: Iterator[Enriched]) -> Iterator[Row]:
        previous = self._header_row
        for number, row, results in enriched:
            if self._keep_layout:
                yield from ({} for _ in range(previous + 1, number))
                previous = number
            if self._escape_input:
                row = {name: escape_formula(value) for name, value in row.items()}
            cells = map(escape_formula, results) if self._escape_results else results
            yield row | dict(zip(self._added, cells, strict=True))

    def write(self, enriched: Iterator[Enriched]) -> None:
        """Writes the target file."""
        write_table(self._target, self._shape, self._rows(enriched))


class OwnWorkbook:
    """A copy of the user's workbook with the results in new columns."""

    def __init__(
        self, table: Table, rows: int, added: Mapping[str, type], source: Path, target: Path
    ) -> None:
        from metier.tables.xlsx_columns import AddedColumns  # openpyxl is slow to import

        if output_format(target.name) != table.format:
            # The copy has the source's macros and content type, which must fit its ending.
            raise unreadable(f"With `keep_layout`, give the output the ending .{table.format}.")
        self._columns = AddedColumns(source, table, list(added))
        self._rows, self._target = rows, target
        self.notes = self._columns.notes

    def write(self, enriched: Iterator[Enriched]) -> None:
        """Writes the target file."""
        results = ((number, cells) for number, _, cells in enriched)
        self._columns.write(self._target, results, self._rows)
