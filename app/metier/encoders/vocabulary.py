"""A base model's tokenizer and word embeddings, held once for all models built on it."""

import threading
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

_WORDS = "embeddings.word_embeddings.weight"
_ROWS_AT_ONCE = 8192


class Vocabulary:
    """Turns text into token ids, and ids into the base's embeddings. It never changes."""

    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        # This mapping is closed again, so that the pages of the float weights leave the process.
        with safe_open(folder / "model.safetensors", "numpy") as file:
            stored = file.get_slice(next(n for n in file.keys() if n.endswith(_WORDS)))  # noqa: SIM118
            # Shaped (tokens, width). This is most of a multilingual model; float16 halves it.
            self.embeddings: NDArray[np.float16] = np.empty(stored.get_shape(), np.float16)
            for first in range(0, len(self.embeddings), _ROWS_AT_ONCE):
                last = min(first + _ROWS_AT_ONCE, len(self.embeddings))
                self.embeddings[first:last] = stored[first:last]


_OPEN: WeakValueDictionary[Path, Vocabulary] = WeakValueDictionary()
_LOCK = threading.Lock()


def shared(folder: Path) -> Vocabulary:
    """The vocabulary of the model in `folder`: the same object, for as long as anyone holds it."""
    with _LOCK:
        found = _OPEN[folder] = _OPEN.get(folder) or Vocabulary(folder)
        return found
