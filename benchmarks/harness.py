"""A server to measure, a lean client for it, and titles that no cache has seen."""

import asyncio
import csv
import os
import random
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import orjson
import psutil

DATA = Path(__file__).parent.parent / "data"


def titles(seed: int = 0) -> Iterator[str]:
    """The model-written training titles in four languages, shuffled, each once."""
    found = set()
    for path in sorted((DATA / "titles").glob("*.tsv")):
        with path.open(encoding="utf-8") as file:
            rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            found.update(title for row in list(rows)[1:] for title in row[1:])
    return iter(random.Random(seed).sample(sorted(found), len(found)))


@dataclass
class Server:
    port: int
    process: psutil.Process
    seconds_to_ready: float

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def serving(**variables: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    started = time.perf_counter()
    command = [sys.executable, "-m", "metier", "serve", "--port", str(port)]
    process = psutil.Popen(command, env=os.environ | variables, stderr=subprocess.DEVNULL)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}") as http:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    if http.get("/ready").is_success:
                        break
                time.sleep(0.1)
        if process.poll() is not None:
            sys.exit("`metier serve` stopped. Run it to see why.")
        yield Server(port, process, time.perf_counter() - started)
    finally:
        process.terminate()
        process.wait()


class Connection:
    """Plain HTTP/1.1. The client shares the cores with the server, so it must be light."""

    def __init__(self, server: Server) -> None:
        self._port = server.port

    async def __aenter__(self) -> "Connection":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def send(self, method: str, path: str, body: object = None) -> tuple[int, bytes]:
        data = b"" if body is None else orjson.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n"
        self._writer.write(f"{head}content-length: {len(data)}\r\n\r\n".encode() + data)
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = int(head.partition("content-length:")[2].partition("\r")[0] or 0)
        return int(head[9:12]), await self._reader.readexactly(length)

    async def timed(self, method: str, path: str, body: object = None) -> float:
        started = time.perf_counter()
        status, reply = await self.send(method, path, body)
        if status >= 300:
            raise RuntimeError(reply)
        return time.perf_counter() - started
