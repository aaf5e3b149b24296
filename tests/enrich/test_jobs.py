import csv
import io
import os
import subprocess
import sys
import threading
import time

import openpyxl
import pytest
from sheets import workbook
from support import problem, wait_for

from metier.enrich.enricher import Enricher
from metier.enrich.job_store import JobStore
from metier.runtime.settings import Settings

SHEET = "id,title,unit\n1,Cook,Canteen\n\n2,,\n3,Wizard of Things,\n4,Cook,Canteen\n5,Baker,\n"
ROLES = [
    {"id": "1", "title": "Cook", "occupation_id": "K1", "family": "Food"},
    {"id": "2", "title": "Baker", "occupation_id": "K2", "family": "Food"},
    {"id": "3", "title": "Accountant", "occupation_id": "F1", "family": "Finance"},
]


@pytest.fixture
def worker(api_with, tmp_path):
    """Starts a server. Those of one test share their jobs, and nothing in memory."""
    return lambda **settings: api_with(home=tmp_path, **settings)


@pytest.fixture
def paused(monkeypatch):
    """Holds every job before its second batch, until `paused.set()`. Notes the batches."""
    go_on, results = threading.Event(), Enricher.results
    go_on.batches = 0

    def held(self, inputs):
        go_on.batches += 1
        if go_on.batches > 1:
            go_on.wait(120)
        return results(self, inputs)

    monkeypatch.setattr(Enricher, "results", held)
    yield go_on
    go_on.set()


def post(api, content=SHEET, name="Staff.csv", prefer="wait=1, Respond-Async", **fields):
    data = {"column": "title", "mode": "fast", **fields}
    return api.post(
        "/enrich", files={"file": (name, content)}, data=data, headers={"Prefer": prefer}
    )


def ended(api, response):
    assert response.status_code == 202, response.text
    url = response.headers["location"]
    wait_for(lambda: api.get(url).json()["state"] in ("done", "failed"), 120)
    return url


def folders(home):
    return [path for path in (home / "jobs").glob("*") if path.is_dir()]


def test_a_job_gives_the_file_of_a_plain_request_on_any_worker(worker):
    first, second = worker(root_path="/hr"), worker(root_path="/hr")
    url = ended(second, started := post(first))
    assert url == f"/hr/jobs/{started.json()['id']}"
    status = second.get(url).json()
    assert (status["state"], status["rows_done"], status["rows"]) == ("done", 5, 5)
    result, plain = second.get(f"{url}/result"), post(first, prefer="")
    assert result.content == plain.content
    for header in ("content-disposition", "content-type", "metier-rows"):
        assert result.headers[header] == plain.headers[header]


def test_rows_come_in_pages_with_runners_up_and_counts(worker):
    api = worker()
    url = ended(api, post(api, context_column="unit"))

    def rows(**query):
        return api.get(f"{url}/rows", params=query).json()

    page = rows(limit=1)
    (cook,) = page["rows"]
    assert (page["total"], cook["row"], cook["context"], cook["count"]) == (5, 2, "Canteen", 2)
    assert (cook["occupation"]["id"], cook["review"]) == ("cook", False)
    assert len({one["id"] for one in cook["runners_up"]} - {"cook"}) == 4
    assert page["summary"]["occupations"][0] == {"value": "cook", "label": "Cook", "rows": 2}
    assert (page["summary"]["to_review"], page["summary"]["failed"]) == (2, 1)
    assert [row["row"] for row in rows(offset=3)["rows"]] == [6, 7]
    assert [row["row"] for row in rows(order="uncertain")["rows"]][:2] == [5, 4]
    assert [row["row"] for row in rows(review=False, distinct=True)["rows"]] == [2, 7]


def test_ads_are_counted_by_class(worker):
    api = worker()
    url = ended(api, post(api, "title\nAusbildung zum Koch\n", task="ads"))
    page = api.get(f"{url}/rows").json()
    assert [(one["value"], one["rows"]) for one in page["summary"]["classes"]] == [
        ("apprenticeship", 1)
    ]
    (row,) = page["rows"]
    assert row["confidence"] == row["results"]["p_apprenticeship"]


def test_a_rerun_has_the_catalog_as_it_is_now(worker, metier, name):
    api = worker()
    metier.put_catalog(name, titles=ROLES, mode="fast")
    content = workbook(
        ["title"], ["Cook"], ["Baker"], edit=lambda book, _: book.add_worksheet("Notes")
    )
    old = ended(api, post(api, content, "a.xlsx", catalog=name, keep_layout=True))
    summary = api.get(f"{old}/rows").json()["summary"]
    assert summary["role_columns"] == {"family": [{"value": "Food", "label": "Food", "rows": 2}]}
    metier.put_catalog(name, titles=[role | {"family": "All"} for role in ROLES], mode="fast")
    new = ended(api, api.post(f"{old}/rerun"))
    assert api.delete(old).status_code == 204
    book = openpyxl.load_workbook(io.BytesIO(api.get(f"{new}/result").content))
    header, cook, _ = book.active.values
    assert (cook[header.index("metier_family")], book.sheetnames[-1]) == ("All", "Notes")


