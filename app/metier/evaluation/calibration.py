"""Fits the four numbers behind `occupation.confidence`."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from metier.engine import Engine
from metier.evaluation import occupations, rankings
from metier.schemas.base import Mode


def fit(engine: Engine, path: Path, catalog: str | None, mode: Mode) -> list[float]:
    """`confidence` for `scoring.json`. Each file weighs the same, whatever its length.

    The labels are ESCO's occupations, which other catalogs divide differently. There an answer is
    also right if it is in the label's ISCO unit group.
    """
    # The built-in catalog cannot be right about an occupation that it does not link to.
    linked = engine.isco_codes(catalog or "builtin")
    evidence, right, weights = [], [], []
    for file in occupations.files(path):
        labelled = rankings.read_columns(file, "title", "esco_uri")
        rows = [(title, uri) for title, uri in labelled if uri in linked]
        chosen, found = engine.coding_evidence([title for title, _ in rows], catalog, mode)
        evidence.append(found)
        right += [
            one.esco_uri == uri or (catalog != "esco" and one.isco08 == linked[uri])
            for one, (_, uri) in zip(chosen, rows, strict=True)
        ]
        weights += [1000 / len(rows)] * len(rows)
    fitted = LogisticRegression(C=100).fit(np.concatenate(evidence), right, weights)
    return [round(float(value), 2) for value in (*fitted.intercept_, *fitted.coef_[0])]
