"""Servers, commands and small files for the tests."""

import csv
import io
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from contextlib import contextmanager, suppress
from http.server import ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "metier"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def cli(*arguments, ok=True, **variables):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)
    assert (done.returncode == 0) == ok, done.stderr
    assert ok is True or "Traceback" not in done.stderr
    return done


@contextmanager
def running(*arguments, **variables):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with tempfile.NamedTemporaryFile() as log:
        command = [*COMMAND, "serve", "--port", str(port), *arguments]
        process = subprocess.Popen(command, env=os.environ | variables, stderr=log)

        def is_ready():
            assert process.poll() is None, Path(log.name).read_text()
            with suppress(httpx.TransportError):
                return httpx.get(f"{url}/ready").is_success

        try:
            wait_for(is_ready)
            yield SimpleNamespace(url=url, process=process, log=Path(log.name))
        finally:
            process.terminate()
            process.wait()


@contextmanager
def loopback(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        server.url = f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


def problem(response, status, code, field=None):
    assert (response.status_code, response.headers["content-type"]) == (
        status,
        "application/problem+json",
    ), response.text
    body = response.json()
    assert (body["status"], body["code"]) == (status, code)
    assert field is None or body["field"] == field
    return body["detail"]


# These rows only imitate ESCO's layout.
URI = "http://example.org/esco"
_OCCUPATIONS = {
    "en": [
        ("cook", "5120", "cook", "line cook\r\ngrill cook"),
        ("coder", "2512", "software developer", "programmer\napplication developer"),
        ("officer", "0110", "army officer", "lieutenant"),
    ],
    "de": [
        ("cook", "5120", "Koch/Köchin", "Beikoch"),
        ("coder", "2512", "Programmierer/Programmiererin", ""),
    ],
}
_SKILLS = {
    "en": [
        ("knives", "skill/competence", "use kitchen knives", "chop food"),
        ("menus", "skill/competence", "plan menus", ""),
        ("java", "knowledge", "Java (computer programming)", ""),
        ("debug", "skill/competence", "debug software", "fix bugs"),
        ("troops", "skill/competence", "lead troops", ""),
    ],
    "de": [("knives", "skill/competence", "Küchenmesser benutzen", "")],
}
_LINKS = [
    ("cook", "essential", "knives"),
    ("cook", "optional", "menus"),
    ("coder", "optional", "java"),
    ("coder", "optional", "debug"),
    ("coder", "essential", "debug"),
    ("officer", "essential", "troops"),
]


def _csv(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([header.split(), *rows])
    return text.getvalue()


def esco_archive(folder, language):
    path = folder / f"ESCO dataset - v1.2.0 - classification - {language} - csv.zip"
    with zipfile.ZipFile(path, "w") as archive:
        rows = [
            (f"{URI}/{key}", *rest, f"Works as a {rest[1]}.")
            for key, *rest in _OCCUPATIONS[language]
        ]
        header = "conceptUri iscoGroup preferredLabel altLabels description"
        archive.writestr(f"occupations_{language}.csv", _csv(header, rows))
        rows = [(f"{URI}/{key}", *rest) for key, *rest in _SKILLS[language]]
        archive.writestr(
            f"skills_{language}.csv", _csv("conceptUri skillType preferredLabel altLabels", rows)
        )
        if language == "en":
            rows = [(f"{URI}/{a}", relation, f"{URI}/{b}") for a, relation, b in _LINKS]
            archive.writestr(
                "occupationSkillRelations_en.csv", _csv("occupationUri relationType skillUri", rows)
            )
    return path


ROLES = [
    {
        "id": "007",
        "title": "Software Engineer",
        "occupation_id": "eng",
        "occupation_label": "Engineering",
        "grade": "B",
    },
    {"id": "008", "title": "Programmiererin", "occupation_id": "eng"},
    {"id": "009", "title": "=Recruiter", "language": "en-GB", "occupation_id": "hr", "grade": "A"},
]
PLAIN = [{"id": "a", "title": "Truck Driver"}, {"id": "b", "title": "Krankenpfleger"}]


def titles(metier, name, query="Developer"):
    return [match.title for match in metier.match_job_title(query, catalog=name).matches]
