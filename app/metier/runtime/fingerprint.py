"""A short hash of the code, word lists and weights that shape an answer."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SHAPING = (".py", ".txt", ".json", ".safetensors")


@cache
def _digest(path: Path, stamp: tuple[int, int]) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def fingerprint(*packages: str, files: Iterable[Path] = (), extra: str = "") -> str:
    """`packages` are Metier's own, and `files` are folders of weights."""
    total = hashlib.sha256(extra.encode())
    for folder in [*(_PACKAGE / package for package in packages), *files]:
        for path in sorted(found for found in folder.rglob("*") if found.suffix in _SHAPING):
            status = path.stat()
            total.update(_digest(path, (status.st_mtime_ns, status.st_size)))
    return total.hexdigest()[:10]
