"""From a table's rows to results: which cells a job reads, and which rows it must not answer."""

from collections.abc import Sequence
from typing import Any

from metier.enrich.enricher import Enricher
from metier.enrich.job import Input, Job
from metier.tables.cells import cell_problem
from metier.tables.table import Row, Table, cell_text

_OVERFLOW = "The row has more cells than the header. Quote a cell that holds the separator."


class InputColumns:
    """The columns of one table that a job reads. Files and Ray both go through this class."""

    def __init__(self, table: Table, job: Job) -> None:
        self._title = table.column(job.column)
        others = [job.text_column] if job.text_column else job.context_columns
        self._others = list(dict.fromkeys(map(table.column, others)))
        self.names = [self._title, *self._others]

    def read(self, row: Row) -> Input:
        """A row's cells as the enricher takes them."""
        others = (cell_text(row.get(name)) for name in self._others)
        return cell_text(row.get(self._title)), ", ".join(filter(None, others))

    def problem(self, row: Row) -> str | None:
        """Why a row's cells are no usable input, if they are not."""
        return next(filter(None, (cell_problem(row.get(name)) for name in self.names)), None)


def row_results(
    enricher: Enricher, columns: InputColumns, rows: Sequence[Row], table: Table | None = None
) -> list[list[Any]]:
    """The result cells of each row. A row with a problem gets it as its error."""
    problems = [_OVERFLOW if table and table.overflows(r) else columns.problem(r) for r in rows]
    usable = [columns.read(row) for row, problem in zip(rows, problems, strict=True) if not problem]
    answers = iter(enricher.results(usable))
    return [enricher.failed(problem) if problem else next(answers) for problem in problems]
