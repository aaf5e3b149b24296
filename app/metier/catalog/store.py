"""Catalogs on disk, each with its corrections and its earlier versions."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from metier.catalog import builtin, records, rows
from metier.catalog.corrections import CorrectionStore, rows_version
from metier.catalog.records import ABSENT, Record, Stamp
from metier.catalog.rows import Row
from metier.catalog.types import Catalog
from metier.errors import MetierError
from metier.results import CatalogInfo, Counts, Notice, SavedVersion
from metier.runtime.files import atomic_path, remove_drafts
from metier.schemas.catalogs import CATALOG_NAME, check_name

# A writer waits this long for another: about as long as 100,000 titles take to index.
LOCK_TIMEOUT_S = 300
# So many versions are kept beside the current one.
EARLIER_VERSIONS = 5
_HEADER_INFO = ("version", "languages", "counts")
_INFO = TypeAdapter(CatalogInfo)


@dataclass(frozen=True)
class Precondition:
    """What a writer expects of the stored catalog, as the HTTP headers of these names say it."""

    if_match: str | None = None
    if_none_match: str | None = None

    def check(self, version: str | None) -> None:
        """Refuses the write unless the current `version`, or its absence, is as expected."""
        state = f"is at version {version}" if version else "does not exist"
        if self.if_match is not None and not _names(self.if_match, version):
            detail = f"The catalog {state}. Read it again, and send its ETag as If-Match."
            raise MetierError("stale_version", detail, status=412, field="If-Match")
        if self.if_none_match is not None and _names(self.if_none_match, version):
            detail = f"The catalog exists and {state}. Choose another name, or replace it."
            raise MetierError("catalog_exists", detail, status=412, field="If-None-Match")


UNCONDITIONAL = Precondition()


def _names(header: str, version: str | None) -> bool:
    """Whether a list of ETags, or `*`, includes this version."""
    tags = {tag.strip().strip('"').rpartition("@")[2] for tag in header.split(",")}
    return version is not None and bool(tags & {"*", version})


def _link(source: Path, target: Path) -> None:
    """Gives a file a second name, which takes no time or space. Some file systems need a copy."""
    remove_drafts(target)
    with atomic_path(target) as draft:
        try:
            os.link(source, draft)
        except OSError:
            shutil.copy2(source, draft)


class Store:
    """The catalogs of one home. A file is only ever replaced whole, so readers need no lock."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "catalogs"
        self._cache = home / "cache"
        self.corrections = CorrectionStore(self._folder / "corrections")

    def _path(self, name: str) -> Path:
        check_name(name)
        return self._folder / f"{name}.jsonl"

    def cache_folder(self, name: str) -> Path:
        """Where a catalog's vectors are kept."""
        return self._cache / self._path(name).stem

    def names(self) -> list[str]:
        """`builtin`, then the stored catalogs."""
        stored = (path.stem for path in self._folder.glob("*.jsonl"))
        return [builtin.NAME, *sorted(filter(CATALOG_NAME.fullmatch, set(stored) - {builtin.NAME}))]

    def _unknown(self, name: str) -> MetierError:
        fix = "Run `metier catalog pull esco`." if name == "esco" else "GET /catalogs lists them."
        detail = f"There is no catalog {name!r}. {fix}"
        return MetierError("unknown_catalog", detail, status=404, field="catalog")

    def stamp(self, name: str) -> Stamp:
        """Tells whether a catalog's rows have changed, without reading them."""
        if name == builtin.NAME:
            return 0, 0, 0
        try:
            return records.stamp(self._path(name))
        except ABSENT:
            raise self._unknown(name) from None

    @contextmanager
    def _open(
        self, name: str, file: Path | None = None
    ) -> Iterator[tuple[Record, Iterator[Record]]]:
        """The header and the records of the current version, or of an earlier one's `file`."""
        path = file or self._path(name)
        shown = path.relative_to(self._folder.parent).as_posix()
        if_damaged = f"{shown} in METIER_HOME is damaged. Restore it, or import it again."
        try:
            with records.reading(path, name, if_damaged) as opened:
                yield opened
        except ABSENT:
            raise self._unknown(name) from None

    def check_exists(self, name: str) -> None:
        """Refuses a name under which nothing is stored."""
        self.stamp(name)

    def _rows_info(self, name: str, file: Path | None = None) -> CatalogInfo:
        if name == builtin.NAME:
            return builtin.load().info()
        with self._open(name, file) as (header, _):
            return _INFO.validate_python({**header, "name": name})

    def info(self, name: str) -> CatalogInfo:
        """A catalog's size, and its version, which covers its corrections. Reads no rows."""
        info = self._rows_info(name)
        return replace(info, version=self.corrections.load(name).version_with(info.version))

    def infos(self) -> list[CatalogInfo]:
        """Every catalog. One that cannot be read is listed with the reason."""
        found = []
        for name in self.names():
            try:
                found.append(self.info(name))
            except MetierError as error:
                if error.code != "unknown_catalog":  # which was removed just now
                    notice = Notice(code=error.code, detail=error.detail)
                    found.append(CatalogInfo(name, "", [], Counts(0, 0, 0), error=notice))
        return found

    def load(self, name: str, file: Path | None = None) -> Catalog:
        """Reads a whole catalog without its corrections, or an earlier version from its `file`."""
        if name == builtin.NAME:
            return builtin.load()
        with self._open(name, file) as (header, found):
            if header["content"] == "rows":
                return rows.as_catalog(name, header["version"], map(records.as_row, found))
            return records.as_entries(name, header["version"], found)

    def rows(self, name: str) -> tuple[str, list[Row] | None]:
        """The version of the rows alone, and the rows if the catalog is made of a user's."""
        if name == builtin.NAME:
            return builtin.version(), None
        with self._open(name) as (header, found):
            is_rows = header["content"] == "rows"
            return header["version"], list(map(records.as_row, found)) if is_rows else None

    def lines(self, name: str) -> list[bytes]:
        """A catalog's stored lines, unread. The caller is within `writing`."""
        return self._path(name).read_bytes().splitlines()[1:]

    # Earlier versions

    def _versions_folder(self, name: str) -> Path:
        return self._folder / "versions" / self._path(name).stem

    def _earlier_files(self, name: str) -> list[Path]:
        """The newest first. They are numbered in the order in which they were replaced."""
        files = self._versions_folder(name).glob("*.jsonl")
        numbered = (path for path in files if path.stem.isdecimal())
        return sorted(numbered, key=lambda path: -int(path.stem))

    def _saved(self, name: str) -> dict[str, tuple[Path, CatalogInfo, float]]:
        """Each readable version's file, size and time, by its rows' version. The newest first."""
        found: dict[str, tuple[Path, CatalogInfo, float]] = {}
        for path in [self._path(name), *self._earlier_files(name)]:
            with suppress(MetierError, *ABSENT):
                info = self._rows_info(name, path)
                found.setdefault(info.version, (path, info, path.stat().st_mtime))
        return found

    def versions(self, name: str) -> list[SavedVersion]:
        """The current version, then the earlier ones, each as it would be once it is restored."""
        self.check_exists(name)
        if name == builtin.NAME:
            info = self.info(name)
            return [SavedVersion(info.version, True, None, info.languages, info.counts)]
        corrections = self.corrections.load(name)
        return [
            SavedVersion(
                version=corrections.version_with(version),
                current=path == self._path(name),
                saved_at=datetime.fromtimestamp(time, UTC).isoformat(timespec="seconds"),
                languages=info.languages,
                counts=info.counts,
            )
            for version, (path, info, time) in self._saved(name).items()
        ]

    def file_of(self, name: str, version: str) -> Path:
        """Where the rows of a version are stored, whichever corrections it had."""
        if not (saved := self._saved(name).get(rows_version(version))):
            detail = (
                f"{name!r} has no version {version[:60]!r}. `metier catalog versions` and "
                f"GET /catalogs/{name}/versions list those that are kept."
            )
            raise MetierError("unknown_version", detail, status=404, field="version")
        return saved[0]

    @contextmanager
    def _keeping_current(self, name: str) -> Iterator[None]:
        """Makes the file that the block replaces an earlier version, and drops the oldest."""
        if self._path(name).is_file():
            last = max((int(path.stem) for path in self._earlier_files(name)), default=0)
            _link(self._path(name), self._versions_folder(name) / f"{last + 1}.jsonl")
        yield
        # The change is made, so a failure from here on only leaves a file too many.
        with suppress(OSError):
            self._drop_old_versions(name)

    def _drop_old_versions(self, name: str) -> None:
        """Keeps each version once. A file that cannot be read may still be mended, and stays."""
        seen, kept = {self._rows_info(name).version}, 0
        for path in self._earlier_files(name):
            version = path.name
            with suppress(MetierError):
                version = self._rows_info(name, path).version
            kept += version not in seen
            if version in seen or kept > EARLIER_VERSIONS:
                path.unlink()
            seen.add(version)

    # Changes

    @contextmanager
    def locked(self, name: str, expected: Precondition = UNCONDITIONAL) -> Iterator[bool]:
        """Keeps other writers of this catalog out, in every process. Gives whether it exists."""
        try:
            path = self._path(name)
            (self._folder / ".locks").mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".locks" / name, timeout=LOCK_TIMEOUT_S):
                remove_drafts(path)
                exists = name == builtin.NAME or path.exists()
                if expected != UNCONDITIONAL:
                    expected.check(self.info(name).version if exists else None)
                yield exists
        except Timeout:
            detail = f"Another process is changing the catalog {name!r}. Try again later."
            raise MetierError("busy", detail, status=409, field="name") from None
        except OSError as error:
            detail = f"Cannot write in METIER_HOME: {error.strerror}. The catalog is unchanged."
            raise MetierError("storage_failed", detail, status=507) from error

    def writing(
        self, name: str, expected: Precondition = UNCONDITIONAL
    ) -> AbstractContextManager[bool]:
        """As `locked`, for a change to the rows, which `builtin` does not take."""
        if name == builtin.NAME:
            detail = "`builtin` cannot be replaced or removed. Choose another name."
            raise MetierError("read_only_catalog", detail, status=403, field="name")
        return self.locked(name, expected)

    def write(self, catalog: Catalog, lines: Sequence[bytes]) -> None:
        """Replaces a catalog's rows. The caller is within `writing`."""
        content = "rows" if catalog.kind == "user" else "entries"
        info = {key: value for key, value in asdict(catalog.info()).items() if key in _HEADER_INFO}
        with self._keeping_current(catalog.name):
            records.write(self._path(catalog.name), content, lines, **info)

    def restore(self, name: str, file: Path) -> None:
        """Makes an earlier version's file the current one. The caller is within `writing`."""
        with self._keeping_current(name):
            _link(file, self._path(name))

    def remove(self, name: str) -> None:
        """Removes all that is stored about a catalog. The caller is within `writing`."""
        self.check_exists(name)
        # The rows go last, so that a kill leaves nothing that a later catalog would inherit.
        self.corrections.write(name, [])
        with suppress(FileNotFoundError):
            shutil.rmtree(self._versions_folder(name))
        self._path(name).unlink()
        shutil.rmtree(self.cache_folder(name), ignore_errors=True)
