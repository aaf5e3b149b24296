from contextlib import ExitStack

import pytest
from browser import DESKTOP, PATIENCE_MS, find_chromium, launched, serving


@pytest.fixture(scope="module")
def chromium():
    """Playwright keeps an event loop running, so it must end before other tests start theirs."""
    if not find_chromium():
        pytest.skip("The page's tests need Chromium. Install it, or set CHROMIUM to its path.")
    with launched() as browser:
        yield browser


@pytest.fixture
def visit(chromium, engine_with):
    """Opens an address on a server with the given settings. A script's error fails the test."""
    faults = []

    def note_policy(message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            faults.append(message.text)

    with ExitStack() as stack:

        def open_page(path, settings=None, **browser):
            origin = stack.enter_context(serving(engine_with(**settings or {})))
            options = {"viewport": DESKTOP, "locale": "en-US", "reduced_motion": "reduce"}
            page = stack.enter_context(chromium.new_context(**options | browser)).new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("console", note_policy)
            page.on("request", lambda sent: origin in sent.url or faults.append(sent.url))
            page.goto(origin + path)
            return page

        yield open_page
    assert faults == []
