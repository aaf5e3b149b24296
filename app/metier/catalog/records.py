"""The JSON Lines files in which catalogs are stored. docs/catalogs.md describes the format."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson
from pydantic import TypeAdapter

from metier.catalog.rows import Row
from metier.catalog.types import Catalog, Occupation, Skill, Title
from metier.errors import MetierError
from metier.runtime.files import atomic_path

FORMAT = 1
# What format 1 keeps of an entry. An occupation's other codes are worked out when it is indexed.
_STORED_FIELDS = {
    "title": ("id", "forms", "language", "occupation_id", "ambiguous", "metadata"),
    "occupation": ("id", "labels", "isco08", "esco_uri", "about", "essential", "optional"),
    "skill": ("id", "names", "type", "esco_uri", "ambiguous", "metadata"),
}

Record = dict[str, Any]
# Changes whenever a file is replaced.
Stamp = tuple[int, int, int]
# What the system raises for a file that does not exist.
ABSENT = (FileNotFoundError, NotADirectoryError)


def stamp(path: Path) -> Stamp:
    """Tells whether a file has changed, without reading it."""
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


@contextmanager
def reading(path: Path, name: str, if_damaged: str) -> Iterator[tuple[Record, Iterator[Record]]]:
    """A file's header and records, which are of one version since a file is never changed.

    `name` is its catalog's. `if_damaged` is the message where the block cannot make sense of them.
    """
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
    except (ValueError, KeyError, TypeError, IsADirectoryError) as error:
        raise MetierError("damaged_catalog", if_damaged, status=503) from error


def write(path: Path, content: str, lines: Sequence[bytes], **more_header: Any) -> None:
    """Replaces a file whole. `content` says what kind of records the `lines` are."""
    header = {"format": FORMAT, "content": content, "lines": len(lines), **more_header}
    with atomic_path(path) as draft, draft.open("wb") as file:
        file.write(orjson.dumps(header) + b"\n")
        file.writelines(line + b"\n" for line in lines)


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


def as_row(record: Record) -> Row:
    """Raises `ValueError` or `KeyError` for a line that an edit by hand has broken."""
    row = Row(record["row"], record["cells"], record["language"])
    texts = (row.cells["id"], row.cells[row.kind], row.language)
    if row.kind not in ("title", "skill") or not all(type(t) is str and t.strip() for t in texts):
        raise ValueError("a row lacks its id, text or language")
    return row


def as_entries(name: str, version: str, records: Iterable[Record]) -> Catalog:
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
