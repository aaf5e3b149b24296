"""What every request passes first: the key, the size of its body, and its log line and metrics."""

import hashlib
import hmac
import logging
import re
import secrets
import time

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from metier.api import problems
from metier.api.lanes import overloaded
from metier.errors import MetierError
from metier.runtime import metrics
from metier.runtime.files import disk_full
from metier.runtime.settings import Settings, variable

SWAGGER_FILES = "/docs/static"
OPEN_PATHS = frozenset({"/", "/health", "/ready", "/docs", "/openapi.json"})
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_REQUEST_ID = re.compile(rb"[\w.-]{1,64}")
# Large bodies in flight may add up to this many of the largest upload.
_UPLOADS_AT_ONCE = 3
_SMALL_BODY = 100_000

log = logging.getLogger("metier.requests")


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        # Hashes have one length, so comparing them reveals nothing of a key's.
        self._keys = [
            hashlib.sha256(key.get_secret_value().encode()).digest() for key in settings.api_keys
        ]
        self._bytes_in_flight = 0

    def _authorize(self, scope: Scope, path: str, headers: dict[bytes, bytes]) -> None:
        if not self._keys:
            changes = scope["method"] in ("PUT", "PATCH", "DELETE") and path.startswith(
                "/catalogs/"
            )
            if changes and not self._settings.allow_open_writes:
                detail = (
                    "This server is open to the network. To change catalogs, set METIER_API_KEYS"
                )
                raise MetierError(
                    "writes_disabled", f"{detail} or METIER_ALLOW_OPEN_WRITES.", status=403
                )
        elif path not in OPEN_PATHS and not path.startswith(f"{SWAGGER_FILES}/"):
            scheme, _, key = headers.get(b"authorization", b"").partition(b" ")
            given = hashlib.sha256(key.strip()).digest()
            if (
                not sum(hmac.compare_digest(given, known) for known in self._keys)
                or scheme.lower() != b"bearer"
            ):
                detail = "Send a valid key in the header Authorization: Bearer KEY."
                raise MetierError("unauthorized", detail, status=401, field="Authorization")

    def _check_size(self, setting: str, size: int) -> None:
        if size > (limit := getattr(self._settings, setting)):
            detail = f"The body is over {limit:,} bytes. Send less, or raise {variable(setting)}."
            raise MetierError("too_large", detail, status=413, field="body")

    async def _pass(
        self, scope: Scope, headers: dict[bytes, bytes], receive: Receive, send: Send
    ) -> None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        self._authorize(scope, path, headers)
        setting = (
            "max_upload_bytes"
            if scope["method"] == "PUT" or path.startswith("/enrich")
            else "max_body_bytes"
        )
        self._check_size(setting, int(headers.get(b"content-length", 0)))
        if headers.get(b"content-encoding", b"identity").lower() != b"identity":
            raise MetierError(
                "bad_encoding", "Send the body uncompressed.", status=415, field="Content-Encoding"
            )
        room = _UPLOADS_AT_ONCE * max(
            self._settings.max_upload_bytes, self._settings.max_body_bytes
        )
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += (size := len(message.get("body", b"")))
            self._bytes_in_flight += size
            self._check_size(setting, received)
            if received > _SMALL_BODY and self._bytes_in_flight > room:
                raise overloaded()
            return message

        try:
            await self._app(scope, counted, send)
        finally:
            self._bytes_in_flight -= received

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 0
        headers = dict(scope["headers"])
        request_id = headers.get(b"x-request-id", b"")
        if not _REQUEST_ID.fullmatch(request_id):
            request_id = secrets.token_hex(8).encode()

        async def labelled(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                added = [(b"x-request-id", request_id), (b"x-content-type-options", b"nosniff")]
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            await self._pass(scope, headers, receive, labelled)
        except ClientDisconnect:
            status = 499
        except Exception as error:
            error = disk_full(error) or error
            if not isinstance(error, MetierError):
                log.exception(
                    "A request failed", extra={"fields": {"request_id": request_id.decode()}}
                )
                error = MetierError(
                    "internal_error", "Metier failed. Its log has the cause.", status=500
                )
            if not status:
                await problems.respond(error)(scope, receive, labelled)
        # The route's pattern stands for the path, which may hold anything.
        route = getattr(scope.get("route"), "path", "other")
        method = scope["method"] if scope["method"] in _METHODS else "other"
        seconds = time.perf_counter() - started
        metrics.REQUESTS.labels(route, method, status).inc()
        metrics.LATENCY.labels(route).observe(seconds)
        fields = {
            "request_id": request_id.decode(),
            "method": method,
            "route": route,
            "status": status,
        }
        level = logging.DEBUG if route in ("/health", "/ready") else logging.INFO
        log.log(level, "request", extra={"fields": {**fields, "ms": round(seconds * 1000, 1)}})
        return None
