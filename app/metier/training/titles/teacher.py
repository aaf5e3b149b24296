"""An English sentence encoder whose knowledge the title model inherits."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

from metier.encoders.pretrained import open_model
from metier.runtime.files import atomic_path
from metier.runtime.progress import track
from metier.runtime.vectors import Floats, unit
from metier.training import hardware

# A killed run loses at most one shard.
_SHARD = 4096
_BATCH = 128
# The start of a description says what the job is.
_MAX_TOKENS = 64


class Teacher:
    """Encodes each text once, and keeps the vectors in `folder` for a later run."""

    def __init__(self, name: str, folder: Path) -> None:
        self._name = name
        self._folder = folder
        self._known: dict[str, Floats] = {}
        for path in sorted(folder.glob("*.npz")):
            with np.load(path) as shard:
                texts = json.loads(shard["texts"].tobytes())
                self._known.update(zip(texts, shard["vectors"], strict=True))

    @cached_property
    def _model(self) -> SentenceTransformer:
        model = open_model(self._name, hardware.device().type)
        model.max_seq_length = _MAX_TOKENS
        return model.to(torch.bfloat16) if hardware.has_bfloat16() else model

    def _by_token_count(self, texts: list[str]) -> list[str]:
        """The library sorts by characters, which leaves half of a batch of titles as padding."""
        if not texts:
            return texts
        counts = map(len, self._model.tokenizer(texts)["input_ids"])
        return [text for _, text in sorted(zip(counts, texts, strict=True))]

    def encode(self, texts: Sequence[str]) -> Floats:
        """Unit vectors, (texts, the teacher's dimensions). Case is ignored."""
        lowered = [text.lower() for text in texts]
        new = self._by_token_count(sorted(set(lowered) - self._known.keys()))
        for start in track(range(0, len(new), _SHARD), "Teacher"):
            shard = new[start : start + _SHARD]
            vectors = torch.cat(
                [
                    self._model.encode(
                        shard[first : first + _BATCH], batch_size=_BATCH, convert_to_tensor=True
                    )
                    for first in range(0, len(shard), _BATCH)
                ]
            )
            halves = vectors.half().cpu().numpy()
            with atomic_path(self._folder / f"{len(self._known):08}.npz") as path:
                names = np.frombuffer(json.dumps(shard).encode(), np.uint8)
                with path.open("wb") as file:
                    np.savez(file, texts=names, vectors=halves)
            self._known.update(zip(shard, halves, strict=True))
        return unit(np.array([self._known[text] for text in lowered], np.float32))
