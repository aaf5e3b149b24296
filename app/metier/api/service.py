"""What the routes share: the engine behind its scheduler, and JSON in and out."""

import threading
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from metier.api.jobs import Jobs
from metier.api.scheduler import Scheduler
from metier.engine import Engine, Part
from metier.errors import MetierError
from metier.schemas import limits
from metier.schemas.base import Mode

T = TypeVar("T")


class Service:
    """One server process's engine. Routes run its methods through here, never on the event loop."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.scheduler = Scheduler(engine.settings)
        self.jobs = Jobs(engine, self.scheduler)
        self.ready = threading.Event()

    async def prepare(self, catalog: str | None, part: Part, mode: Mode = "accurate") -> None:
        """Waits until this part of a catalog is indexed, so that a job does not block its lane."""
        if not self.engine.is_prepared(catalog, part, mode):
            name = (catalog or self.engine.settings.default_catalog).partition("@")[0]
            work = partial(self.engine.prepare, catalog, part, mode)
            await self.scheduler.in_turn(self.scheduler.loading, f"{name} {mode}", work)

    async def run(self, job: Callable[[Any], T], request: object, weight: float) -> T:
        """Runs one of the engine's methods on a request of this cost."""
        return await self.scheduler.run(partial(job, request), weight)

    async def write(self, catalog: str, work: Callable[[], T]) -> T:
        """Changes a catalog, after the changes to it that came earlier."""
        return await self.scheduler.in_turn(self.scheduler.writing, catalog, work)


def service(request: Request) -> Service:
    """The service of the application that a request came to."""
    found: Service = request.app.state.service
    return found


def reply(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """Results are dataclasses of the documented shapes, so they need no second validation."""
    return Response(orjson.dumps(value), status, headers, "application/json")


def examples(bodies: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """A route's `openapi_extra`, for the named bodies that Swagger UI offers. A test sends each."""
    named = {name: {"value": body} for name, body in bodies.items()}
    return {"requestBody": {"content": {"application/json": {"examples": named}}}}


def parse_json(body: bytes) -> Any:
    """orjson refuses NaN, lone surrogates and deep nesting, which the standard parser takes."""
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError as error:
        detail = f"The body is not valid JSON in UTF-8 (at character {error.pos}: {error.msg})."
        raise MetierError("invalid_json", detail, status=422, field="body") from None


class _JsonRequest(Request):
    async def json(self) -> Any:
        """Refuses an overlong list before pydantic spends time on its items."""
        parsed = parse_json(await self.body())
        if isinstance(parsed, dict):
            limits.check_lists(service(self).engine.settings, parsed)
        return parsed


class JsonRoute(APIRoute):
    """A route whose JSON body is parsed strictly."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def strict(request: Request) -> Response:
            return await handler(_JsonRequest(request.scope, request.receive))

        return strict


def new_router(tag: str, kind: type[JsonRoute] = JsonRoute) -> APIRouter:
    """A group of routes, which Swagger UI shows under `tag`."""
    return APIRouter(route_class=kind, tags=[tag])
