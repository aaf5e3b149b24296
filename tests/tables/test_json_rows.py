import pytest
from sheets import cells

from metier.tables.reading import open_table


@pytest.mark.parametrize("name", ["in.json", "in.jsonl"])
@pytest.mark.parametrize("content", ['[\n{"id": 1,\n"title": "Koch"}]', '{"id":1,"title":"Koch"}'])
def test_an_array_and_lines_are_both_read(folder, content, name):
    assert folder.rows(content, name) == [[1, "Koch"]]


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "xlsx", "parquet"])
@pytest.mark.parametrize("number", ["1" * 24, str(2**63), str(2**53 + 1), "0." + "1" * 24, "1e400"])
def test_a_long_number_keeps_every_digit(folder, number, ending):
    table = folder.table(f'{{"title":"a","n":{number}}}\n{{"title":"b","n":0.5}}', "in.jsonl")
    written = folder.convert(table, f"out.{ending}")
    assert str(cells(open_table(written, "title"))[0][1]) == number
    assert "json" not in ending or f'"n":{number}' in written.read_text()


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("[" * 300 + "]" * 300, "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
        ('"\\ud800"', "surrogate"),
        ("NaN", "write null"),
        ('1, "x": 2', "same key twice"),
    ],
    ids=["deep", "very deep", "surrogate", "nan", "repeated key"],
)
def test_a_row_that_could_not_come_back_is_refused(folder, value, cause):
    message = folder.refusal(f'{{"title": "a"}}\n{{"title": "b", "x": {value}}}', "in.jsonl")
    assert message.startswith("Row 2") and cause in message
