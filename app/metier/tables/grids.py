"""Reads tables whose header has to be found: delimited text and workbooks."""

import csv
import gzip
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, cast

import chardet

from metier.errors import MetierError
from metier.tables.table import (
    Format,
    Layout,
    Row,
    Table,
    column_key,
    free_name,
    missing_column,
    unreadable,
)

Grid = Callable[[], Iterator[Sequence[Any]]]

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030")
_SAMPLE_BYTES = 100_000
_DELIMITERS = ",;\t|"
# With a single column nothing separates, and a comma belongs to the title.
_NO_DELIMITER = "\x1f"
# A title or notes above the header take up a few rows, not hundreds.
_HEADER_WITHIN = 50
_MAX_COLUMNS = 2000
# An over-long ad is cut later; only a runaway quote makes a cell larger than this.
csv.field_size_limit(50_000_000)


def _open(path: Path, mode: str, **options: Any) -> IO[Any]:
    return cast(IO[Any], (gzip.open if path.suffix == ".gz" else open)(path, mode, **options))


def encoding_of(path: Path, layout: Layout) -> str:
    if layout.encoding:
        return layout.encoding
    with _open(path, "rb") as file:
        blocks = iter(lambda: b"".join(file.readlines(_SAMPLE_BYTES)), b"")
        telling = next((block for block in blocks if not block.isascii() or 0 in block), b"")
    return _detect(telling)


def _detect(data: bytes) -> str:
    return chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8"


def _not_text(encoding: str) -> MetierError:
    return unreadable(f"The file is not {encoding} text. Save it as UTF-8, or name its --encoding.")


def read_text(file: IO[bytes], encoding: str | None, max_chars: int) -> str:
    # No encoding takes more than four bytes for a character.
    if len(data := file.read(4 * max_chars + 5)) > 4 * max_chars + 4:
        raise MetierError(
            "too_large", f"The file has over {max_chars:,} characters, which is the limit."
        )
    encoding = encoding or _detect(data)
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        raise _not_text(encoding) from error


def lines(path: Path, encoding: str) -> Iterator[str]:
    try:
        with _open(path, "rt", encoding=encoding, newline="") as file:
            yield from file
    except (UnicodeError, LookupError) as error:
        raise _not_text(encoding) from error


