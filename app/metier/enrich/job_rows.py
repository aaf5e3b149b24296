"""A job's results in the shape that a review needs: rows in pages, runners-up, and counts."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import orjson
from pydantic import TypeAdapter

from metier.engine import Engine
from metier.enrich.columns import ResultColumns
from metier.enrich.job import Input, Job
from metier.enrich.job_store import StoredJob
from metier.enrich.values import Values, confidence, shown_matches
from metier.errors import MetierError
from metier.results import (
    Failure,
    JobRow,
    JobRows,
    JobSummary,
    RowCount,
    RowOccupation,
    RunnerUp,
)
from metier.schemas.jobs import RowsRequest
from metier.schemas.titles import MatchBatchRequest

_ROWS, _SUMMARY = "rows.jsonl", "summary.json"
# A cell may hold a whole ad. Its start is enough to recognise the row.
_MAX_CELL_CHARS = 2000
_MAX_COUNTS = 100
_RUNNERS_UP = 4

_read_row = TypeAdapter(JobRow).validate_python
_read_summary = TypeAdapter(JobSummary).validate_json


class RowCollector:
    """Gathers the rows of one run, which `METIER_MAX_ENRICH_ROWS` bounds, and stores them."""

    def __init__(self, job: Job, columns: ResultColumns) -> None:
        self._job, self._columns = job, columns
        self._rows: list[JobRow] = []

    def add(self, number: int, cells: Input, values: Values) -> None:
        """Takes one row, as `files.run` gives it to `on_row`."""
        title, context = (cell[:_MAX_CELL_CHARS] for cell in cells)
        occupation = None
        if values.get("occupation_id") is not None:
            occupation = RowOccupation(
                id=values["occupation_id"],
                label=values["occupation"],
                isco08=values["isco08"],
                confidence=values["confidence"],
            )
        row = JobRow(
            row=number,
            title=values.get("title") or title,
            context=None if self._job.on_ads else context or None,
            count=1,
            occupation=occupation,
            corrected=bool(values.get("corrected")),
            label=values.get("label"),
            confidence=confidence(values),
            review=values["review"],
            error=values["error"],
            runners_up=[],
            results=values,
        )
        self._rows.append(row)

    def _counts(self, name: str, label_name: str | None = None) -> list[RowCount]:
        """The commonest values of one result column. Empty if the task lacks the column."""
        if name not in self._columns.types:
            return []
        results = [row.results for row in self._rows]
        # An occupation's label follows each title's language. The first row's stands for all.
        labels = {values[name]: values[label_name or name] for values in reversed(results)}
        commonest = Counter(values[name] for values in results).most_common(_MAX_COUNTS)
        return [RowCount(value=value, label=labels[value], rows=rows) for value, rows in commonest]

    def store(self, folder: Path) -> None:
        """Writes the rows and their summary into a job's folder."""
        repeats = Counter((row.title, row.context) for row in self._rows)
        with (folder / _ROWS).open("wb") as file:
            for row in self._rows:
                row.count = 1 if self._job.on_ads else repeats[row.title, row.context]
                file.write(orjson.dumps(row) + b"\n")
        roles = self._columns.of_roles
        summary = JobSummary(
            rows=len(self._rows),
            to_review=sum(row.review for row in self._rows),
            failed=sum(row.error is not None for row in self._rows),
            occupations=self._counts("occupation_id", "occupation"),
            classes=self._counts("label"),
            role_columns={heading: self._counts(name) for heading, name in roles.items()},
        )
        (folder / _SUMMARY).write_bytes(orjson.dumps(summary))


def _chosen(lines: Sequence[bytes], request: RowsRequest) -> list[bytes]:
    """The stored rows that a request asks for, in its order."""
    chosen, seen = [], set()
    for line in lines:
        row = orjson.loads(line)
        if request.review not in (None, row["review"]):
            continue
        if request.distinct and row["count"] > 1:
            if (key := (row["title"], row["context"])) in seen:
                continue
            seen.add(key)
        # No correction mends an error, so those rows wait behind the ones that it helps.
        rank = (
            not row["review"],
            row["error"] is not None,
            row["corrected"],
            row["confidence"] or 0,
        )
        chosen.append((rank, line))
    if request.order == "uncertain":
        chosen.sort(key=lambda pair: pair[0])
    return [line for _, line in chosen]


def _add_runners_up(engine: Engine, job: Job, rows: Sequence[JobRow]) -> None:
    """The occupations of the next best titles. Few rows are ever looked at, so none are stored."""
    request = MatchBatchRequest(
        titles=[row.title for row in rows],
        catalog=job.catalog and job.catalog.partition("@")[0],
        mode=job.mode,
        language=job.language,
        target_language=job.target_language,
        top_k=_RUNNERS_UP + 1,
        one_per_occupation=True,
    )
    try:
        replies = engine.match_titles(request).results
    except MetierError:  # the catalog has gone since, or has only skills
        return
    for row, reply in zip(rows, replies, strict=True):
        matches = [] if isinstance(reply, Failure) else shown_matches(reply)
        own = row.occupation.id if row.occupation else None
        others = [one for match in matches if (one := match.occupation) and one.id != own]
        row.runners_up = [RunnerUp(id=one.id, label=one.label) for one in others[:_RUNNERS_UP]]


def page(engine: Engine, stored: StoredJob, request: RowsRequest) -> JobRows:
    """One page of the results of a job that is done."""
    chosen = _chosen(stored.read(_ROWS).splitlines(), request)
    summary = _read_summary(stored.read(_SUMMARY))
    lines = chosen[request.offset : request.offset + request.limit]
    rows = [_read_row(orjson.loads(line)) for line in lines]
    if (job := stored.submission.job).task != "ads":
        size = engine.settings.max_batch
        for first in range(0, len(rows), size):
            _add_runners_up(engine, job, rows[first : first + size])
    return JobRows(rows=rows, total=len(chosen), offset=request.offset, summary=summary)
