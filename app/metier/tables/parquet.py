"""Reads Parquet files with pyarrow alone: pandas need not be installed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from metier.tables.table import Layout, Row, Table, check_size, name_columns, unreadable

# Small, since a cell may hold a whole job ad.
_BATCH_ROWS = 256


def _for_python(kind: Any, as_text: bool) -> Any:
    """An Arrow type with its times in Python's microseconds, or as text, at any depth."""
    if pa.types.is_struct(kind):
        return pa.struct(part.with_type(_for_python(part.type, as_text)) for part in kind)
    if pa.types.is_map(kind):
        return pa.map_(_for_python(kind.key_type, as_text), _for_python(kind.item_type, as_text))
    if hasattr(kind, "value_field"):  # any kind of list
        inner = _for_python(kind.value_type, as_text)
        return kind if inner == kind.value_type else pa.large_list(inner)
    if pa.types.is_temporal(kind) and as_text:
        return pa.string()
    if getattr(kind, "unit", None) != "ns":
        return kind
    if pa.types.is_timestamp(kind):
        return pa.timestamp("us", kind.tz)
    return pa.time64("us") if pa.types.is_time(kind) else pa.duration("us")


def _values(column: Any) -> Any:
    """A column as a list. Times that Python cannot hold exactly become text."""
    with suppress(ValueError, OverflowError):
        return _cast(column, _for_python(column.type, as_text=False)).to_pylist()
    return _cast(column, _for_python(column.type, as_text=True)).to_pylist()


def _cast(column: Any, kind: Any) -> Any:
    return column if kind == column.type else column.cast(kind)


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, ValueError) as error:
        raise unreadable("The Parquet file is damaged or cut off. Export it again.") from error


def read_parquet(path: Path, layout: Layout) -> Table:
    """The table in a Parquet file, with its Arrow schema and batches for an exact copy."""
    with _damage_reported(), pq.ParquetFile(path) as file:
        schema = file.schema_arrow
        headings = name_columns(schema.names)
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        check_size(sum(group.total_byte_size for group in groups), layout)

    def batches() -> Iterator[Any]:
        unpacked = 0
        with _damage_reported(), pq.ParquetFile(path) as file:
            for batch in file.iter_batches(_BATCH_ROWS):
                # A value that repeats is stored once, so the stated size can be far too low.
                check_size(unpacked := unpacked + batch.nbytes, layout)
                yield batch

    def rows() -> Iterator[tuple[int, Row]]:
        number = 0
        for batch in batches():
            with _damage_reported():
                columns = [_values(column) for column in batch.columns]
            for cells in zip(*columns, strict=True):
                yield (number := number + 1), dict(zip(headings, cells, strict=True))

    return Table("parquet", headings, rows, schema=schema, batches=batches)
