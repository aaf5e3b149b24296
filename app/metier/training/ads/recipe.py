"""`metier train ads`: German DistilBERT and a linear model, calibrated on unseen employers."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save_file
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.svm import LinearSVC
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from metier.ads import wording
from metier.ads.digest import MAX_TOKENS, Digest, digest, of_reading
from metier.ads.reader import AdReader
from metier.errors import MetierError
from metier.evaluation.ads import ad_scores
from metier.evaluation.labelled_ads import LabelledAd, read_ads
from metier.runtime import hub, machine
from metier.runtime.files import atomic_folder
from metier.runtime.settings import load_settings
from metier.runtime.vectors import Floats
from metier.schemas.ads import LABELS
from metier.tables.reading import open_table
from metier.text import markup
from metier.training.ads.loop import Tuner
from metier.training.ads.views import Read, Views

_BOILERPLATE = "boilerplate.jsonl"
# One part in this many is held out.
_FOLDS = 7
_RANK = 16
_RATE = 6e-4
_BATCH = 16
_WARMUP_STEPS = 60
_WORDING_C = 0.3
# A margin is about a quarter of a logit, so these weights give both voters the same say.
_START = (0.5, 2.0)
# Keeps the calibration near its start where the held-out ads are few.
_PENALTY = 5.0

Examples = Sequence[tuple[Digest, int]]


def _split(ads: list[LabelledAd], seed: int) -> tuple[list[LabelledAd], list[LabelledAd]]:
    if len({ad.employer for ad in ads}) < _FOLDS or len(ads) < _FOLDS * len(LABELS):
        raise MetierError("too_few_ads", f"Give at least 30 ads from at least {_FOLDS} employers.")
    folds = StratifiedGroupKFold(_FOLDS, shuffle=True, random_state=seed)
    splits = folds.split(ads, [ad.label for ad in ads], [ad.employer for ad in ads])
    # A large employer fills a fold alone; the fold with the most employers says the most.
    kept, held = max(splits, key=lambda split: len({ads[i].employer for i in split[1]}))
    return [ads[i] for i in kept], [ads[i] for i in held]


def _calibrate(votes: Sequence[Floats], labels: Sequence[int]) -> tuple[list[float], list[float]]:
    """The voters' weights and the class offsets under which the held-out labels are likeliest."""
    stacked, start = torch.from_numpy(np.stack(votes, axis=-1)).float(), torch.tensor(_START)
    weights, offsets = start.clone().requires_grad_(), torch.zeros(len(LABELS), requires_grad=True)
    optimizer = torch.optim.LBFGS([weights, offsets], line_search_fn="strong_wolfe", max_iter=100)

    def closure() -> torch.Tensor:
        optimizer.zero_grad()
        logits = stacked @ weights + offsets
        loss = torch.nn.functional.cross_entropy(logits, torch.tensor(labels), reduction="sum")
        loss = loss + _PENALTY * (offsets.square().sum() + (weights - start).square().sum())
        torch.autograd.backward(loss)
        return loss

    optimizer.step(closure)
    return weights.tolist(), offsets.tolist()


def _read_written(folder: Path | None) -> tuple[list[LabelledAd], list[str]]:
    """The model-written ads, and the menus and banners."""
    ads: list[LabelledAd] = []
    pages: list[str] = []
    for path in sorted(folder.glob("*.jsonl")) if folder else ():
        if path.name == _BOILERPLATE:
            pages += [row["text"] for _, row in open_table(path, "text").rows()]
        else:
            ads += read_ads(path)
    if folder and (shared := folder.parent / "reader" / "pages.jsonl").exists():
        rows = (row for _, row in open_table(shared, "text").rows())
        pages += [row["text"] for row in rows if row["language"] == "de"]
    return ads, pages


def _served_digests() -> Read:
    settings = load_settings()
    reader = AdReader(settings, machine.hardware(settings.device, settings.threads))
    return lambda title, text: of_reading(title, reader.read(markup.read(text), "accurate"))


def _tune_adapter(views: Sequence[Examples], out: Path, base: str, seed: int) -> Tuner:
    torch.manual_seed(seed)
    folder = hub.fetch(base)
    # On a CPU, the fused attention's backward pass is several times slower in bfloat16.
    network = AutoModelForSequenceClassification.from_pretrained(
        folder, num_labels=len(LABELS), use_safetensors=True, attn_implementation="eager"
    )
    if network.config.model_type != "distilbert":
        raise MetierError(
            "bad_model", "--base is a DistilBERT. `metier experiment ads` takes others."
        )
    # Dropout's random numbers take a third of a CPU's time, and the fresh views do its job.
    for module in network.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0
    lora = LoraConfig(
        task_type="SEQ_CLS", r=_RANK, lora_alpha=2 * _RANK, target_modules="all-linear"
    )
    model = get_peft_model(network, lora)
    tuner = Tuner(model, AutoTokenizer.from_pretrained(folder), MAX_TOKENS, _BATCH)
    tuner.fit(
        [[(ad.text, label) for ad, label in epoch] for epoch in views], _RATE, _WARMUP_STEPS, seed
    )

    config: Any = model.peft_config["default"]
    config.base_model_name_or_path = base
    config.target_modules = sorted(config.target_modules)
    config.save_pretrained(str(out))
    halves = {k: v.half().cpu() for k, v in get_peft_model_state_dict(model).items()}
    save_file(halves, out / "adapter_model.safetensors")
    return tuner


def _fit_wording(views: Sequence[Examples], out: Path, seed: int) -> wording.Wording:
    ads, labels = zip(*dict.fromkeys(view for epoch in views for view in epoch), strict=True)
    fitted = LinearSVC(C=_WORDING_C, random_state=seed).fit(wording.features(ads), labels)
    tensors = {"weights": fitted.coef_.T, "bias": fitted.intercept_}
    save_file(
        {k: torch.tensor(v).half().contiguous() for k, v in tensors.items()}, out / wording.FILE
    )
    return wording.Wording(out)


def train(
    data: Path,
    written: Path | None,
    out: Path,
    base: str = hub.AD_BASE,
    epochs: int = 3,
    seed: int = 0,
) -> dict[str, float]:
    """Write the model to `out`, and return its scores on the held-out employers."""
    real, held = _split(read_ads(data), seed)
    extra, pages = _read_written(written)
    if absent := set(range(len(LABELS))) - {ad.label for ad in real + extra}:
        raise MetierError(
            "too_few_ads", f"There are too few ads of the class {LABELS[min(absent)]}."
        )
    read = _served_digests()
    views = [Views(read, pages, seed + epoch).epoch(real, extra) for epoch in range(epochs)]
    digests, labels = [read(ad.title, ad.text) for ad in held], [ad.label for ad in held]
    whole = [(digest(ad.title, ad.text), ad.label) for ad in real + extra]
    with atomic_folder(out) as draft:
        tuner = _tune_adapter(views, draft, base, seed)
        words = _fit_wording([whole, *views], draft, seed)
        votes = [tuner.logits([ad.text for ad in digests]), words.margins(digests)]
        weights, offsets = _calibrate(votes, labels)
        calibration = {"transformer": weights[0], "wording": weights[1], "offsets": offsets}
        (draft / "calibration.json").write_text(json.dumps(calibration, indent=2) + "\n")
    predicted = np.argmax(np.stack(votes, axis=-1) @ weights + offsets, axis=1)
    return {"held-out ads": len(held), **ad_scores(labels, predicted.tolist())}
