import pytest
from sheets import cells

STRAYS = ['"Lead Koch', "Bäcker", '"Key Account" Manager', 'Monteur 5" Rohre', "Pilot"]


@pytest.mark.parametrize("titles", [STRAYS, STRAYS[:2], STRAYS[2:]])
def test_a_stray_quote_swallows_no_row(folder, titles):
    tsv = "id\ttitle\n" + "".join(f"1\t{title}\n" for title in titles)
    assert folder.rows(tsv, "in.tsv") == [["1", title] for title in titles]
    assert folder.rows("\n".join(["title", *titles])) == [[title] for title in titles]


def test_one_column_keeps_its_commas_and_control_characters(folder):
    content = 'title\nKoch, Beikoch\n"Chef, Sous"\n"Lead\na\x1fb\n'
    assert folder.rows(content) == [["Koch, Beikoch"], ["Chef, Sous"], ['"Lead'], ["a\x1fb"]]


def test_quotes_that_may_enclose_rows_are_settled_by_an_option(folder):
    content = 'id\ttitle\n1\t"Lead Koch\n2\tMonteur 5"\n'
    assert "`quoting`" in folder.refusal(content)
    assert folder.rows(content, quoting="none") == [["1", '"Lead Koch'], ["2", 'Monteur 5"']]
    assert folder.rows(content, quoting="standard") == [["1", "Lead Koch\n2\tMonteur 5"]]


def test_valid_csv_is_read_by_its_standard_and_a_doubt_is_reported(folder):
    table = folder.table('id,title\n1,"Lead Koch\n2,Monteur 5"\n')
    assert cells(table) == [["1", "Lead Koch\n2,Monteur 5"]]
    assert "`quoting`" in table.notes[0]
    assert folder.table('id,title\n1,"Lead\nKoch"\n').notes == []


@pytest.mark.parametrize(
    "content",
    ['id,title\n1,Cook\n2,"Baker\n3,Pilot\n', 'id\ttitle\n1\tCook\n2\t"An ad,\ncut off\n'],
)
def test_a_broken_quote_is_refused_with_its_line(folder, content):
    assert "Line 3" in folder.refusal(content)


def test_a_space_after_each_separator_does_not_hide_a_quote(folder):
    assert folder.rows('id, title\n1, "Koch, Beikoch"\n') == [["1", "Koch, Beikoch"]]
    assert folder.rows("id,title\n1, Koch\n") == [["1", " Koch"]]


def test_a_line_of_blanks_is_an_empty_row(folder):
    assert folder.rows('title\nKoch\n   \n""\n') == [["Koch"], [""]]


def test_a_missing_column_lists_the_real_header(folder):
    content = "nr\ttitle\n1\tCook, senior, nights\n2\tBaker\n"
    assert "are: 'nr', 'title'." in folder.refusal(content, "in.tsv", column="id")


def test_cells_beyond_the_limit_are_refused_and_not_dropped(folder):
    assert "limit is 2,000" in folder.refusal("id,title\n1,Cook" + "," * 3000 + "x\n")
