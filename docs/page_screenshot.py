"""Takes the README's screenshot: the recruiter's page with a title that it has looked up.

    .venv/bin/python docs/page_screenshot.py

It needs the `dev` extra and Chromium. The page uses the font Inter where it is installed.
"""

import sys
from contextlib import closing
from pathlib import Path

from metier.engine import Engine
from metier.runtime.settings import load_settings

TITLE = "Sr. Softwareentwicklerin (m/w/d), Berlin"
DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from browser import PATIENCE_MS, field, launched, press, serving  # noqa: E402


def take(engine: Engine) -> None:
    """Writes docs/page.png."""
    with serving(engine) as origin, launched() as chromium:
        size = {"width": 1180, "height": 940}
        page = chromium.new_page(viewport=size, device_scale_factor=1.5, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{origin}/ui?lang=en")
        field(page, "Job title").fill(TITLE)
        press(page, "Look up")
        page.get_by_role("radio", name="Español").check()
        page.locator(".bars [lang=es]").first.wait_for()
        page.mouse.move(0, 0)
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=DOCS / "page.png")


if __name__ == "__main__":
    with closing(Engine(load_settings())) as loaded:
        take(loaded)
