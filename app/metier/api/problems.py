"""Every error, as an RFC 9457 problem."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException

from metier.errors import MetierError
from metier.runtime.files import disk_full
from metier.schemas.requests import invalid

MEDIA_TYPE = "application/problem+json"
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    413: {"Connection": "close"},
}
_PLAIN = {
    404: ("not_found", "There is no such route. /docs lists them."),
    405: ("method_not_allowed", "This route takes another method. /docs lists them."),
}


@dataclass
class Problem:
    type: str
    title: str
    status: int
    code: str
    detail: str
    field: str | None


def respond(error: MetierError) -> Response:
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
    content = {MEDIA_TYPE: {"schema": TypeAdapter(Problem).json_schema()}}
    return {
        "4XX": {
            "description": "The request needs a change; `detail` says which.",
            "content": content,
        },
        "5XX": {"description": "The server cannot do this now.", "content": content},
    }


async def _handle(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return respond(invalid([{**first, "loc": first["loc"][1:]}]))
    if isinstance(error, HTTPException):
        if isinstance(error.__cause__, MetierError):
            return respond(error.__cause__)
        if full := disk_full(error.__cause__):  # while an upload was being received
            return respond(full)
        unreadable = ("bad_request", f"The request cannot be read: {error.detail}")
        response = respond(
            MetierError(*_PLAIN.get(error.status_code, unreadable), status=error.status_code)
        )
        response.headers.update(error.headers or {})
        return response
    assert isinstance(error, MetierError)
    return respond(error)


def install(app: FastAPI) -> None:
    for kind in (MetierError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)
