"""Starts uvicorn, with one worker or several."""

import ipaddress
import multiprocessing
import os
import socket
from concurrent.futures import ProcessPoolExecutor
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from fastapi import FastAPI

from metier.api import logs
from metier.errors import MetierError
from metier.runtime import machine, metrics
from metier.runtime.settings import load_settings

# Longer than the usual load balancer's, which would else reuse a connection as it closes.
_KEEP_ALIVE_S = 75


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def load_app() -> FastAPI:
    """Loads all that a setting can get wrong, so that start-up fails before it listens."""
    from metier.api.app import create_app
    from metier.engine.core import Core

    settings = load_settings()
    logs.configure(settings.log_level)
    core = Core(settings)
    core.library.get(None)
    core.info()
    return create_app(core)


def _rehearse() -> None:
    load_app()


def _check_port(host: str, port: int) -> None:
    try:
        socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ).close()
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0]
        detail = f"Cannot listen on {host}:{port} ({cause}). Choose another --host or --port."
        raise MetierError("port_unavailable", detail) from None


def serve(host: str, port: int, workers: int) -> None:
    settings = load_settings()
    _check_port(host, port)
    # Workers are new processes, which get their settings from the environment.
    if is_loopback(host):
        os.environ["METIER_ALLOW_OPEN_WRITES"] = "true"
    options: dict[str, Any] = {"host": host, "port": port, "log_config": None, "access_log": False}
    options |= {
        "server_header": False,
        "proxy_headers": False,
        "ws": "none",
        "timeout_keep_alive": _KEEP_ALIVE_S,
    }
    if workers == 1:
        uvicorn.run(load_app(), **options)
        return
    os.environ["METIER_THREADS"] = str(settings.threads or max(1, machine.cpus() // workers))
    # uvicorn would start a failing worker again and again.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as rehearsal:
        rehearsal.submit(_rehearse).result()
    logs.configure(settings.log_level)
    with TemporaryDirectory(prefix="metier-metrics-") as folder:
        os.environ.setdefault(metrics.SHARED_FOLDER, folder)
        target = f"{__name__}:load_app"
        uvicorn.run(target, factory=True, workers=workers, timeout_worker_healthcheck=60, **options)
