"""Enriches one file as a stream.

The first pass checks the whole input. The second appends each row's results to a progress file,
from which a killed run goes on. The third writes the input and the results side by side.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO

import orjson
from filelock import FileLock, Timeout

from metier.enrich.job import Enricher
from metier.errors import MetierError
from metier.runtime.files import remove_drafts
from metier.runtime.progress import track
from metier.tables.reading import open_table
from metier.tables.table import TEXT_FORMATS, Layout, Row, Table, cell_text, defuse, format_of
from metier.tables.writing import Shape, write_table

_OVERFLOW = "The row has more cells than the header. Quote a cell that holds the separator."


@dataclass(frozen=True)
class Summary:
    rows: int
    failed: int
    # Rows that an earlier run had finished.
    resumed: int


def _survey(table: Table, target: Path, max_rows: int | None) -> Shape:
    shape = Shape(dict(table.headings), delimiter=table.delimiter, schema=table.schema)
    shape.wants_mark = table.wants_mark
    for number, row in track(table.rows(), "Reading"):
        shape.include(number, row)
        shape.check_fits(target)
        if max_rows is not None and shape.rows > max_rows:
            detail = f"The sheet has over {max_rows:,} rows. Split it, or use `metier enrich`."
            raise MetierError("too_large", detail, status=413, field="file")
    return shape


def _finished_rows(progress: IO[bytes], header: bytes) -> int:
    """Leaves the file behind its last whole line. Another run's file starts afresh."""
    progress.seek(0)
    if progress.readline() != header:
        progress.truncate(0)
        progress.write(header)
        return 0
    count, end = 0, len(header)
    for line in progress:
        if not line.endswith(b"]\n") or b"\0" in line:
            break
        count, end = count + 1, end + len(line)
    progress.truncate(end)
    return count


def _work(table: Table, enricher: Enricher, progress: IO[bytes], done: int, total: int) -> None:
    job = enricher.job
    title, text = table.column(job.column), job.text_column and table.column(job.text_column)
    rows = iter(
        track((row for _, row in islice(table.rows(), done, None)), "Enriching", total - done)
    )
    while batch := list(islice(rows, enricher.batch_size)):
        inputs = [
            (cell_text(row.get(title)), cell_text(row.get(text)) if text else "") for row in batch
        ]
        for row, values in zip(batch, enricher.results(inputs), strict=True):
            progress.write(
                orjson.dumps(enricher.failed(_OVERFLOW) if table.overflows(row) else values) + b"\n"
            )
        progress.flush()


def _write(
    table: Table, shape: Shape, enricher: Enricher, progress: IO[bytes], target: Path
) -> int:
    """Returns the number of rows with an error."""
    names = enricher.names([*shape.headings, *shape.headings.values()])
    to_text = format_of(target.name) in TEXT_FORMATS
    # A CSV cell stays as it came. One from another format was text there, and must not turn live.
    guard_input = to_text and table.format not in TEXT_FORMATS
    if guard_input:
        shape.headings = {name: defuse(heading) for name, heading in shape.headings.items()}
    for name, kind in zip(names, enricher.types.values(), strict=True):
        shape.headings[name] = name
        shape.types[name] = {kind}
    error = names[list(enricher.types).index("error")]
    failed = 0

    def rows() -> Iterator[Row]:
        nonlocal failed
        progress.seek(0)
        for (_, row), line in zip(table.rows(), islice(progress, 1, None), strict=True):
            values = orjson.loads(line)
            row = {name: defuse(value) for name, value in row.items()} if guard_input else row
            row.update(zip(names, map(defuse, values) if to_text else values, strict=True))
            failed += row[error] is not None
            yield row

    write_table(target, shape, track(rows(), "Writing", shape.rows))
    return failed


def run(
    enricher: Enricher, source: Path, target: Path, layout: Layout, max_rows: int | None = None
) -> Summary:
    format_of(target.name)
    table = open_table(source, enricher.job.column, layout)
    if enricher.job.text_column:
        table.column(enricher.job.text_column)
    if target.is_dir() or (target.exists() and target.samefile(source)):
        raise MetierError(
            "bad_file", f"{target} is the input or a folder. Name another output file."
        )
    shape = _survey(table, target, max_rows)
    with source.open("rb") as file:
        content = hashlib.file_digest(file, "sha256").hexdigest()
    header = orjson.dumps([content, enricher.job, layout, enricher.versions]) + b"\n"

    notes = target.with_name(f".{target.name}.progress")
    lock = notes.with_suffix(".lock")
    try:
        with FileLock(lock, timeout=0):
            remove_drafts(target)
            with notes.open("a+b") as progress:
                done = _finished_rows(progress, header)
                _work(table, enricher, progress, done, shape.rows)
                failed = _write(table, shape, enricher, progress, target)
            notes.unlink()
    except Timeout:
        raise MetierError("busy", f"Another run is writing {target}. Wait for it.") from None
    lock.unlink(missing_ok=True)
    return Summary(shape.rows, failed, done)
