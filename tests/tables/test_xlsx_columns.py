import re

import openpyxl
import pytest
from python_calamine import CalamineWorkbook
from sheets import archive, cells, members, workbook

from metier import MetierError
from metier.tables.reading import open_table
from metier.tables.xlsx_columns import AddedColumns

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["Staff list"], ["title", "pay"], ["Koch", 10], [], ["Pilot", 20]]
RESULTS = [(3, ["=cook <&>\x01", 0.5]), (5, [None, True])]


@pytest.fixture
def add(folder):
    def run(content, results=RESULTS):
        table = folder.table(content, "in.xlsx")
        columns = AddedColumns(folder.path / "in.xlsx", table, ["role", "score"])
        columns.write(folder.path / "out.xlsx", iter(results), len(results))
        return folder.path / "out.xlsx", columns.notes

    return run


def test_all_that_a_workbook_has_stays(add):
    def edit(book, sheet):
        sheet.write("B2", "pay", book.add_format({"bold": True}))
        sheet.write_formula("B5", "=B3*2", book.add_format({"num_format": "0.00"}), 20)
        sheet.write_url("A3", "https://example.com/cook", string="Koch")
        sheet.write_comment("A5", "Check this")
        sheet.set_column("A:A", 40)
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Staff!$B$3:$B$5"})
        sheet.insert_chart("H2", chart)
        book.add_worksheet("Totals").write_formula("A1", "=SUM(Staff!B:B)", value=30)

    content = workbook(*ROWS, edit=edit)
    path, notes = add(content)
    assert notes == []
    assert members(path.read_bytes()) | {SHEET: b""} == members(content) | {SHEET: b""}
    assert cells(open_table(path, "role")) == [
        ["Koch", 10, *RESULTS[0][1]],
        ["Pilot", 20, None, True],
    ]
    assert CalamineWorkbook.from_path(path).get_sheet_by_index(
        0, load_merged_cells=False
    ).to_python()[4][1:] == [
        20,
        "",
        True,
    ]
    sheet = openpyxl.load_workbook(path)["Staff"]
    assert (sheet["A1"].value, sheet["B5"].value, sheet["B5"].number_format) == (
        "Staff list",
        "=B3*2",
        "0.00",
    )
    assert (sheet["A3"].hyperlink.target, sheet["A5"].comment.text) == (
        "https://example.com/cook",
        "Check this",
    )
    assert (int(sheet.column_dimensions["A"].width), len(sheet._charts)) == (40, 1)
    assert (sheet["C2"].font.bold, sheet["C3"].data_type) == (True, "s")


def test_a_table_and_a_filter_grow_so_that_sorting_moves_the_results(add):
    columns = {"columns": [{"header": "title"}, {"header": "pay"}]}
    path, _ = add(workbook(*ROWS, edit=lambda _, sheet: sheet.add_table("A2:B5", columns)))
    table = openpyxl.load_workbook(path).active.tables["Table1"]
    assert (table.ref, table.autoFilter.ref) == ("A2:D5", "A2:D5")
    assert table.column_names == ["title", "pay", "role", "score"]
    path, _ = add(workbook(*ROWS, edit=lambda _, sheet: sheet.autofilter("A2:B5")))
    assert openpyxl.load_workbook(path).active.auto_filter.ref == "A2:D5"


def test_no_cell_is_overwritten_and_a_filter_that_cannot_grow_is_reported(add):
    def edit(book, sheet):
        sheet.autofilter("A2:B5")
        sheet.write("D5", "remark")

    path, notes = add(workbook(*ROWS, edit=edit))
    assert list(openpyxl.load_workbook(path).active.values)[4] == (
        "Pilot",
        20,
        None,
        "remark",
        None,
        True,
    )
    assert "outside the table or filter A2:B5" in notes[0]


def test_results_show_in_columns_that_were_formatted_or_hidden(add):
    def edit(book, sheet):
        sheet.write_row("C3", [None] * 4, book.add_format({"border": 1}))
        sheet.set_column("C:XFD", None, None, {"hidden": True})

    path, _ = add(workbook(*ROWS, edit=edit))
    xml = members(path.read_bytes())[SHEET].decode()
    assert re.findall(r'<c r="(\w)3"', xml) == list("ABCDEF")
    widths = openpyxl.load_workbook(path).active.column_dimensions.values()
    assert [(span.min, span.max, span.hidden) for span in widths] == [
        (3, 4, False),
        (5, 16384, True),
    ]


def test_a_sheet_with_prefixes_and_without_references(add):
    parts = members(workbook(["title"], ["Koch"]))
    xml = re.sub(r' r="\w+"', "", parts[SHEET].decode()).replace("xmlns=", "xmlns:x=")
    parts[SHEET] = re.sub(r"<(/?)(?=\w)", r"<\1x:", xml)
    path, _ = add(archive(parts), [(2, ["cook", 1.0])])
    assert cells(open_table(path, "role")) == [["Koch", "cook", 1]]


def test_a_row_that_is_not_in_the_sheet_stops_the_write(add, tmp_path):
    with pytest.raises(MetierError, match="1 rows were read, but 0"):
        add(workbook(*ROWS), [(9, ["cook", 1.0])])
    assert not (tmp_path / "out.xlsx").exists()


def test_damage_outside_the_cells_is_named(add):
    parts = members(workbook(*ROWS))
    parts[SHEET] = parts[SHEET].replace(b'<dimension ref="A1', b'<dimension ref="??')
    with pytest.raises(MetierError, match="damaged"):
        add(archive(parts))
