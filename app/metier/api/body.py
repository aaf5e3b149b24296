"""Receives request bodies within limits of size and time, and notices a client that has left."""

import asyncio

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from metier.api.scheduler import overloaded
from metier.errors import MetierError
from metier.runtime.settings import Settings, variable

# Large bodies in flight may add up to this many of the largest upload.
_UPLOADS_AT_ONCE = 3
# A body up to this size is always let in: it is a title, an ad or a small batch.
_SMALL_BODY = 100_000
# A client that sends less for long is given up on. A poor mobile connection is quicker.
_LEAST_BYTES_PER_SECOND = 10_000


class BodyGuard:
    """ASGI middleware. Once a client has left, it cancels the handler and so its work."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._room = _UPLOADS_AT_ONCE * max(settings.max_upload_bytes, settings.max_body_bytes)
        self._bytes_in_flight = 0

    def _check_size(self, setting: str, size: int) -> None:
        if size > (limit := getattr(self._settings, setting)):
            detail = f"The body is over {limit:,} bytes. Send less, or raise {variable(setting)}."
            raise MetierError("too_large", detail, status=413, field="body")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        is_form = headers.get(b"content-type", b"").lower().startswith(b"multipart/form-data")
        setting = "max_upload_bytes" if scope["method"] == "PUT" or is_form else "max_body_bytes"
        self._check_size(setting, int(headers.get(b"content-length", 0)))
        if headers.get(b"content-encoding", b"identity").lower() != b"identity":
            detail = "Send the body uncompressed."
            raise MetierError("bad_encoding", detail, status=415, field="Content-Encoding")

        clock, handler = asyncio.get_running_loop().time, asyncio.current_task()
        patience = self._settings.body_timeout_s
        received, deadline = 0, clock() + patience
        watcher: asyncio.Task[None] | None = None
        is_answered = False

        async def cancel_once_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            if handler and not is_answered:
                handler.cancel()

        async def receive_body() -> Message:
            nonlocal received, deadline, watcher
            if watcher:  # the body is complete, and only the watcher listens from here on
                await asyncio.shield(watcher)
                return {"type": "http.disconnect"}
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                detail = "The body stopped arriving. Send the request again."
                raise MetierError("request_timeout", detail, status=408, field="body") from None
            size = len(message.get("body", b""))
            received += size
            self._bytes_in_flight += size
            deadline = min(deadline + size / _LEAST_BYTES_PER_SECOND, clock() + patience)
            self._check_size(setting, received)
            if received > _SMALL_BODY and self._bytes_in_flight > self._room:
                raise overloaded()
            if message["type"] == "http.request" and not message.get("more_body"):
                watcher = asyncio.create_task(cancel_once_gone())
            return message

        async def send_reply(message: Message) -> None:
            nonlocal is_answered
            is_answered = True
            await send(message)

        if scope["method"] in ("GET", "DELETE"):  # their handlers read no body
            watcher = asyncio.create_task(cancel_once_gone())
        try:
            await self._app(scope, receive_body, send_reply)
        except asyncio.CancelledError:
            if watcher and watcher.done() and handler and not handler.uncancel():
                raise ClientDisconnect from None
            raise
        finally:
            self._bytes_in_flight -= received
            if watcher:
                watcher.cancel()
