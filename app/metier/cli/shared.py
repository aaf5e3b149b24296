"""Options and output that several commands have."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import orjson
import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from metier.results import CodedOccupation
from metier.runtime.settings import load_settings

if TYPE_CHECKING:
    from metier.engine import Engine

Json = Annotated[bool, typer.Option("--json", help="Print JSON, as the HTTP API would.")]
CatalogName = Annotated[str | None, typer.Option("--catalog", help="By default, `builtin`.")]
Mode = Annotated[Literal["accurate", "fast"], typer.Option(help="`fast` runs no transformer.")]
IndexMode = Annotated[Literal["accurate", "fast"], typer.Option(help="The mode to index now.")]
Language = Annotated[
    str | None, typer.Option(help="Such as en, es, de or zh. By default, detected.")
]
TargetLanguage = Annotated[str | None, typer.Option(help="The language of the results, or `any`.")]
MinConfidence = Annotated[
    float | None, typer.Option(help="Give no occupation under this confidence; 0 forces a guess.")
]
Rerank = Annotated[
    bool, typer.Option("--rerank", help="Have Gemini reorder; this sends text to Google.")
]

Encoding = Annotated[str | None, typer.Option(help="If letters are misread, such as cp1252.")]
Delimiter = Annotated[str | None, typer.Option(help="If the separator is misread.")]
Sheet = Annotated[str | None, typer.Option(help="If several sheets have the column.")]
HeaderRow = Annotated[int | None, typer.Option(min=1, help="If the header's row is misread.")]
Quoting = Annotated[
    Literal["standard", "none"] | None,
    typer.Option(help="Whether quotes enclose cells (`standard`) or are text (`none`)."),
]

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# An option as the engine's messages name it, which is as a form field.
_OPTION = re.compile(
    r"`((?<=option `)\w+|id_column|title_column|number_rows|no_context|keep_layout)`"
)


def _cell(value: object) -> Text:
    """Users' text is never markup or a terminal command."""
    if isinstance(value, float):
        return Text(f"{value:.3f}")
    return Text(_CONTROL.sub(" ", "" if value is None else str(value)))


@contextmanager
def open_engine() -> Iterator["Engine"]:
    """An engine with the settings of the environment. It is imported late, for a quick `--help`."""
    from metier.engine import Engine

    with closing(Engine(load_settings())) as engine:
        yield engine


def say(text: str) -> None:
    """Prints one line."""
    Console(soft_wrap=True).print(_cell(text))


def with_flags(message: str) -> str:
    """A message of the engine, with its options spelt as on the command line."""
    return _OPTION.sub(lambda option: f"--{option[1].replace('_', '-')}", message)


def say_notes(notes: Iterable[str]) -> None:
    """Prints what was guessed in reading a file."""
    for note in notes:
        say(f"Note: {with_flags(note)}")


def counted(count: int, noun: str) -> str:
    """Such as "1 row" or "1,200 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def describe_occupation(found: CodedOccupation) -> str:
    """Such as `Cook (ISCO-08 5120, confidence 0.93)`."""
    code = f"ISCO-08 {found.isco08}, " if found.isco08 else ""
    return f"{found.label} ({code}confidence {found.confidence:.2f})"


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints rows in columns."""
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(_cell(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    console = Console()
    # A pipe or a file has no width to wrap at.
    (console if console.is_terminal else Console(width=1000)).print(table)


def show_json(value: object) -> None:
    """Prints a result as the HTTP API would send it, but indented."""
    typer.echo(orjson.dumps(value, option=orjson.OPT_INDENT_2))
