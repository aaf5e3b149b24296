import csv
import datetime
import io
import os
import signal
import subprocess
import zipfile

import openpyxl
import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import COMMAND, cli, problem, wait_for

from metier import MetierError
from metier.enrich import files
from metier.enrich.job import Enricher, Job
from metier.tables import writing
from metier.tables.reading import open_table
from metier.tables.table import Layout

CLEAN = "id,title\n007,Bäckerin\n008,Señor cocinero\n"


@pytest.fixture
def enrich(core, tmp_path):
    def run(content, source="in.csv", target="out.csv", layout=None, **job):
        if content is not None:
            (tmp_path / source).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        enricher = Enricher(core, Job(**{"task": "titles", "column": "title", **job}))
        files.run(enricher, tmp_path / source, tmp_path / target, layout or Layout())
        return [row for _, row in open_table(tmp_path / target, "metier_model").rows()]

    return run


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell in (cell for row in book.active.rows for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    book.save(file)
    return file.getvalue()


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
    with pytest.raises(MetierError, match="--encoding"):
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
    monkeypatch.setattr(writing, "XLSX_ROWS", 1)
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


def test_the_route_returns_the_sheet(api):
    upload = {"file": ('my "list".xlsx', workbook(["Job"], ["Köchin"]))}
    response = api.post(
        "/enrich",
        files=upload,
        data={"column": "job", "task": "skills", "catalog": "", "top_k": "3"},
    )
    assert response.headers["content-disposition"].endswith('-enriched.xlsx"')
    header, row = openpyxl.load_workbook(io.BytesIO(response.content)).active.values
    assert dict(zip(header, row, strict=True))["metier_occupation_id"] == "cook"


def test_the_routes_limits(api_with):
    api = api_with(max_enrich_rows=1, max_upload_bytes=20_000)
    problem(
        api.post("/enrich", files={"file": ("a.csv", CLEAN)}, data={"column": "title"}),
        413,
        "too_large",
    )
    problem(
        api.post("/enrich", files={"file": ("a.pdf", CLEAN)}, data={"column": "title"}),
        422,
        "bad_file",
    )
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1_000_000)
    response = api.post(
        "/enrich", files={"file": ("a.xlsx", bomb.getvalue())}, data={"column": "title"}
    )
    assert "unpacks" in problem(response, 413, "too_large")


def test_ray_gives_the_same_rows_though_a_worker_is_killed(enrich, tmp_path):
    table = pa.table(
        {"n": range(30_000), "title": [f"Baker {n}" if n % 500 else None for n in range(30_000)]}
    )
    (tmp_path / "parts").mkdir()
    for part in range(6):
        pq.write_table(table.slice(part * 5000, 5000), tmp_path / "parts" / f"{part}.parquet")
    pq.write_table(table, tmp_path / "in.parquet")
    arguments = [
        "enrich",
        tmp_path / "parts",
        tmp_path / "out",
        "--column",
        "title",
        "--mode",
        "fast",
    ]
    process = subprocess.Popen([*COMMAND, *arguments, "--engine", "ray", "--actors", "1"])

    def busy_actor():
        assert process.poll() is None
        for child in psutil.Process(process.pid).children(recursive=True):
            try:
                if "_Actor" in (line := " ".join(child.cmdline())) and "submit" in line:
                    return child
            except psutil.Error:
                continue
        return None

    os.kill(wait_for(busy_actor).pid, signal.SIGKILL)
    assert process.wait() == 0
    assert pq.read_table(tmp_path / "out").to_pylist() == enrich(
        None, "in.parquet", "one.parquet", mode="fast"
    )
