"""`metier train ads`: a LoRA fine-tune of German DistilBERT, calibrated on unseen employers."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save_file
from sklearn.model_selection import StratifiedGroupKFold
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from metier import hub
from metier.ads.digest import LABELS, MAX_TOKENS, digest
from metier.ads.labelled import LabelledAd, read_ads
from metier.errors import MetierError
from metier.evaluation.ads import ad_scores
from metier.tables.reading import open_table
from metier.training.ads.loop import Tuner
from metier.training.ads.views import draw_epoch
from metier.vectors import Floats

_BOILERPLATE = "boilerplate.jsonl"
# One part in this many is held out.
_FOLDS = 7
_RANK = 16
_RATE = 6e-4
_BATCH = 16
_WARMUP_STEPS = 60
# Keeps the fitted class offsets near zero where the held-out ads are few.
_OFFSET_PENALTY = 5.0


def _split(ads: list[LabelledAd], seed: int) -> tuple[list[LabelledAd], list[LabelledAd]]:
    if len({ad.employer for ad in ads}) < _FOLDS or len(ads) < _FOLDS * len(LABELS):
        raise MetierError("too_few_ads", f"Give at least 30 ads from at least {_FOLDS} employers.")
    folds = StratifiedGroupKFold(_FOLDS, shuffle=True, random_state=seed)
    splits = folds.split(ads, [ad.label for ad in ads], [ad.employer for ad in ads])
    # A large employer fills a fold alone; the fold with the most employers says the most.
    kept, held = max(splits, key=lambda split: len({ads[i].employer for i in split[1]}))
    return [ads[i] for i in kept], [ads[i] for i in held]


def _calibrate(logits: Floats, labels: Sequence[int]) -> tuple[float, list[float]]:
    """The temperature and class offsets under which the held-out labels are likeliest."""
    scale, offsets = torch.ones(1, requires_grad=True), torch.zeros(len(LABELS), requires_grad=True)
    optimizer = torch.optim.LBFGS([scale, offsets], line_search_fn="strong_wolfe", max_iter=100)

    def closure() -> torch.Tensor:
        optimizer.zero_grad()
        adjusted = torch.from_numpy(logits) * scale + offsets
        loss = torch.nn.functional.cross_entropy(adjusted, torch.tensor(labels), reduction="sum")
        loss = loss + _OFFSET_PENALTY * (offsets.square().sum() + (scale - 1).square().sum())
        torch.autograd.backward(loss)
        return loss

    optimizer.step(closure)
    return 1 / scale.item(), offsets.tolist()


def train(
    data: Path,
    written: Path | None,
    out: Path,
    base: str = hub.AD_BASE,
    epochs: int = 3,
    seed: int = 0,
) -> dict[str, float]:
    """Write the adapter to `out`, and return its scores on the held-out employers."""
    real, held = _split(read_ads(data), seed)
    files = sorted(written.glob("*.jsonl")) if written else []
    extra = [ad for path in files if path.name != _BOILERPLATE for ad in read_ads(path)]
    pages = [
        row["text"]
        for path in files
        if path.name == _BOILERPLATE
        for _, row in open_table(path, "text").rows()
    ]

    torch.manual_seed(seed)
    folder = hub.fetch(base)
    network = AutoModelForSequenceClassification.from_pretrained(
        folder, num_labels=len(LABELS), use_safetensors=True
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
    views = [draw_epoch(real, extra, pages, seed + epoch) for epoch in range(epochs)]
    tuner.fit(views, _RATE, _WARMUP_STEPS, seed)

    labels = [ad.label for ad in held]
    logits = tuner.logits([digest(ad.title, ad.text).text for ad in held])
    temperature, offsets = _calibrate(logits, labels)

    out.mkdir(parents=True, exist_ok=True)
    config: Any = model.peft_config["default"]
    config.base_model_name_or_path = base
    config.target_modules = sorted(config.target_modules)
    config.save_pretrained(str(out))
    halves = {k: v.half().cpu() for k, v in get_peft_model_state_dict(model).items()}
    save_file(halves, out / "adapter_model.safetensors")
    calibration = {"temperature": temperature, "offsets": offsets}
    (out / "calibration.json").write_text(json.dumps(calibration, indent=2) + "\n")
    predicted = np.argmax(logits / temperature + offsets, axis=1)
    return {"held-out ads": len(held), **ad_scores(labels, predicted.tolist())}
