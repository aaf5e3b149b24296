"""Tells apprenticeships, other minor positions, leading and regular jobs apart."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from metier.ads.digest import MAX_TOKENS, Digest
from metier.ads.wording import Wording
from metier.encoders import transformer
from metier.errors import MetierError
from metier.results import Classification, ModelInfo, Notice
from metier.runtime import hub
from metier.runtime.fingerprint import fingerprint
from metier.runtime.machine import Device
from metier.runtime.settings import WEIGHTS, Settings
from metier.runtime.vectors import Floats, softmax
from metier.schemas.ads import LABELS

_PEFT_PREFIX = "base_model.model."
_SHORTEST_WORDS = 3


class Network(Protocol):
    """A trained model of the four classes."""

    precision: str

    def logits(self, ads: Sequence[Digest]) -> Floats:
        """Shaped (ads, LABELS)."""


class _Adapter:
    """DistilBERT with its LoRA adapter, and the wording model, from `metier train ads`."""

    def __init__(self, folder: Path, device: Device, threads: int, cache: Path) -> None:
        config = json.loads((folder / "adapter_config.json").read_bytes())
        self._calibration = json.loads((folder / "calibration.json").read_bytes())
        self._wording = Wording(folder)
        self._tensors = {
            name.removeprefix(_PEFT_PREFIX).removeprefix("distilbert."): value.astype(np.float32)
            for name, value in load_file(folder / "adapter_model.safetensors").items()
        }

        def tuning(name: str) -> Floats | None:
            down, up = (
                self._tensors.get(name.replace(".weight", f".lora_{s}.weight")) for s in "AB"
            )
            if down is None or up is None or not name.endswith(".weight"):
                return None
            delta: Floats = up @ down * (config["lora_alpha"] / config["r"])
            return delta

        checkpoint = transformer.Checkpoint(
            folder=hub.fetch(config["base_model_name_or_path"]),
            pooling="first",
            max_tokens=MAX_TOKENS,
            cache=cache / "classifier.onnx",
            tuned_files=[folder / "adapter_config.json", folder / "adapter_model.safetensors"],
        )
        self._runtime = transformer.load(checkpoint, tuning, device, threads)
        self.precision = self._runtime.precision

    def _linear(self, rows: Floats, name: str) -> Floats:
        result: Floats = rows @ self._tensors[f"{name}.weight"].T + self._tensors[f"{name}.bias"]
        return result

    def logits(self, ads: Sequence[Digest]) -> Floats:
        # One product for each row: a matrix product's rounding would depend on the batch.
        rows = self._runtime.pooled([ad.text for ad in ads])[:, None]
        raw = self._linear(np.maximum(self._linear(rows, "pre_classifier"), 0), "classifier")[:, 0]
        say = self._calibration
        votes = say["transformer"] * raw + say["wording"] * self._wording.margins(ads)
        calibrated: Floats = votes + say["offsets"]
        return calibrated


class _Checkpoint:
    """Any four-class sequence classifier, run by transformers."""

    def __init__(self, folder: Path, device: Device, threads: int) -> None:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        torch.set_num_threads(threads)
        self.precision = "float16" if device == "cuda" else "float32"
        self._tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        model, loading = AutoModelForSequenceClassification.from_pretrained(
            folder, use_safetensors=True, trust_remote_code=False, output_loading_info=True
        )
        if model.config.num_labels != len(LABELS) or loading["missing_keys"]:
            raise ValueError("it is no trained classifier with four classes")
        self._model = model.to(device, getattr(torch, self.precision)).eval()
        # Ausklasser names no labels, and has them in Metier's order.
        names = [str(model.config.id2label[place]).lower() for place in range(len(LABELS))]
        self._order = (
            [names.index(label) for label in LABELS] if set(names) == set(LABELS) else [0, 1, 2, 3]
        )

    def logits(self, ads: Sequence[Digest]) -> Floats:
        import torch

        found = []
        for ad in ads:
            text = f"{ad.title}\n{ad.body}".strip()
            inputs = self._tokenizer(text, truncation=True, max_length=512, return_tensors="pt")
            with torch.inference_mode():
                found.append(
                    self._model(**inputs.to(self._model.device)).logits[0].float().cpu().numpy()
                )
        ordered: Floats = np.array(found)[:, self._order]
        return ordered


def _warnings(ad: Digest, language: str) -> list[Notice]:
    notices = []
    if language != "de":
        detail = f"The ad seems to be in {language}, and the classifier was trained on German ads."
        notices.append(Notice("not_german", detail))
    if len(f"{ad.title} {ad.body}".split()) < _SHORTEST_WORDS and language != "zh":
        notices.append(Notice("too_short", "There is little to judge by. Send the ad's text too."))
    return notices


class Classifier:
    """The shipped classifier, or that of METIER_AD_MODEL. Threads may share it."""

    def __init__(self, settings: Settings, device: Device, threads: int, reader: str) -> None:
        """`reader` is the version of the ad reader, which chooses what the classifier sees."""
        folder = hub.fetch(settings.ad_model) if settings.ad_model else WEIGHTS / "ads"
        self._network: Network
        try:
            if (folder / "calibration.json").exists():
                self._network = _Adapter(folder, device, threads, settings.start_cache)
            else:
                self._network = _Checkpoint(folder, device, threads)
        except (OSError, ValueError, KeyError, SafetensorError) as error:
            cause = str(error).partition("\n")[0][:200]
            detail = f"Cannot load the ad classifier in {folder}: {cause}. Check METIER_AD_MODEL."
            raise MetierError("model_unavailable", detail, status=503) from error
        name = Path(settings.ad_model).name if settings.ad_model else "metier-ads"
        precision = self._network.precision
        shaping = fingerprint("ads", "text", "encoders", files=[folder], extra=precision + reader)
        self.info = ModelInfo(f"{name}@{shaping}", device, precision)

    def logits(self, ads: Sequence[Digest]) -> Floats:
        """Shaped (ads, LABELS). They show a change that a probability near 0 or 1 hides."""
        return self._network.logits(ads)

    def classify(self, ad: Digest, title: str | None, language: str) -> Classification:
        """The class of an ad. `title` is the one to show in the reply."""
        shares = softmax(self._network.logits([ad]))[0]
        label = LABELS[int(shares.argmax())]
        return Classification(
            label=label,
            is_apprenticeship=label == "apprenticeship",
            probabilities={n: round(float(p), 6) for n, p in zip(LABELS, shares, strict=True)},
            truncated=ad.truncated,
            warnings=_warnings(ad, language),
            model=self.info.model,
            title=title,
        )
