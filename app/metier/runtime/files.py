"""Writes that leave the old file or the new one, whatever happens in between."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

UNFINISHED = ".unfinished"


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `target` once the block has succeeded."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}{UNFINISHED}")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def atomic_folder(target: Path) -> Iterator[Path]:
    """An empty folder to fill, which takes the place of `target` once the block has succeeded.

    `target` never holds a mix of old and new files. What else it held, such as a model card, is
    kept. The caller must be its only writer.
    """
    target = target.resolve()
    draft, old = (target.with_name(f".{target.name}.{age}{UNFINISHED}") for age in ("new", "old"))
    if old.exists() and not target.exists():  # a writer was killed between its two renames
        old.rename(target)
    for leftover in (draft, old):
        shutil.rmtree(leftover, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
        if target.exists():
            written = [path.name for path in draft.iterdir()]
            shutil.copytree(
                target,
                draft,
                symlinks=True,
                ignore=lambda folder, _: written if Path(folder) == target else [],
                dirs_exist_ok=True,
            )
            target.rename(old)
        draft.rename(target)
        shutil.rmtree(old, ignore_errors=True)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def remove_drafts(target: Path) -> None:
    """Clear away what a killed writer of `target` left. The caller must be its only writer."""
    for draft in target.parent.glob(f".*{UNFINISHED}"):
        if draft.name.rsplit(".", 2)[0] == f".{target.name}":
            draft.unlink(missing_ok=True)
