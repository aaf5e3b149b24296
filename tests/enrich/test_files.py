import csv
import datetime
import subprocess

import openpyxl
import pytest
from sheets import ods, workbook
from support import COMMAND, cli, wait_for

from metier import MetierError
from metier.enrich import files
from metier.enrich.enricher import Enricher
from metier.enrich.job import Job
from metier.tables import writing
from metier.tables.reading import open_table
from metier.tables.table import Layout

CLEAN = "id,title\n007,Bäckerin\n008,Señor cocinero\n"


@pytest.fixture
def enrich(engine, tmp_path):
    def run(content, source="in.csv", target="out.csv", layout=None, options=None, **job):
        if content is not None:
            (tmp_path / source).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        enricher = Enricher(engine, Job(**{"task": "titles", "column": "title", **job}))
        paths = tmp_path / source, tmp_path / target
        run.summary = files.run(enricher, *paths, layout or Layout(), **options or {})
        return [row for _, row in open_table(tmp_path / target, "metier_model").rows()]

    return run


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        ("Staff list, 2026\n\n" + CLEAN.replace("\n", "\n,\n")).encode(),
        ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
    ],
    ids=["cp1252", "utf-16", "mark", "title and empty rows", "sep"],
)
def test_files_as_people_save_them(enrich, content):
    expected = enrich(CLEAN)
    assert (expected[0]["id"], expected[0]["metier_occupation_id"]) == ("007", "baker")
    assert enrich(content, column=" TITLE") == expected


@pytest.mark.parametrize("suffix", ["tsv", "xlsx", "jsonl", "parquet"])
def test_every_format_keeps_its_cells_and_overwrites_none(enrich, suffix):
    first = enrich(CLEAN, target=f"mid.{suffix}")
    again = enrich(None, f"mid.{suffix}", f"out.{suffix}", task="skills")
    assert [{name: row[name] for name in first[0]} for row in again] == first
    assert again[0]["metier_model_2"].startswith("metier-titles")
    assert again[0]["metier_catalog"].startswith("builtin@")


def test_a_bad_row_gets_an_error_and_the_run_goes_on(enrich):
    rows = enrich(f"id,title\n1,\n2,{'x' * 501}\n3,Cook,extra\n4,Cook\n")
    assert [bool(row["metier_error"]) for row in rows] == [True, True, True, False]


def test_ads_and_an_overlong_one(enrich):
    content = f"title,text\nAusbildung zum Koch,Du lernst HACCP.\nKoch,{'Sie kochen. ' * 20_000}\n"
    learner, long = enrich(content, task="analyze", text_column="text")
    assert (learner["metier_label"], learner["metier_occupation_id"]) == ("apprenticeship", "cook")
    assert (long["metier_truncated"], long["metier_error"], len(long["text"])) == (
        "True",
        "",
        240_000,
    )
    assert enrich("title\nAzubi Koch\n", task="ads")[0]["metier_is_apprenticeship"] == "True"


def test_causes_are_named(enrich, tmp_path):
    with pytest.raises(MetierError, match="'id', 'title'"):
        enrich(CLEAN, column="job")
    with pytest.raises(MetierError, match="option `encoding`"):
        enrich(CLEAN.encode("cp1252"), layout=Layout(encoding="utf-8"))
    with pytest.raises(MetierError, match="Line 2"):
        enrich('id,title\n1,"Cook\n2,Baker\n')
    assert not (tmp_path / "out.csv").exists()


def test_formulas_stay_text(enrich, tmp_path):
    day = datetime.datetime(2026, 1, 2)
    enrich(workbook(["title", "since"], ["=1+1", day]), "in.xlsx", "out.xlsx")
    title, since = openpyxl.load_workbook(tmp_path / "out.xlsx").active[2][:2]
    assert (title.value, title.data_type, since.value) == ("=1+1", "s", day)
    assert enrich(None, "in.xlsx")[0]["title"] == "'=1+1"


def test_too_many_rows_for_xlsx_are_refused_before_the_work(enrich, monkeypatch):
    monkeypatch.setattr(writing, "XLSX_ROWS", 2)
    monkeypatch.delattr(Enricher, "results")
    with pytest.raises(MetierError, match="XLSX cannot"):
        enrich(CLEAN, target="out.xlsx")


def killed_run(tmp_path, *arguments):
    process = subprocess.Popen([*COMMAND, *map(str, arguments)])
    progress = tmp_path / ".out.csv.progress"
    wait_for(lambda: progress.exists() and progress.stat().st_size > 100_000)
    process.kill()
    process.wait()
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize(("change", "resumes"), [((), True), (("--target-language", "de"), False)])
def test_a_killed_run_resumes_unless_something_changed(metier, tmp_path, change, resumes):
    (tmp_path / "in.csv").write_text("title\n" + "".join(f"Cook {n}\n" for n in range(20_000)))
    arguments = (
        "enrich",
        tmp_path / "in.csv",
        tmp_path / "out.csv",
        "--column",
        "title",
        "--mode",
        "fast",
    )
    killed_run(tmp_path, *arguments)
    assert ("resumed" in cli(*arguments, *change).stdout) == resumes
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [row["title"] for row in rows] == [f"Cook {n}" for n in range(20_000)]
    assert rows[0]["metier_occupation"] == ("Cook" if resumes else "Koch/Köchin")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.csv"]


