"""Lets a route take its text as a `text/plain` body, with the other fields in the query string.

Pasting an ad into JSON means escaping every line break and quotation mark.
"""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from email.message import Message
from typing import Any

import orjson
from fastapi import Request, Response
from pydantic import ValidationError

from metier.api.service import JsonRoute, examples
from metier.errors import MetierError
from metier.schemas import base

PLAIN = "text/plain"


def with_plain_text(
    kind: type[base.Request], texts: dict[str, str], bodies: dict[str, dict[str, Any]]
) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes `kind`, with named examples as text and as JSON."""
    fields = kind.model_json_schema()["properties"]
    parameters = [
        {
            "name": name,
            "in": "query",
            "description": f"{schema.pop('description')} (With a `{PLAIN}` body.)",
            "schema": schema.get("anyOf", [schema])[0],
        }
        for name, schema in fields.items()
        if name != "text"
    ]
    named = {name: {"value": text} for name, text in texts.items()}
    content = {PLAIN: {"schema": {"type": "string"}, "examples": named}}
    return {
        "parameters": parameters,
        "requestBody": {"content": content | examples(bodies)["requestBody"]["content"]},
    }


def _is_json_request(body: bytes) -> bool:
    """Browsers send JSON as `text/plain` unless told otherwise. That is no ad, but a mistake."""
    with suppress(orjson.JSONDecodeError):
        return isinstance(orjson.loads(body), dict)
    return False


def _decoded(body: bytes, charset: str) -> str:
    try:
        return body.decode(charset).removeprefix("\ufeff")
    except (LookupError, ValueError):
        detail = (
            f"The body is not {charset[:40]}. Name its encoding: {PLAIN}; charset=windows-1252."
        )
        raise MetierError("bad_encoding", detail, status=415, field="body") from None


class PlainTextRoute(JsonRoute):
    """Turns a `text/plain` request into the JSON request that it stands for."""

    def _as_json(self, request: Request, text: str) -> bytes:
        kind = self.endpoint.__annotations__["body"]
        try:
            parsed = kind.model_validate({**request.query_params, "text": text}, strict=False)
        except ValidationError as error:
            raise base.invalid(error.errors(include_input=False)) from None
        return str(parsed.model_dump_json(exclude_unset=True)).encode()

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def either(request: Request) -> Response:
            header = Message()
            header["content-type"] = request.headers.get("content-type", "")
            takes_text = PLAIN in (self.openapi_extra or {})["requestBody"]["content"]
            if not takes_text or header["content-type"].partition(";")[0].strip().lower() != PLAIN:
                return await handler(request)
            if _is_json_request(body := await request.body()):
                detail = "Send a JSON object with the header Content-Type: application/json."
                raise MetierError("invalid_json", detail, field="body")
            text = _decoded(body, header.get_content_charset() or "utf-8")
            as_json = self._as_json(request, text)

            async def receive() -> dict[str, Any]:
                return {"type": "http.request", "body": as_json}

            scope = {**request.scope, "headers": [(b"content-type", b"application/json")]}
            return await handler(Request(scope, receive))

        return either
