"""What the routes share: the engine with its lanes, and JSON in and out."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from metier.api.lanes import Lane, Lanes
from metier.engine.core import Core
from metier.errors import MetierError
from metier.schemas import limits

T = TypeVar("T")
# A batch up to this size is quick enough to wait among single requests.
_SMALL = 16


class Service:
    def __init__(self, core: Core) -> None:
        self.core = core
        self.lanes = Lanes(core.settings)
        self.ready = threading.Event()

    def lane(self, catalog: str | None, part: str, mode: str, size: int) -> Lane:
        """For work on `size` texts that needs this part of a catalog."""
        if size > _SMALL:
            return self.lanes.bulk
        return (
            self.lanes.other if self.core.library.is_ready(catalog, part, mode) else self.lanes.cold
        )


def service(request: Request) -> Service:
    found: Service = request.app.state.service
    return found


def reply(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """Results are dataclasses of the documented shapes, so they need no second validation."""
    return Response(orjson.dumps(value), status, headers, "application/json")


async def reranked(work: Awaitable[Future[T]]) -> T:
    """Waits for Gemini without holding a lane."""
    future = await work
    return future.result() if future.done() else await asyncio.wrap_future(future)


def parse_json(body: bytes) -> Any:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError as error:
        detail = f"The body is not valid JSON in UTF-8 (at character {error.pos}: {error.msg})."
        raise MetierError("invalid_json", detail, status=422, field="body") from None


class _JsonRequest(Request):
    async def json(self) -> Any:
        """orjson refuses NaN, lone surrogates and deep nesting, which the standard parser takes."""
        parsed = parse_json(await self.body())
        if isinstance(parsed, dict):
            limits.check_lists(service(self).core.settings, parsed)
        return parsed


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def strict(request: Request) -> Response:
            return await handler(_JsonRequest(request.scope, request.receive))

        return strict


def new_router(tag: str) -> APIRouter:
    return APIRouter(route_class=_Route, tags=[tag])
