"""Every error, as an RFC 9457 problem."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match

from metier.errors import MetierError
from metier.runtime.files import disk_full
from metier.schemas.base import invalid

MEDIA_TYPE = "application/problem+json"
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    408: {"Connection": "close"},
    413: {"Connection": "close"},
}
_PLAIN = {
    404: ("not_found", "There is no such route. /docs lists them."),
    405: ("method_not_allowed", "This route takes another method. /docs lists them."),
}


@dataclass
class Problem:
    """The body of an error reply."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    field: str | None


def refusal(error: BaseException | None) -> MetierError | None:
    """What to tell the client about an exception, or None if it is a fault of Metier's."""
    return error if isinstance(error, MetierError) else disk_full(error)


def respond(error: MetierError) -> Response:
    """The reply for an error."""
    # A field's name may be the caller's own text, and so hold a lone surrogate.
    detail, field = (
        text and text.encode(errors="replace").decode() for text in (error.detail, error.field)
    )
    problem = Problem(
        "about:blank",
        HTTPStatus(error.status).phrase,
        error.status,
        error.code,
        detail or "",
        field,
    )
    return Response(orjson.dumps(problem), error.status, _HEADERS.get(error.status), MEDIA_TYPE)


def documented() -> dict[int | str, dict[str, Any]]:
    """The error replies, for the OpenAPI document."""
    content = {MEDIA_TYPE: {"schema": TypeAdapter(Problem).json_schema()}}
    return {
        "4XX": {
            "description": "The request needs a change; `detail` says which.",
            "content": content,
        },
        "5XX": {"description": "The server cannot do this now.", "content": content},
    }


def _allowed_methods(request: Request) -> str:
    """Starlette names only the methods of the first route that has the path."""
    methods = [
        method
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE")
        for route in request.app.routes
        if route.matches({**request.scope, "method": method})[0] == Match.FULL
    ]
    return ", ".join(dict.fromkeys(methods)).replace("GET", "GET, HEAD")


async def _handle(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return respond(invalid([{**first, "loc": first["loc"][1:]}]))
    if isinstance(error, HTTPException):
        if isinstance(error.__cause__, ClientDisconnect):
            raise error.__cause__
        if cause := refusal(error.__cause__):
            return respond(cause)
        unreadable = ("bad_request", f"The request cannot be read: {error.detail}")
        response = respond(
            MetierError(*_PLAIN.get(error.status_code, unreadable), status=error.status_code)
        )
        if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            response.headers["Allow"] = _allowed_methods(request)
        return response
    assert isinstance(error, MetierError)
    return respond(error)


def install(app: FastAPI) -> None:
    """Makes the application answer its own and FastAPI's errors as problems."""
    for kind in (MetierError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)
