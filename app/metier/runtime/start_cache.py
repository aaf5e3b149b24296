"""Keeps on disk what each start would else work out again, such as a model's int8 graph."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from metier.runtime.files import atomic_path, remove_drafts


def _stamp(key: str, content: bytes) -> bytes:
    return f"{key} {zlib.crc32(content)}\n".encode()


def kept(path: Path | None, key: str, build: Callable[[], bytes]) -> bytes:
    """What `build` gives, from `path` if that has it undamaged and under this key.

    `key` is a fingerprint of all that shapes the result. Without a `path`, nothing is kept. A home
    that is full or read-only only costs time.
    """
    if path is None:
        return build()
    with suppress(OSError), path.open("rb") as file:
        stamp, content = file.readline(), file.read()
        if stamp == _stamp(key, content):
            return content
    content = build()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            remove_drafts(path)
            with atomic_path(path) as draft:
                draft.write_bytes(_stamp(key, content) + content)
    return content
