import pytest
from sheets import cells, workbook

TABLE = [["id", "title", "dept"], ["1", "Koch", "K"], ["2", "Title", "B"]]
NOTES = [["Title", "Staff list"], ["Author", "HR"]]


@pytest.fixture(params=["csv", "xlsx"])
def saved(request):
    if request.param == "xlsx":
        return lambda rows: (workbook(*rows), "in.xlsx")
    return lambda rows: ("".join(",".join(row) + "\n" for row in rows), "in.csv")


@pytest.mark.parametrize("above", [[*NOTES, []], NOTES, [["Title"]], [[], ["Staff list"], []]])
def test_notes_above_the_header_are_skipped_and_reported(folder, saved, above):
    table = folder.table(*saved(above + TABLE))
    assert (list(table.headings), cells(table)) == (TABLE[0], TABLE[1:])
    assert table.notes == [f"Row {len(above) + 1} was taken as the header."]


@pytest.mark.parametrize("column", ["job", "author"])
def test_a_missing_column_lists_the_header_and_not_a_note(folder, saved, column):
    assert "are: 'id', 'title', 'dept'." in folder.refusal(
        *saved([*NOTES, [], *TABLE]), column=column
    )


def test_two_possible_headers_are_settled_by_an_option(folder, saved):
    file = saved([*NOTES, [], ["id", "title"], ["1", "Koch"]])
    assert "`header_row`" in folder.refusal(*file)
    assert folder.rows(*file, header_row=4) == [["1", "Koch"]]


def test_a_data_row_that_names_the_column_is_no_header(folder):
    assert folder.rows("title\nKoch\nClerk, Title\nPilot\n") == [
        ["Koch"],
        ["Clerk, Title"],
        ["Pilot"],
    ]


@pytest.mark.parametrize("headings", [["x_4", "x", "x"], ["x", "x", "x_3"], ["column_3", "", "x"]])
def test_no_two_headings_collide(folder, saved, headings):
    table = folder.table(*saved([["title", *headings], ["Koch", "a", "b", "c"]]))
    assert list(table.headings.values()) == ["title", *headings]
    assert cells(table) == [["Koch", "a", "b", "c"]]
