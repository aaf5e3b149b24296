"""A mixed load on loopback. Usage: python benchmarks/soak.py [MINUTES]."""

import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from statistics import median, quantiles
from urllib.parse import quote

from harness import DATA, Connection, Server, serving, titles

from metier.evaluation.labelled_ads import read_ads

TITLES = list(titles())
ADS = [{"title": ad.title, "text": ad.text} for ad in read_ads(DATA / "ads/regular.jsonl")]
CLIENTS = {"title": 8, "skills": 2, "ad": 1, "analysis": 1, "candidates": 1, "batch": 1}
CLIENTS |= {"upload": 1, "bad": 1, "suggest": 1, "health": 1}
PAUSES = {"upload": 2, "batch": 1, "bad": 0.2, "health": 0.2, "suggest": 0.1, "candidates": 0.2}


def request(kind: str, rng: random.Random) -> tuple[str, str, object]:
    def some(count: int) -> list[str]:
        return [f"{title} {rng.randrange(999)}" for title in rng.sample(TITLES, count)]

    title = some(1)[0]
    match kind:
        case "title" | "skills":
            return (
                "POST",
                "/match-job-title" if kind == "title" else "/predict-skills",
                {"title": title},
            )
        case "ad" | "analysis":
            return "POST", "/classify-ad" if kind == "ad" else "/analyze-ad", rng.choice(ADS)
        case "candidates":
            return "POST", "/match-job-title", {"title": title, "candidates": some(30)}
        case "batch":
            return (
                "POST",
                "/match-job-title/batch",
                {"titles": some(500), "mode": rng.choice(["accurate", "fast"])},
            )
        case "upload":
            rows = [{"id": number, "title": text} for number, text in enumerate(some(200))]
            return "PUT", f"/catalogs/soak-{rng.randrange(3)}", {"titles": rows}
        case "bad":
            return (
                "POST",
                "/match-job-title",
                rng.choice([{}, {"title": " "}, {"title": title, "x": 1}]),
            )
        case "suggest":
            return "GET", f"/suggest?q={quote(title[: rng.randint(1, 8)])}", None
    return "GET", "/health", None


async def soak(server: Server, minutes: float) -> None:
    end = time.monotonic() + minutes * 60
    statuses, seconds, memory = Counter(), defaultdict(list), []

    async def client(kind: str, rng: random.Random) -> None:
        async with Connection(server) as http:
            while time.monotonic() < end:
                asked, started = request(kind, rng), time.perf_counter()
                statuses[(await http.send(*asked))[0]] += 1
                seconds[kind].append((time.perf_counter() - started) * 1000)
                await asyncio.sleep(PAUSES.get(kind, 0))

    async def watch() -> None:
        for _ in range(10):
            await asyncio.sleep(minutes * 6)
            memory.append(round(server.megabytes))

    kinds = [kind for kind, count in CLIENTS.items() for _ in range(count)]
    await asyncio.gather(watch(), *(client(kind, random.Random(n)) for n, kind in enumerate(kinds)))
    async with Connection(server) as http:
        for number in range(3):
            await http.send("DELETE", f"/catalogs/soak-{number}")
    print(f"Statuses: {dict(statuses)}\nMemory in MB, at each tenth of the run: {memory}")
    for kind, values in seconds.items():
        print(f"{kind}: {len(values):,} requests, median {median(values):.0f} ms, ", end="")
        print(f"99th percentile {quantiles(values, n=100)[-1]:.0f} ms")


if __name__ == "__main__":
    with serving() as running:
        asyncio.run(soak(running, float(sys.argv[1]) if sys.argv[1:] else 10))
