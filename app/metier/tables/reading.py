"""Opens a table of any format, for as many streaming passes as the caller needs."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from metier.tables.delimited import read_delimited
from metier.tables.formats import input_format
from metier.tables.json_rows import read_json
from metier.tables.table import TEXT_FORMATS, Layout, Table, cell_text

_PREVIEW_CELL_CHARS = 200


@dataclass(frozen=True)
class Preview:
    """The start of a table, from which a user can choose its sheet and columns."""

    format: str
    # A workbook's visible sheets, and the one that is shown.
    sheets: list[str]
    sheet: str | None
    # Null in JSON and Parquet, which have no header row.
    header_row: int | None
    encoding: str | None
    delimiter: str | None
    headings: list[str]
    # The first rows as text, with one cell for each heading. A long cell is cut.
    rows: list[list[str]]
    notes: list[str]


def _open(path: Path, wanted: str | None, layout: Layout) -> tuple[Table, list[str]]:
    """A file's table and its visible sheets. pyarrow and openpyxl are slow to import."""
    kind = input_format(path)
    if kind == "parquet":
        from metier.tables.parquet import read_parquet

        return read_parquet(path, layout), []
    if kind in ("json", "jsonl", *TEXT_FORMATS):
        is_json = kind not in TEXT_FORMATS
        table = read_json(path, layout) if is_json else read_delimited(path, kind, wanted, layout)
        if not layout.encoding and not str(table.encoding).startswith("utf"):
            table.notes.append(
                f"The file was read as {table.encoding}. "
                "If letters are wrong, set the option `encoding`."
            )
        return table, []
    from metier.tables.workbooks import open_workbook, read_sheet

    book = open_workbook(path, kind, layout)
    return read_sheet(book, kind, wanted, layout), [n for n in book.names if n not in book.hidden]


def open_table(path: Path, wanted: str, layout: Layout | None = None) -> Table:
    """The table that has the column `wanted`, which tells its sheet, separator and header."""
    table, _ = _open(path, wanted, layout or Layout())
    table.column(wanted)
    return table


def preview(path: Path, layout: Layout | None = None, rows: int = 10) -> Preview:
    """A file's sheets, headings and first rows, for a user who has not named a column yet."""
    table, sheets = _open(path, None, layout or Layout())
    first = [
        [cell_text(row.get(name))[:_PREVIEW_CELL_CHARS] for name in table.headings]
        for _, row in islice(table.rows(), rows)
    ]
    return Preview(
        format=table.format,
        sheets=sheets,
        sheet=table.sheet,
        header_row=table.header_row or None,
        encoding=table.encoding,
        delimiter=table.delimiter,
        headings=list(table.headings.values()),
        rows=first,
        notes=table.notes,
    )
