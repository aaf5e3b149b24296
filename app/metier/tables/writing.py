"""Writes rows in any format, as a stream, and never leaves half a file under its name."""

import csv
import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

import orjson

from metier.errors import MetierError
from metier.runtime.files import atomic_path
from metier.tables.table import Row, format_of

XLSX_ROWS = 1_048_575  # and the header
_XLSX_CELL = 32_767
# Excel keeps 15 digits of a number.
_XLSX_INTEGER = 10**15
# What XML cannot hold, or would change, is written in Excel's own escape.
_XLSX_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_PARQUET_GROUP = 10_000


@dataclass
class Shape:
    """What a writer must know of all the rows before it writes the first."""

    headings: dict[str, str]
    rows: int = 0
    types: dict[str, set[type]] = field(default_factory=lambda: defaultdict(set))
    # The first row with a text that no XLSX cell holds.
    long_row: int | None = None
    delimiter: str | None = None
    wants_mark: bool = False
    schema: Any = None

    def include(self, number: int, row: Row) -> None:
        self.rows += 1
        for name, value in row.items():
            if name not in self.headings:
                self.headings[name] = ""
            if value is not None:
                self.types[name].add(type(value))
                if not self.long_row and isinstance(value, str) and len(value) > _XLSX_CELL:
                    self.long_row = number

    def check_fits(self, target: Path) -> None:
        if format_of(target.name) == "xlsx" and (self.rows > XLSX_ROWS or self.long_row):
            cause = (
                f"row {self.long_row} has a text of over {_XLSX_CELL:,} characters"
                if self.long_row
                else f"there are {self.rows:,} rows, and it holds {XLSX_ROWS:,}"
            )
            raise MetierError("too_large", f"XLSX cannot take this: {cause}. Write .csv instead.")


def _json(value: Any) -> bytes:
    return orjson.dumps(value, default=str)


def _text(value: Any) -> Any:
    return _json(value).decode() if isinstance(value, dict | list) else value


def _write_delimited(path: Path, shape: Shape, rows: Iterable[Row], delimiter: str) -> None:
    with path.open("w", encoding="utf-8-sig" if shape.wants_mark else "utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=delimiter)
        writer.writerow(shape.headings.values())
        writer.writerows([_text(row.get(name)) for name in shape.headings] for row in rows)


def _write_workbook(path: Path, shape: Shape, rows: Iterable[Row]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"

    def cell(value: Any) -> Any:
        native = isinstance(value, int | float | Decimal | dt.date | dt.time | dt.timedelta)
        lossy = getattr(value, "tzinfo", None) or (
            type(value) is int and abs(value) >= _XLSX_INTEGER
        )
        if value is None or (native and not lossy):
            return value
        made = WriteOnlyCell(sheet)
        made.value = _XLSX_ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", str(_text(value)))
        made.data_type = "s"  # never a formula
        return made

    sheet.append([cell(heading) for heading in shape.headings.values()])
    for row in rows:
        sheet.append([cell(row.get(name)) for name in shape.headings])
    workbook.save(path)


def _write_parquet(path: Path, shape: Shape, rows: Iterator[Row]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    native = {
        frozenset({bool}): pa.bool_(),
        frozenset({int}): pa.int64(),
        frozenset({float}): pa.float64(),
        frozenset({int, float}): pa.float64(),
        frozenset({dt.datetime}): pa.timestamp("us"),
        frozenset({dt.date}): pa.date32(),
    }
    given = {column.name: column for column in shape.schema or ()}
    inferred = {n: native.get(frozenset(shape.types[n])) for n in shape.headings if n not in given}
    as_text = [name for name, kind in inferred.items() if kind is None]
    schema = pa.schema(
        given[name] if name in given else pa.field(name, inferred[name] or pa.string())
        for name in shape.headings
    )
    with pq.ParquetWriter(path, schema) as writer:
        while group := list(islice(rows, _PARQUET_GROUP)):
            for row in group:
                row.update((n, str(_text(row[n]))) for n in as_text if row.get(n) is not None)
            writer.write_table(pa.Table.from_pylist(group, schema))


def write_table(target: Path, shape: Shape, rows: Iterable[Row]) -> None:
    kind = format_of(target.name)
    shape.check_fits(target)
    with atomic_path(target) as path:
        if kind == "xlsx":
            _write_workbook(path, shape, rows)
        elif kind == "parquet":
            _write_parquet(path, shape, iter(rows))
        elif kind == "jsonl":
            with path.open("wb") as file:
                file.writelines(_json(row) + b"\n" for row in rows)
        else:
            _write_delimited(path, shape, rows, "\t" if kind == "tsv" else shape.delimiter or ",")
