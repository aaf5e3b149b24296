"""Metier over HTTP beside what a user would run instead, in one run: `make benchmark`.

The plain baselines run in this process, and the tuned peers behind `peer_server.py`. All take
turns on the same inputs, none of which a server has seen before, and the medians are compared.
"""

import argparse
import asyncio
import random
import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import orjson
from harness import (
    Connection,
    Server,
    duration,
    options,
    print_table,
    running,
    serving,
    written_ads,
)
from harness import titles as new_titles
from prometheus_client.parser import text_string_to_metric_families

from metier.catalog import builtin
from metier.evaluation.labelled_ads import read_ads
from metier.runtime import hub
from metier.runtime.machine import cpus
from metier.runtime.settings import load_settings

MATCH, BATCH = "/match-job-title", "/match-job-title/batch"
CLIENTS = 32
THREADS = load_settings().threads or cpus()
SENTENCE_END = re.compile(r"\n|(?<=[.!?]) |(?<=[。！？])")

PLAIN, TUNED = "Plain MiniLM, only encoding", "ONNX int8, FAISS and FastAPI"
# Each row: what Metier does, the baseline's name, and the keys of their times.
COMPARISONS = [
    ("One title, `accurate`", PLAIN, "one", "plain one"),
    ("One title, `accurate`", TUNED, "one", "peer one"),
    ("{size:,} titles, `accurate`", PLAIN, "batch", "plain batch"),
    ("{size:,} titles, `accurate`", TUNED, "batch", "peer batch"),
    ("{size:,} titles, `fast`, `top_k` 1", PLAIN, "fast", "plain batch"),
    ("{size:,} titles, `fast`, `top_k` 1", "model2vec, FAISS and FastAPI", "fast", "peer fast"),
    ("`/classify-ad`, an ad in a batch", "Plain DistilBERT, 512 tokens", "class", "plain class"),
    ("`/analyze-ad`, one ad", "Plain MiniLM on its sentences", "analysis", "plain analysis"),
]

Times = dict[str, list[float]]


class Peers(NamedTuple):
    """The tuned alternatives to `accurate` and to `fast`."""

    onnx: Server
    static: Server


def timed(work: Callable[..., object], *arguments: object, **keywords: object) -> float:
    """The seconds of one call."""
    started = time.perf_counter()
    work(*arguments, **keywords)
    return time.perf_counter() - started


@contextmanager
def peers_serving(environment: Path) -> Iterator[Peers]:
    """Starts the tuned peers on the built-in titles. `environment` has the ONNX one's packages."""
    python, cache = environment / "bin/python", environment / "cache"
    if not python.exists():
        sys.exit(f"{environment} is no virtual environment. `make benchmark` creates it.")
    cache.mkdir(exist_ok=True)
    rows = [
        {"id": t.id, "title": t.forms[0], "language": t.language, "occupation": t.occupation_id}
        for t in builtin.load().titles
    ]
    (cache / "titles.json").write_bytes(orjson.dumps(rows))
    script = Path(__file__).with_name("peer_server.py")
    arguments = hub.fetch(hub.TITLE_BASE), cache / "titles.json", cache, "--threads", str(THREADS)
    with (
        running([python, script, "onnx", *arguments]) as onnx,
        running([sys.executable, script, "static", *arguments]) as static,
    ):
        yield Peers(onnx, static)


def sample_ads(file: Path | None, count: int) -> tuple[list[str], list[str]]:
    """German ads to classify, and other ads to analyse."""
    if file:
        german = every = [f"{ad.title}\n{ad.text}" for ad in read_ads(file)]
    else:
        german, every = written_ads("de"), written_ads()
    rng = random.Random(0)
    to_classify = rng.sample(german, count)
    return to_classify, rng.sample([ad for ad in every if ad not in to_classify], count)


class Plain:
    """The models as their libraries run them by default."""

    def __init__(self) -> None:
        import torch
        from sentence_transformers import SentenceTransformer
        from transformers import pipeline

        torch.set_num_threads(THREADS)
        self.encode = SentenceTransformer(str(hub.fetch(hub.TITLE_BASE)), device="cpu").encode
        self._classify = pipeline("text-classification", str(hub.fetch(hub.AD_BASE)), device="cpu")

    def classify(self, ads: list[str]) -> None:
        """Runs an untrained head, which costs as much as a trained one."""
        self._classify(ads, truncation=True, max_length=512)

    def encode_sentences(self, ad: str) -> None:
        """The first step of the usual skill extractor, which then searches for each sentence."""
        self.encode([sentence for sentence in SENTENCE_END.split(ad) if sentence.strip()])


async def crowd(server: Server, batch: list[str]) -> float:
    """The seconds in which `CLIENTS` clients get through the titles, with one in each request."""
    waiting = iter(batch)

    async def client() -> None:
        async with Connection(server) as connection:
            for title in waiting:
                await connection.timed("POST", MATCH, {"title": title})

    started = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    return time.perf_counter() - started


