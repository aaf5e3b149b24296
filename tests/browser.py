"""Drives the recruiter's page in Chromium, against a server on this machine."""

import os
import shutil
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright
from support import wait_for

from metier.api.app import create_app

DESKTOP, PHONE = {"width": 1280, "height": 860}, {"width": 360, "height": 740}
# If a page took this for markup, there would be an image in <main>.
MARKUP = '<img src=x onerror="alert(1)">'
# Generous, since the first request of a kind builds its index.
PATIENCE_MS = 120_000
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-first-run",
]
_AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations.map(
    (one) => `${one.id}: ${one.nodes.map((node) => node.html.slice(0, 150))}`)"""


def find_chromium():
    """The browser's path: `CHROMIUM`, or else the first on the PATH. None if there is none."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


@contextmanager
def serving(engine):
    """The address of a server in this process, so that the models are loaded only once."""
    server = uvicorn.Server(uvicorn.Config(create_app(engine), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        wait_for(lambda: server.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def field(page, label):
    """The control with this label, in the part that is shown."""
    return page.get_by_label(label).filter(visible=True).and_(page.locator("input,select,textarea"))


def error_of(control):
    """The error that a screen reader would read with a control."""
    return control.page.locator("#" + control.get_attribute("aria-describedby").split()[-1])


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def card(page, heading):
    """The card that has this heading."""
    own = page.get_by_role("heading", name=heading, exact=True, level=2)
    return page.locator(".card").filter(has=own)


def choose_file(page, name, content):
    """Chooses a file in the part that is shown, and returns its control."""
    control = page.locator("[data-part]:not([hidden]) input[type=file]")
    control.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    return control


def look(page, state):
    """Checks what every state must meet. With `SCREENSHOTS=folder`, it saves two pictures of it."""
    expect(page.locator("main img")).to_have_count(0)
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE_SCRIPT)
    assert page.evaluate(_AXE) == [], state
    for name, size in (("phone", PHONE), ("desktop", DESKTOP)):
        page.set_viewport_size(size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.evaluate("scrollTo(0, 0)")
            page.screenshot(path=Path(folder) / f"{state}-{name}.png", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], state