KEEP = {"keep_layout": True}


def test_the_summary_reports_the_encoding(enrich):
    enrich(CLEAN.encode("cp1252"))
    assert (enrich.summary.rows, enrich.summary.encoding) == (2, "cp1252")
    assert "read as cp1252" in enrich.summary.notes[0]


def test_a_spreadsheet_error_is_no_title(enrich):
    failed, cook = enrich("title,pay\n#N/A,1\nCook,#N/A\n")
    assert (failed["title"], failed["metier_occupation"]) == ("#N/A", "")
    assert "spreadsheet error #N/A" in failed["metier_error"]
    assert (cook["metier_occupation_id"], enrich.summary.failed) == ("cook", 1)


def test_a_repeated_column_option_is_refused(tmp_path):
    arguments = ("enrich", "in.csv", tmp_path / "out.csv", "--column", "a", "--column", "b")
    assert "--column takes one column" in cli(*arguments, ok=False).stderr


def test_an_input_that_shrinks_during_the_run_gives_no_output(enrich, tmp_path):
    def shrink(done, total):
        if done == total:
            (tmp_path / "in.csv").write_text("id,title\n007,Cook\n")

    with pytest.raises(MetierError, match="2 rows were read, but 1 came out"):
        enrich(CLEAN, options={"on_progress": shrink})
    assert not (tmp_path / "out.csv").exists()


def test_the_progress_callback_can_cancel_and_the_run_resumes(enrich, tmp_path):
    calls = []

    def cancel(done, total):
        calls.append((done, total))
        if done:
            raise InterruptedError

    content = "title\n" + "Cook\n" * 2500
    with pytest.raises(InterruptedError):
        enrich(content, options={"on_progress": cancel})
    assert (calls[0], calls[-2:]) == ((0, None), [(0, 2500), (1000, 2500)])
    assert not (tmp_path / "out.csv").exists()
    assert (len(enrich(content)), enrich.summary.resumed) == (2500, 1000)


@pytest.mark.parametrize("target", ["out.csv", "out.xlsx"])
@pytest.mark.parametrize("source", ["in.csv", "in.xlsx", "in.ods"])
def test_keep_layout_keeps_every_row_in_its_place(enrich, tmp_path, source, target):
    rows = [["Staff list"], [""], ["id", "title"], ["1", "Cook"], [""], [""], ["2", "Baker"]]
    text = "".join(",".join(row) + "\n" for row in rows)
    content = {"in.csv": text, "in.xlsx": workbook(*rows), "in.ods": ods(*rows)}[source]
    enrich(content, source, target, options=KEEP)
    table = open_table(tmp_path / target, "title")
    assert [(n, row["metier_occupation_id"]) for n, row in table.rows()] == [
        (4, "cook"),
        (7, "baker"),
    ]
    assert table.above_header == {1: ["Staff list"]}
    loses_formats = source != "in.csv" and (source, target) != ("in.xlsx", "out.xlsx")
    assert ("formulas and other sheets" in enrich.summary.notes[-1]) == loses_formats
    enrich(None, source, target)
    assert [n for n, _ in open_table(tmp_path / target, "title").rows()] == [2, 3]


@pytest.mark.parametrize("target", ["out.jsonl", "out.json", "out.parquet"])
def test_keep_layout_keeps_empty_rows_in_formats_without_a_header(enrich, tmp_path, target):
    enrich("Staff list\nid,title\n1,Cook\n\n2,Baker\n", target=target, options=KEEP)
    rows = dict(open_table(tmp_path / target, "title").rows())
    assert (rows[1]["title"], rows[3]["title"]) == ("Cook", "Baker")
    assert "above the header are left out" in enrich.summary.notes[-1]


def test_keep_layout_needs_the_workbooks_own_ending(enrich):
    with pytest.raises(MetierError, match=r"the ending \.xlsm"):
        enrich(workbook(["title"], ["Cook"]), "in.xlsm", "out.xlsx", options=KEEP)


def test_a_status_or_a_total_gets_no_match(enrich):
    rows = enrich("title\nBaker\nvacant\nElternzeit\nGrand Total\nSumme\n")
    assert [row["metier_match"] or None for row in rows] == ["Baker", None, None, None, None]
    assert not any(row["metier_occupation"] for row in rows[1:])
