"""Single cells: values that stand for no data, exact numbers, and safety in a spreadsheet."""

import re
from typing import Any

_FORMULA = re.compile(r"'*[=+\-@\t\r](?![\d.,]*$)")
# What Excel shows for a failed formula, in English, German and Spanish. CSV exports hold these too.
_ERRORS = re.compile(
    r"#(N/A|NV|N/D|¡?(DIV/0|NULL|NULO|NUM|REF|VALUE|VALOR|BEZUG|WERT|ZAHL|SPILL|CALC)!"
    r"|¿?(NAME|NOMBRE)\?)"
)


class UncomputedFormula(str):
    """The text of a formula whose value is not in the file, as in workbooks that scripts write."""

    __slots__ = ()


class ExactNumber:
    """A JSON number with more digits than 64 bits hold, kept as it was written."""

    # No dataclass, which orjson would write as an object.
    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


def cell_problem(value: object) -> str | None:
    """Why a cell's content must not be taken for a title or an id, if there is a reason."""
    if isinstance(value, UncomputedFormula):
        return "The cell's formula has no stored value. Open the workbook and save it again."
    if isinstance(value, str) and _ERRORS.fullmatch(value):
        return f"The cell holds the spreadsheet error {value}. Correct its formula."
    return None


def escape_formula(value: Any) -> Any:
    """Adds the `'` that keeps a spreadsheet program from running a CSV cell as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def unescape_formula(value: Any) -> Any:
    """Undoes `escape_formula`."""
    is_escaped = isinstance(value, str) and value[:1] == "'" and _FORMULA.match(value)
    return value[1:] if is_escaped else value
