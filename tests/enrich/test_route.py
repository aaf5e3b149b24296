import asyncio
import errno
import io
import shutil
import tempfile
import threading
import zipfile
from urllib.parse import unquote

import openpyxl
import pytest
from sheets import ods, workbook
from support import problem, wait_for

from metier.enrich.enricher import Enricher

CLEAN = "id,title\n007,Bäckerin\n008,Señor cocinero\n"
ROWS = (["title"], ["Köchin"])


def post(api, name, content, **fields):
    return api.post("/enrich", files={"file": (name, content)}, data={"column": "title", **fields})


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


@pytest.mark.parametrize("keep_layout", [False, True])
@pytest.mark.parametrize(
    ("name", "make", "ending"),
    [("a.xlsm", workbook, "xlsm"), ("a.csv", workbook, "xlsx"), ("a.ods", ods, "xlsx")],
)
def test_the_name_and_media_type_fit_the_content(api, name, make, ending, keep_layout):
    response = post(api, name, make(*ROWS), keep_layout=keep_layout)
    assert response.headers["content-disposition"].endswith(f'"a-enriched.{ending}"')
    assert ("macroEnabled" in response.headers["content-type"]) == (ending == "xlsm")
    assert openpyxl.load_workbook(io.BytesIO(response.content)).active["A2"].value == "Köchin"


def test_the_headers_keep_the_name_and_tell_how_the_file_was_read(api):
    headers = post(api, "Übersicht März.csv", CLEAN.encode("cp1252")).headers
    assert unquote(headers["content-disposition"]) == (
        'attachment; filename="Ubersicht_Marz-enriched.csv"; '
        "filename*=UTF-8''Übersicht März-enriched.csv"
    )
    assert (headers["metier-rows"], headers["metier-encoding"]) == ("2", "cp1252")
    assert "read as cp1252" in unquote(headers["metier-notes"])


def test_keep_layout_returns_the_other_sheets(api):
    content = workbook(*ROWS, edit=lambda book, _: book.add_worksheet("Notes").write("A1", "hi"))
    response = post(api, "a.xlsx", content, keep_layout="true")
    assert openpyxl.load_workbook(io.BytesIO(response.content))["Notes"]["A1"].value == "hi"


def test_bad_fields_are_refused_by_name(api):
    assert "`column`" in problem(
        post(api, "a.csv", CLEAN, column=["id", "title"]), 422, "invalid_field"
    )
    assert "`encoding`" in problem(post(api, "a.csv", CLEAN, encoding="a\0"), 422, "bad_file")


@pytest.mark.parametrize(
    "writer",
    [(shutil, "copyfileobj"), (tempfile.SpooledTemporaryFile, "write")],
    ids=["copy", "receive"],
)
def test_a_full_disk_is_storage_failed(api, monkeypatch, writer):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(*writer, full)
    problem(post(api, "a.csv", CLEAN), 507, "storage_failed")
    problem(api.put("/catalogs/full", files={"file": ("a.csv", CLEAN)}), 507, "storage_failed")


def test_a_preview_takes_a_file_as_large_as_an_upload(api_with):
    api = api_with(max_body_bytes=1000)
    shown = api.post("/enrich/preview", files={"file": ("a.xlsx", workbook(*ROWS))}).json()
    assert (shown["sheets"], shown["headings"], shown["rows"]) == (
        ["Staff"],
        ["title"],
        [["Köchin"]],
    )


def test_the_work_stops_once_its_client_has_left(api_with, monkeypatch, tmp_path):
    api, results, batches = api_with(max_batch=10), Enricher.results, []
    has_left = threading.Event()

    def held(self, inputs):
        batches.append(inputs)
        has_left.wait(120)
        return results(self, inputs)

    monkeypatch.setattr(Enricher, "results", held)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    upload = {"file": ("a.csv", "title\n" + "".join(f"Cook {n}\n" for n in range(100)))}
    request = api.build_request(
        "POST", "/enrich", files=upload, data={"column": "title", "mode": "fast"}
    )
    headers = [(name.lower(), value) for name, value in request.headers.raw]
    scope = {"type": "http", "method": "POST", "path": "/enrich", "query_string": b""}
    unread, sent = [{"type": "http.request", "body": request.read()}], []

    async def receive():
        if unread:
            return unread.pop()
        await asyncio.to_thread(wait_for, lambda: batches)
        assert list(tmp_path.glob("metier-*/upload.csv"))
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    api.portal.call(api.app, scope | {"headers": headers}, receive, send)
    has_left.set()
    wait_for(lambda: not list(tmp_path.iterdir()), 120)
    assert (len(batches), sent) == (1, [])
