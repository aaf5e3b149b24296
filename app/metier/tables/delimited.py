"""Reads CSV and TSV files: finds the separator, and keeps a stray quote from swallowing rows."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from metier.errors import MetierError
from metier.tables import text
from metier.tables.header import HINT, Grid, Header, find_header, table_below
from metier.tables.table import Format, Layout, Table, missing_column, unreadable

_DELIMITERS = ",;\t|"
# With a single column nothing separates, and a comma belongs to the title. No decoded text holds
# this lone surrogate.
_NO_DELIMITER = "\ud800"
# An over-long ad is cut later; only a runaway quote makes a cell larger than this.
csv.field_size_limit(50_000_000)

# How quotes are read. `lenient` accepts any, and serves only to find the header. `by_line` reads
# each line as one row, and takes a line's quotes as text where they do not pair up.
_Mode = Literal["standard", "none", "lenient", "by_line"]


class _BrokenQuoteError(MetierError):
    def __init__(self, line: int) -> None:
        super().__init__(
            "bad_file",
            f'Line {line} has a broken quote. Write a " inside a quoted cell as "", or set the '
            "option `quoting` to `none` if the file's quotes are part of the text.",
            field="file",
        )


@dataclass(frozen=True)
class _File:
    path: Path
    encoding: str
    # Whether each separator is followed by a space, as in a file that was typed by hand.
    spaced: bool = False

    def grid(self, delimiter: str, mode: _Mode) -> Grid:
        return partial(self._rows, delimiter, mode)

    def _rows(self, delimiter: str, mode: _Mode) -> Iterator[tuple[int, list[str]]]:
        lines = text.lines(self.path, self.encoding)
        if mode in ("none", "by_line"):
            for number, line in enumerate(lines, 1):
                yield number, _split(line.rstrip("\r\n"), delimiter, mode == "by_line")
            return
        reader = csv.reader(
            lines, delimiter=delimiter, strict=mode == "standard", skipinitialspace=self.spaced
        )
        first_line = 1
        try:
            for number, cells in enumerate(reader, 1):
                yield number, cells
                first_line = reader.line_num + 1
        except csv.Error as error:
            raise _BrokenQuoteError(first_line) from error


def _split(line: str, delimiter: str, try_quotes: bool) -> list[str]:
    if try_quotes and '"' in line:
        try:
            return next(csv.reader([line], delimiter=delimiter, strict=True))
        except csv.Error:
            pass
    return line.split(delimiter) if line else []


def _looks_like_rows(cells: Sequence[str], delimiter: str, width: int) -> bool:
    """Whether a row has several lines, each of which has as many cells as the header."""
    lines = delimiter.join(cells).replace("\r", "\n").split("\n")
    return len(lines) > 1 and all(line.count(delimiter) == width - 1 for line in lines if line)


def _choose_quoting(file: _File, delimiter: str, header: Header) -> tuple[_Mode, str | None]:
    """How to read the file's quotes, and a note for the user if there is any doubt.

    CSV has a standard. Tab-separated and one-column files are as often written with no quoting.
    """
    width, suspect = len(header.cells), None
    try:
        for number, cells in file.grid(delimiter, "standard")():
            if not suspect and number > header.number and _looks_like_rows(cells, delimiter, width):
                suspect = number
    except _BrokenQuoteError:
        if suspect or delimiter not in ("\t", _NO_DELIMITER):
            raise
        rows = file.grid(delimiter, "by_line")()
        if any(len(cells) not in (0, width) for number, cells in rows if number >= header.number):
            raise
        return "by_line", "Quotes that do not pair up were read as text."
    if not suspect:
        return "standard", None
    doubt = f"Row {suspect} has a quoted cell of several lines, which could also be several rows."
    if delimiter == "\t":
        raise unreadable(f"{doubt} Set the option `quoting` to `standard` (one cell) or `none`.")
    return "standard", f"{doubt} If they are rows, set the option `quoting` to `none`."


def _choose_delimiter(file: _File, wanted: str | None, layout: Layout) -> tuple[str, Header]:
    """The separator under which a row near the top names the wanted column, and that row."""
    given = layout.delimiter and layout.delimiter.replace("\\t", "\t")
    if given and (len(given) != 1 or given in '"\r\n'):
        raise MetierError("bad_delimiter", "The delimiter is one character.", field="delimiter")
    mode: _Mode = "none" if layout.quoting == "none" else "lenient"
    headers = {d: find_header(file.grid(d, mode), wanted, layout) for d in given or _DELIMITERS}
    best = max(headers, key=lambda d: (headers[d].found, len(headers[d].cells)))
    return best if given or len(headers[best].cells) > 1 else _NO_DELIMITER, headers[best]


def read_delimited(path: Path, kind: Format, wanted: str | None, layout: Layout) -> Table:
    """The table in a text file whose cells are parted by commas, semicolons, tabs or bars."""
    file = _File(path, text.encoding_of(path, layout))
    delimiter, header = _choose_delimiter(file, wanted, layout)
    if not header.found and next(text.lines(path, file.encoding), "").lstrip().startswith("<"):
        raise unreadable("The file is HTML or XML. Open it in Excel, and save it as .xlsx.")
    if wanted is not None and not header.found:
        raise missing_column(wanted, header.cells, HINT if header.cells else "")
    later_headings = header.cells[1:]
    if delimiter in ",;" and later_headings and all(cell[:1] == " " for cell in later_headings):
        file = replace(file, spaced=True)
    mode, note = (
        (layout.quoting, None) if layout.quoting else _choose_quoting(file, delimiter, header)
    )
    grid = file.grid(delimiter, mode)
    if mode == "by_line" or file.spaced:
        header = find_header(grid, wanted, layout)
    table = table_below(header, grid, kind)
    table.encoding = file.encoding
    table.delimiter = None if delimiter == _NO_DELIMITER else delimiter
    if note:
        table.notes.append(note)
    return table
