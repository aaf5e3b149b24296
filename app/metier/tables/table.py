"""What every reader gives and every writer takes."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, Literal

from metier.errors import MetierError

Format = Literal["csv", "tsv", "xlsx", "jsonl", "parquet"]
Row = dict[str, Any]
TEXT_FORMATS = ("csv", "tsv")

_SUFFIXES: dict[str, Format] = {
    ".csv": "csv",
    ".txt": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
}
_FORMULA = re.compile(r"'*[=+\-@\t\r](?![\d.,]*$)")


@dataclass(frozen=True)
class Layout:
    """What a user can settle where a file is ambiguous."""

    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    # The most that a compressed file may unpack to.
    max_bytes: int | None = None


@dataclass
class Table:
    format: Format
    # Each column's unique name, and its heading in the file, which may be empty or repeated.
    headings: dict[str, str]
    # Starts a pass over the rows. Each comes with its number as the user's program shows it.
    rows: Callable[[], Iterator[tuple[int, Row]]]
    delimiter: str | None = None
    # A text file that is not plain UTF-8 came from Excel, which needs a byte-order mark back.
    wants_mark: bool = False
    # The Arrow schema of a Parquet file.
    schema: Any = None

    def find(self, name: str) -> str | None:
        """The column that `name` means, whatever its case and spacing."""
        found = [c for c, heading in self.headings.items() if heading == name] or [
            c for c, heading in self.headings.items() if column_key(heading) == column_key(name)
        ]
        if len(found) > 1:
            detail = f"{len(found)} columns are called {name!r}. Rename all but one."
            raise MetierError("ambiguous_column", detail, field="column")
        return found[0] if found else None

    def column(self, name: str) -> str:
        if (found := self.find(name)) is None:
            raise missing_column(name, self.headings.values())
        return found

    def overflows(self, row: Row) -> bool:
        """Whether a text row has cells behind the header's last: an unquoted separator, mostly."""
        return self.format in TEXT_FORMATS and len(row) > len(self.headings)


def column_key(name: object) -> str:
    return re.sub(r"[\s_\-\ufeff\u200b]+", "", str(name)).casefold()


def free_name(name: str, taken: Iterable[str]) -> str:
    keys = set(map(column_key, taken))
    candidates = (name if count == 1 else f"{name}_{count}" for count in range(1, len(keys) + 2))
    return next(candidate for candidate in candidates if column_key(candidate) not in keys)


def missing_column(name: str, present: Iterable[object]) -> MetierError:
    names = [repr(str(heading)[:60]) for heading in present if heading not in (None, "")]
    found = f"Its columns are: {', '.join(names[:60])}" if names else "It is empty"
    detail = f"The file has no column {name!r}. {found}."
    return MetierError("missing_column", detail, field="column")


def unreadable(detail: str) -> MetierError:
    return MetierError("bad_file", detail, field="file")


def format_of(name: str) -> Format:
    suffix = PurePath(name.lower()).suffix
    if suffix not in _SUFFIXES:
        raise unreadable(f"Cannot handle {name!r}. Use .csv, .tsv, .xlsx, .jsonl or .parquet.")
    return _SUFFIXES[suffix]


def cell_text(value: object) -> str:
    """A cell as text. A spreadsheet stores the id 7 as 7.0."""
    if value is None or value != value:  # NaN is how data frames write an empty cell
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def defuse(value: Any) -> Any:
    """Keep a spreadsheet program from running the text of a CSV cell as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def undo_defuse(value: Any) -> Any:
    return (
        value[1:]
        if isinstance(value, str) and value[:1] == "'" and _FORMULA.match(value)
        else value
    )
