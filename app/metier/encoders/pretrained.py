"""Any sentence-transformers model, with its own prompts and pooling, for the `paper` profile."""

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer

from metier.encoders.protocol import checked
from metier.runtime import hub
from metier.runtime.fingerprint import fingerprint
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats, quantized_unit

TUNED_LANGUAGES = ("en", "es", "de")
ADAPTER = "adapter_config.json"
_MAX_TOKENS = 128


def open_model(name: str, device: str) -> SentenceTransformer:
    """A model from the Hub or a folder. None of its own code or pickles is run."""
    model = SentenceTransformer(
        str(hub.fetch(name)),
        device=device,
        trust_remote_code=False,
        model_kwargs={"use_safetensors": True},
    )
    model.max_seq_length = min(model.max_seq_length or _MAX_TOKENS, _MAX_TOKENS)
    return model


class _Network:
    """One model in memory, and the LoRA adapters that take turns on it."""

    def __init__(self, name: str, device: Device) -> None:
        self.model = open_model(name, device).to(torch.half if device == "cuda" else torch.float)
        self.adapters: list[str] = []
        self._lock = threading.Lock()

    def add_adapter(self, language: str, folder: Path) -> None:
        hub.fetch(str(folder))  # refuses a pickle
        self.model.load_adapter(str(folder), adapter_name=language)
        self.adapters.append(language)

    def encode(self, texts: Sequence[str], adapter: str | None, as_query: bool) -> Floats:
        with self._lock:
            if adapter:
                self.model.enable_adapters()
                self.model.set_adapter(adapter)
            elif self.adapters:
                self.model.disable_adapters()
            if not as_query:
                return np.asarray(self.model.encode_document(list(texts)), np.float32)
            # Alone, since the rounding in a padded batch would depend on a query's neighbours.
            return np.asarray(self.model.encode_query(list(texts), batch_size=1), np.float32)


class PretrainedEncoder:
    """The base model or one fine-tune, which reads titles as they are. See `Encoder`."""

    def __init__(self, name: str, model: str, network: _Network, adapter: str | None) -> None:
        self.name = name
        self.model = model
        self.dimensions = network.model.get_embedding_dimension() or 0
        self._network = network
        self._adapter = adapter

    def prepare(self, normalized: str, language: str) -> str:
        return normalized

    def mend(self, prepared: str) -> str:
        return prepared

    def names_no_job(self, vectors: Floats) -> NDArray[np.bool_]:
        return np.zeros(len(vectors), bool)

    def encode(self, prepared: Sequence[str], *, as_query: bool, mends: bool = True) -> Floats:
        vectors = self._network.encode(prepared, self._adapter, as_query)
        return checked(quantized_unit(vectors.reshape(len(prepared), self.dimensions)))


def load(
    name: str, fine_tunes: Path, device: Device, threads: int
) -> tuple[PretrainedEncoder, dict[str, PretrainedEncoder]]:
    """The base model, and the fine-tunes that exist, by language."""
    torch.set_num_threads(threads)
    shared = _Network(name, device)
    # A Hub snapshot's folder is named by its revision; a user's folder has to be read.
    source = hub.fetch(name)
    files = [source] if Path(name).is_dir() else []

    def label(*tuned: Path) -> str:
        shaping = fingerprint(
            "encoders/pretrained.py", files=[*files, *tuned], extra=source.name + device
        )
        return f"{Path(name).name}@{shaping}"

    tuned = {}
    for language in TUNED_LANGUAGES:
        folder = fine_tunes / language
        if (folder / ADAPTER).exists():
            shared.add_adapter(language, folder)
            tuned[language] = PretrainedEncoder(
                f"paper-{language}", label(folder), shared, language
            )
        elif folder.is_dir():
            own = _Network(str(folder), device)
            tuned[language] = PretrainedEncoder(f"paper-{language}", label(folder), own, None)
    return PretrainedEncoder("paper", label(), shared, None), tuned