def _delimited(path: Path, encoding: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    # Tab-separated files are often written without quoting, so a stray quote is no fault there.
    reader = csv.reader(lines(path, encoding), delimiter=delimiter, strict=strict)
    first = 1
    try:
        for row in reader:
            yield row
            first = reader.line_num + 1
    except csv.Error as error:
        detail = f'Line {first} has a broken quote ({error}). Write a " inside a cell as "".'
        raise unreadable(detail) from error


def _filled(cells: Sequence[Any]) -> list[Any]:
    return [cell for cell in cells if cell is not None and str(cell).strip()]


def _header(grid: Grid, wanted: str, layout: Layout) -> tuple[bool, int, Sequence[Any]]:
    """Whether `wanted` was found, and the number and cells of the likeliest header row."""
    top = list(enumerate(islice(grid(), layout.header_row or _HEADER_WITHIN), 1))
    top = top[layout.header_row - 1 :] if layout.header_row else top
    hits = [row for row in top if column_key(wanted) in map(column_key, _filled(row[1]))]
    # A title above the header may be the column's very name, but it stands alone in its row.
    number, cells = max(hits or top, key=lambda row: min(len(_filled(row[1])), 2), default=(0, []))
    return bool(hits), number, cells


def _table(kind: Format, grid: Grid, number: int, header: Sequence[Any]) -> Table:
    header = list(header)
    while kind == "xlsx" and header[-1] is None:
        header.pop()
    if len(header) > _MAX_COLUMNS:
        raise unreadable(f"The file has {len(header):,} columns; the limit is {_MAX_COLUMNS:,}.")
    headings: dict[str, str] = {}
    for place, cell in enumerate(header, 1):
        heading = "" if cell is None else str(cell)
        name = heading if heading.strip() else f"column_{place}"
        headings[f"{name}_{place}" if name in headings else name] = heading

    def rows() -> Iterator[tuple[int, Row]]:
        for row_number, cells in islice(enumerate(grid(), 1), number, None):
            # `""` is how a table of one column writes a row with an empty cell.
            if _filled(cells) or (cells == [""] and len(headings) == 1):
                row = dict.fromkeys(headings) | dict(zip(headings, cells, strict=False))
                for place, cell in enumerate(cells[len(headings) : _MAX_COLUMNS], len(headings)):
                    if cell not in (None, ""):
                        row[free_name(f"column_{place + 1}", headings)] = cell
                yield row_number, row

    return Table(kind, headings, rows)


def read_delimited(path: Path, kind: Format, wanted: str, layout: Layout) -> Table:
    """The separator is the one under which a row near the top names the wanted column."""
    encoding = encoding_of(path, layout)
    given = layout.delimiter and layout.delimiter.replace("\\t", "\t")
    if given and (len(given) != 1 or given in '"\r\n'):
        raise MetierError("bad_delimiter", "The delimiter is one character.", field="delimiter")
    headers = {
        delimiter: _header(partial(_delimited, path, encoding, delimiter, False), wanted, layout)
        for delimiter in given or _DELIMITERS
    }
    delimiter = max(headers, key=lambda d: (headers[d][0], len(headers[d][2])))
    found, number, header = headers[delimiter]
    if not found:
        raise missing_column(wanted, header)
    single = len(header) == 1 and not given
    strict = not single and delimiter != "\t"
    grid = partial(_delimited, path, encoding, _NO_DELIMITER if single else delimiter, strict)
    table = _table(kind, grid, number, header)
    table.delimiter = None if single else delimiter
    table.wants_mark = encoding.lower() not in ("utf-8", "utf8", "ascii")
    return table


def _sheets(path: Path, only: str | None = None) -> Iterator[Any]:
    """The names of a workbook's sheets, or the rows of one."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    try:
        with path.open("rb") as file:
            workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            if only is None:
                yield from (sheet.title for sheet in workbook.worksheets)
                return
            workbook[only].reset_dimensions()  # many programs state a wrong size
            for row in workbook[only].iter_rows(values_only=True):
                yield [unescape(cell) if isinstance(cell, str) else cell for cell in row]
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise
        raise unreadable("The workbook is damaged. Open it and save it again as .xlsx.") from error


def read_workbook(path: Path, wanted: str, layout: Layout) -> Table:
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(sum(member.file_size for member in archive.infolist()), layout)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise unreadable("This is no .xlsx workbook, or it has a password.") from error
    names = list(_sheets(path))
    chosen = [n for n in names if not layout.sheet or n.casefold() == layout.sheet.casefold()]
    if not chosen:
        raise unreadable(f"There is no sheet {layout.sheet!r}. The sheets are: {names}.")
    headers = {name: _header(partial(_sheets, path, name), wanted, layout) for name in chosen}
    having = [name for name in chosen if headers[name][0]]
    if not having:
        widest = max((header[2] for header in headers.values()), key=len)
        raise missing_column(wanted, widest)
    if len(having) > 1:
        detail = f"The sheets {having} all have a column {wanted!r}. Choose one with --sheet."
        raise MetierError("ambiguous_sheet", detail, field="sheet")
    return _table("xlsx", partial(_sheets, path, having[0]), *headers[having[0]][1:])


def check_size(unpacked: int, layout: Layout) -> None:
    if layout.max_bytes is not None and unpacked > layout.max_bytes:
        detail = f"The file unpacks to {unpacked:,} bytes; the limit is {layout.max_bytes:,}."
        raise MetierError("too_large", f"{detail} Split it.", status=413, field="file")
