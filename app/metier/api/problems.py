"""Every error, as an RFC 9457 problem."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match

from metier.api.scheduler import overloaded
from metier.errors import MetierError
from metier.runtime.files import disk_full
from metier.schemas.base import about, invalid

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
# With these codes, the caller has probably never seen a body that the route takes.
_WRONG_FORM = ("invalid_json", "missing_field", "unknown_field")
_CLIENT_ERRORS = """The request needs a change; `detail` says which.

| Status | Meaning |
|---|---|
| 401, 403 | A key is needed, or this server or key takes no changes |
| 404 | There is no such catalog, occupation or job |
| 409, 412 | A catalog has changed, or a job is not done |
| 413, 422 | The input is too large, or `field` is wrong |
| 429 | The server is busy; wait for `Retry-After` |
"""


@dataclass
class Problem:
    """The body of an error reply."""

    type: str
    title: str
    status: int
    code: Annotated[str, about("Stable, for programs.")]
    detail: Annotated[str, about("What is wrong and what to do, for people.")]
    field: Annotated[str | None, about("The field or header that is at fault.")]


@dataclass
class FormProblem(Problem):
    """An error reply that may show how the request should look."""

    example: Annotated[
        dict[str, Any] | None, about("A body of the right form, where yours had another.")
    ] = None


def refusal(error: BaseException | None) -> MetierError | None:
    """What to tell the client about an exception, or None if it is a fault of Metier's."""
    return error if isinstance(error, MetierError) else disk_full(error)


def _problem(error: MetierError, example: dict[str, Any] | None = None) -> Problem:
    # A field's name may be the caller's own text, and so hold a lone surrogate.
    detail, field = (
        text and text.encode(errors="replace").decode() for text in (error.detail, error.field)
    )
    problem = Problem(
        type="about:blank",
        title=HTTPStatus(error.status).phrase,
        status=error.status,
        code=error.code,
        detail=detail or "",
        field=field,
    )
    if example is None:
        return problem
    problem.detail += " `example` shows the right form."
    return FormProblem(**vars(problem), example=example)


def respond(error: MetierError, example: dict[str, Any] | None = None) -> Response:
    """The reply for an error. `example` is a body that the route would have taken."""
    body = orjson.dumps(_problem(error, example))
    return Response(body, error.status, _HEADERS.get(error.status), MEDIA_TYPE)


def _documented_as(description: str, samples: dict[str, MetierError]) -> dict[str, Any]:
    examples = {name: {"value": vars(_problem(error))} for name, error in samples.items()}
    content = {"schema": TypeAdapter(FormProblem).json_schema(), "examples": examples}
    return {"description": description, "content": {MEDIA_TYPE: content}}


def documented() -> dict[int | str, dict[str, Any]]:
    """The error replies, for the OpenAPI document."""
    missing = invalid([{"type": "missing", "loc": ("title",)}])
    return {
        "4XX": _documented_as(
            _CLIENT_ERRORS, {"A field is missing": missing, "The server is busy": overloaded()}
        ),
        "5XX": _documented_as(
            "The server cannot do this now: 500 is a fault of its own, 503 means that it is "
            "starting or lacks a model or catalog, and 507 that its disk is full.",
            {"A fault": internal_error()},
        ),
    }


def internal_error() -> MetierError:
    """All that a client is told about a fault of Metier's."""
    return MetierError("internal_error", "Metier failed. Its log has the cause.", status=500)


def _with_right_form(request: Request, error: MetierError) -> Response:
    """The reply for an error. A JSON body of the wrong form gets the route's first example."""
    extra = getattr(request.scope.get("route"), "openapi_extra", None) or {}
    content = extra.get("requestBody", {}).get("content", {})
    examples = content.get("application/json", {}).get("examples")
    is_upload = request.headers.get("content-type", "").lower().startswith("multipart/")
    if error.code not in _WRONG_FORM or not examples or is_upload:
        return respond(error)
    if error.code == "invalid_json" and "text/plain" in content:
        detail = f"{error.detail} To send a text as it is, use Content-Type: text/plain."
        error = MetierError(error.code, detail, field=error.field)
    return respond(error, next(iter(examples.values()))["value"])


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
        return _with_right_form(request, invalid([{**first, "loc": first["loc"][1:]}]))
    if isinstance(error, HTTPException):
        if isinstance(error.__cause__, ClientDisconnect):
            raise error.__cause__
        if cause := refusal(error.__cause__):
            return _with_right_form(request, cause)
        unreadable = ("bad_request", f"The request cannot be read: {error.detail}")
        response = respond(
            MetierError(*_PLAIN.get(error.status_code, unreadable), status=error.status_code)
        )
        if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            response.headers["Allow"] = _allowed_methods(request)
        return response
    assert isinstance(error, MetierError)
    return _with_right_form(request, error)


def install(app: FastAPI) -> None:
    """Makes the application answer its own and FastAPI's errors as problems."""
    for kind in (MetierError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)
