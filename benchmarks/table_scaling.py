"""Shows that reading a table takes linear time: each shape at 1 and at 10 times its size.

    python benchmarks/table_scaling.py

A ratio near 10 is linear, and one near 100 quadratic. A refusal counts as an answer.
"""

import io
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import xlsxwriter
from harness import duration, options, print_table

from metier.errors import MetierError
from metier.tables.reading import open_table
from metier.tables.writing import Shape, write_table
from metier.tables.xlsx_columns import AddedColumns


def workbook(rows: int = 1, sheets: int = 0, merged: bool = False) -> bytes:
    """A workbook with this many titles, and this many more sheets."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["title", *(f"Cook {n}" for n in range(rows))])
        for row in range(1, rows if merged else 0, 2):
            sheet.merge_range(row, 1, row + 1, 1, "cook")
        for number in range(sheets):
            book.add_worksheet().write("A1", f"Note {number}")
    return file.getvalue()


SHAPES: dict[str, Callable[[int], str | bytes]] = {
    "rows.csv": lambda n: "id,title\n" + "1,Cook\n" * n,
    "legacy letters.csv": lambda n: ("id,title\n" + "1,Bäcker\n" * n).encode("cp1252"),
    "empty rows.csv": lambda n: "id,title\n" + "\n" * 10 * n,
    "open quote.csv": lambda n: 'id,title\n1,"' + "1,Cook\n" * 10 * n,
    "stray quotes.tsv": lambda n: "id\ttitle\n" + '1\t"Cook" A\n' * n,
    "lines in a cell.csv": lambda n: 'id,title\n1,"' + "a,b\n" * 10 * n + '"\n',
    "blank heading.csv": lambda n: "title," + " " * 100 * n + "x\n",
    "separators.csv": lambda n: "title" + "," * 10 * n + "\n",
    "repeated headings.csv": lambda n: "title" + ",x" * (n // 60) + "\n",
    "colliding headings.csv": lambda n: (
        "title,x,x," + ",".join("x" + "_3" * k for k in range(1, int(n**0.5))) + "\n"
    ),
    "rows.jsonl": lambda n: '{"title": "Cook"}\n' * n,
    "new keys.jsonl": lambda n: "".join(f'{{"title": "Cook", "{k}": 1}}\n' for k in range(n)),
    "digits.jsonl": lambda n: '{"title": ' + "1" * 100 * n + "}\n",
    "array.json": lambda n: "[" + ",".join(['{"title": "Cook"}'] * n) + "]",
    "rows.xlsx": lambda n: workbook(rows=n // 10),
    "merged cells.xlsx": lambda n: workbook(rows=n // 10, merged=True),
    "sheets.xlsx": lambda n: workbook(sheets=n // 200),
}


def seconds(path: Path, content: str | bytes) -> float:
    """The CPU time to read a file and write it again, a workbook in its own layout."""
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    target = path.with_stem("out")
    start = time.process_time()
    with suppress(MetierError):
        table = open_table(path, "title")
        shape = Shape(dict(table.headings), source=table)
        for number, row in table.rows():
            shape.include(number, row)
        if table.sheet:
            results = ((number, ["cook"]) for number, _ in table.rows())
            AddedColumns(path, table, ["added"]).write(target, results, shape.rows)
        else:
            write_table(target, shape, (row for _, row in table.rows()))
    return time.process_time() - start


def row(path: Path, make: Callable[[int], str | bytes], size: int) -> list[str]:
    """The table's row for one shape."""
    seconds(path, make(size // 10))  # imports and caches
    small, large = seconds(path, make(size)), seconds(path, make(10 * size))
    return [path.name, duration(small), duration(large), f"{large / small:.1f}"]


def main() -> None:
    """Prints a row for each shape."""
    parser = options(__doc__)
    parser.add_argument("--size", type=int, default=10_000, help="the smaller file's rows (10000)")
    size = parser.parse_args().size
    with tempfile.TemporaryDirectory() as folder:
        rows = (row(Path(folder, name), make, size) for name, make in SHAPES.items())
        print_table(["Shape", "Time", "At ten times the size", "Ratio"], rows)


if __name__ == "__main__":
    main()
