"""Writes rows in any format, as a stream, and never leaves half a file under its name."""

import csv
import datetime as dt
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

import orjson

from metier.errors import MetierError
from metier.runtime.files import atomic_path, disk_full_reported
from metier.tables.cells import ExactNumber
from metier.tables.formats import output_format
from metier.tables.table import XLSX_FORMATS, Row, Table

# Excel's limits: rows with the header, characters in a cell, and digits of a number.
XLSX_ROWS = 1_048_576
XLSX_CELL_CHARS = 32_767
_XLSX_DIGITS = 15
# What XML cannot hold, or would change, is written in Excel's own escape.
_XLSX_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_PARQUET_GROUP_ROWS = 10_000


@dataclass
class Shape:
    """What a writer must know of all the rows before it writes the first."""

    headings: dict[str, str]
    # The table that the rows come from. Its separator and its Arrow types are kept.
    source: Table | None = None
    # Rows of cells to write above the header, in CSV and XLSX.
    above_header: list[Sequence[Any]] = field(default_factory=list)
    rows: int = 0
    # The number of the last row in its source, where empty rows count.
    last_row: int = 0
    types: dict[str, set[type]] = field(default_factory=lambda: defaultdict(set))
    # Columns with a whole number that a float would round.
    long_integers: set[str] = field(default_factory=set)
    # The first row with a text that no XLSX cell holds.
    long_row: int | None = None

    def include(self, number: int, row: Row) -> None:
        """Takes note of one more row. `number` names it in an error."""
        self.rows, self.last_row = self.rows + 1, number
        for name, value in row.items():
            self.headings.setdefault(name, "")
            if value is None:
                continue
            self.types[name].add(type(value))
            if isinstance(value, int):
                if abs(value) > 2**53:
                    self.long_integers.add(name)
            elif not self.long_row and len(str(_flat(value))) > XLSX_CELL_CHARS:
                self.long_row = number

    def check_fits(self, target: Path) -> None:
        """Refuses rows that the target's format cannot hold."""
        room = XLSX_ROWS - 1 - len(self.above_header)
        if (self.rows > room or self.long_row) and output_format(target.name) in XLSX_FORMATS:
            cause = (
                f"row {self.long_row} has a text of over {XLSX_CELL_CHARS:,} characters"
                if self.long_row
                else f"there are {self.rows:,} rows, and it holds {room:,}"
            )
            raise MetierError("too_large", f"XLSX cannot take this: {cause}. Write .csv instead.")


def check_row_count(rows_in: int, rows_out: int) -> None:
    """The last guard of the promise that no row is lost."""
    if rows_in != rows_out:
        detail = (
            f"{rows_in:,} rows were read, but {rows_out:,} came out, so nothing was written. "
            "If the input changed during the run, start again."
        )
        raise MetierError("rows_lost", detail, status=500)


def xlsx_text(text: str) -> str:
    """Text as a workbook's XML holds it."""
    return _XLSX_ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _json(value: Any) -> bytes:
    def unusual(value: Any) -> Any:
        return orjson.Fragment(value.text) if isinstance(value, ExactNumber) else str(value)

    return orjson.dumps(value, default=unusual)


def _flat(value: Any) -> Any:
    """A nested value as JSON text, for formats whose cells hold no lists or objects."""
    return _json(value).decode() if isinstance(value, dict | list) else value


