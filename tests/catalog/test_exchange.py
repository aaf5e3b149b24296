import pytest
from sheets import Folder, workbook

from metier import MetierError
from metier.catalog import exchange
from metier.runtime.settings import Settings
from metier.tables.table import Layout


def imported(tmp_path, content, name):
    return [
        row.cells
        for row in exchange.read(Folder(tmp_path).save(content, name), Layout(), Settings())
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
