"""Reads JSON Lines and JSON arrays of objects, keeping every digit of their numbers."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from metier.tables import text
from metier.tables.cells import ExactNumber
from metier.tables.table import Layout, Row, Table, check_width, unreadable

# A 64-bit float is written with up to 17 significant digits.
_FLOAT_DIGITS = 17
_INT64_CHARS = len(str(-(2**63)))
_TOO_DEEP = "is nested too deeply. Flatten it."


def _integer(written: str) -> int | ExactNumber:
    fits = len(written) <= _INT64_CHARS and -(2**63) <= int(written) < 2**63
    return int(written) if fits else ExactNumber(written)


def _real(written: str) -> float | ExactNumber:
    digits = written.lower().partition("e")[0].replace(".", "").strip("-0")
    value = float(written)
    fits = len(digits) <= _FLOAT_DIGITS and math.isfinite(value) and bool(value) == bool(digits)
    return value if fits else ExactNumber(written)


def _constant(written: str) -> None:
    raise ValueError(f"{written} is not allowed; write null")


def _object(pairs: list[tuple[str, Any]]) -> Row:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("an object has the same key twice")
    return found


_DECODER = json.JSONDecoder(
    parse_int=_integer, parse_float=_real, parse_constant=_constant, object_pairs_hook=_object
)


def _parse(written: str, subject: str) -> Any:
    try:
        return _DECODER.decode(written)
    except RecursionError:
        raise unreadable(f"{subject} {_TOO_DEEP}") from None
    except ValueError as error:
        raise unreadable(f"{subject} is not valid JSON: {error}.") from error


def _checked(number: int, row: Any) -> Row:
    """Refuses now what could not be written back after the work is done."""
    if not isinstance(row, dict):
        raise unreadable(f"Row {number} is not a JSON object. Write one object for each row.")
    try:
        orjson.dumps([row], default=str)
    except TypeError as error:
        cause = _TOO_DEEP if "ecursion" in str(error) else "has half of a surrogate pair."
        raise unreadable(f"Row {number} {cause}") from error
    return row


def read_json(path: Path, layout: Layout) -> Table:
    """The objects of a file as rows. Lines are streamed, and an array is held in memory."""
    encoding = text.encoding_of(path, layout)
    first = next((line.strip() for line in text.lines(path, encoding) if line.strip()), "")
    if first == "{":
        raise unreadable("The file is one JSON object. Write an array of rows, or one row a line.")
    array = _parse("".join(text.lines(path, encoding)), "The file") if first[:1] == "[" else None

    def rows() -> Iterator[tuple[int, Row]]:
        if array is not None:
            for number, row in enumerate(array, 1):
                yield number, dict(_checked(number, row))
            return
        for number, line in enumerate(text.lines(path, encoding), 1):
            if line.strip():
                yield number, _checked(number, _parse(line, f"Row {number}"))

    headings = {name: name for _, row in rows() for name in row}
    check_width(len(headings))
    return Table("jsonl" if array is None else "json", headings, rows, encoding=encoding)
