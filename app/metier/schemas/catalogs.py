"""Requests and replies about catalogs."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from metier.errors import MetierError
from metier.schemas.base import FAIL_FAST, CatalogVersion, Id, Notice, Request, about

# The replies, which `metier.results` makes public.
__all__ = [
    "CatalogInfo",
    "CatalogRows",
    "CatalogVersions",
    "Catalogs",
    "Correction",
    "Corrections",
    "Counts",
    "SavedVersion",
]


class CatalogContent(Request):
    """All the rows of a catalog."""

    titles: Annotated[list[dict[str, Any]], FAIL_FAST] = Field(default_factory=list)
    """Rows with `id` and `title`, and optionally `language`, `occupation_id` and
    `occupation_label`. Other fields come back under `metadata`."""
    skills: Annotated[list[dict[str, Any]], FAIL_FAST] = Field(default_factory=list)
    """Rows with `id` and `skill`, and optionally `aliases`, `language`, `type` and `esco_uri`."""


class CatalogChange(Request):
    """Rows to add to a catalog and to remove from it."""

    upsert: Annotated[list[dict[str, Any]], FAIL_FAST] = Field(default_factory=list)
    """Title or skill rows to add. Each replaces the whole row that has its id."""
    delete: Annotated[list[Id], FAIL_FAST] = Field(default_factory=list)
    """Ids of rows to remove. Where a title and a skill share an id, this means the title."""
    delete_skills: Annotated[list[Id], FAIL_FAST] = Field(default_factory=list)
    """Ids of skills to remove."""


class ImportOptions(Request):
    """What the columns of an imported file mean, where their headings do not say it."""

    id_column: str | None = None
    title_column: str | None = None
    roles: bool = False
    """Each row is a role of its own."""
    number_rows: bool = False
    """The file has no ids, so the rows get numbers."""


class RestoreRequest(Request):
    """Asks to make an earlier version current again."""

    version: Annotated[str, Field(min_length=1, max_length=200)]
    """One of those that `GET /catalogs/{name}/versions` lists."""


class CorrectedTitle(Request):
    """Names a correction."""

    title: str
    context: str | None = None
    """Without it, the correction holds in every context."""


class NewCorrection(CorrectedTitle):
    """A title with its right occupation."""

    occupation_id: Id | None
    """Null means none of the catalog's."""


class CorrectionsChange(Request):
    """Corrections to save and to remove."""

    upsert: Annotated[list[NewCorrection], FAIL_FAST] = Field(default_factory=list)
    """Each has a `title`, the right `occupation_id` or null for none, and optionally the `context`
    in which alone it holds. It replaces the one with that title and context."""
    delete: Annotated[list[CorrectedTitle], FAIL_FAST] = Field(default_factory=list)
    """The `title`, and the `context` if it has one, of each correction to remove."""


class SheetColumns(Request):
    """Where a sheet has its titles and their contexts. An enriched sheet shows that by itself."""

    column: str | None = None
    context_columns: list[str] = Field(default_factory=list)
    no_context: bool = False
    """Take the titles without any context."""


@dataclass
class Counts:
    """The size of a catalog."""

    titles: int
    occupations: int
    skills: int


@dataclass
class CatalogInfo:
    """A catalog's version, languages and size."""

    name: str
    version: str
    languages: list[str]
    counts: Counts
    error: Annotated[Notice | None, about("Why its file cannot be read, if so.")] = None


@dataclass
class Catalogs:
    """Every catalog."""

    catalogs: list[CatalogInfo]


@dataclass
class CatalogRows:
    """Rows as they went in, in the shape that `PUT` takes."""

    titles: list[dict[str, Any]]
    skills: list[dict[str, Any]]


@dataclass
class SavedVersion:
    """A version of a catalog's rows that is kept."""

    version: Annotated[str, about("The catalog's version with these rows and today's corrections.")]
    current: bool
    saved_at: Annotated[str | None, about("When the rows were stored, in ISO 8601.")]
    languages: list[str]
    counts: Counts


@dataclass
class CatalogVersions:
    """The current version, then up to five earlier ones, the newest first."""

    versions: list[SavedVersion]


@dataclass
class Correction:
    """A title's right occupation, as a person gave it."""

    title: str
    context: Annotated[str | None, about("Null if it holds in every context.")]
    occupation_id: Annotated[str | None, about("Null means none of the catalog's.")]
    occupation_label: str | None
    missing: Annotated[bool, about("Its occupation has left the catalog, so it has no effect.")]


@dataclass
class Corrections:
    """All the corrections of a catalog, the oldest first."""

    corrections: list[Correction]
    catalog: CatalogVersion


CATALOG_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def check_name(name: str) -> None:
    """Refuses a name that a catalog cannot have. A valid one is safe as a file's name."""
    if not CATALOG_NAME.fullmatch(name):
        detail = (
            "A catalog's name has 1 to 64 of a-z, 0-9, _ and -, and starts with a letter or digit."
        )
        raise MetierError("bad_name", detail, field="catalog")
