"""Catalogs on disk, one JSON Lines file each. docs/catalogs.md describes the format."""

import hashlib
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import orjson
from filelock import FileLock

from metier.catalog import builtin, rows
from metier.catalog.rows import Row
from metier.catalog.types import Catalog, Occupation, Skill, Title
from metier.errors import MetierError
from metier.results import CatalogInfo, Counts
from metier.runtime.files import atomic_path, remove_drafts

FORMAT = 1
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")

Record = dict[str, Any]
# Changes whenever a file is replaced.
Stamp = tuple[int, int, int]


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        detail = (
            "A catalog's name has 1 to 64 of a-z, 0-9, _ and -, and starts with a letter or digit."
        )
        raise MetierError("bad_name", detail, field="catalog")


def row_lines(given: Iterable[Row]) -> list[bytes]:
    return [orjson.dumps({"row": r.kind, "language": r.language, "cells": r.cells}) for r in given]


def entry_lines(catalog: Catalog) -> list[bytes]:
    """For a catalog with links, such as ESCO."""
    parts = {"title": catalog.titles, "occupation": catalog.occupations, "skill": catalog.skills}
    return [orjson.dumps({kind: entry}) for kind, entries in parts.items() for entry in entries]  # type: ignore[attr-defined]


def version_of(lines: Iterable[bytes]) -> str:
    total = hashlib.sha256()
    for line in lines:
        total.update(line)
    return total.hexdigest()[:12]


def _row(record: Record) -> Row:
    return Row(record["row"], record["cells"], record["language"])


def _entries(name: str, version: str, records: Iterable[Record]) -> Catalog:
    def frozen(fields: Record) -> Record:
        return {key: tuple(v) if isinstance(v, list) else v for key, v in fields.items()}

    catalog = Catalog(name, version)
    for record in records:
        if "title" in record:
            catalog.titles.append(Title(**frozen(record["title"])))
        elif "occupation" in record:
            catalog.occupations.append(Occupation(**frozen(record["occupation"])))
        else:
            catalog.skills.append(Skill(**frozen(record["skill"])))
    return catalog


class Store:
    def __init__(self, home: Path) -> None:
        self._folder = home / "catalogs"
        self._cache = home / "cache"

    def _path(self, name: str) -> Path:
        check_name(name)
        return self._folder / f"{name}.jsonl"

    def cache_folder(self, name: str) -> Path:
        return self._cache / self._path(name).stem

    def names(self) -> list[str]:
        stored = (path.stem for path in self._folder.glob("*.jsonl"))
        return [builtin.NAME, *sorted(filter(_NAME.fullmatch, set(stored) - {builtin.NAME}))]

    def _unknown(self, name: str) -> MetierError:
        fix = "Run `metier catalog pull esco`." if name == "esco" else "GET /catalogs lists them."
        detail = f"There is no catalog {name!r}. {fix}"
        return MetierError("unknown_catalog", detail, status=404, field="catalog")

    def stamp(self, name: str) -> Stamp:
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
        except (ValueError, KeyError, TypeError) as error:
            detail = (
                f"catalogs/{path.name} in METIER_HOME is damaged. Restore it, or import it again."
            )
            raise MetierError("damaged_catalog", detail, status=503) from error

    def info(self, name: str) -> CatalogInfo:
        if name == builtin.NAME:
            return builtin.load().info()
        with self._open(name) as (header, _):
            return CatalogInfo(
                name, header["version"], header["languages"], Counts(**header["counts"])
            )

    def infos(self) -> list[CatalogInfo]:
        """One that cannot be read hides no other; using it says what is wrong."""
        found = []
        for name in self.names():
            with suppress(MetierError):
                found.append(self.info(name))
        return found

    def load(self, name: str) -> Catalog:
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
            return header["version"], list(map(_row, records)) if header[
                "content"
            ] == "rows" else None

    @contextmanager
    def writing(self, name: str) -> Iterator[None]:
        """Keeps other writers of this catalog out, in every process."""
        if name == builtin.NAME:
            detail = "`builtin` cannot be replaced or removed. Choose another name."
            raise MetierError("read_only_catalog", detail, status=403, field="name")
        try:
            path = self._path(name)
            (self._folder / ".locks").mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".locks" / name):
                remove_drafts(path)
                yield
        except OSError as error:
            detail = f"Cannot write in METIER_HOME: {error.strerror}. The catalog is unchanged."
            raise MetierError("storage_failed", detail, status=507) from error

    def write(self, catalog: Catalog, lines: Sequence[bytes]) -> None:
        header = {
            "format": FORMAT,
            "content": "rows" if catalog.is_users else "entries",
            "lines": len(lines),
        }
        header |= {key: value for key, value in asdict(catalog.info()).items() if key != "name"}
        with atomic_path(self._path(catalog.name)) as path, path.open("wb") as file:
            file.write(orjson.dumps(header) + b"\n")
            file.writelines(line + b"\n" for line in lines)

    def remove(self, name: str) -> None:
        self.stamp(name)
        self._path(name).unlink()
        shutil.rmtree(self.cache_folder(name), ignore_errors=True)
