"""Fuzzes the table readers and writers with atheris.

    python benchmarks/fuzz/tables.py -max_total_time=180

A file must be refused with a `MetierError`, or be read and then written whole.
"""

import io
import tempfile
import zipfile
from pathlib import Path

import atheris
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter
from fuzzing import run

with atheris.instrument_imports(include=["metier.tables"]):
    from metier.errors import MetierError
    from metier.tables import parquet, workbooks  # noqa: F401  # else imported too late
    from metier.tables.reading import open_table, preview
    from metier.tables.table import Layout
    from metier.tables.writing import Shape, write_table
    from metier.tables.xlsx_columns import AddedColumns

INPUTS = ("csv", "tsv", "jsonl", "parquet", "xlsx")
OUTPUTS = ("csv", "jsonl", "xlsx", "parquet")
SHEET = "xl/worksheets/sheet1.xml"


def sample_workbook() -> dict[str, bytes]:
    """The members of a workbook that has each feature that the reader handles."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["id", "title", "role"])
        sheet.write_column("A2", [7, 8], book.add_format({"num_format": "000"}))
        sheet.write("B2", 45000, book.add_format({"num_format": "yyyy-mm-dd"}))
        sheet.write_formula("B3", "=B2", value="Cook")
        sheet.merge_range("C2:C3", "cook")
        sheet.autofilter("A1:C3")
        sheet.set_column("A:F", 20)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


MEMBERS = sample_workbook()


def seeds() -> list[bytes]:
    """Valid inputs. The first byte chooses the input's format, and the second the output's."""
    columnar = io.BytesIO()
    pq.write_table(pa.table({"title": ["Cook"], "at": pa.array([1], pa.timestamp("ns"))}), columnar)
    contents = [
        'Title;List\n\nid;title;x\n1;"Bäcker; ""A""\nB";=1\n'.encode("cp1252"),
        b'id\ttitle\n1\t"Lead\n2\t5" Rohre\n',
        b'{"title": "Cook", "n": [1e400, 12345678901234567890]}\n{"title": 1.5, "\\u00e4": {}}\n',
        columnar.getvalue(),
        MEMBERS[SHEET],
    ]
    return [bytes([i, o]) + c for i, c in enumerate(contents) for o in range(len(OUTPUTS))]


def check(data: bytes, folder: Path) -> None:
    """Reads one input and writes it again. A workbook's bytes are its sheet's XML."""
    if len(data) < 2:
        return
    source = folder / f"in.{INPUTS[data[0] % len(INPUTS)]}"
    target = folder / f"out.{OUTPUTS[data[1] % len(OUTPUTS)]}"
    if source.suffix == ".xlsx":
        with zipfile.ZipFile(source, "w") as archive:
            for name, content in (MEMBERS | {SHEET: data[2:]}).items():
                archive.writestr(name, content)
    else:
        source.write_bytes(data[2:])
    layout = Layout(max_bytes=10_000_000)
    try:
        preview(source, layout)
        table = open_table(source, "title", layout)
        shape = Shape(dict(table.headings), source=table)
        for number, row in table.rows():
            shape.include(number, row)
        if source.suffix == target.suffix == ".xlsx":
            results = ((number, ["cook"]) for number, _ in table.rows())
            AddedColumns(source, table, ["added"]).write(target, results, shape.rows)
        else:
            write_table(target, shape, (row for _, row in table.rows()))
    except MetierError as error:
        assert error.status < 500, error.detail


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        run(seeds(), lambda data: check(data, Path(name)))
