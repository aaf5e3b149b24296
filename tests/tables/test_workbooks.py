import io

import openpyxl
import pytest
import xlwt
from sheets import archive, cells, members, ods, workbook

from metier.tables.cells import cell_problem
from metier.tables.reading import preview

ROWS = [["id", "title"], ["007", "Koch"], ["008", "Bäcker"]]
SHEET = "xl/worksheets/sheet1.xml"


def xls(*rows):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Staff")
    for index, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(index + 1, column, value)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("number_format", "shown"),
    [("00000", "00007"), ('"E-0"000', "E-0007"), (r"00\-00", "00-07"), ("0", 7), ("0.00", 7)],
)
def test_leading_zeros_of_a_number_format_stay(folder, number_format, shown):
    def edit(book, sheet):
        sheet.write(1, 0, 7, book.add_format({"num_format": number_format}))

    assert folder.rows(workbook(*ROWS, edit=edit), "in.xlsx")[0] == [shown, "Koch"]


def test_a_merged_cell_reaches_all_its_rows(folder):
    def edit(book, sheet):
        sheet.merge_range("A1:C1", "Staff list")
        sheet.merge_range("B3:B5", "cook")

    content = workbook([], ["title", "role"], ["Koch"], ["Beikoch"], ["Chef"], ["Pilot"], edit=edit)
    assert [role for _, role in folder.rows(content, "in.xlsx")] == ["cook", "cook", "cook", None]


def test_a_hidden_sheet_is_read_only_by_name(folder):
    def edit(book, sheet):
        hidden = book.add_worksheet("Old")
        hidden.write_column("A1", ["title", "Pilot"])
        hidden.hide()

    assert folder.rows(workbook(*ROWS, edit=edit), "in.xlsx") == ROWS[1:]
    only_hidden = workbook(["Job"], ["Koch"], edit=edit)
    assert "are: 'Job'." in (message := folder.refusal(only_hidden, "in.xlsx")) and "Old" in message
    assert folder.rows(only_hidden, "in.xlsx", sheet="old") == [["Pilot"]]


def test_two_sheets_with_the_column_name_the_option(folder):
    content = workbook(*ROWS, edit=lambda book, _: book.add_worksheet().write("A1", "title"))
    assert "`sheet`" in folder.refusal(content, "in.xlsx")


def test_a_preview_passes_over_a_cover_sheet(tmp_path):
    def edit(book, sheet):
        book.add_worksheet("Data").write_column("A1", ["title", "Koch", "Pilot"])

    (tmp_path / "in.xlsx").write_bytes(workbook(["Confidential"], ["As of May"], edit=edit))
    found = preview(tmp_path / "in.xlsx")
    assert (found.sheet, found.rows) == ("Data", [["Koch"], ["Pilot"]])


def test_a_formula_gives_its_stored_value(folder):
    def edit(book, sheet):
        sheet.write_formula("B2", '="Ko"&"ch"', value="Koch")
        sheet.write_formula("B3", "=NA()", value="#N/A")

    (_, computed), (_, failed) = folder.rows(workbook(*ROWS, edit=edit), "in.xlsx")
    assert (computed, cell_problem(computed)) == ("Koch", None)
    assert "#N/A" in cell_problem(failed)


def test_a_formula_without_a_stored_value_is_kept_and_reported(folder):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["title"])
    book.active.append(["=B2"])
    book.save(file)
    table = folder.table(file.getvalue(), "in.xlsx")
    [[formula]] = cells(table)
    assert formula == "=B2" and "no stored value" in cell_problem(formula)
    assert "no stored value" in table.notes[0]


def test_excels_escapes_are_read_once(folder):
    assert folder.rows(workbook(["title"], ["_x0041_\x01"]), "in.xlsx") == [["_x0041_\x01"]]


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (xls, "in.xls"),
        (ods, "in.ods"),
        (workbook, "in.csv"),
        (workbook, "in.xls"),
        (ods, "in.xlsx"),
    ],
)
def test_a_workbook_is_read_by_its_content(folder, make, name):
    assert folder.rows(make(*ROWS), name) == ROWS[1:]


def test_text_named_xls_is_read(folder):
    assert folder.rows("id\ttitle\n1\tKoch\n", "in.xls") == [["1", "Koch"]]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"%PDF-1.4", "in.csv", "a PDF document"),
        (archive({"word/document.xml": ""}), "in.xlsx", "a Word document"),
        (b"<html><table><tr><td>title</td></tr></table>", "in.xls", "HTML"),
        (b"title\nKoch\n", "in.xlsx", "ending .csv"),
        (b"", "in.xlsx", "is empty"),
        (workbook(*ROWS)[:-50], "in.xlsx", "damaged"),
        (archive(members(workbook(*ROWS)) | {SHEET: "<a"}), "in.xlsx", "damaged"),
        (xls(*ROWS)[:1500] + "Workbook".encode("utf-16-le"), "in.xls", "damaged"),
    ],
    ids=["pdf", "word", "html", "text", "empty", "cut off", "bad xml", "bad xls"],
)
def test_other_files_are_named_for_what_they_are(folder, content, name, cause):
    assert cause in folder.refusal(content, name)


def test_a_far_off_cell_costs_no_time(folder):
    content = workbook(*ROWS, edit=lambda _, sheet: sheet.write("B1048576", "Pilot"))
    assert [number for number, _ in folder.table(content, "in.xlsx").rows()] == [2, 3, 1_048_576]
