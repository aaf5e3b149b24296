"""A mixed load on every kind of route, on loopback. It should give no 5xx, and flat memory.

The run fails on any status but a success, a 429, or the 4xx of a request that is meant to be bad.
"""

import asyncio
import csv
import io
import random
import sys
import time
from collections import Counter, defaultdict
from itertools import islice
from urllib.parse import quote

import numpy as np
import orjson
from harness import (
    Connection,
    Form,
    Response,
    Server,
    options,
    print_table,
    serving,
    titles,
    written_ads,
)

from metier.catalog import builtin

TITLES = list(islice(titles(), 20_000))
ADS, GERMAN_ADS = written_ads(), written_ads("de")
OCCUPATIONS = [occupation.id for occupation in builtin.load().occupations]
CONTEXTS = ["Finance", "Radiology", "IT", "Vertrieb", "Almacén", "研发部"]
CATALOGS = [f"benchmark-soak-{number}" for number in range(3)]
ROLES = 20
# For each method of `User`: how many clients repeat it, and their pause in seconds.
CLIENTS = {
    "title": (8, 0),
    "skills": (2, 0),
    "context": (1, 0.1),
    "candidates": (1, 0.2),
    "batch": (1, 1),
    "classify_ad": (1, 0.1),
    "analyze_ad": (1, 0.1),
    "extract_skills": (1, 0.1),
    "document": (1, 1),
    "suggest": (1, 0.1),
    "occupations": (1, 0.2),
    "upload": (1, 2),
    "corrections": (1, 1),
    "sheet": (1, 2),
    "job": (1, 2),
    "page": (1, 0.5),
    "bad": (1, 0.2),
    "health": (1, 0.2),
}


class User:
    """One client. Each kind of client in `CLIENTS` is a method that makes one or a few requests."""

    def __init__(self, http: Connection, seed: int) -> None:
        self._http, self._rng = http, random.Random(seed)
        self.seconds: list[float] = []
        self.statuses: Counter[int] = Counter()
        self.failures: Counter[str] = Counter()

    async def _send(
        self, method: str, path: str, body: object = None, is_bad: bool = False
    ) -> Response:
        response = await self._http.send(method, path, body)
        self.seconds.append(response.seconds)
        self.statuses[response.status] += 1
        if response.status != 429 and response.status // 100 != (4 if is_bad else 2):
            self.failures[f"{method} {path[:30]}: {response.status} {response.body[:200]!r}"] += 1
        return response

    def _titles(self, count: int) -> list[str]:
        return [f"{title} {self._rng.randrange(999)}" for title in self._rng.sample(TITLES, count)]

    def _title(self) -> str:
        return self._titles(1)[0]

    def _mode(self) -> str:
        return self._rng.choice(["accurate", "fast"])

    def _sheet(self, rows: int, prefer: str | None = None) -> Form:
        file = io.StringIO()
        staff = ([title, self._rng.choice(CONTEXTS)] for title in self._titles(rows))
        csv.writer(file).writerows([["title", "department"], *staff])
        fields = {"column": "title", "context_column": "department"}
        return Form("staff.csv", file.getvalue().encode(), fields, prefer)

    async def title(self) -> None:
        await self._send("POST", "/match-job-title", {"title": self._title()})

    async def skills(self) -> None:
        await self._send("POST", "/predict-skills", {"title": self._title()})

    async def context(self) -> None:
        context = self._rng.choice([*CONTEXTS, self._rng.choice(ADS)])
        await self._send("POST", "/match-job-title", {"title": self._title(), "context": context})

    async def candidates(self) -> None:
        body = {"title": self._title(), "candidates": self._titles(30)}
        await self._send("POST", "/match-job-title", body)

    async def batch(self) -> None:
        body = {"titles": self._titles(500), "mode": self._mode()}
        await self._send("POST", "/match-job-title/batch", body)

    async def classify_ad(self) -> None:
        await self._send("POST", "/classify-ad", {"text": self._rng.choice(GERMAN_ADS)})

    async def analyze_ad(self) -> None:
        await self._send("POST", "/analyze-ad", {"text": self._rng.choice(ADS)})

    async def extract_skills(self) -> None:
        body = {"text": self._rng.choice(ADS), "mode": self._mode()}
        await self._send("POST", "/extract-skills", body)

    async def document(self) -> None:
        page = f"<html><body><p>{self._rng.choice(ADS)}</p></body></html>"
        await self._send("POST", "/read-document", Form("ad.html", page.encode()))

    async def suggest(self) -> None:
        await self._send("GET", f"/suggest?q={quote(self._title()[: self._rng.randint(1, 8)])}")

    async def occupations(self) -> None:
        await self._send("GET", f"/occupations?q={quote(self._title())}")
        await self._send("GET", f"/occupations/{self._rng.choice(OCCUPATIONS)}")

    async def upload(self, catalog: str | None = None) -> None:
        path = f"/catalogs/{catalog or self._rng.choice(CATALOGS)}"
        rows = [
            {"id": number, "title": title, "occupation_id": f"role-{number % ROLES}"}
            for number, title in enumerate(self._titles(200))
        ]
        await self._send("PUT", path, {"titles": rows})
        await self._send("PATCH", path, {"upsert": [rows[0] | {"title": self._title()}]})
        await self._send("GET", f"{path}/versions")

    async def corrections(self) -> None:
        catalog, title = self._rng.choice(CATALOGS), self._title()
        path, role = f"/catalogs/{catalog}/corrections", f"role-{self._rng.randrange(ROLES)}"
        await self._send("PATCH", path, {"upsert": [{"title": title, "occupation_id": role}]})
        await self._send("POST", "/match-job-title", {"title": title, "catalog": catalog})
        await self._send("GET", path)

    async def sheet(self) -> None:
        await self._send("POST", "/enrich", self._sheet(100))

    async def job(self) -> None:
        accepted = await self._send("POST", "/enrich", self._sheet(300, "respond-async"))
        if accepted.status != 202:
            return
        path, state = accepted.headers["location"], "queued"
        # One job in four is cancelled while it runs.
        if self._rng.random() > 0.25:
            while state in ("queued", "running"):
                await asyncio.sleep(0.5)
                state = orjson.loads((await self._send("GET", path)).body).get("state")
            await self._send("GET", f"{path}/rows")
            await self._send("GET", f"{path}/result")
        await self._send("DELETE", path)

    async def page(self) -> None:
        await self._send("GET", "/ui")

    async def bad(self) -> None:
        body = self._rng.choice([{}, {"title": " "}, {"title": self._title(), "x": 1}])
        await self._send("POST", "/match-job-title", body, is_bad=True)

    async def health(self) -> None:
        await self._send("GET", "/health")


