"""What every request passes first: its path, its key, and its log line and metrics."""

import hashlib
import hmac
import logging
import random
import re
import time
from collections.abc import Iterable
from urllib.parse import quote

from pydantic import SecretStr
from starlette.requests import ClientDisconnect
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from metier.api import problems
from metier.api.body import BodyGuard
from metier.errors import MetierError
from metier.runtime import metrics
from metier.runtime.settings import Settings

SWAGGER_FILES = "/docs/static"
PAGE = "/ui"
OPEN_PATHS = frozenset({"/", "/health", "/ready", "/docs", "/openapi.json", PAGE})
_OPEN_FOLDERS = (f"{SWAGGER_FILES}/", f"{PAGE}/")
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_REQUEST_ID = re.compile(rb"[\w.-]{1,64}")
# The status that nginx logs for a client that left before its answer.
_CLIENT_LEFT = 499

log = logging.getLogger("metier.requests")


def _hashes(keys: Iterable[SecretStr]) -> list[bytes]:
    """Hashes have one length, so comparing them reveals nothing of a key's."""
    return [hashlib.sha256(key.get_secret_value().encode()).digest() for key in keys]


def _is_among(key: bytes, hashes: Iterable[bytes]) -> bool:
    """Every key is compared, so the time does not tell which one matched."""
    given = hashlib.sha256(key.strip()).digest()
    return sum(hmac.compare_digest(given, known) for known in hashes) > 0


class Gate:
    """ASGI middleware. Whatever fails behind it, the client gets a problem in JSON."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._guarded = BodyGuard(app, settings)
        self._settings = settings
        self._write_keys, self._read_keys = _hashes(settings.api_keys), _hashes(settings.read_keys)

    def _authorize(self, method: str, path: str, authorization: bytes) -> None:
        is_change = method not in ("GET", "OPTIONS") and path.startswith("/catalogs/")
        if not self._write_keys and not self._read_keys:
            if is_change and not self._settings.allow_open_writes:
                detail = (
                    "This server takes no changes without a key. To change catalogs, set "
                    "METIER_API_KEYS or METIER_ALLOW_OPEN_WRITES."
                )
                raise MetierError("writes_disabled", detail, status=403)
        elif path not in OPEN_PATHS and not path.startswith(_OPEN_FOLDERS):
            scheme, _, key = authorization.partition(b" ")
            may_write, may_read = _is_among(key, self._write_keys), _is_among(key, self._read_keys)
            if not (may_write or may_read) or scheme.lower() != b"bearer":
                detail = "Send a valid key in the header Authorization: Bearer KEY."
                raise MetierError("unauthorized", detail, status=401, field="Authorization")
            if is_change and not may_write:
                detail = "This key may only ask. A change needs one of METIER_API_KEYS."
                raise MetierError("read_only_key", detail, status=403, field="Authorization")

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass its prefix on or take it off.
        root, path = self._settings.root_path, scope["path"]
        if f"{path}/".startswith(f"{root}/"):
            path = path.removeprefix(root) or "/"
        scope.update(root_path=root, path=root + path)
        if path != "/" and path.endswith("/"):
            # A relative address keeps the scheme, host and prefix that the client used.
            target = f"../{quote(path.split('/')[-2], safe='')}"
            if query := scope["query_string"].decode("latin-1"):
                target += f"?{query}"
            return await RedirectResponse(target)(scope, receive, send)
        self._authorize(scope["method"], path, dict(scope["headers"]).get(b"authorization", b""))
        return await self._guarded(scope, receive, send)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 0
        method = scope["method"] if scope["method"] in _METHODS else "other"
        if method == "HEAD":
            # The server's own scope still says HEAD, so it sends no body.
            scope = {**scope, "method": "GET"}
        request_id = dict(scope["headers"]).get(b"x-request-id", b"")
        if not _REQUEST_ID.fullmatch(request_id):
            request_id = b"%016x" % random.getrandbits(64)
        fields: dict[str, object] = {"request_id": request_id.decode()}

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                added = [(b"x-request-id", request_id), (b"x-content-type-options", b"nosniff")]
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            await self._route(scope, receive, send_with_headers)
        except ClientDisconnect:
            status = _CLIENT_LEFT
        except Exception as error:
            if (refusal := problems.refusal(error)) is None:
                log.exception("A request failed", extra={"fields": fields})
                refusal = problems.internal_error()
            if not status:
                await problems.respond(refusal)(scope, receive, send_with_headers)
        # The route's pattern stands for the path, which may hold anything.
        route = getattr(scope.get("route"), "path", "other")
        seconds = time.perf_counter() - started
        metrics.REQUESTS.labels(route, method, status).inc()
        metrics.LATENCY.labels(route).observe(seconds)
        fields.update(method=method, route=route, status=status, ms=round(seconds * 1000, 1))
        level = logging.DEBUG if route in ("/health", "/ready") else logging.INFO
        log.log(level, "request", extra={"fields": fields})
        return None
