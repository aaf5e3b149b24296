"""Catalogs on disk, one JSON Lines file each. docs/catalogs.md describes the format."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import orjson
from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from metier.catalog import builtin, rows
from metier.catalog.rows import Row
from metier.catalog.types import Catalog, Occupation, Skill, Title
from metier.errors import MetierError
from metier.results import CatalogInfo, Counts, Notice
from metier.runtime.files import atomic_path, remove_drafts
from metier.schemas.catalogs import CATALOG_NAME, check_name

FORMAT = 1
# A writer waits this long for another: about as long as 100,000 titles take to index.
LOCK_TIMEOUT_S = 300
# What format 1 keeps of an entry. An occupation's other codes are worked out when it is indexed.
_STORED_FIELDS = {
    "title": ("id", "forms", "language", "occupation_id", "ambiguous", "metadata"),
    "occupation": ("id", "labels", "isco08", "esco_uri", "about", "essential", "optional"),
    "skill": ("id", "names", "type", "esco_uri", "ambiguous", "metadata"),
}
_HEADER_INFO = ("version", "languages", "counts")
_INFO = TypeAdapter(CatalogInfo)

Record = dict[str, Any]
# Changes whenever a file is replaced.
Stamp = tuple[int, int, int]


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


def row_lines(given: Iterable[Row]) -> list[bytes]:
    """The stored lines of a user's rows."""
    return [orjson.dumps({"row": r.kind, "language": r.language, "cells": r.cells}) for r in given]


def entry_lines(catalog: Catalog) -> list[bytes]:
    """The stored lines of a catalog with links, such as ESCO."""
    parts = {"title": catalog.titles, "occupation": catalog.occupations, "skill": catalog.skills}
    return [
        orjson.dumps({kind: {name: getattr(entry, name) for name in _STORED_FIELDS[kind]}})
        for kind, entries in parts.items()
        for entry in entries  # type: ignore[attr-defined]
    ]


def version_of(lines: Iterable[bytes]) -> str:
    """A catalog's version, which is a hash of its stored lines."""
    total = hashlib.sha256()
    for line in lines:
        total.update(line)
    return total.hexdigest()[:12]


def _row(record: Record) -> Row:
    """Raises `ValueError` or `KeyError` for a line that an edit by hand has broken."""
    row = Row(record["row"], record["cells"], record["language"])
    texts = (row.cells["id"], row.cells[row.kind], row.language)
    if row.kind not in ("title", "skill") or not all(type(t) is str and t.strip() for t in texts):
        raise ValueError("a row lacks its id, text or language")
    return row


def _entries(name: str, version: str, records: Iterable[Record]) -> Catalog:
    """Raises `ValueError` or `KeyError` where an edit by hand has broken an entry or a link."""
    parts: dict[str, list[Record]] = {"title": [], "occupation": [], "skill": []}
    for record in records:
        (kind,) = record
        parts[kind].append(record[kind])
    catalog = Catalog(
        name,
        version,
        "esco",
        titles=TypeAdapter(list[Title]).validate_python(parts["title"]),
        occupations=TypeAdapter(list[Occupation]).validate_python(parts["occupation"]),
        skills=TypeAdapter(list[Skill]).validate_python(parts["skill"]),
    )
    skills = {skill.id for skill in catalog.skills if skill.names and all(skill.names.values())}
    sound = {
        o.id for o in catalog.occupations if o.labels and {*o.essential, *o.optional} <= skills
    }
    titled = {title.occupation_id if title.forms else None for title in catalog.titles}
    if (
        len(skills) < len(catalog.skills)
        or len(sound) < len(catalog.occupations)
        or titled != sound
    ):
        raise ValueError("an entry is incomplete, or a link leads nowhere")
    return catalog


