"""Writes that leave the old file or the new one, whatever happens in between."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from metier.errors import MetierError

UNFINISHED = ".unfinished"
# No room on the disk, in the user's quota, or under the limit on a file's size.
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def disk_full(error: BaseException | None) -> MetierError | None:
    """The error for the user, if `error` means that a disk is full."""
    # lxml, through which workbooks are written, gives the cause only as text.
    in_lxml = str(error) in ("IO_ENOSPC", "IO_EFBIG", "IO_WRITE")
    if not in_lxml and getattr(error, "errno", None) not in _NO_ROOM:
        return None
    detail = "The disk is full. Free some space for the output and in the temporary folder."
    return MetierError("storage_failed", detail, status=507)


@contextmanager
def disk_full_reported() -> Iterator[None]:
    """Turns a full disk inside the block into the error `storage_failed`."""
    try:
        yield
    except Exception as error:
        if full := disk_full(error):
            raise full from error
        raise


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
