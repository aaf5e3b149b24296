"""Reads .xls and .ods workbooks with python-calamine, in a child process.

calamine lays a sheet out as one dense array, and aborts the whole process if that does not fit in
memory. A small file with one far-off cell must not take the server down.
"""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from metier.tables.table import Range, check_width, unreadable

# Enough for about ten million cells, and far more than any staff list takes.
_MAX_MEMORY_BYTES = 1_500_000_000
_MAX_SECONDS = 120


class CalamineWorkbook:
    """A workbook's sheets, all in memory. Number formats and error values are not available."""

    def __init__(self, path: Path, kind: str) -> None:
        command = [sys.executable, "-P", "-m", __name__, str(path.absolute()), kind]
        try:
            child = subprocess.run(command, capture_output=True, check=True, timeout=_MAX_SECONDS)
        except subprocess.SubprocessError as error:
            raise unreadable(
                "The workbook is damaged, has a password or is too large. Save it as .xlsx."
            ) from error
        self._rows, self._merged, self.hidden = pickle.loads(child.stdout)
        self.names: list[str] = list(self._rows)

    def rows(self, name: str) -> Iterator[tuple[int, list[Any]]]:
        """A sheet's numbered rows, each up to its last cell with a value."""
        for number, cells in self._rows[name]:
            check_width(len(cells))
            yield number, cells

    def merged(self, name: str) -> list[Range]:
        """A sheet's merged cells. calamine knows them in .xls only."""
        return [Range(a[1] + 1, a[0] + 1, b[1] + 1, b[0] + 1) for a, b in self._merged[name]]


def _cell(value: Any) -> Any:
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
    return int(value) if is_whole else None if value == "" else value


def _dump(path: str, kind: str) -> None:
    """The child process: writes the rows, merged cells and hidden sheets to standard output."""
    import python_calamine as calamine

    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with Path(path).open("rb") as file:  # given a path, calamine would trust its ending
        book = calamine.CalamineWorkbook.from_filelike(file)
    rows: dict[str, list[tuple[int, list[Any]]]] = {}
    merged, hidden = {}, set()
    for about in book.sheets_metadata:
        if about.typ != calamine.SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=kind == "xls")
        rows[about.name] = []
        merged[about.name] = sheet.merged_cell_ranges if kind == "xls" else []
        if about.visible != calamine.SheetVisibleEnum.Visible:
            hidden.add(about.name)
        for number, cells in enumerate(sheet.to_python(skip_empty_area=False), 1):
            while cells and cells[-1] == "":
                cells.pop()
            if cells:
                rows[about.name].append((number, [_cell(cell) for cell in cells]))
    pickle.dump((rows, merged, hidden), sys.stdout.buffer)


if __name__ == "__main__":
    _dump(*sys.argv[1:])
