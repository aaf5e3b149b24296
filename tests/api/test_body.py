import asyncio

import pytest
from starlette.requests import ClientDisconnect, Request

from metier import MetierError
from metier.api.body import BodyGuard
from metier.runtime.settings import Settings

SCOPE = {"type": "http", "method": "POST", "headers": []}


def test_a_handler_is_cancelled_once_its_client_has_left():
    seen = []

    async def handler(scope, receive, send):
        seen.append(await Request(scope, receive).body())
        await asyncio.sleep(30)
        seen.append("went on")

    messages = iter([{"type": "http.request", "body": b"{}"}, {"type": "http.disconnect"}])

    async def receive():
        return next(messages)

    with pytest.raises(ClientDisconnect):
        asyncio.run(BodyGuard(handler, Settings())(SCOPE, receive, None))
    assert seen == [b"{}"]


def test_a_trickle_cannot_keep_a_large_body_in_memory():
    sizes = iter([1_000_000])

    async def trickle():
        await asyncio.sleep(0.01)
        return {"type": "http.request", "body": b" " * next(sizes, 1), "more_body": True}

    async def handler(scope, receive, send):
        await Request(scope, receive).body()

    guard = BodyGuard(handler, Settings(body_timeout_s=0.2))
    with pytest.raises(MetierError, match="stopped arriving"):
        asyncio.run(asyncio.wait_for(guard(SCOPE, trickle, None), 20))
    assert guard._bytes_in_flight == 0
