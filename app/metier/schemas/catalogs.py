"""Requests and replies about catalogs."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import (
    Field,
)

from metier.errors import MetierError
from metier.schemas.base import FAIL_FAST, Id, Notice, Request, about

# The replies, which `metier.results` makes public.
__all__ = ["CatalogInfo", "CatalogRows", "Catalogs", "Counts"]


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


CATALOG_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def check_name(name: str) -> None:
    """Refuses a name that a catalog cannot have. A valid one is safe as a file's name."""
    if not CATALOG_NAME.fullmatch(name):
        detail = (
            "A catalog's name has 1 to 64 of a-z, 0-9, _ and -, and starts with a letter or digit."
        )
        raise MetierError("bad_name", detail, field="catalog")
