"""Fits the four numbers behind `occupation.confidence`."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from metier.engine.core import Core
from metier.evaluation import occupations, rankings
from metier.titles.queries import Queries


def fit(core: Core, path: Path, catalog: str | None, mode: str) -> list[float]:
    """The value for `titles.coding.CONFIDENCE`. Each file weighs the same, whatever its length."""
    model = core.models[mode]
    coder = core.library.get(catalog).titles(model).coder
    evidence, right, weights = [], [], []
    for file in occupations.files(path):
        rows = rankings.read_columns(file, "title", "esco_uri")
        coding = coder.code(Queries(model, [title for title, _ in rows]))
        evidence.append(coding.evidence)
        right += [
            coder.occupations[one].esco_uri == uri
            for one, (_, uri) in zip(coding.chosen, rows, strict=True)
        ]
        weights += [1000 / len(rows)] * len(rows)
    fitted = LogisticRegression(C=100).fit(np.concatenate(evidence), right, weights)
    return [round(float(value), 2) for value in (*fitted.intercept_, *fitted.coef_[0])]
