"""Shows that time is linear: long texts of many shapes, at 1 and 10 times a size, on every route.

A ratio up to about 10 is linear, and one near 100 quadratic. A refusal counts as an answer, but a
5xx fails the run. A second client asks for `/health` all the while.
"""

import asyncio
import csv
import io
import itertools
import sys
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote

import docx
from harness import Connection, Form, Server, duration, options, print_table, serving

from metier.runtime.settings import load_settings

CATALOG = "benchmark-long-inputs"
SETTINGS = load_settings()
# A title is short, so a request holds this many to take a time that can be measured.
TITLES = 20
HEALTH_PAUSE_S = 0.02


def repeated(unit: str, start: str = "", end: str = "") -> Callable[[int], str]:
    """A shape that fills a number of characters with `unit`."""
    return lambda size: start + (unit * size)[: max(1, size - len(start) - len(end))] + end


SHAPES: dict[str, Callable[[int], str]] = {
    "blanks": repeated(" ", end="x"),
    "mixed blanks": repeated(" \t\u00a0\r\n", end="x"),
    "one letter": repeated("a"),
    "capitals": repeated("A"),
    "accents": repeated("\u0301", "e"),
    "digits": repeated("1"),
    "amounts": repeated("1.000, "),
    "punctuation": repeated(".-/,;:!|*"),
    "open brackets": repeated("(["),
    "gender tags": repeated("(m/w/"),
    "open tags": repeated("<a ", "<p>"),
    "tags": repeated("<p>a</p>"),
    "entities": repeated("&amp;lt;&#"),
    "nested HTML": lambda size: f"<html>{'<div>' * (size // 12)}Koch{'</div>' * (size // 12)}",
    "no line breaks": repeated("Sie kochen mit Erfahrung in SQL und Excel und "),
    "short lines": repeated("- SQL\n"),
    "Chinese": repeated("負責軟體開發熟悉数据库"),
}

Make = Callable[[], str]
Request = tuple[str, str, object]


def many(text: Make) -> list[str]:
    """Enough short texts for one request."""
    return [text() for _ in range(TITLES)]


def sheet(*columns: list[str]) -> bytes:
    """A CSV file with the columns `title` and, if given, `text`."""
    file = io.StringIO()
    csv.writer(file).writerows([["title", "text"][: len(columns)], *zip(*columns, strict=True)])
    return file.getvalue().encode()


def word_file(text: str) -> bytes:
    """A Word document of one paragraph."""
    document, file = docx.Document(), io.BytesIO()
    document.add_paragraph(text)
    document.save(file)
    return file.getvalue()


def post(path: str, body: Callable[[Make], object]) -> Callable[[Make], Request]:
    """A route whose body is made from texts."""
    return lambda text: ("POST", path, body(text))


def rows(text: Make) -> list[dict[str, str]]:
    """A catalog's titles."""
    return [{"id": str(n), "title": one, "occupation_id": "a"} for n, one in enumerate(many(text))]


# These routes take texts up to METIER_MAX_TITLE_CHARS.
SHORT_ROUTES: dict[str, Callable[[Make], Request]] = {
    "Titles to match": post("/match-job-title/batch", lambda t: {"titles": many(t)}),
    "Titles, `fast` skills": post(
        "/predict-skills/batch", lambda t: {"titles": many(t), "mode": "fast"}
    ),
    "Candidates": post("/match-job-title", lambda t: {"title": "Cook", "candidates": many(t)}),
    "Skill names": post("/suggest-occupations", lambda t: {"skills": many(t)}),
    "`/suggest`": lambda t: ("GET", f"/suggest?q={quote(t())}", None),
    "`/occupations`": lambda t: ("GET", f"/occupations?q={quote(t())}", None),
    "A catalog's titles": lambda t: ("PUT", f"/catalogs/{CATALOG}", {"titles": rows(t)}),
    "`/enrich`, titles": post(
        "/enrich", lambda t: Form("a.csv", sheet(many(t)), {"column": "title"})
    ),
}
# These take texts up to METIER_MAX_AD_CHARS.
LONG_ROUTES: dict[str, Callable[[Make], Request]] = {
    "`context`": post("/match-job-title", lambda t: {"title": "Analyst", "context": t()}),
    "`/classify-ad`": post("/classify-ad", lambda t: {"text": t()}),
    "`/analyze-ad`": post("/analyze-ad", lambda t: {"text": t()}),
    "`/extract-skills`, `fast`": post("/extract-skills", lambda t: {"text": t(), "mode": "fast"}),
    "`/read-document`, text": post("/read-document", lambda t: Form("a.txt", t().encode())),
    "`/read-document`, Word": post("/read-document", lambda t: Form("a.docx", word_file(t()))),
    "`/enrich/preview`": post("/enrich/preview", lambda t: Form("a.csv", t().encode())),
    "`/enrich`, a long cell": post(
        "/enrich", lambda t: Form("a.csv", sheet(["Cook"], [t()]), {"column": "title"})
    ),
}


