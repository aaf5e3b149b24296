"""A large catalog over HTTP: its import, a one-row PATCH, searches, memory and recall.

All titles are under one language, which is the hardest case: one index holds every row.
"""

import asyncio
import random
import resource
import sys
from contextlib import closing
from itertools import islice
from statistics import median
from urllib.parse import quote

import numpy as np
from harness import Connection, Form, Server, duration, options, print_table, serving, titles

from metier.engine import Engine
from metier.runtime.settings import load_settings

NAME = "benchmark-large-catalog"
QUERIES = 200
PATCHES = 3


def catalog_file(rows: int, known: list[str]) -> Form:
    """Titles with one more word each, so that nearly all differ."""
    rng = random.Random(0)
    words = sorted({word for title in known for word in title.split()})
    lines = (f"{n}\t{rng.choice(known)} {rng.choice(words)}\ten\n" for n in range(rows))
    content = "id\ttitle\tlanguage\n" + "".join(lines).replace('"', "")
    return Form("rows.tsv", content.encode())


async def measure(server: Server, file: Form, mode: str, fresh: list[str]) -> list[tuple[str, str]]:
    """The table's rows. Each search takes a title from `fresh`."""
    path = f"/catalogs/{NAME}?mode={mode}"
    async with Connection(server) as http:

        async def search(catalog: str) -> float:
            body = {"title": fresh.pop(), "catalog": catalog, "mode": mode}
            return await http.timed("POST", "/match-job-title", body)

        async def patch(number: int) -> float:
            row = {"id": f"new-{number}", "title": fresh.pop(), "language": "en"}
            return await http.timed("PATCH", path, {"upsert": [row]}) + await search(NAME)

        async def suggest(title: str) -> float:
            return await http.timed("GET", f"/suggest?catalog={NAME}&q={quote(title[:3])}")

        in_builtin = median([await search("builtin") for _ in range(QUERIES)])
        # A write's time includes the next search, so work that was put off counts too.
        imported = await http.timed("PUT", path, file) + await search(NAME)
        in_large = median([await search(NAME) for _ in range(QUERIES)])
        patched = median([await patch(number) for number in range(PATCHES)])
        completed = median([await suggest(title) for title in fresh[:QUERIES]])
    return [
        ("Import", duration(imported)),
        ("A one-row PATCH", f"{duration(patched)}, {patched / imported:.1%} of the import"),
        ("A search, median", f"{duration(in_large)} ({duration(in_builtin)} in `builtin`)"),
        ("`/suggest`, median", duration(completed)),
    ]


def recall(engine: Engine, mode: str, queries: list[str]) -> float:
    """The share of the ten nearest titles that a search for ten finds."""
    resources = engine._resources
    model = resources.models[mode]
    index = resources.registry.get(NAME).titles(model).by_language["en"].vectors
    vectors = resources.reader.read(model, queries).vectors()
    # A list this long makes an approximate index scan every row.
    tenth = index.search(vectors, 300)[0][:, 9:10]
    return float(np.mean(index.search(vectors, 10)[0] >= tenth))


def main() -> None:
    """Prints the table. The catalog lives in METIER_HOME for as long as this runs."""
    parser = options(__doc__)
    parser.add_argument("--size", type=int, default=100_000, help="titles (100000)")
    parser.add_argument("--mode", choices=["fast", "accurate"], default="fast")
    given = parser.parse_args()

    fresh = titles()
    queries = list(islice(fresh, 4 * QUERIES))
    file = catalog_file(given.size, list(islice(fresh, given.size)))
    with closing(Engine(load_settings())) as engine:
        try:
            with serving() as server:
                server.wait_until_idle()
                rows = asyncio.run(measure(server, file, given.mode, queries))
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
            peak *= 1 if sys.platform == "darwin" else 1024
            rows.append(("Recall at 10", f"{recall(engine, given.mode, queries[:QUERIES]):.3f}"))
            rows.append(("Peak memory", f"{peak / 1e9:.1f} GB"))
        finally:
            if NAME in [info.name for info in engine.catalogs()]:
                engine.delete_catalog(NAME)
    print_table([f"{given.size:,} titles in one language, `{given.mode}`", "Figure"], rows)


if __name__ == "__main__":
    main()
