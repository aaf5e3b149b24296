"""Runs the trials that are still missing, and reports on all of them."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import orjson

from metier.errors import MetierError
from metier.evaluation.ads import APPRENTICESHIP
from metier.evaluation.labelled_ads import LabelledAd, read_ads
from metier.runtime.files import atomic_path
from metier.runtime.progress import track
from metier.tables.cells import escape_formula
from metier.tables.writing import Shape, write_table
from metier.training.experiment import trial
from metier.training.experiment.plan import Parameters

Result = dict[str, Any]


def _balanced(ads: Sequence[LabelledAd]) -> list[LabelledAd]:
    """As many apprenticeships as others, and the same ones in every study."""
    sides = [[ad for ad in ads if (ad.label == APPRENTICESHIP) == side] for side in (True, False)]
    if not all(sides):
        raise MetierError("too_few_ads", "The test file needs apprenticeships and other ads.")
    return [ad for side in sides for ad in random.Random(0).sample(side, min(map(len, sides)))]


def _plot(results: Sequence[Result], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(13, 6), layout="constrained")
    for axes, name in zip(
        figure.subplots(2, 4, sharey=True).flat, Parameters.model_fields, strict=True
    ):
        groups = defaultdict(list)
        for result in sorted(results, key=lambda result: result[name]):
            groups[str(result[name]).rpartition("/")[2].replace("-base", "\nbase")].append(
                result["test_accuracy"]
            )
        axes.boxplot(
            list(groups.values()), tick_labels=[f"{key}\nn={len(v)}" for key, v in groups.items()]
        )
        axes.set(title=name.replace("_", " "), ylim=(0, 1.02))
    figure.supylabel("Binary accuracy on the balanced test set")
    figure.savefig(path, dpi=80)


def run(
    sources: Sequence[Path | None], test: Path, plan: Sequence[Parameters], out: Path, seed: int
) -> list[Result]:
    """`sources` are the scraped and the clean ads. Each finished trial has a file in `out`."""
    if not find_spec("matplotlib"):
        raise MetierError("no_plots", "The plots need matplotlib. Run: pip install 'metier[plots]'")
    held = read_ads(test)
    scraped, clean = (read_ads(path) if path else [] for path in sources)
    data = trial.Data(scraped, clean, _balanced(held), held)
    content = hashlib.sha256(orjson.dumps([scraped, clean, held])).hexdigest()
    results = []
    for number, parameters in enumerate(track(plan, "Trials"), 1):
        result: Result = {"trial": number, "seed": seed + number, **parameters.model_dump()}
        # Other data or parameters make another trial, whose result never stands in for this one's.
        key = hashlib.sha256(orjson.dumps([content, result])).hexdigest()[:12]
        path = out / "trials" / f"{number:04}-{key}.json"
        if not path.exists():
            try:
                result |= {
                    "status": "ok",
                    "error": None,
                    **trial.run(data, parameters, seed + number),
                }
            except Exception as error:  # whatever broke this trial, the others still count
                result |= {"status": "failed", "error": f"{type(error).__name__}: {error}"}
            with atomic_path(path) as draft:
                draft.write_bytes(orjson.dumps(result))
        results.append(orjson.loads(path.read_bytes()))

    shape = Shape({name: name for result in results for name in result}, rows=len(results))
    write_table(
        out / "results.csv",
        shape,
        ({k: escape_formula(v) for k, v in result.items()} for result in results),
    )
    if finished := [result for result in results if result["status"] == "ok"]:
        _plot(finished, out / "parameters.png")
    return results
