"""Metier over HTTP beside plain sentence-transformers and transformers in process.

Usage: python benchmarks/speed.py [LABELLED_ADS]. The two sides take turns.
"""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import median

from harness import DATA, Connection, Server, serving, titles
from sentence_transformers import SentenceTransformer
from transformers import pipeline

from metier.evaluation.labelled_ads import read_ads
from metier.runtime import hub

ROUNDS = 5
ADS = 300
MATCH = "/match-job-title"


def timed(work: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


async def crowd(server: Server, batch: list[str]) -> float:
    waiting = iter(batch)

    async def client() -> None:
        async with Connection(server) as connection:
            for title in waiting:
                await connection.timed("POST", MATCH, {"title": title})

    started = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(32)))
    return time.perf_counter() - started


async def measure(server: Server, ads_file: Path) -> dict[str, float]:
    embedder = SentenceTransformer(str(hub.fetch(hub.TITLE_BASE)), device="cpu")
    classifier = pipeline("text-classification", str(hub.fetch(hub.AD_BASE)), device="cpu")
    embedder.encode(["warm"] * 64), classifier("warm")
    fresh, seconds = titles(), defaultdict(list)
    every = read_ads(ads_file)
    ads = every[:: max(1, len(every) // ADS)]
    async with Connection(server) as http:
        for turn in range(ROUNDS):
            singles, batch = list(islice(fresh, 60)), list(islice(fresh, 1000))
            seconds["plain one"] += [timed(embedder.encode, title) for title in singles]
            seconds["plain batch"].append(timed(embedder.encode, batch))
            texts = [f"{ad.title}\n{ad.text}" for ad in ads[turn::ROUNDS]]
            seconds["plain ads"].append(timed(classifier, texts, truncation=True, max_length=512))
            await asyncio.sleep(0.5)  # lets torch's threads fall asleep

            seconds["one"] += [await http.timed("POST", MATCH, {"title": t}) for t in singles]
            seconds["batch"].append(await http.timed("POST", f"{MATCH}/batch", {"titles": batch}))
            quick = {"titles": list(islice(fresh, 1000)), "mode": "fast", "top_k": 1}
            seconds["fast"].append(await http.timed("POST", f"{MATCH}/batch", quick))
            seconds["crowd"].append(await crowd(server, list(islice(fresh, 1000))))
            body = {"ads": [{"title": ad.title, "text": ad.text} for ad in ads[turn::ROUNDS]]}
            seconds["ads"].append(await http.timed("POST", "/classify-ad/batch", body))
    return {k: sum(v) / len(ads) if "ads" in k else median(v) for k, v in seconds.items()}


def main() -> None:
    with serving():
        pass  # the first start builds the caches
    with serving() as server:
        time.sleep(5)  # `fast` mode is indexed behind /ready
        idle = server.megabytes
        found = asyncio.run(
            measure(server, Path(sys.argv[1]) if sys.argv[1:] else DATA / "ads/regular.jsonl")
        )
        print("| | Baseline | Metier | Ratio |\n|---|---|---|---|")
        for name, baseline, own in (
            ("One title, `accurate`", "plain one", "one"),
            ("1,000 titles, `accurate`", "plain batch", "batch"),
            ("1,000 titles, `fast`, `top_k` 1", "plain batch", "fast"),
            ("An ad, in a batch", "plain ads", "ads"),
            ("1,000 titles from 32 clients", "batch", "crowd"),
        ):
            times = " | ".join(f"{found[key] * 1000:,.1f} ms" for key in (baseline, own))
            print(f"| {name} | {times} | {found[baseline] / found[own]:.2f} |")
        print(f"\nWarm start: {server.seconds_to_ready:.1f} s. Memory: {idle:,.0f} MB when ready,")
        print(f"and {server.megabytes:,.0f} MB after this run.")


if __name__ == "__main__":
    main()
