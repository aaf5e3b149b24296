"""Scores of the ad classifier."""

from collections.abc import Sequence

from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from metier.ads.digest import LABELS

APPRENTICESHIP = LABELS.index("apprenticeship")


def ad_scores(truth: Sequence[int], predicted: Sequence[int]) -> dict[str, float]:
    """Four-class figures, those of each class, and those of apprenticeship against the rest."""
    per_class = precision_recall_fscore_support(
        truth, predicted, labels=range(len(LABELS)), zero_division=0
    )
    present = per_class[3] > 0
    scores = {"accuracy": accuracy_score(truth, predicted)}
    for measure, values in zip(("precision", "recall", "F1"), per_class, strict=False):
        scores[f"macro {measure}"] = values[present].mean()
        scores |= {f"{label} {measure}": value for label, value in zip(LABELS, values, strict=True)}
    right: dict[bool, list[bool]] = {}
    for real, guess in zip(truth, predicted, strict=True):
        is_one = real == APPRENTICESHIP
        right.setdefault(is_one, []).append(is_one == (guess == APPRENTICESHIP))
    scores["binary accuracy"] = sum(map(sum, right.values())) / len(truth)
    scores["balanced binary accuracy"] = sum(sum(r) / len(r) for r in right.values()) / len(right)
    return {name: float(value) for name, value in scores.items()}
