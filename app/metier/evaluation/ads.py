"""Scores of the ad classifier."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from tokenizers import Tokenizer

from metier import Metier, MetierError
from metier.evaluation.labelled_ads import LabelledAd, read_ads
from metier.evaluation.rankings import Run
from metier.results import Failure
from metier.runtime import hub
from metier.runtime.progress import track
from metier.schemas.ads import LABELS
from metier.tables.reading import open_table
from metier.tables.table import cell_text

APPRENTICESHIP = LABELS.index("apprenticeship")
WINDOW = 512
_BATCH = 64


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


def subsets(ads: Sequence[LabelledAd], tokenizer_folder: Path) -> dict[str, list[int]]:
    """The positions of all ads, of each source's, and of those that overflow a BERT's window."""
    tokenizer = Tokenizer.from_file(str(tokenizer_folder / "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    lengths = map(len, tokenizer.encode_batch_fast([f"{ad.title}\n{ad.text}" for ad in ads]))
    found = {"all": list(range(len(ads)))}
    for place, ad in enumerate(ads):
        found.setdefault(f"source {ad.source}", []).append(place)
    if long := [place for place, length in enumerate(lengths) if length > WINDOW]:
        found[f"over {WINDOW} tokens"] = long
    return found


def _as_sent(ads: Sequence[LabelledAd], prefix: str, menus: Path | None) -> list[dict[str, str]]:
    if menus is None:
        return [{"title": ad.title, "text": prefix + ad.text} for ad in ads]
    pages = [cell_text(row.get("text")) for _, row in open_table(menus, "text").rows()]
    if not pages:
        raise MetierError("bad_file", f"{menus.name} has no menus.")
    return [
        {"text": f"{prefix}{page}\n{ad.title}\n{ad.text}"} for ad, page in zip(ads, cycle(pages))
    ]


def measure(
    metier: Metier, path: Path, prefix: str = "", menus: Path | None = None
) -> tuple[dict[str, dict[str, float]], Run]:
    """Scores by subset, and each ad's classes by probability.

    `prefix` goes before each text. With `menus`, no title is sent: it stands in the text, behind
    each of that table's texts in turn.
    """
    ads = read_ads(path)
    sent = _as_sent(ads, prefix, menus)
    run: Run = {}
    predicted = []
    for first in track(range(0, len(ads), _BATCH), "Ads"):
        batch = ads[first : first + _BATCH]
        replies = metier.classify_ad_batch(sent[first : first + _BATCH])
        for ad, reply in zip(batch, replies, strict=True):
            if isinstance(reply, Failure):
                raise MetierError(reply.error.code, f"The ad {ad.id}: {reply.error.detail}")
            predicted.append(LABELS.index(reply.label))
            run["_".join(ad.id.split())] = sorted(
                reply.probabilities.items(), key=lambda pair: -pair[1]
            )
    return {
        name: {
            "ads": len(places),
            **ad_scores([ads[i].label for i in places], [predicted[i] for i in places]),
        }
        for name, places in subsets(ads, hub.fetch(hub.AD_BASE)).items()
    }, run
