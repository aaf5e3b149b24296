"""Puts the web application together."""

import gc
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from metier.api import openapi, problems
from metier.api.gate import PAGE, SWAGGER_FILES, Gate
from metier.api.routes import (
    ads,
    catalogs,
    corrections,
    jobs,
    occupations,
    page,
    sheets,
    status,
    titles,
)
from metier.api.service import Service
from metier.engine import Engine

log = logging.getLogger(__name__)


def _warm_up(service: Service, address: str) -> None:
    try:
        service.engine.warm_up("accurate")
        service.ready.set()
        log.info("Metier is ready. Open %s%s, or %s/docs for the API.", address, PAGE, address)
        service.engine.warm_up_the_rest()
    except Exception:
        log.exception("The indices could not be built")
        os.kill(os.getpid(), signal.SIGTERM)
    # The catalogs' many objects live as long as the server, so collections need not walk them.
    gc.freeze()


def create_app(engine: Engine, origin: str = "") -> FastAPI:
    """The application. It builds the indices in the background once it has started.

    `origin`, such as `http://127.0.0.1:8000`, is for the line that says where to find the page.
    """
    settings = engine.settings
    address = origin + settings.root_path

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        # /health answers while a first start builds its indices.
        service = app.state.service = Service(engine)
        threading.Thread(target=_warm_up, args=[service, address], daemon=True).start()
        async with service.jobs.serving():
            yield
        service.scheduler.close()
        engine.close()

    app = FastAPIOffline(
        title="Metier",
        version=version("metier"),
        description=openapi.DESCRIPTION,
        lifespan=lifespan,
        responses=problems.documented(),
        redoc_url=None,
        redirect_slashes=False,
        static_url=SWAGGER_FILES,
        generate_unique_id_function=lambda route: route.name,
        swagger_ui_parameters={
            "tryItOutEnabled": True,
            "defaultModelsExpandDepth": -1,
            "validatorUrl": None,
        },
    )
    for routes in (titles, ads, page, sheets, jobs, occupations, catalogs, corrections, status):
        app.include_router(routes.router)
    problems.install(app)
    app.openapi = partial(openapi.describe, app, bool(settings.api_keys or settings.read_keys))  # type: ignore[method-assign]
    app.add_middleware(Gate, settings=settings)
    if settings.cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.cors_origins,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=[
                "ETag",
                "Retry-After",
                "X-Request-ID",
                "Content-Disposition",
                "Location",
            ],
        )
    return app
