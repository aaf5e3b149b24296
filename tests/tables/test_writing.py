import csv
import datetime as dt
import io
import json
import sys
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sheets import Folder, cells, members, workbook

from metier import MetierError
from metier.tables.reading import open_table
from metier.tables.table import Layout, cell_text
from metier.tables.writing import Shape, write_table

PIECES = [*'"",;\t|\n\r \'=\\<&\0\x1f\x85\u2028ä厨1', "\r\n", "Koch", "title", "_x0041_", "_x005F"]
HEADINGS = ["title", "id", "note", "dept"]


def tables(pieces=PIECES):
    """Rows of text. A row of blanks alone is an empty row, which is skipped by design."""
    cell = st.lists(st.sampled_from(pieces), max_size=5).map("".join)

    def rows(width):
        row = st.lists(cell, min_size=width, max_size=width)
        return st.lists(row.filter(lambda r: "".join(r).strip()), min_size=1, max_size=5)

    return st.integers(1, len(HEADINGS)).flatmap(rows)


def texts(table):
    return [[cell_text(cell) for cell in row] for row in cells(table)]


def assert_same_or_refused(path, rows, **settling):
    """A refusal must name an option, and with that option the cells must come back."""
    try:
        found = texts(open_table(path, "title"))
    except MetierError as error:
        assert settling and "the option `" in error.detail
        found = texts(open_table(path, "title", Layout(header_row=1, encoding="utf-8", **settling)))
    assert found == rows


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("tables"))


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx", "json", "jsonl", "parquet"])
@settings(max_examples=40)
@given(rows=tables())
def test_no_row_is_lost_in_any_format(scratch, ending, rows):
    records = json.dumps([dict(zip(HEADINGS, row, strict=False)) for row in rows])
    written = scratch.convert(scratch.table(records, "in.json"), f"out.{ending}")
    settling = {"quoting": "standard"} if ending in ("csv", "tsv") else {}
    assert_same_or_refused(written, rows, **settling)


@given(rows=tables(), delimiter=st.sampled_from(",;\t|"), quoting=st.sampled_from([0, 1]))
def test_no_row_is_lost_from_quoted_text(scratch, rows, delimiter, quoting):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    writer.writerows([HEADINGS[: len(rows[0])], *rows])
    assert_same_or_refused(scratch.save(text.getvalue()), rows, quoting="standard")


@given(rows=tables(['"', '"', ",", " ", "Koch", "ä"]))
def test_no_row_is_lost_from_unquoted_text(scratch, rows):
    # The suffix keeps a whole cell from being in quotes, which any reader takes as quoting.
    rows = [[f"{cell}x" for cell in row] for row in rows]
    text = "\n".join("\t".join(row) for row in [HEADINGS[: len(rows[0])], *rows])
    assert_same_or_refused(scratch.save(text, "in.tsv"), rows, quoting="none")


def test_a_missing_row_stops_the_write(tmp_path):
    with pytest.raises(MetierError, match="2 rows were read, but 1 came out"):
        write_table(tmp_path / "out.csv", Shape({"title": "title"}, rows=2), [{"title": "Koch"}])
    assert list(tmp_path.iterdir()) == []


def test_values_that_excel_would_change_are_written_as_text(tmp_path):
    row = {"title": "\r" * 30_000 + "a", "born": dt.date(1899, 1, 2), "n": float("inf")}
    write_table(tmp_path / "out.xlsx", Shape({name: name for name in row}, rows=1), [row])
    assert cells(open_table(tmp_path / "out.xlsx", "title")) == [
        [row["title"], "1899-01-02", "inf"]
    ]


@pytest.mark.parametrize("ending", ["xlsx", "xlsm"])
def test_a_workbooks_content_type_fits_its_ending(folder, ending):
    written = folder.convert(folder.table(workbook(["title"]), "in.xlsx"), f"out.{ending}")
    types = members(written.read_bytes())["[Content_Types].xml"]
    assert (b"macroEnabled" in types) == (ending == "xlsm")


@contextmanager
def file_size_limit(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
@pytest.mark.parametrize("ending", ["csv", "xlsx", "jsonl", "parquet"])
def test_a_full_disk_is_storage_failed(tmp_path, ending):
    rows = [{"title": f"Koch {n}"} for n in range(5000)]
    with pytest.raises(MetierError) as raised, file_size_limit(2000):
        write_table(tmp_path / f"out.{ending}", Shape({"title": "title"}, rows=len(rows)), rows)
    assert (raised.value.status, raised.value.code) == (507, "storage_failed")
    assert list(tmp_path.iterdir()) == []
