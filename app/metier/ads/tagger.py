"""Labels each word of an ad: its section, whether it is part of a skill phrase, and of what kind.

The lower layers of the title model's base read the text in windows, and an LSTM reads the whole
ad's words in both directions, so that a heading bears on all that follows it. The tagger of `fast`
mode is such an LSTM on the base's word embeddings alone.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np
from pydantic import BaseModel
from safetensors.numpy import load_file

from metier.ads import words as splitting
from metier.ads.words import Words
from metier.encoders import deltas, transformer, vocabulary
from metier.encoders.onnx_transformer import graph_key, open_session
from metier.runtime import hub, start_cache
from metier.runtime.machine import Hardware
from metier.runtime.vectors import Floats, softmax, unit
from metier.schemas.ads import SectionKind
from metier.schemas.base import Mode

CONFIG = "config.json"
FILES: dict[Mode, str] = {"accurate": "tagger.safetensors", "fast": "tagger-fast.safetensors"}

PhraseKind = Literal["duty", "required", "preferred", "not_needed"]
SECTIONS: tuple[SectionKind, ...] = get_args(SectionKind)
KINDS: tuple[PhraseKind, ...] = get_args(PhraseKind)
OUTSIDE, BEGINS, CONTINUES = range(3)
# The network's outputs, in this order: sections, the three phrase tags, kinds.
OUTPUTS = (len(SECTIONS), 3, len(KINDS))


class Config(BaseModel):
    """What a reader's folder says about its tagger."""

    base: str
    layers: int


@dataclass(frozen=True)
class Tags:
    """The probabilities of each word's labels."""

    words: Words
    sections: Floats
    """Shaped (words, SECTIONS)."""
    phrases: Floats
    """Shaped (words, 3): OUTSIDE, BEGINS, CONTINUES."""
    kinds: Floats
    """Shaped (words, KINDS). They mean something only inside a phrase."""


def _lstm(tensors: dict[str, Floats], weights: Path, cache: Path | None) -> Any:
    def build() -> bytes:
        from metier.encoders import graph

        return graph.lstm(tensors)

    model = start_cache.kept(cache, graph_key([weights]), build)
    return open_session(model, threads=1)  # each step waits for the one before


class Tagger:
    """One mode's trained tagger. It reads each text alone, and threads may share it."""

    def __init__(
        self, folder: Path, mode: Mode, hardware: Hardware, cache: Path | None = None
    ) -> None:
        """`cache` is a folder that keeps its graphs for the next start."""
        config = Config.model_validate_json((folder / CONFIG).read_bytes())
        base, weights = hub.fetch(config.base), folder / FILES[mode]
        tensors = load_file(weights)
        self._vocabulary = vocabulary.shared(base)
        self._transformer = None
        if mode == "accurate":
            checkpoint = transformer.Checkpoint(
                folder=base,
                pooling="mean",
                max_tokens=splitting.WINDOW,
                layers=config.layers,
                cache=cache and cache / "reader.onnx",
                tuned_files=[weights],
            )
            tuning = partial(deltas.unpack, tensors)
            self._transformer = transformer.load(
                checkpoint, tuning, hardware.device, hardware.threads
            )
        self.precision = self._transformer.precision if self._transformer else "float32"
        self._head = {
            name.removeprefix("head."): value.astype(np.float32)
            for name, value in tensors.items()
            if name.startswith("head.")
        }
        self._lstm = _lstm(self._head, weights, cache and cache / f"reader-lstm-{mode}.onnx")

    def _token_states(self, words: Words) -> Floats:
        if self._transformer:
            return np.concatenate(self._transformer.token_states(words.windows))
        rows = self._vocabulary.embeddings[np.concatenate(words.windows)].astype(np.float32)
        return unit(rows) * np.float32(rows.shape[1] ** 0.5 / 2)

    def _linear(self, rows: Floats, name: str) -> Floats:
        result: Floats = rows @ self._head[f"{name}.weight"].T + self._head[f"{name}.bias"]
        return result

    def tag(self, text: str) -> Tags:
        """The labels of a plain text's words."""
        words = splitting.split(text, self._vocabulary.tokenizer)
        logits = np.empty((0, sum(OUTPUTS)), np.float32)
        if len(words):
            sums = np.add.reduceat(self._token_states(words)[words.tokens], words.firsts)
            counts = np.diff(words.firsts, append=len(words.tokens)).astype(np.float32)
            inputs = np.hstack([sums / counts[:, None], words.shapes])
            states = self._lstm.run(None, {"words": inputs[:, None]})[0].reshape(len(words), -1)
            hidden = np.maximum(self._linear(np.hstack([inputs, states]), "hidden"), 0)
            logits = self._linear(hidden, "output")
        sections, phrases, kinds = map(softmax, np.split(logits, np.cumsum(OUTPUTS[:-1]), axis=1))
        return Tags(words=words, sections=sections, phrases=phrases, kinds=kinds)
