from sheets import workbook

from metier.tables.reading import preview
from metier.tables.table import Layout


def test_a_preview_needs_no_column_name(folder):
    content = "Title;Staff list\n\nNr;Beruf;Ort\n" + "1;Bäcker, Konditor;Köln\n" * 20
    shown = preview(folder.save(content.encode("cp1252")))
    assert (shown.headings, shown.rows) == (
        ["Nr", "Beruf", "Ort"],
        [["1", "Bäcker, Konditor", "Köln"]] * 10,
    )
    assert (shown.header_row, shown.delimiter, shown.encoding) == (3, ";", "cp1252")


def test_a_preview_lists_the_visible_sheets(folder):
    def edit(book, sheet):
        book.add_worksheet("Roles").write_column("A1", ["role", 7])
        book.add_worksheet("Old").hide()

    path = folder.save(workbook(["title"], ["Koch"], edit=edit), "in.xlsx")
    assert (preview(path).sheets, preview(path).sheet) == (["Staff", "Roles"], "Staff")
    assert preview(path, Layout(sheet="Roles")).rows == [["7"]]


def test_an_empty_file_has_an_empty_preview(folder):
    for content, name in (("", "in.csv"), ("", "in.jsonl"), (workbook(), "in.xlsx")):
        shown = preview(folder.save(content, name))
        assert (shown.headings, shown.rows) == ([], [])
