"""Keeps a catalog's vectors on disk by the hash of each text, so only new texts are encoded."""

import hashlib
import zlib
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from metier.encoders.protocol import Encoder
from metier.runtime import metrics
from metier.runtime.files import atomic_path, remove_drafts
from metier.runtime.parallel import in_parts
from metier.runtime.progress import track
from metier.runtime.vectors import Floats

_CHUNK = 4096

Keys = NDArray[np.uint64]


def _keys(texts: Sequence[str]) -> Keys:
    digests = (hashlib.blake2b(text.encode(), digest_size=8).digest() for text in texts)
    return np.frombuffer(b"".join(digests), np.uint64)


def _stamp(model: str, keys: Keys, vectors: Floats) -> dict[str, str]:
    return {"model": model, "checksum": str(zlib.crc32(vectors.data, zlib.crc32(keys.data)))}


def _read(path: Path, model: str) -> tuple[Keys, Floats] | None:
    """None where the file is missing, damaged, or another model's."""
    with suppress(OSError, SafetensorError), safe_open(path, "numpy") as file:
        keys, vectors = file.get_tensor("keys"), file.get_tensor("vectors")
        if file.metadata() == _stamp(model, keys, vectors):
            return keys, vectors
    return None


def _encode(
    encoder: Encoder, texts: Sequence[str], threads: int, description: str = "Encoding"
) -> Floats:
    """In float16, which holds a quantized vector exactly."""
    vectors = np.empty((len(texts), encoder.dimensions), np.float16)
    encode = partial(encoder.encode, as_query=False)
    for first in track(range(0, len(texts), _CHUNK), description):
        parts = in_parts(encode, texts[first : first + _CHUNK], threads)
        vectors[first : first + _CHUNK] = np.concatenate(parts)
    return vectors  # type: ignore[return-value]


def cached(
    folder: Path | None, part: str, encoder: Encoder, texts: Sequence[str], threads: int = 1
) -> Floats:
    """The vectors of prepared texts, shaped (texts, dimensions).

    They are kept in `folder`, if that is given. A home that is full or read-only only costs time.
    """
    if folder is None:
        return _encode(encoder, texts, threads)
    path = folder / f"{encoder.name}-{part}.safetensors"
    keys, firsts, inverse = np.unique(_keys(texts), return_index=True, return_inverse=True)
    with ExitStack() as stack:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            # Workers that start together encode once.
            stack.enter_context(FileLock(path.with_suffix(".lock")))
        old_keys, old = _read(path, encoder.model) or (keys[:0], np.empty((0, encoder.dimensions)))
        if np.array_equal(old_keys, keys):
            metrics.count_cache("catalog_vectors", hits=len(keys))
            return old[inverse]  # type: ignore[return-value]
        known = np.isin(keys, old_keys, assume_unique=True)
        metrics.count_cache("catalog_vectors", hits=int(known.sum()), misses=int((~known).sum()))
        vectors = np.empty((len(keys), encoder.dimensions), np.float16)
        vectors[known] = old[np.searchsorted(old_keys, keys[known])]
        new = [texts[row] for row in firsts[~known].tolist()]
        vectors[~known] = _encode(encoder, new, threads, f"Indexing {folder.name} ({part})")
        with suppress(OSError, SafetensorError):
            remove_drafts(path)
            with atomic_path(path) as draft:
                tensors = {"keys": keys, "vectors": vectors}
                save_file(tensors, draft, _stamp(encoder.model, keys, vectors))  # type: ignore[arg-type]
    return vectors[inverse]  # type: ignore[return-value]
