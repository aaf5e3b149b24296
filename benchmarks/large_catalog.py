"""Time, memory and recall of a large catalog: python benchmarks/large_catalog.py ROWS MODE."""

import random
import resource
import sys
import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from harness import titles

from metier import Metier
from metier.search.vector_index import VectorIndex


def milliseconds(work: Callable[[str], object], texts: Sequence[str]) -> float:
    times = []
    for text in texts:
        started = time.perf_counter()
        work(text)
        times.append(time.perf_counter() - started)
    return median(times) * 1000


def main(rows: int, mode: str) -> None:
    fresh, rng = titles(), random.Random(0)
    queries, known = list(islice(fresh, 300)), list(fresh)
    words = sorted({word for title in known for word in title.split()})
    metier = Metier(ads="off")
    metier.match_job_title_batch(queries, mode=mode)
    with TemporaryDirectory() as folder, (path := Path(folder, "rows.tsv")).open("w") as file:
        # All under one language, which is the hardest case: one index holds every row.
        file.write("id\ttitle\tlanguage\n")
        file.writelines(f"{n}\t{rng.choice(known)} {rng.choice(words)}\ten\n" for n in range(rows))
        file.flush()
        started = time.perf_counter()
        metier.import_catalog("benchmark", path, mode=mode)
    print(f"Import: {time.perf_counter() - started:.0f} s")
    try:
        for catalog in ("builtin", "benchmark"):
            spent = milliseconds(
                lambda t, c=catalog: metier.match_job_title(t, catalog=c, mode=mode), queries
            )
            print(f"A search in {catalog}: {spent:.1f} ms")
        metier.suggest("warm", catalog="benchmark")
        spent = milliseconds(lambda title: metier.suggest(title[:3], catalog="benchmark"), queries)
        print(f"A completion: {spent:.1f} ms")
        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.1f} GB")

        resources = metier._engine._resources
        model = resources.models[mode]
        index: VectorIndex = (
            resources.registry.get("benchmark").titles(model).by_language["en"].vectors
        )
        vectors = resources.reader.read(model, queries).vectors()
        # A list this long makes an approximate index scan every row.
        tenth = index.search(vectors, 300)[0][:, 9:10]
        print(f"Recall at 10: {np.mean(index.search(vectors, 10)[0] >= tenth):.3f}")
    finally:
        metier.delete_catalog("benchmark")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
