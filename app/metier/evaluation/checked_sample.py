"""Measures occupation coding on a sample that a user has checked, by role or by ISCO code."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from metier.engine import Engine
from metier.errors import MetierError
from metier.results import CodedOccupation, Failure, MatchReply
from metier.runtime.progress import track
from metier.schemas.base import Mode
from metier.schemas.blank import is_blank
from metier.schemas.titles import BatchTitle, MatchBatchRequest
from metier.tables.cells import cell_problem
from metier.tables.reading import open_table
from metier.tables.table import Layout, Table, cell_text, column_key, missing_column, unreadable

THRESHOLDS = (0.0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9)
# Where no option names them: the first of these has the labels, and all of those are the context.
_LABEL_HEADINGS = ("role_id", "occupation_id", "role", "isco08", "isco", "isco_code", "label")
_CONTEXT_HEADINGS = ("department", "context")
_ISCO_CODE = re.compile(r"[0-9]{1,4}")
# The armed forces' codes, as a spreadsheet leaves them. No other group has these numbers.
_LOST_ZERO = ("110", "210", "310")
_BATCH = 250


@dataclass(frozen=True)
class Columns:
    """The headings of a sample. With None, the usual ones are looked for."""

    title: str = "title"
    label: str | None = None
    contexts: Sequence[str] | None = None


@dataclass(frozen=True)
class CheckedRow:
    """A title with its right answer: an occupation's id, an ISCO code, or None if none fits."""

    number: int
    title: str
    context: str | None
    label: str | None


@dataclass(frozen=True)
class Sample:
    """The rows of a checked sample, with a sentence on which columns they came from."""

    rows: list[CheckedRow]
    by_isco: bool
    read_as: str

    def is_right(self, row: CheckedRow, found: CodedOccupation | None) -> bool:
        """An ISCO code of fewer than four digits is a group, and any occupation in it is right."""
        if found is None or row.label is None:
            return found is None and row.label is None
        return (found.isco08 or "").startswith(row.label) if self.by_isco else found.id == row.label


@dataclass(frozen=True)
class Share:
    """The share of some rows that meet a condition. It is None where there are no such rows."""

    share: float | None
    of: int

    @classmethod
    def among(cls, outcomes: Sequence[bool]) -> "Share":
        """From whether each row meets the condition."""
        return cls(share=sum(outcomes) / len(outcomes) if outcomes else None, of=len(outcomes))


@dataclass(frozen=True)
class Threshold:
    """The rows that get an occupation with at least this confidence."""

    confidence: float
    accuracy: float | None
    """The share of them that is right. An occupation is wrong where none fits."""
    coverage: float
    """Their share of all rows."""
    rows: int


@dataclass(frozen=True)
class Report:
    """How well a catalog answers a checked sample."""

    read_as: str
    right_where_one_fits: Share
    none_where_none_fits: Share
    right: Share
    corrected: Share
    thresholds: list[Threshold]
    model: str
    catalog: str


def _isco_code(written: str) -> str | None:
    if (code := written.strip()).lower() == "none":
        return None
    if not _ISCO_CODE.fullmatch(code):
        raise MetierError("bad_row", f"{code[:60]!r} is no ISCO code. Write 1 to 4 digits.")
    return f"0{code}" if code in _LOST_ZERO else code


def _label_column(table: Table, named: str | None) -> str:
    if named:
        return table.column(named)
    if found := next(filter(None, map(table.find, _LABEL_HEADINGS)), None):
        return found
    hint = "Name the column with the right roles or ISCO codes with --label-column."
    raise missing_column(_LABEL_HEADINGS[0], table.headings.values(), hint)


def _rows(
    table: Table, used: Sequence[str], meaning: Callable[[str], str | None]
) -> Iterator[CheckedRow]:
    """`used` are the columns of the title, the label and the contexts."""
    for number, cells in table.rows():
        title, label, *contexts = (cell_text(cells.get(name)) for name in used)
        try:
            if table.overflows(cells):
                raise unreadable(
                    "It has more cells than the header. Quote a cell with a separator."
                )
            if problem := next(filter(None, (cell_problem(cells.get(n)) for n in used)), None):
                raise unreadable(problem)
            right = None if is_blank(label) else meaning(label)
        except MetierError as error:
            raise MetierError("bad_row", f"Row {number}: {error.detail}", field="file") from None
        if right or not is_blank(title):
            yield CheckedRow(number, title, ", ".join(filter(None, contexts)) or None, right)


def read(
    engine: Engine, path: Path, layout: Layout, columns: Columns, catalog: str | None
) -> Sample:
    """Reads a sample. Its labels are ISCO codes if their heading says so, else ids or names."""
    table = open_table(path, columns.title, layout)
    title, label = table.column(columns.title), _label_column(table, columns.label)
    contexts = list(map(table.column, columns.contexts or ()))
    if columns.contexts is None:
        contexts = list(filter(None, map(table.find, _CONTEXT_HEADINGS)))
    by_isco = "isco" in column_key(label)
    meaning = _isco_code if by_isco else engine.occupation_finder(catalog)
    if not (rows := list(_rows(table, [title, label, *contexts], meaning))):
        raise unreadable("The sample has no rows.")
    read_as = (
        f"Titles: {title!r}. {'ISCO codes' if by_isco else 'Roles'}: {label!r}. "
        f"Context: {', '.join(map(repr, contexts)) or 'none'}."
    )
    return Sample(rows=rows, by_isco=by_isco, read_as=" ".join([read_as, *table.notes]))


def _replies(
    engine: Engine, rows: Sequence[CheckedRow], catalog: str, mode: Mode
) -> Iterator[MatchReply]:
    size = min(_BATCH, engine.settings.max_batch)
    for first in track(range(0, len(rows), size), "Titles"):
        batch = rows[first : first + size]
        titles: list[str | BatchTitle] = [
            BatchTitle(title=r.title, context=r.context) for r in batch
        ]
        request = MatchBatchRequest(titles=titles, catalog=catalog, mode=mode, top_k=1)
        for row, reply in zip(batch, engine.match_titles(request).results, strict=True):
            if isinstance(reply, Failure):
                detail = f"Row {row.number}: {reply.error.detail}"
                raise MetierError("bad_row", detail, field="file")
            yield reply


def measure(engine: Engine, sample: Sample, catalog: str | None, mode: Mode) -> Report:
    """Asks for each title as a request without `min_confidence` would, and scores the answers."""
    versions = engine.versions(catalog, mode)
    replies = list(_replies(engine, sample.rows, versions["catalog"], mode))
    outcomes = [
        (row, reply.occupation, sample.is_right(row, reply.occupation))
        for row, reply in zip(sample.rows, replies, strict=True)
    ]
    thresholds = []
    for least in THRESHOLDS:
        sure = Share.among([ok for _, found, ok in outcomes if found and found.confidence >= least])
        thresholds.append(
            Threshold(
                confidence=least, accuracy=sure.share, coverage=sure.of / len(replies), rows=sure.of
            )
        )
    return Report(
        read_as=sample.read_as,
        right_where_one_fits=Share.among([ok for row, _, ok in outcomes if row.label]),
        none_where_none_fits=Share.among([ok for row, _, ok in outcomes if not row.label]),
        right=Share.among([ok for *_, ok in outcomes]),
        corrected=Share.among([reply.query.corrected for reply in replies]),
        thresholds=thresholds,
        **versions,
    )
