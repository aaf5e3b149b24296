"""For operators."""

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from prometheus_client import CONTENT_TYPE_LATEST

from metier.api.service import new_router, reply, service
from metier.errors import MetierError
from metier.results import Info
from metier.runtime import metrics

router = new_router("Status")


@router.get("/", include_in_schema=False)
async def home() -> Response:
    return RedirectResponse("docs")


@router.get("/health", response_model=dict[str, str], summary="Is the server alive?")
async def health() -> Response:
    return reply({"status": "ok"})


@router.get("/ready", response_model=dict[str, str], summary="Are the indices built?")
async def ready(request: Request) -> Response:
    if not service(request).ready.is_set():
        raise MetierError("starting", "The indices are being built. Try again shortly.", status=503)
    return reply({"status": "ready"})


@router.get("/info", response_model=Info, summary="Models, catalogs and limits")
def info(request: Request) -> Response:
    return reply(service(request).engine.info())


@router.get("/metrics", response_class=PlainTextResponse, summary="Figures for Prometheus")
def prometheus() -> Response:
    return Response(metrics.render(), media_type=CONTENT_TYPE_LATEST)
