"""Reads corrections from a sheet that a person has reviewed, and writes them to one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from metier.catalog import exchange
from metier.catalog.corrections import Entry, plain
from metier.catalog.occupation_names import NONE, OccupationNames
from metier.errors import MetierError
from metier.results import Correction
from metier.runtime.settings import Settings
from metier.schemas import limits
from metier.schemas.blank import is_blank
from metier.schemas.catalogs import SheetColumns
from metier.tables.cells import unescape_formula
from metier.tables.reading import open_table
from metier.tables.table import TEXT_FORMATS, Layout, Row, Table, cell_text, column_key

_CORRECTION, _CONTEXT = "metier_correction", "metier_context"
_TITLE_HEADINGS = ("title", "job title")
# The titles' column is told from so many rows, in this share of which it must hold the core.
_SAMPLE_ROWS, _LEAST_SHARE = 500, 0.9
# A refusal names so many bad rows, so that a person can mend them in one go.
_SHOWN_PROBLEMS = 10


@dataclass(frozen=True)
class SheetCorrections:
    """What a sheet says, with notes on how it was read."""

    entries: list[Entry]
    notes: list[str]


def _results(table: Table, name: str) -> list[str]:
    """The columns of one result. A sheet that was enriched again also has `name_2`, and so on."""
    pattern = re.compile(rf"{column_key(name)}\d*")
    return [column for column in table.headings if pattern.fullmatch(column_key(column))]


def _words(cell: object) -> set[str]:
    return set(re.findall(r"\w+", plain(cell_text(cell))))


def _holding_the_cores(table: Table, core_column: str) -> list[str]:
    """The user's columns that most often have all the words of `metier_core`."""
    counts = {name: 0 for name in table.headings if not column_key(name).startswith("metier")}
    sample = [row for _, row in islice(table.rows(), _SAMPLE_ROWS) if _words(row.get(core_column))]
    for row in sample:
        core = _words(row[core_column])
        for name in counts:
            counts[name] += core <= _words(row.get(name))
    least = max(1, _LEAST_SHARE * len(sample), *counts.values())
    return [name for name, count in counts.items() if count >= least]


def _title_column(table: Table) -> str:
    """The column that was enriched, where the sheet leaves no doubt."""
    if ad_titles := _results(table, "metier_title"):
        return ad_titles[-1]
    cores = _results(table, "metier_core")
    found = _holding_the_cores(table, cores[-1]) if cores else []
    if len(found) != 1:
        named = filter(None, map(table.find, _TITLE_HEADINGS))
        found = [name for name in named if name in found or not found]
    if len(found) != 1:
        own = (repr(h[:60]) for h in table.headings.values() if h and not h.startswith("metier_"))
        detail = (
            "The sheet does not show which column has the titles. "
            f"Set the option `column` to one of: {', '.join(islice(own, 60))}."
        )
        raise MetierError("missing_column", detail, field="column")
    return found[0]


class _Reader:
    """The columns of one sheet that make up a correction."""

    def __init__(self, table: Table, given: SheetColumns) -> None:
        if given.no_context and given.context_columns:
            detail = "Name context columns or set `no_context`, but not both."
            raise MetierError("invalid_field", detail, field="no_context")
        self._table = table
        self.title = table.column(given.column) if given.column else _title_column(table)
        named = list(dict.fromkeys(map(table.column, given.context_columns)))
        self.contexts = [] if given.no_context else named or _results(table, _CONTEXT)[-1:]
        self._answer = table.column(_CORRECTION)

    def _text(self, row: Row, column: str) -> str:
        text = cell_text(row.get(column))
        return str(unescape_formula(text)) if self._table.format in TEXT_FORMATS else text

    def answer(self, number: int, row: Row) -> str | None:
        """What the person wrote in a row, if anything."""
        text = self._text(row, self._answer)
        written = None if is_blank(text) else text
        if written or self._table.overflows(row):
            used = [self.title, *self.contexts, self._answer]
            # A formula without a value does no harm in a column that is not read.
            cells = {name: value if name in used else None for name, value in row.items()}
            exchange.check_cells(number, cells, self._table, used)
        return written

    def entry(self, row: Row, occupation_id: str | None, settings: Settings) -> Entry:
        """A row's correction. Its context is put together as `enrich` does it."""
        title = self._text(row, self.title)
        limits.check_title(settings, title)
        parts = (self._text(row, column) for column in self.contexts)
        context = ", ".join(filter(None, parts))[: settings.max_ad_chars].strip()
        return Entry(title=title.strip(), context=context or None, occupation_id=occupation_id)


def read(
    path: Path, layout: Layout, columns: SheetColumns, names: OccupationNames, settings: Settings
) -> SheetCorrections:
    """The corrections under `metier_correction`. Any bad row refuses the whole sheet."""
    table = open_table(path, _CORRECTION, layout)
    reader = _Reader(table, columns)
    found: dict[tuple[str, str], tuple[int, Entry]] = {}
    problems = []
    for number, row in table.rows():
        if (written := reader.answer(number, row)) is None:
            continue
        try:
            entry = reader.entry(row, names.find(written), settings)
        except MetierError as error:
            problems.append(f"Row {number}: {error.detail}")
        else:
            first, earlier = found.setdefault(entry.key, (number, entry))
            if earlier.occupation_id != entry.occupation_id:
                problems.append(
                    f"Rows {first} and {number} give one title two roles. Change one, or set the "
                    "option `context_column` to a column that tells them apart."
                )
        if len(problems) == _SHOWN_PROBLEMS:
            break
        limits.check_size(settings, "max_corrections", len(found), "file", "corrections or more")
    if problems:
        raise MetierError("bad_row", " ".join([*problems, "Nothing was saved."]), field="file")
    within = " and ".join(map(repr, reader.contexts))
    scope = f"in the context under {within}" if within else "in every context"
    note = f"The titles are those under {reader.title!r}. Each correction holds {scope}."
    return SheetCorrections([entry for _, entry in found.values()], [*table.notes, note])


def write(path: Path, corrections: Iterable[Correction]) -> None:
    """Writes a sheet from which `read` gives the same corrections back."""
    headings = ("title", _CONTEXT, _CORRECTION, "metier_occupation")
    rows = ((c.title, c.context, c.occupation_id or NONE, c.occupation_label) for c in corrections)
    exchange.write(path, (dict(zip(headings, row, strict=True)) for row in rows), headings)
