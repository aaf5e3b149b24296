import pytest
from sheets import Folder, workbook

from metier import MetierError
from metier.catalog import exchange
from metier.runtime.settings import Settings
from metier.schemas.catalogs import ImportOptions
from metier.tables.table import Layout


def imported(tmp_path, content, name, **options):
    path = Folder(tmp_path).save(content, name)
    return [
        row.cells for row in exchange.read(path, Layout(), Settings(), ImportOptions(**options))
    ]


def test_a_workbook_is_imported_as_its_user_sees_it(tmp_path):
    def edit(book, sheet):
        sheet.write_column("A2", [7, 8], book.add_format({"num_format": "000"}))
        sheet.merge_range("C2:C3", "cook")

    content = workbook(["id", "title", "occupation_id"], [0, "Koch"], [0, "Beikoch"], edit=edit)
    rows = imported(tmp_path, content, "in.xlsx")
    assert [(row["id"], row["occupation_id"]) for row in rows] == [("007", "cook"), ("008", "cook")]


def test_a_spreadsheet_error_is_no_title(tmp_path):
    assert imported(tmp_path, "id,title,pay\n1,Koch,#N/A\n", "in.csv")[0]["pay"] == "#N/A"
    with pytest.raises(MetierError, match=r"Row 2: .* #N/A"):
        imported(tmp_path, "id,title\n1,#N/A\n", "in.csv")


def test_a_long_id_keeps_every_digit(tmp_path):
    assert (
        imported(tmp_path, f'[{{"id": {"1" * 24}, "title": "Koch"}}]', "in.json")[0]["id"]
        == "1" * 24
    )


def test_a_guessed_encoding_is_reported(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(exchange.log, "handlers", [caplog.handler])
    imported(tmp_path, "id,title\n1,Bäckerin\n".encode("cp1252"), "in.csv")
    assert "read as cp1252" in caplog.text


def test_options_name_the_columns_and_lose_none(tmp_path):
    content = "Job Code;ID;Job Name;Family\nF-1;17;Controller;Finance\n"
    options = {"id_column": "job code", "title_column": "Job Name", "roles": True}
    assert imported(tmp_path, content, "in.csv", **options) == [
        {
            "id": "F-1",
            "title": "Controller",
            "ID_2": "17",
            "Family": "Finance",
            "occupation_id": "F-1",
        }
    ]


def test_a_plain_list_is_numbered(tmp_path):
    rows = imported(
        tmp_path, "Role\nCook\n\nBaker\n", "in.csv", title_column="Role", number_rows=True
    )
    assert rows == [{"id": "1", "title": "Cook"}, {"id": "2", "title": "Baker"}]


def test_a_new_row_gets_no_number_that_a_correction_names():
    assert exchange.RowNumbers(in_use=["4", "hr"]).next("Cook") == "5"


@pytest.mark.parametrize("options", [{}, {"title_column": "Role"}, {"number_rows": True}])
def test_a_missing_column_names_the_options(tmp_path, options):
    with pytest.raises(MetierError, match=r"'Role', 'Family'.*`title_column`.*`number_rows`"):
        imported(tmp_path, "Role,Family\nCook,Kitchen\n", "in.csv", **options)
