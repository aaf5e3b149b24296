"""Requests and replies for browsing a catalog's occupations."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from metier.schemas.base import CatalogVersion, Mode, Request, about
from metier.schemas.skills import LinkedSkill
from metier.schemas.titles import Occupation

# The replies, which `metier.results` makes public.
__all__ = ["IscoGroup", "OccupationDetails", "OccupationTitle", "Occupations"]


class OccupationOptions(Request):
    """Whose occupations are shown, and in which language."""

    catalog: str | None = None
    """The catalog's name; by default `builtin`."""
    language: str | None = None
    """The language of the labels; by default English."""
    mode: Mode = "accurate"
    """The mode that searches, and that finds the codes of ESCO's occupations and of your roles."""


class OccupationSearch(OccupationOptions):
    """Asks for one page of a catalog's occupations."""

    q: str | None = None
    """A title or its beginning, an id, or the beginning of a code. Without it, all are listed."""
    offset: Annotated[int, Field(ge=0, le=10**9, strict=False)] = 0
    """How many to skip."""
    limit: Annotated[int, Field(ge=1, le=1000, strict=False)] = 50
    """How many you want."""


class OccupationRequest(OccupationOptions):
    """Asks for one occupation."""

    id: str


@dataclass
class Occupations:
    """One page of occupations."""

    occupations: list[Occupation]
    total: Annotated[int, about("On all pages together.")]
    offset: int
    catalog: CatalogVersion


@dataclass
class IscoGroup:
    """A group of ISCO-08, with its official name."""

    code: str
    label: str


@dataclass
class OccupationTitle:
    """One form of a title. The masculine and the feminine form share an id."""

    id: str
    title: str
    language: str


@dataclass
class OccupationDetails(Occupation):
    """All that a catalog knows of an occupation."""

    description: Annotated[str | None, about("In the catalog's first language.")]
    isco_groups: Annotated[list[IscoGroup], about("From the major group to the unit group.")]
    titles: Annotated[list[OccupationTitle], about("In `language` if you gave one, else all.")]
    skills: Annotated[list[LinkedSkill], about("For your role, those of its built-in occupation.")]
    catalog: CatalogVersion
