"""Opens a table of any format, for as many streaming passes as the caller needs."""

from collections.abc import Iterator
from pathlib import Path

import orjson

from metier.tables import grids
from metier.tables.table import Layout, Row, Table, format_of, unreadable

_PARQUET_BATCH = 256


def open_table(path: Path, wanted: str, layout: Layout | None = None) -> Table:
    """The table that has the column `wanted`."""
    layout = layout or Layout()
    kind = format_of(path.name.removesuffix(".gz"))
    if not path.is_file():
        raise unreadable(f"There is no file {path}.")
    if kind == "xlsx":
        table = grids.read_workbook(path, wanted, layout)
    elif kind == "parquet":
        table = _read_parquet(path, layout)
    elif kind == "jsonl":
        table = _read_json_lines(path, layout)
    else:
        table = grids.read_delimited(path, kind, wanted, layout)
    table.column(wanted)
    return table


def _read_json_lines(path: Path, layout: Layout) -> Table:
    encoding = grids.encoding_of(path, layout)

    def rows() -> Iterator[tuple[int, Row]]:
        for number, line in enumerate(grids.lines(path, encoding), 1):
            if line.strip():
                try:
                    row = orjson.loads(line)
                except orjson.JSONDecodeError as error:
                    raise unreadable(f"Row {number} is not valid JSON: {error.msg}.") from error
                if not isinstance(row, dict):
                    raise unreadable(f"Row {number} is not a JSON object. Write one per line.")
                yield number, row

    return Table("jsonl", {name: name for _, row in rows() for name in row}, rows)


def _read_parquet(path: Path, layout: Layout) -> Table:
    import pyarrow as pa
    import pyarrow.parquet as pq

    damaged = unreadable("The file is damaged, or is no Parquet file. Export it again.")
    try:
        with pq.ParquetFile(path) as file:
            schema, groups = (
                file.schema_arrow,
                map(file.metadata.row_group, range(file.num_row_groups)),
            )
            grids.check_size(sum(group.total_byte_size for group in groups), layout)
    except (pa.ArrowException, OSError) as error:
        raise damaged from error

    def rows() -> Iterator[tuple[int, Row]]:
        number = unpacked = 0
        try:
            with pq.ParquetFile(path) as file:
                for batch in file.iter_batches(_PARQUET_BATCH):
                    # A value that repeats is stored once, so the stated size can be far too low.
                    grids.check_size(unpacked := unpacked + batch.nbytes, layout)
                    yield from enumerate(batch.to_pylist(), number + 1)
                    number += len(batch)
        except (pa.ArrowException, OSError, ValueError) as error:
            raise damaged from error

    return Table("parquet", {name: name for name in schema.names}, rows, schema=schema)
