"""The `Table` that every reader returns, and the rules for naming its columns."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from metier.errors import MetierError

Format = Literal["csv", "tsv", "xlsx", "xlsm", "xls", "ods", "json", "jsonl", "parquet"]
Quoting = Literal["standard", "none"]
Row = dict[str, Any]
TEXT_FORMATS = ("csv", "tsv")
XLSX_FORMATS = ("xlsx", "xlsm")
# Every row is padded to the table's width, so a bound on the width keeps the time linear.
MAX_COLUMNS = 2000


@dataclass(frozen=True)
class Layout:
    """How to read a file. A user sets these options where the file is ambiguous."""

    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    # The most that a compressed file may unpack to.
    max_bytes: int | None = None
    # `standard`: quotes enclose cells, as in RFC 4180. `none`: a quote is part of the text.
    quoting: Quoting | None = None


@dataclass(frozen=True)
class Range:
    """A rectangle of cells. Rows and columns count from 1, and the last ones are included."""

    first_column: int
    first_row: int
    last_column: int
    last_row: int


@dataclass
class Table:
    """A table in a file, whose rows can be streamed any number of times."""

    format: Format
    # Each column's unique name, and its heading in the file, which may be empty or repeated.
    headings: dict[str, str]
    # Starts a pass over the rows that are not empty, each with its number as the user sees it.
    rows: Callable[[], Iterator[tuple[int, Row]]]
    # The header's row number, or 0 in a format that has no header row.
    header_row: int = 0
    # The cells of the rows above the header, by row number.
    above_header: dict[int, Sequence[Any]] = field(default_factory=dict)
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    # For Parquet: the Arrow schema, and a function that starts a pass over the record batches.
    schema: Any = None
    batches: Callable[[], Iterator[Any]] | None = None
    # What the user should know about how the file was read. A pass over the rows may add more.
    notes: list[str] = field(default_factory=list)

    def find(self, name: str) -> str | None:
        """The column that `name` means, whatever its case and spacing."""
        key = column_key(name)
        found = [c for c, heading in self.headings.items() if heading == name] or [
            c for c, heading in self.headings.items() if column_key(heading) == key
        ]
        if len(found) > 1:
            detail = f"{len(found)} columns are called {name!r}. Rename all but one."
            raise MetierError("ambiguous_column", detail, field="column")
        return found[0] if found else None

    def column(self, name: str) -> str:
        """Like `find`, but a missing column is an error that lists those that exist."""
        if (found := self.find(name)) is None:
            raise missing_column(name, self.headings.values())
        return found

    def overflows(self, row: Row) -> bool:
        """Whether a text row has more cells than the header, mostly by an unquoted separator."""
        return self.format in TEXT_FORMATS and len(row) > len(self.headings)


def cell_text(value: object) -> str:
    """A cell as text. A spreadsheet stores the id 7 as 7.0."""
    if value is None or value != value:  # NaN is how data frames write an empty cell
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def column_key(name: object) -> str:
    """A heading without case, spacing and invisible characters, for comparing."""
    return re.sub(r"[\s_\-\ufeff\u200b]+", "", str(name)).casefold()


def free_name(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number added if one of the `taken` names already means it."""
    keys = set(map(column_key, taken))
    candidates = (name if count == 1 else f"{name}_{count}" for count in range(1, len(keys) + 2))
    return next(candidate for candidate in candidates if column_key(candidate) not in keys)


def name_columns(headings: Sequence[str]) -> dict[str, str]:
    """Maps a unique name to each heading. An empty or repeated one is named by its position."""
    taken = set(headings)
    named: dict[str, str] = {}
    for position, heading in enumerate(headings, 1):
        name = heading
        if not heading.strip() or heading in named:
            name = f"{heading if heading.strip() else 'column'}_{position}"
            while name in taken:
                name += f"_{position}"
            taken.add(name)
        named[name] = heading
    return named


def missing_column(name: str, present: Iterable[object], hint: str = "") -> MetierError:
    """The error for a file that has the headings `present`, but not `name`."""
    names = [repr(str(heading)[:60]) for heading in present if heading not in (None, "")]
    found = f"Its columns are: {', '.join(names[:60])}" if names else "It is empty"
    detail = f"The file has no column {name!r}. {found}. {hint}".strip()
    return MetierError("missing_column", detail, field="column")


def unreadable(detail: str) -> MetierError:
    """The error for a file that cannot be read or written as a table."""
    return MetierError("bad_file", detail, field="file")


def check_width(columns: int) -> None:
    """Refuses a table with too many columns."""
    if columns > MAX_COLUMNS:
        raise unreadable(f"The file has {columns:,} columns; the limit is {MAX_COLUMNS:,}.")


def check_size(unpacked: int, layout: Layout) -> None:
    """Refuses a compressed file that unpacks to more than the layout allows."""
    if layout.max_bytes is not None and unpacked > layout.max_bytes:
        detail = f"The file unpacks to over {layout.max_bytes:,} bytes, which is the limit."
        raise MetierError("too_large", f"{detail} Split it.", status=413, field="file")