async def soak(server: Server, minutes: float) -> tuple[dict[str, list[User]], list[float]]:
    """The clients by kind, and the server's megabytes at each tenth of the run."""
    users, memory = defaultdict(list), []

    async def client(kind: str, seed: int) -> None:
        async with Connection(server) as http:
            users[kind].append(user := User(http, seed))
            while time.monotonic() < end:
                await getattr(user, kind)()
                await asyncio.sleep(CLIENTS[kind][1])

    async def watch() -> None:
        for _ in range(10):
            await asyncio.sleep(minutes * 6)
            memory.append(server.megabytes)

    kinds = [kind for kind, (count, _) in CLIENTS.items() for _ in range(count)]
    async with Connection(server) as http:
        try:
            for catalog in CATALOGS:
                await User(http, -1).upload(catalog)
            end = time.monotonic() + minutes * 60
            await asyncio.gather(watch(), *(client(kind, n) for n, kind in enumerate(kinds)))
        finally:
            for catalog in CATALOGS:
                await http.send("DELETE", f"/catalogs/{catalog}")
    return users, memory


def summary(kind: str, users: list[User]) -> list[object]:
    """The table's row for one kind of client."""
    milliseconds = [seconds * 1000 for user in users for seconds in user.seconds]
    statuses = sum((user.statuses for user in users), Counter())
    return [
        kind.replace("_", " "),
        len(users),
        ", ".join(f"{count:,} × {status}" for status, count in sorted(statuses.items())),
        *(f"{value:,.0f} ms" for value in np.percentile(milliseconds, [50, 99])),
    ]


def main() -> None:
    """Prints the requests by kind, and the memory over time."""
    parser = options(__doc__)
    parser.add_argument("--minutes", type=float, default=2.5, help="the run's length (2.5)")
    minutes = parser.parse_args().minutes

    with serving() as server:
        server.wait_until_idle()
        users, memory = asyncio.run(soak(server, minutes))
    print_table(
        ["Kind", "Clients", "Replies", "Median", "99th percentile"],
        (summary(kind, users[kind]) for kind in CLIENTS),
    )
    print_table(
        ["After", *(f"{tenth * minutes * 6:g} s" for tenth in range(1, 11))],
        [["Memory in MB", *(f"{megabytes:,.0f}" for megabytes in memory)]],
    )
    everyone = [user for group in users.values() for user in group]
    failures = sum((user.failures for user in everyone), Counter())
    print(f"{sum(len(user.seconds) for user in everyone):,} requests, {failures.total()} failed.")
    if failures:
        sys.exit("\n".join(f"{count} × {what}" for what, count in failures.most_common(20)))


if __name__ == "__main__":
    main()
