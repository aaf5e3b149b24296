"""What the benchmarks share: servers to measure, a lean client, new titles, and Markdown tables."""

import argparse
import asyncio
import csv
import os
import random
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryFile

import httpx
import orjson
import psutil

from metier.catalog import builtin
from metier.text.forms import canonical
from metier.text.normalize import normalize

DATA = Path(__file__).parent.parent / "data"


def options(description: str) -> argparse.ArgumentParser:
    """A parser for a benchmark's options. Its help is the script's docstring."""
    return argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table, each row as soon as it is known."""
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()


def duration(seconds: float) -> str:
    """A time in the unit and with the digits that suit it."""
    if seconds >= 10:
        return f"{seconds:,.1f} s"
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def titles() -> Iterator[str]:
    """The model-written training titles in four languages, shuffled.

    None is a built-in title, or another spelling of an earlier one, so no cache has seen it.
    """
    found = set()
    for path in sorted((DATA / "titles").glob("*.tsv")):
        with path.open(encoding="utf-8") as file:
            header, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        found.update(pair for row in rows for pair in zip(row[1:], header[1:], strict=False))
    seen = {
        canonical(normalize(form), title.language)
        for title in builtin.load().titles
        for form in title.forms
    }
    for title, language in random.Random(0).sample(sorted(found), len(found)):
        if (key := canonical(normalize(title), language)) and key not in seen:
            seen.add(key)
            yield title


def written_ads(language: str = "") -> list[str]:
    """The reader's model-written ads without their labels, in one language or in all."""
    found = []
    for path in sorted((DATA / "reader/written").glob(f"{language}*.txt")):
        text = re.sub(r"\{\{\w+\}\}|\[\[|\|[drpn]\|[^\]]*\]\]", "", path.read_text("utf-8"))
        found += [ad.strip() for ad in re.split(r"(?m)^=== .*", text)[1:]]
    return found


@dataclass
class Server:
    """A server on loopback that has answered `/ready`."""

    port: int
    process: psutil.Process
    seconds_to_ready: float

    @property
    def megabytes(self) -> float:
        """Its resident memory now."""
        return self.process.memory_info().rss / 1e6

    def wait_until_idle(self) -> None:
        """Returns once it has ended the work that it does behind `/ready`."""
        while self.process.cpu_percent(interval=0.5) > 5:
            pass


def _is_ready(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port)
    with suppress(OSError):
        connection.request("GET", "/ready")
        return connection.getresponse().status == 200
    return False


@contextmanager
def running(command: Sequence[str | Path], **variables: str) -> Iterator[Server]:
    """Starts a server's command with a free `--port`, and stops it after the block."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryFile() as log:
        started = time.perf_counter()
        process = psutil.Popen(
            [*command, "--port", str(port)],
            env=os.environ | variables,
            stdout=log,
            stderr=subprocess.STDOUT,
        )
        try:
            while not _is_ready(port):
                if process.poll() is not None:
                    log.seek(0)
                    sys.exit(f"The server stopped:\n{log.read().decode()[-3000:]}")
                time.sleep(0.05)
            yield Server(port, process, time.perf_counter() - started)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            process.wait()


def serving(**variables: str) -> AbstractContextManager[Server]:
    """`metier serve`, with these environment variables beside the caller's."""
    return running([sys.executable, "-m", "metier", "serve"], **variables)


@dataclass(frozen=True)
class Form:
    """A request body that uploads a file."""

    name: str
    content: bytes
    fields: dict[str, str] | None = None
    prefer: str | None = None
    """The `Prefer` header."""


def _encoded(body: object) -> tuple[str, bytes]:
    """A body's header lines and bytes."""
    if not isinstance(body, Form):
        return "content-type: application/json\r\n", b"" if body is None else orjson.dumps(body)
    form = httpx.Request("POST", "/", data=body.fields, files={"file": (body.name, body.content)})
    prefer = f"prefer: {body.prefer}\r\n" if body.prefer else ""
    return f"content-type: {form.headers['content-type']}\r\n{prefer}", form.read()


@dataclass(frozen=True)
class Response:
    """A reply, and how long it took."""

    status: int
    headers: dict[str, str]
    body: bytes
    seconds: float


class Connection:
    """Plain HTTP/1.1. The client shares the cores with the server, so it must be light."""

    def __init__(self, server: Server) -> None:
        self._port = server.port

    async def __aenter__(self) -> "Connection":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def send(self, method: str, path: str, body: object = None) -> Response:
        """Sends a `Form`, or anything else as JSON."""
        if self._reader.at_eof():  # the server closes a connection that has been idle
            await self.__aexit__()
            await self.__aenter__()
        started = time.perf_counter()
        lines, data = _encoded(body)
        head = f"{method} {path} HTTP/1.1\r\nhost: localhost\r\n{lines}"
        self._writer.write(f"{head}content-length: {len(data)}\r\n\r\n".encode() + data)
        first, *others = (await self._reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (n.split(": ", 1) for n in others)}
        content = await self._reader.readexactly(int(headers.get("content-length", 0)))
        return Response(int(first[9:12]), headers, content, time.perf_counter() - started)

    async def timed(self, method: str, path: str, body: object = None) -> float:
        """The seconds of a request that must succeed."""
        response = await self.send(method, path, body)
        if response.status >= 300:
            raise RuntimeError(f"{method} {path}: {response.status} {response.body[:500]!r}")
        return response.seconds
