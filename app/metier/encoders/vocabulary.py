"""A base model's tokenizer and word embeddings, held once for all models built on it."""

import json
import threading
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from metier.encoders import tokenizer

_WORDS = "embeddings.word_embeddings.weight"
_TYPES = {"F32": np.float32, "F16": np.float16}


class WordRows:
    """A model's word embeddings, shaped (tokens, width). Each row is read on its first use.

    They are most of a multilingual model, and few of them are ever needed. Mapping the file would
    bring each row's neighbours into memory too.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            # A safetensors file starts with the length of its header, which is JSON.
            header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            stored = next(entry for name, entry in header.items() if name.endswith(_WORDS))
            self._start = file.tell() + stored["data_offsets"][0]
        self.shape: tuple[int, int] = tuple(stored["shape"])
        self._type = np.dtype(_TYPES[stored["dtype"]])
        # Rows are filled from the top, and the pages below them take no memory.
        self._rows = np.empty(self.shape, np.float16)
        self._positions = np.full(self.shape[0], -1, np.int32)
        self._filled = 0
        self._lock = threading.Lock()

    def load(self, tokens: NDArray[np.integer]) -> None:
        """Reads those of these rows that are not in memory yet."""
        size = self.shape[1] * self._type.itemsize
        with self._lock, self._path.open("rb", buffering=0) as file:
            for token in np.unique(tokens[self._positions[tokens] < 0]).tolist():
                file.seek(self._start + token * size)
                self._rows[self._filled] = np.frombuffer(file.read(size), self._type)
                self._positions[token] = self._filled
                self._filled += 1

    def __getitem__(self, tokens: NDArray[np.integer]) -> NDArray[np.float16]:
        if (self._positions[tokens] < 0).any():
            self.load(tokens)
        return self._rows[self._positions[tokens]]  # type: ignore[no-any-return]


class Vocabulary:
    """Turns text into token ids, and ids into the base's embeddings."""

    def __init__(self, folder: Path) -> None:
        self.tokenizer = tokenizer.load(folder)
        self.embeddings = WordRows(folder / "model.safetensors")


_OPEN: WeakValueDictionary[Path, Vocabulary] = WeakValueDictionary()
_LOCK = threading.Lock()


def shared(folder: Path) -> Vocabulary:
    """The vocabulary of the model in `folder`: the same object, for as long as anyone holds it."""
    with _LOCK:
        found = _OPEN[folder] = _OPEN.get(folder) or Vocabulary(folder)
        return found