def test_a_rerun_has_the_corrections(worker, metier, name):
    api = worker()
    metier.put_catalog(name, titles=ROLES, mode="fast")
    old = ended(api, post(api, "title\nWizard of Things\nAstronaut\nCook\n", catalog=name))
    upsert = [
        {"title": "Wizard of Things", "occupation_id": "F1"},
        {"title": "Astronaut", "occupation_id": None},
    ]
    metier.patch_corrections(name, upsert=upsert)
    new = ended(api, api.post(f"{old}/rerun"))
    wizard, astronaut, cook = csv.DictReader(io.StringIO(api.get(f"{new}/result").text))
    names = [f"metier_{column}" for column in ("occupation_id", "family", "corrected", "review")]
    assert [wizard[column] for column in names] == ["F1", "Finance", "True", "False"]
    assert [astronaut[column] for column in names] == ["", "", "True", "False"]
    assert cook["metier_corrected"] == "False"


def test_a_job_starts_over_if_its_catalog_changes(worker, metier, name, paused):
    api = worker()
    metier.put_catalog(name, titles=ROLES, mode="fast")
    started = post(api, "title\n" + "Cook\n" * 300, catalog=name)
    wait_for(lambda: paused.batches == 2)
    metier.put_catalog(name, titles=[role | {"family": "All"} for role in ROLES], mode="fast")
    paused.set()
    rows = csv.DictReader(io.StringIO(api.get(f"{ended(api, started)}/result").text))
    assert [row["metier_family"] for row in rows] == ["All"] * 300


def test_another_worker_sees_the_progress_and_cancels(worker, paused, tmp_path):
    first, second = worker(), worker()
    url = post(first, "title\n" + "Cook\n" * 2000).headers["location"]
    wait_for(lambda: paused.batches == 2)
    status = second.get(url).json()
    assert (status["state"], status["rows_done"], status["rows"]) == ("running", 200, 2000)
    problem(second.get(f"{url}/result"), 409, "job_not_done")
    assert second.delete(url).status_code == 204
    problem(first.get(url), 404, "unknown_job")
    paused.set()
    wait_for(lambda: first.app.state.service.scheduler.files.depth == 0)
    assert paused.batches == 2
    wait_for(lambda: not folders(tmp_path), 30)


def test_long_jobs_hold_up_no_preview_and_a_full_queue_refuses(worker, paused):
    api = worker(max_queue=16)
    urls = [post(api, "title\n" + "Cook\n" * 600).headers["location"] for _ in range(3)]
    assert api.get(urls[-1]).json()["state"] == "queued"
    assert api.post("/enrich/preview", files={"file": ("a.csv", SHEET)}).status_code == 200
    problem(post(api), 429, "overloaded")


HOLDER = """
import sys, time
from pathlib import Path
from metier.enrich.job import Job
from metier.enrich.job_store import JobStore, Progress, Submission
from metier.runtime.settings import Settings
from metier.tables.table import Layout

home = Path(sys.argv[1])
job = Job("titles", "title", mode="fast")
submission = Submission(job, Layout(), False, "a.csv", "upload.csv", "csv")
claim = JobStore(Settings(home=home)).add(submission, home / "a.csv")
claim.report(Progress("running", 1, 5))
print(claim.job.folder.name, flush=True)
time.sleep(300)
"""


def test_a_killed_workers_job_has_failed_and_can_run_again(worker, tmp_path):
    api = worker()
    (tmp_path / "a.csv").write_text(SHEET)
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER, tmp_path], stdout=subprocess.PIPE
    ) as other:
        try:
            url = f"/jobs/{other.stdout.readline().decode().strip()}"
            assert api.get(url).json()["state"] == "running"
        finally:
            other.kill()
    status = api.get(url).json()
    assert (status["state"], status["error"]["code"]) == ("failed", "job_interrupted")
    problem(api.get(f"{url}/rows"), 409, "job_failed")
    assert api.get(ended(api, api.post(f"{url}/rerun"))).json()["state"] == "done"


@pytest.mark.parametrize(
    ("fields", "status", "code"),
    [
        ({"column": "job"}, 422, "missing_column"),
        ({"context_column": "team"}, 422, "missing_column"),
        ({"text_column": "unit"}, 422, "invalid_field"),
        ({"content": b"%PDF-1.7\n"}, 422, "bad_file"),
        ({"catalog": "nothing"}, 404, "unknown_catalog"),
    ],
)
def test_what_is_plainly_wrong_is_refused_at_once(worker, tmp_path, fields, status, code):
    problem(post(worker(), **fields), status, code)
    assert not folders(tmp_path)


def test_a_fault_further_down_fails_the_job(worker):
    api = worker(max_enrich_rows=2)
    assert api.get(ended(api, post(api))).json()["error"]["code"] == "too_large"


def test_the_number_and_the_size_of_jobs_are_bounded(worker):
    api = worker(max_jobs=1)
    url = ended(api, post(api))
    problem(post(api), 429, "too_many_jobs")
    small = worker(max_jobs_bytes=1500)
    problem(post(small), 507, "storage_failed")
    assert api.get(f"{url}/result").status_code == 200
    api.delete(url)
    assert small.get(ended(small, post(small))).json()["error"]["code"] == "storage_failed"


def test_jobs_expire(worker, tmp_path):
    api = worker(job_expiry_s=1000)
    url = ended(api, post(api))
    (folder,) = folders(tmp_path)
    os.utime(folder / "progress.json", (0, time.time() - 1001))
    problem(api.get(url), 404, "unknown_job")
    JobStore(Settings(home=tmp_path, job_expiry_s=1000)).sweep()
    assert not folders(tmp_path)


def test_an_id_is_never_a_path(worker):
    problem(worker().delete("/jobs/%2E%2E"), 404, "unknown_job")
