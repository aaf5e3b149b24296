"""Requests and replies about a sheet that is enriched in the background."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from metier.schemas.base import Notice, Request, about

# The replies, which `metier.results` makes public.
__all__ = ["JobRow", "JobRows", "JobStatus", "JobSummary", "RowCount", "RowOccupation", "RunnerUp"]

JobState = Literal["queued", "running", "done", "failed"]


class RowsRequest(Request):
    """Asks for one page of a job's results."""

    # Everything in a query string is text.
    model_config = ConfigDict(strict=False)

    order: Literal["sheet", "uncertain"] = "sheet"
    """`uncertain` starts with the rows to review, by rising confidence. Errors are their last."""
    review: bool | None = None
    """Only the rows that need a look, or only those that do not."""
    distinct: bool = False
    """Only the first of the rows that have the same title and context."""
    offset: Annotated[int, Field(ge=0, le=10**9)] = 0
    """How many to skip."""
    limit: Annotated[int, Field(ge=1, le=200)] = 50
    """How many you want."""


@dataclass
class JobStatus:
    """How far a job has come."""

    id: Annotated[str, about("Whoever has it can read and remove the job.")]
    state: JobState
    task: str
    catalog: Annotated[str | None, about("Its name; null in the task `ads`.")]
    rows_done: int
    rows: Annotated[int | None, about("Null until they are counted.")]
    notes: Annotated[list[str], about("A guess made in reading, or something that was not kept.")]
    error: Annotated[Notice | None, about("Why it failed.")]
    expires: Annotated[datetime | None, about("When it will be removed; null until it has ended.")]


@dataclass
class RunnerUp:
    """Another occupation or role that a title may mean."""

    id: str
    label: str


@dataclass
class RowOccupation:
    """The occupation or role of a row."""

    id: str
    label: str
    isco08: str | None
    confidence: float


@dataclass
class JobRow:
    """One row of the sheet, with its results."""

    row: Annotated[int, about("Its number in the uploaded sheet.")]
    title: str
    context: Annotated[str | None, about("The cells of the context columns, joined by commas.")]
    count: Annotated[int, about("The rows with this title and context; 1 for an ad.")]
    occupation: RowOccupation | None
    corrected: Annotated[bool, about("A correction gave this occupation, or none.")]
    label: Annotated[str | None, about("The ad's class.")]
    confidence: Annotated[float | None, about("Of the occupation; in `ads`, of the class.")]
    review: Annotated[bool, about("A person should look at this row.")]
    error: str | None
    runners_up: Annotated[list[RunnerUp], about("From the catalog as it is now, the best first.")]
    results: Annotated[dict[str, Any], about("Every result column, by its name after `metier_`.")]


@dataclass
class RowCount:
    """How many rows have one value."""

    value: Annotated[str | None, about("Null for the rows that have none.")]
    label: str | None
    rows: int


@dataclass
class JobSummary:
    """Counts over the whole sheet. Each list has the hundred commonest values, in that order."""

    rows: int
    to_review: int
    failed: Annotated[int, about("Rows with an error.")]
    occupations: list[RowCount]
    classes: list[RowCount]
    role_columns: Annotated[dict[str, list[RowCount]], about("By heading, such as `family`.")]


@dataclass
class JobRows:
    """One page of a job's results."""

    rows: list[JobRow]
    total: Annotated[int, about("On all pages together.")]
    offset: int
    summary: JobSummary
