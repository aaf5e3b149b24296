"""Starts uvicorn, with one worker or several."""

import gc
import ipaddress
import multiprocessing
import os
import socket
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from metier.api import logs
from metier.errors import MetierError
from metier.runtime import machine, metrics
from metier.runtime.settings import Settings

_UVICORN: dict[str, Any] = {
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "proxy_headers": False,
    "ws": "none",
    # Longer than the usual load balancer's, which would else reuse a connection as it closes.
    "timeout_keep_alive": 75,
    # A worker that loads its models answers its supervisor late.
    "timeout_worker_healthcheck": 60,
}


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def worker_settings(settings: Settings, host: str, workers: int) -> Settings:
    """Fills in the settings whose defaults depend on how the server is started."""
    writes = settings.allow_open_writes
    if writes is None:
        # A path prefix shows that a proxy passes other machines' requests to loopback.
        writes = _is_loopback(host) and not settings.root_path
    threads = settings.threads or max(1, machine.cpus() // workers)
    return settings.model_copy(update={"allow_open_writes": writes, "threads": threads})


def browser_origin(host: str, port: int) -> str:
    """Where a browser on this machine finds the server. Empty if the system chooses the port."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}" if port else ""


def load_app(settings: Settings, origin: str = "") -> FastAPI:
    """Loads all that a setting can get wrong, so that start-up fails before it listens."""
    # Loading and long replies make many objects and few cycles, so Python may collect less often.
    gc.set_threshold(50_000)
    from metier.api.app import create_app
    from metier.engine import Engine

    logs.configure(settings.log_level)
    engine = Engine(settings)
    engine.load_models()
    with ThreadPoolExecutor(1) as second_core:
        ad_models = second_core.submit(engine.info)
        engine.versions(None, "accurate")
        ad_models.result()
    return create_app(engine, origin)


def _try_loading(settings: Settings) -> None:
    load_app(settings)


def _check_port(host: str, port: int) -> None:
    try:
        socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ).close()
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0]
        detail = f"Cannot listen on {host}:{port} ({cause}). Choose another --host or --port."
        raise MetierError("port_unavailable", detail) from None


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    """Serves until a signal ends it."""
    settings = worker_settings(settings, host, workers)
    _check_port(host, port)
    origin = browser_origin(host, port)
    if workers == 1:
        uvicorn.run(load_app(settings, origin), host=host, port=port, **_UVICORN)
        return
    # uvicorn would start a failing worker again and again, so one is tried first.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as trial:
        trial.submit(_try_loading, settings).result()
    logs.configure(settings.log_level)
    with TemporaryDirectory(prefix="metier-metrics-") as folder:
        os.environ.setdefault(metrics.SHARED_FOLDER, folder)  # prometheus_client reads only this
        factory = partial(load_app, settings, origin)
        config = uvicorn.Config(factory, host, port, factory=True, workers=workers, **_UVICORN)
        Multiprocess(config, sockets=[config.bind_socket()]).run()