def _write_delimited(path: Path, shape: Shape, rows: Iterable[Row], delimiter: str) -> None:
    # A source that was not plain UTF-8 came from Excel, which needs a byte-order mark to read it.
    source = shape.source
    from_excel = source and source.header_row and source.encoding not in (None, "utf-8", "ascii")
    with path.open("w", encoding="utf-8-sig" if from_excel else "utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=delimiter)
        writer.writerows([*shape.above_header, shape.headings.values()])
        for row in rows:
            writer.writerow([_flat(row.get(name)) for name in shape.headings] if row else [])


def _excel_holds(value: Any) -> bool:
    """Whether Excel has a type that keeps this value. Anything else is written as text."""
    if isinstance(value, float):
        return not math.isinf(value)
    if isinstance(value, int | Decimal):
        return len(Decimal(value).as_tuple().digits) <= _XLSX_DIGITS
    if isinstance(value, dt.date | dt.time):
        return not getattr(value, "tzinfo", None) and getattr(value, "year", 1900) >= 1900
    return value is None or isinstance(value, dt.timedelta)


def _write_workbook(path: Path, shape: Shape, rows: Iterable[Row], macro_enabled: bool) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.xml.constants import XLSM, XLSX

    class TypedWorkbook(Workbook):  # type: ignore[misc]
        # Excel refuses a file whose ending and content type disagree.
        mime_type = XLSM if macro_enabled else XLSX

    workbook = TypedWorkbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = f"A{len(shape.above_header) + 2}"

    def cell(value: Any) -> Any:
        if _excel_holds(value):
            return value
        made = WriteOnlyCell(sheet)
        # openpyxl's setter would make formulas, and cut a text that escaping has lengthened.
        made._value, made.data_type = xlsx_text(str(_flat(value))), "s"
        return made

    try:
        for cells in [*shape.above_header, shape.headings.values()]:
            sheet.append([cell(value) for value in cells])
        for row in rows:
            sheet.append([cell(row.get(name)) for name in shape.headings] if row else [])
    except BaseException:
        # Otherwise openpyxl's temporary copy of the rows stays until the process ends.
        sheet.close()
        sheet._writer.cleanup()
        raise
    workbook.save(path)


def _write_parquet(path: Path, shape: Shape, rows: Iterator[Row]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    arrow_types = {
        frozenset({bool}): pa.bool_(),
        frozenset({int}): pa.int64(),
        frozenset({float}): pa.float64(),
        frozenset({int, float}): pa.float64(),
        frozenset({dt.datetime}): pa.timestamp("us"),
        frozenset({dt.date}): pa.date32(),
    }

    def arrow_type(name: str) -> Any:
        would_round = name in shape.long_integers and shape.types[name] != {int}
        return pa.string() if would_round else arrow_types.get(frozenset(shape.types[name]))

    def array(group: list[Row], column: Any) -> Any:
        values = [row.get(column.name) for row in group]
        if column.type == pa.string():
            values = [None if value is None else str(_flat(value)) for value in values]
        return pa.array(values, column.type)

    # The columns of a Parquet source are copied as Arrow data, which no Python value can alter.
    source = shape.source
    copied = list(source.schema) if source and source.batches else []
    added = [pa.field(n, arrow_type(n) or pa.string()) for n in list(shape.headings)[len(copied) :]]
    schema = pa.schema([*copied, *added])

    def batches() -> Iterator[Any]:
        for batch in source.batches() if source and source.batches else ():
            group = list(islice(rows, len(batch)))
            check_row_count(len(batch), len(group))
            yield pa.record_batch(
                [*batch.columns, *(array(group, c) for c in added)], schema=schema
            )
        while group := list(islice(rows, _PARQUET_GROUP_ROWS)):
            yield pa.record_batch([array(group, column) for column in added], schema=schema)

    with pq.ParquetWriter(path, schema) as writer:
        waiting: list[Any] = []
        for batch in batches():
            waiting.append(batch)
            if sum(map(len, waiting)) >= _PARQUET_GROUP_ROWS:
                writer.write_table(pa.Table.from_batches(waiting))
                waiting = []
        if waiting:
            writer.write_table(pa.Table.from_batches(waiting))


def _write_json(path: Path, rows: Iterable[Row], as_array: bool) -> None:
    with path.open("wb") as file:
        if as_array:
            file.write(b"[")
            file.writelines((b",\n" if n else b"\n") + _json(row) for n, row in enumerate(rows))
            file.write(b"\n]\n")
        else:
            file.writelines((_json(row) if row else b"") + b"\n" for row in rows)


def write_table(target: Path, shape: Shape, rows: Iterable[Row]) -> None:
    """Writes the rows that `shape` has seen, in the format of the target's ending.

    An empty dict is written as an empty row. The file appears only if all the rows came.
    """
    kind = output_format(target.name)
    shape.check_fits(target)
    written = 0

    def counted() -> Iterator[Row]:
        nonlocal written
        for row in rows:
            written += 1
            yield row

    with disk_full_reported(), atomic_path(target) as path:
        if kind in XLSX_FORMATS:
            _write_workbook(path, shape, counted(), macro_enabled=kind == "xlsm")
        elif kind == "parquet":
            _write_parquet(path, shape, counted())
        elif kind in ("json", "jsonl"):
            _write_json(path, counted(), as_array=kind == "json")
        else:
            delimiter = "\t" if kind == "tsv" else shape.source and shape.source.delimiter
            _write_delimited(path, shape, counted(), delimiter or ",")
        check_row_count(shape.rows, written)
