"""A catalog's corrections as data, and their files. docs/catalogs.md describes the format."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import orjson
from pydantic import TypeAdapter

from metier.catalog import records
from metier.catalog.records import ABSENT, Stamp
from metier.runtime.files import remove_drafts
from metier.schemas.blank import is_invisible
from metier.schemas.catalogs import check_name

# In a catalog's version, this parts the hash of its rows from that of its corrections.
_SEPARATOR = "."
_HASH_CHARS = 8


def plain(text: str | None) -> str:
    """A text without differences of case, spacing and Unicode form."""
    words = unicodedata.normalize("NFKC", text or "").casefold().split()
    joined = " ".join(words)
    return (
        joined
        if joined.isascii()
        else "".join(c for c in joined if c == " " or not is_invisible(c))
    )


@dataclass(frozen=True, slots=True)
class Entry:
    """One correction: a title's right occupation, or None if it has none of the catalog's."""

    title: str
    context: str | None
    occupation_id: str | None

    @property
    def key(self) -> tuple[str, str]:
        """What no two corrections of a catalog share."""
        return plain(self.title), plain(self.context)


@dataclass(frozen=True, eq=False)
class Corrections:
    """All the corrections of a catalog at one time, the oldest first."""

    entries: Sequence[Entry]
    digest: str

    def version_with(self, of_rows: str) -> str:
        """The catalog's version, given that of its rows. Without corrections they are the same."""
        return f"{of_rows}{_SEPARATOR}{self.digest}" if self.entries else of_rows


NO_CORRECTIONS = Corrections(entries=(), digest="")
_ENTRIES = TypeAdapter(list[Entry])


def rows_version(version: str) -> str:
    """The part of a version, an ETag or a `name@version` that stands for the rows."""
    return version.strip().strip('"').rpartition("@")[2].partition(_SEPARATOR)[0]


class CorrectionStore:
    """One file for each catalog that has corrections. A file is read once, until it is replaced."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[str, tuple[Stamp, Corrections]] = {}

    def _path(self, name: str) -> Path:
        check_name(name)
        return self._folder / f"{name}.jsonl"

    def _read(self, name: str) -> Corrections:
        if_damaged = (
            f"catalogs/corrections/{name}.jsonl in METIER_HOME is damaged. "
            "Put its backup in its place, or move it away."
        )
        with records.reading(self._path(name), name, if_damaged) as (_, found):
            entries = _ENTRIES.validate_python(list(found))
            if not all(entry.title.strip() for entry in entries):
                raise ValueError("a correction lacks its title")
        digest = records.version_of(map(orjson.dumps, entries))[:_HASH_CHARS]
        return Corrections(entries=entries, digest=digest)

    def load(self, name: str) -> Corrections:
        """A catalog's corrections, also those that another process has just saved."""
        try:
            # The stamp is read first: a file that is replaced meanwhile is then read again.
            stamp, loaded = records.stamp(self._path(name)), self._loaded.get(name)
            if loaded is None or loaded[0] != stamp:
                loaded = self._loaded[name] = stamp, self._read(name)
        except ABSENT:
            self._loaded.pop(name, None)
            return NO_CORRECTIONS
        return loaded[1]

    def write(self, name: str, entries: Sequence[Entry]) -> None:
        """Replaces a catalog's corrections. The caller is within `Store.locked`."""
        path = self._path(name)
        remove_drafts(path)
        if entries:
            records.write(path, "corrections", [orjson.dumps(entry) for entry in entries])
        else:
            path.unlink(missing_ok=True)
        self._loaded.pop(name, None)
