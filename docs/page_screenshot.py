"""Takes the README's screenshot: the recruiter's page with an ad that it has read.

    .venv/bin/python docs/page_screenshot.py

It needs the `dev` extra and Chromium. The page uses the font Inter where it is installed.
"""

import sys
from contextlib import closing
from pathlib import Path

from metier.engine import Engine
from metier.runtime.settings import load_settings

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from browser import PATIENCE_MS, launched, press, serving  # noqa: E402


def take(engine: Engine) -> None:
    """Writes docs/page.png."""
    with serving(engine) as origin, launched() as chromium:
        size = {"width": 1180, "height": 780}
        page = chromium.new_page(viewport=size, device_scale_factor=1.5, reduced_motion="reduce")
        page.goto(f"{origin}/ui?lang=en#ad")
        press(page, "An English ad")
        page.locator(".ad-text").wait_for(timeout=PATIENCE_MS)
        # The results, just under the header.
        page.evaluate("document.querySelector('.answer').scrollIntoView()")
        page.mouse.move(0, 0)
        page.screenshot(path=DOCS / "page.png")


if __name__ == "__main__":
    with closing(Engine(load_settings())) as loaded:
        take(loaded)