class Store:
    """The catalogs of one home. A file is only ever replaced whole, so readers need no lock."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "catalogs"
        self._cache = home / "cache"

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
        """Tells whether a catalog has changed, without reading it."""
        if name == builtin.NAME:
            return 0, 0, 0
        try:
            status = self._path(name).stat()
        except (FileNotFoundError, NotADirectoryError):
            raise self._unknown(name) from None
        return status.st_ino, status.st_mtime_ns, status.st_size

    @contextmanager
    def _open(self, name: str) -> Iterator[tuple[Record, Iterator[Record]]]:
        """The header and the records, which are of one version since a file is never changed."""
        path = self._path(name)
        try:
            with path.open("rb") as file:
                header = orjson.loads(file.readline())
                if header["format"] > FORMAT:
                    detail = f"A newer Metier stored the catalog {name!r}. Upgrade to open it."
                    raise MetierError("newer_format", detail, status=503)

                def records() -> Iterator[Record]:
                    count = 0
                    for line in file:
                        count += 1
                        yield orjson.loads(line)
                    if count != header["lines"]:
                        raise ValueError("the file was cut")

                yield header, records()
        except (FileNotFoundError, NotADirectoryError):
            raise self._unknown(name) from None
        except (ValueError, KeyError, TypeError, IsADirectoryError) as error:
            detail = (
                f"catalogs/{path.name} in METIER_HOME is damaged. Restore it, or import it again."
            )
            raise MetierError("damaged_catalog", detail, status=503) from error

    def check_exists(self, name: str) -> None:
        """Refuses a name under which nothing is stored."""
        self.stamp(name)

    def info(self, name: str) -> CatalogInfo:
        """A catalog's version and size, from its first line alone."""
        if name == builtin.NAME:
            return builtin.load().info()
        with self._open(name) as (header, _):
            return _INFO.validate_python({**header, "name": name})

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

    def load(self, name: str) -> Catalog:
        """Reads a whole catalog."""
        if name == builtin.NAME:
            return builtin.load()
        with self._open(name) as (header, records):
            if header["content"] == "rows":
                return rows.as_catalog(name, header["version"], map(_row, records))
            return _entries(name, header["version"], records)

    def rows(self, name: str) -> tuple[str, list[Row] | None]:
        """The version, and the rows if the catalog is made of a user's."""
        if name == builtin.NAME:
            return builtin.version(), None
        with self._open(name) as (header, records):
            is_rows = header["content"] == "rows"
            return header["version"], list(map(_row, records)) if is_rows else None

    @contextmanager
    def writing(self, name: str, expected: Precondition = UNCONDITIONAL) -> Iterator[bool]:
        """Keeps other writers of this catalog out, in every process. Gives whether it exists."""
        if name == builtin.NAME:
            detail = "`builtin` cannot be replaced or removed. Choose another name."
            raise MetierError("read_only_catalog", detail, status=403, field="name")
        try:
            path = self._path(name)
            (self._folder / ".locks").mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".locks" / name, timeout=LOCK_TIMEOUT_S):
                remove_drafts(path)
                if expected != UNCONDITIONAL:
                    expected.check(self.info(name).version if path.exists() else None)
                yield path.exists()
        except Timeout:
            detail = f"Another process is changing the catalog {name!r}. Try again later."
            raise MetierError("busy", detail, status=409, field="name") from None
        except OSError as error:
            detail = f"Cannot write in METIER_HOME: {error.strerror}. The catalog is unchanged."
            raise MetierError("storage_failed", detail, status=507) from error

    def write(self, catalog: Catalog, lines: Sequence[bytes]) -> None:
        """Replaces a catalog's file. The caller is within `writing`."""
        header = {
            "format": FORMAT,
            "content": "rows" if catalog.kind == "user" else "entries",
            "lines": len(lines),
        }
        header |= {
            key: value for key, value in asdict(catalog.info()).items() if key in _HEADER_INFO
        }
        with atomic_path(self._path(catalog.name)) as path, path.open("wb") as file:
            file.write(orjson.dumps(header) + b"\n")
            file.writelines(line + b"\n" for line in lines)

    def remove(self, name: str) -> None:
        """Removes a catalog and its vectors. The caller is within `writing`."""
        self.check_exists(name)
        self._path(name).unlink()
        shutil.rmtree(self.cache_folder(name), ignore_errors=True)