async def time_titles(
    plain: Plain, metier: Server, peers: Peers, take: Callable[[int], list[str]], size: int
) -> Times:
    """One round on titles."""
    singles, batch = take(max(3, size // 20)), take(size)
    quick = {"titles": take(size), "mode": "fast", "top_k": 1}
    times = {"plain one": [timed(plain.encode, title) for title in singles]}
    times["plain batch"] = [timed(plain.encode, batch)]
    for prefix, accurate, fast in (("peer ", *peers), ("", metier, metier)):
        await asyncio.sleep(0.3)  # lets the last side's threads fall asleep
        async with Connection(accurate) as http:
            times[f"{prefix}one"] = [await http.timed("POST", MATCH, {"title": t}) for t in singles]
            times[f"{prefix}batch"] = [await http.timed("POST", BATCH, {"titles": batch})]
        async with Connection(fast) as http:
            times[f"{prefix}fast"] = [await http.timed("POST", BATCH, quick)]
    async with Connection(metier) as http:
        times["skills"] = [
            await http.timed("POST", "/predict-skills/batch", {"titles": take(size)})
        ]
    times["crowd"] = [await crowd(metier, take(size))]
    return times


async def time_ads(plain: Plain, metier: Server, german: list[str], others: list[str]) -> Times:
    """One round on ads. Each time is the mean for one ad."""
    totals = {
        "plain class": timed(plain.classify, german),
        "plain analysis": sum(timed(plain.encode_sentences, ad) for ad in others),
    }
    await asyncio.sleep(0.3)
    async with Connection(metier) as http:
        body = {"ads": [{"text": ad} for ad in german]}
        totals["class"] = await http.timed("POST", "/classify-ad/batch", body)
        totals["analysis"] = sum(
            [await http.timed("POST", "/analyze-ad", {"text": ad}) for ad in others]
        )
    return {key: [total / len(german)] for key, total in totals.items()}


async def cached_share(metier: Server) -> float:
    """The share of texts so far whose vector Metier took from its cache of recent titles."""
    async with Connection(metier) as http:
        text = (await http.send("GET", "/metrics")).body.decode()
    counts = {
        sample.labels["result"]: sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == "metier_cache_lookups_total" and sample.labels["cache"] == "vectors"
    }
    return counts.get("hit", 0) / sum(counts.values())


async def measure(metier: Server, peers: Peers, given: argparse.Namespace) -> dict[str, float]:
    """The median seconds of each piece of work. A small first round warms every side up."""
    plain, fresh, times = Plain(), new_titles(), defaultdict(list)
    per_round = max(1, given.size // 100)
    german, others = sample_ads(given.ads, per_round * given.rounds + 1)

    def take(count: int) -> list[str]:
        if len(taken := list(islice(fresh, count))) < count:
            sys.exit("There are too few new titles. Lower --size or --rounds.")
        return taken

    await time_titles(plain, metier, peers, take, min(given.size, 64))
    rounds = [
        await time_titles(plain, metier, peers, take, given.size) for _ in range(given.rounds)
    ]
    cached = await cached_share(metier)
    await time_ads(plain, metier, [german.pop()], [others.pop()])
    for turn in range(given.rounds):
        share = slice(turn, None, given.rounds)
        rounds.append(await time_ads(plain, metier, german[share], others[share]))
    for found in rounds:
        for key, values in found.items():
            times[key] += values
    return {key: median(values) for key, values in times.items()} | {"cached": cached}


def main() -> None:
    """Prints two tables: the comparisons, and Metier's own figures."""
    parser = options(__doc__)
    parser.add_argument("--size", type=int, default=1000, help="titles in a batch (1000)")
    parser.add_argument("--rounds", type=int, default=5, help="turns for each side (5)")
    parser.add_argument("--ads", type=Path, help="labelled German ads, in place of written ones")
    parser.add_argument("--peers", type=Path, default="build/peers", help="the ONNX peer's venv")
    parser.add_argument("--warm", action="store_true", help="use METIER_HOME; skip the first start")
    given = parser.parse_args()

    for base in (hub.TITLE_BASE, hub.AD_BASE):
        hub.fetch(base)  # so that no start includes a download
    with TemporaryDirectory() as empty:
        home, own = {} if given.warm else {"METIER_HOME": empty}, []
        if home:
            with serving(**home) as first:
                first.wait_until_idle()
            own.append(("First start to `/ready`", f"{first.seconds_to_ready:.1f} s"))
        with serving(**home) as metier:
            metier.wait_until_idle()
            own.append(("Warm start to `/ready`", f"{metier.seconds_to_ready:.1f} s"))
            own.append(("Resident memory after the start", f"{metier.megabytes:,.0f} MB"))
            with peers_serving(given.peers) as peers:
                found = asyncio.run(measure(metier, peers, given))
            own.append(("Resident memory after this run", f"{metier.megabytes:,.0f} MB"))

    print_table(
        ["Work", "Baseline", "Its time", "Metier's time", "Times as fast"],
        (
            [
                work.format(size=given.size),
                baseline,
                duration(found[theirs]),
                duration(found[ours]),
                f"{found[theirs] / found[ours]:.1f}",
            ]
            for work, baseline, ours, theirs in COMPARISONS
        ),
    )
    skills, rate = found["skills"] / found["batch"], found["batch"] / found["crowd"]
    print_table(
        ["Metier alone", "Figure"],
        [
            (f"Skills for {given.size:,} titles, against matching", f"{skills:.2f} times as long"),
            (f"{CLIENTS} clients with one title each", f"{rate:.0%} of the batch rate"),
            *own,
        ],
    )
    print(f"{THREADS} threads. {found['cached']:.1%} of the titles' vectors came from a cache.")


if __name__ == "__main__":
    main()
