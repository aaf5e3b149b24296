"""Measures occupation coding on titles with their ESCO occupation."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from metier import Metier
from metier.engine import Engine
from metier.evaluation import rankings
from metier.evaluation.rankings import Run, Scores
from metier.evaluation.retrieval import Measured, ranked
from metier.results import MatchReply

_DEPTH = 100
_BANDS = (0, 0.3, 0.5, 0.7, 0.9, 1.0001)


def files(path: Path) -> list[Path]:
    """The file itself, or a folder's tab-separated files."""
    return (
        sorted([*path.glob("*.tsv"), *path.glob("*.tsv.gz")]) or [path] if path.is_dir() else [path]
    )


def has_esco_labels(path: Path) -> bool:
    """Whether this is a benchmark in the layout that `measure` reads, and no user's sample."""
    return path.is_dir() or rankings.has_column(path, "esco_uri")


def isco_codes(engine: Engine) -> dict[str, str]:
    """By ESCO URI. Without the `esco` catalog, only those that `builtin` links are known."""
    has_esco = any(info.name == "esco" for info in engine.catalogs())
    return engine.isco_codes("esco" if has_esco else "builtin")


def _bands(outcomes: Sequence[tuple[float, bool]]) -> Scores:
    scores: Scores = {}
    for low, high in pairwise(_BANDS):
        if inside := [right for confidence, right in outcomes if low <= confidence < high]:
            band = f"confidence {low:.1f} to {high:.1f}"
            scores |= {
                f"{band}: share": len(inside) / len(outcomes),
                f"{band}: right": float(np.mean(inside)),
            }
    return scores


def measure(
    metier: Metier, path: Path, codes: Mapping[str, str], **options: Any
) -> Iterator[Measured]:
    """Each file's scores. `codes` are ISCO codes by ESCO URI, and `options` those of a request."""

    def ask(batch: list[str]) -> Sequence[Any]:
        return metier.match_job_title_batch(batch, one_per_occupation=True, top_k=_DEPTH, **options)

    for file in files(path):
        rows = rankings.read_columns(file, "title", "esco_uri")
        truth = {str(number): uri for number, (_, uri) in enumerate(rows, 1)}
        run: Run = {query: [] for query in truth}
        outcomes, shares = [], defaultdict(list)
        for query, reply in ranked(
            ask, [(str(number), title) for number, (title, _) in enumerate(rows, 1)]
        ):
            if not isinstance(reply, MatchReply):
                continue
            found = [(m.occupation, m.score) for m in reply.matches if m.occupation]
            # Several built-in occupations may link one of ESCO's; the first stands for it.
            scored = {one.esco_uri or one.id: score for one, score in reversed(found)}
            run[query] = [
                (key, scored[key])
                for key in dict.fromkeys(one.esco_uri or one.id for one, _ in found)
            ]
            if truth[query] in codes:
                best = found[0][0].isco08 or "" if found else ""
                shares["right ISCO minor group"].append(best[:3] == codes[truth[query]][:3])
            shares["no occupation"].append(reply.occupation is None)
            if reply.occupation:
                outcomes.append(
                    (reply.occupation.confidence, reply.occupation.esco_uri == truth[query])
                )
        scores = rankings.score(run, {query: {uri} for query, uri in truth.items()})
        scores |= {name: float(np.mean(values)) for name, values in shares.items()}
        scores["with a known ISCO code"] = len(shares["right ISCO minor group"])
        yield Measured(file.name.partition(".")[0], scores | _bands(outcomes), run)