@dataclass(frozen=True)
class Result:
    """One shape on one route. Times are in seconds."""

    route: str
    shape: str
    characters: int
    small: float
    large: float
    status: int
    health: float

    @property
    def ratio(self) -> float:
        """How many times as long the tenfold input took."""
        return self.large / self.small


def texts_of(shape: str, size: int, numbers: itertools.count) -> Make:
    """Texts of one shape and size. Each begins with its own number, so that no cache knows it."""
    return lambda: f"{next(numbers):05} {SHAPES[shape](size - 6)}"[:size]


async def measure(server: Server, routes: list[str], ad_chars: int) -> list[Result]:
    """Sends every shape to these routes."""
    results, waits, numbers = [], [], itertools.count()

    async def watch() -> None:
        async with Connection(server) as http:
            while True:
                waits.append(await http.timed("GET", "/health"))
                await asyncio.sleep(HEALTH_PAUSE_S)

    watching = asyncio.create_task(watch())
    async with Connection(server) as http:
        for route in routes:
            ask = (SHORT_ROUTES | LONG_ROUTES)[route]
            most = ad_chars if route in LONG_ROUTES else SETTINGS.max_title_chars
            # Proves the request right, and loads what the route needs.
            await http.timed(*ask(lambda: f"Koch {next(numbers)}"))
            for shape in SHAPES:
                requests = [ask(texts_of(shape, size, numbers)) for size in (most // 10, most)]
                await asyncio.sleep(HEALTH_PAUSE_S)  # making them held up the other client
                waits.clear()
                small, large = [await http.send(*request) for request in requests]
                await asyncio.sleep(HEALTH_PAUSE_S)
                result = Result(
                    route=route,
                    shape=shape,
                    characters=most,
                    small=small.seconds,
                    large=large.seconds,
                    status=max(small.status, large.status),
                    health=max(waits, default=0),
                )
                results.append(result)
        await http.send("DELETE", f"/catalogs/{CATALOG}")
    if watching.done():
        watching.result()  # raises what stopped it
    watching.cancel()
    return results


def summary(results: list[Result]) -> list[object]:
    """The table's row for one route."""
    steepest = max(results, key=lambda result: result.ratio)
    slowest = max(results, key=lambda result: result.large)
    return [
        slowest.route,
        f"{slowest.characters:,}",
        f"{steepest.ratio:.1f} ({steepest.shape})",
        f"{duration(slowest.large)} ({slowest.shape})",
        duration(max(result.health for result in results)),
    ]


def main() -> None:
    """Prints each route's worst shapes."""
    parser = options(__doc__)
    limit = SETTINGS.max_ad_chars
    parser.add_argument("--size", type=int, default=limit, help=f"the longest text ({limit})")
    parser.add_argument("--route", default="", help="only routes whose name has this text")
    parser.add_argument("--all", action="store_true", help="also print a row for each shape")
    given = parser.parse_args()

    routes = [route for route in SHORT_ROUTES | LONG_ROUTES if given.route in route]
    with serving(METIER_MAX_AD_CHARS=str(max(limit, given.size))) as server:
        server.wait_until_idle()
        results = asyncio.run(measure(server, routes, given.size))
    if given.all:
        print_table(
            ["Input", "Shape", "Status", "A tenth", "Full size", "Slowest `/health`"],
            (
                [r.route, r.shape, r.status, *map(duration, (r.small, r.large, r.health))]
                for r in results
            ),
        )
    print_table(
        ["Input", "Characters", "Highest ratio", "Slowest answer", "Slowest `/health`"],
        (summary([result for result in results if result.route == route]) for route in routes),
    )
    if failed := [f"{r.route}, {r.shape}: {r.status}" for r in results if r.status >= 500]:
        sys.exit("\n".join(failed))


if __name__ == "__main__":
    main()
