"""Enriches one file as a stream, in three passes.

The first pass checks the whole input. The second appends each row's results to a progress file,
from which a killed run resumes. The third writes the input and the results side by side.
"""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, Any

import orjson
from filelock import FileLock, Timeout

from metier.enrich.enricher import Enricher
from metier.enrich.inputs import InputColumns, row_results
from metier.enrich.job import Input
from metier.enrich.output import Enriched, NewTable, OwnWorkbook
from metier.enrich.values import Values
from metier.errors import MetierError
from metier.runtime.cancellation import checkpoint
from metier.runtime.files import disk_full_reported, remove_drafts
from metier.runtime.progress import track
from metier.tables.formats import output_format
from metier.tables.reading import open_table
from metier.tables.table import XLSX_FORMATS, Layout, Table, unreadable
from metier.tables.writing import Shape, check_row_count

# Takes the rows that have their results, and the total, which is None until all are counted.
OnProgress = Callable[[int, int | None], None]
# Takes a row's number, the cells that were read from it, and its results.
OnRow = Callable[[int, Input, Values], None]

# While reading and writing, progress is reported often enough for a cancel to take about a second.
_REPORT_EVERY_ROWS = 1000


@dataclass(frozen=True)
class Summary:
    """What a run did."""

    rows: int
    # Rows whose result is an error.
    failed: int
    # Rows that an earlier run had finished.
    resumed: int
    # The encoding in which a text file was read.
    encoding: str | None = None
    # Sentences for the user: a guess that was made in reading, or something that was not kept.
    notes: tuple[str, ...] = ()


class _ProgressFile:
    """The results so far: a first line that identifies the run, then a JSON array for each row."""

    def __init__(self, file: IO[bytes], run_key: bytes) -> None:
        """Drops a half-written last line, or everything if the file is from another run."""
        self._file = file
        self.rows = 0
        file.seek(0)
        if file.readline() != run_key:
            file.truncate(0)
            file.write(run_key)
            return
        end = len(run_key)
        for line in file:
            # A power cut can leave zeros in place of what was written.
            if not line.endswith(b"]\n") or b"\0" in line:
                break
            self.rows, end = self.rows + 1, end + len(line)
        file.truncate(end)

    def append(self, results: list[list[Any]]) -> None:
        self._file.writelines(orjson.dumps(cells) + b"\n" for cells in results)
        self._file.flush()
        self.rows += len(results)

    def results(self) -> Iterator[list[Any]]:
        self._file.seek(0)
        return map(orjson.loads, islice(self._file, 1, None))


class _Run:
    """The three passes over one table."""

    def __init__(self, enricher: Enricher, table: Table, on_progress: OnProgress | None) -> None:
        self._enricher, self._table = enricher, table
        self._columns = InputColumns(table, enricher.job)
        self._on_progress = on_progress
        self.total = self.failed = 0

    def _report(self, done: int, total: int | None) -> None:
        checkpoint()  # repeated titles never reach the engine's own
        if self._on_progress:
            self._on_progress(done, total)

    def survey(self, target: Path, max_rows: int | None) -> Shape:
        """Reads every row, so that a file that cannot be served is refused before any work."""
        shape = Shape(dict(self._table.headings), source=self._table)
        for number, row in track(self._table.rows(), "Reading"):
            if shape.rows % _REPORT_EVERY_ROWS == 0:
                self._report(0, None)
            shape.include(number, row)
            shape.check_fits(target)
            if max_rows is not None and shape.rows > max_rows:
                detail = f"The sheet has over {max_rows:,} rows. Split it, or use `metier enrich`."
                raise MetierError("too_large", detail, status=413, field="file")
        self.total = shape.rows
        return shape

    def answer(self, progress: _ProgressFile) -> None:
        """Adds the results of the rows that the progress file lacks."""
        remaining = (row for _, row in islice(self._table.rows(), progress.rows, None))
        rows = iter(track(remaining, "Enriching", self.total - progress.rows))
        self._report(progress.rows, self.total)
        while batch := list(islice(rows, self._enricher.batch_size)):
            progress.append(row_results(self._enricher, self._columns, batch, self._table))
            self._report(progress.rows, self.total)
        check_row_count(self.total, progress.rows)

    def enriched(
        self, progress: _ProgressFile, width: int, on_row: OnRow | None
    ) -> Iterator[Enriched]:
        """Each row with the first `width` of its results. The writer checks that they all came."""
        names = list(self._enricher.columns.types)
        error = names.index("error")
        pairs = zip(self._table.rows(), progress.results(), strict=False)
        for count, ((number, row), results) in enumerate(track(pairs, "Writing", self.total), 1):
            if count % _REPORT_EVERY_ROWS == 0:
                self._report(self.total, self.total)
            self.failed += results[error] is not None
            if on_row:
                on_row(number, self._columns.read(row), dict(zip(names, results, strict=True)))
            yield number, row, results[:width]


def _run_key(enricher: Enricher, source: Path, table: Table, layout: Layout) -> bytes:
    """Everything that shapes the results. A run resumes only under the same key."""
    with source.open("rb") as file:
        content = hashlib.file_digest(file, "sha256").hexdigest()
    reading = [table.encoding, table.delimiter, table.sheet, table.header_row, layout]
    columns = list(enricher.columns.types)
    return orjson.dumps([content, reading, enricher.job, enricher.versions, columns]) + b"\n"


def run(
    enricher: Enricher,
    source: Path,
    target: Path,
    layout: Layout,
    max_rows: int | None = None,
    *,
    keep_layout: bool = False,
    on_progress: OnProgress | None = None,
    on_row: OnRow | None = None,
) -> Summary:
    """Writes the table at `source` to `target`, with the enricher's results in new columns.

    With `keep_layout`, rows keep their numbers, and a workbook keeps all that it has.
    `on_progress` is called after each batch, and now and then while reading and writing. It
    cancels the run by raising: its exception passes through, no output appears, and the same
    call resumes later. `on_row` is called for each row as it is written.
    """
    kind = output_format(target.name)
    table = open_table(source, enricher.job.column, layout)
    passes = _Run(enricher, table, on_progress)
    if target.is_dir() or (target.exists() and target.samefile(source)):
        raise unreadable(f"{target} is the input or a folder. Name another output file.")
    shape = passes.survey(target, max_rows)
    headings = [*shape.headings, *shape.headings.values()]
    added = enricher.columns.added_to(headings)
    output: OwnWorkbook | NewTable
    if keep_layout and table.format in XLSX_FORMATS and kind in XLSX_FORMATS:
        output = OwnWorkbook(table, shape.rows, added, source, target)
    else:
        output = NewTable(table, shape, added, target, keep_layout)

    progress_path = target.with_name(f".{target.name}.progress")
    lock = progress_path.with_suffix(".lock")
    try:
        with disk_full_reported(), FileLock(lock, timeout=0):
            remove_drafts(target)
            with progress_path.open("a+b") as file:
                progress = _ProgressFile(file, _run_key(enricher, source, table, layout))
                resumed = progress.rows
                passes.answer(progress)
                output.write(passes.enriched(progress, len(added), on_row))
            progress_path.unlink()
    except Timeout:
        raise MetierError("busy", f"Another run is writing {target}. Wait for it.") from None
    lock.unlink(missing_ok=True)
    return Summary(
        rows=passes.total,
        failed=passes.failed,
        resumed=resumed,
        encoding=table.encoding,
        notes=(*table.notes, *enricher.columns.notes(headings), *output.notes),
    )
