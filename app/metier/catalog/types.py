"""What a catalog holds, whatever its source."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from metier import results
from metier.results import CatalogInfo, Codes, Counts, SkillType
from metier.text.forms import PlainForm, plain_form
from metier.text.languages import ENGLISH

# `builtin` ships with Metier, `esco` is imported whole, and `user` is made of a user's rows.
Kind = Literal["builtin", "esco", "user"]


def pick_language(labels: Mapping[str, object], wanted: str) -> str:
    """The language asked for where there is a label in it, else English, else the first."""
    if wanted in labels:
        return wanted
    return ENGLISH if ENGLISH in labels else next(iter(labels))


def title_id(occupation_id: str, language: str, text: str) -> str:
    """An id that stays the same when other titles come and go."""
    return f"{occupation_id}:{language}:{hashlib.sha256(text.encode()).hexdigest()[:8]}"


@dataclass(slots=True)
class Title:
    """One name of a job in one language."""

    id: str
    # One wording, or its masculine and feminine form.
    forms: tuple[str, ...]
    language: str
    occupation_id: str | None = None
    # The title also names another occupation, which wins an exact match.
    ambiguous: bool = False
    metadata: dict[str, Any] | None = None
    # What `plain_forms` gives, where that is known. It spares each start several passes over the
    # built-in titles, and would double the memory of a large catalog.
    known_plain_forms: tuple[PlainForm, ...] = field(default=(), compare=False)

    def plain_forms(self) -> tuple[PlainForm, ...]:
        """Each form as the models read it."""
        return self.known_plain_forms or tuple(plain_form(f, self.language) for f in self.forms)


@dataclass(slots=True)
class Occupation:
    """A kind of job, with its label in each language. In a user's catalog, a role."""

    id: str
    labels: dict[str, str]
    isco08: str | None = None
    esco_uri: str | None = None
    about: str = ""
    # Skill ids, the most telling first where the source ranks them.
    essential: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    codes: Codes = field(default=Codes())
    # The other columns of a role.
    metadata: dict[str, Any] | None = None

    @property
    def onet_soc(self) -> str | None:
        """Its code in O*NET-SOC 2019."""
        return self.codes.onet_soc

    @property
    def kldb2010(self) -> str | None:
        """Its code in KldB 2010, at the job's usual level."""
        return self.codes.kldb2010

    def label(self, language: str) -> str:
        """Its label in this language, if it has one."""
        return self.labels[pick_language(self.labels, language)]

    def as_result(self, language: str) -> results.Occupation:
        """The occupation as a reply shows it."""
        return results.Occupation(
            id=self.id,
            label=self.label(language),
            isco08=self.isco08,
            esco_uri=self.esco_uri,
            codes=self.codes,
            metadata=self.metadata and dict(self.metadata),
        )


@dataclass(slots=True)
class Skill:
    """Something that a job needs: a task, knowledge, a tool, a licence or an ability."""

    id: str
    # Per language: the label, then its aliases.
    names: dict[str, list[str]]
    type: SkillType | None = None
    esco_uri: str | None = None
    # Names that are everyday words too, such as "Go".
    ambiguous: tuple[str, ...] = ()
    metadata: dict[str, Any] | None = None


@dataclass
class Catalog:
    """One version of a catalog, as data."""

    name: str
    version: str
    kind: Kind
    titles: list[Title] = field(default_factory=list)
    occupations: list[Occupation] = field(default_factory=list)
    skills: list[Skill] = field(default_factory=list)

    @property
    def reference(self) -> str:
        """How a reply names it, and how a request asks for just this version."""
        return f"{self.name}@{self.version}"

    def borrows(self, part: Literal["occupations", "skills", "links"]) -> bool:
        """Whether another catalog supplies this part. `links` lead from occupations to skills.

        A user's catalog borrows from the default catalog, and that or ESCO from `builtin`.
        """
        if part == "links":
            return not any(one.essential or one.optional for one in self.occupations)
        return not (self.occupations if part == "occupations" else self.skills)

    def info(self) -> CatalogInfo:
        """Its version, size and searchable languages, without what it borrows."""
        languages = {title.language for title in self.titles}
        languages.update(language for skill in self.skills for language in skill.names)
        counts = Counts(
            titles=len(self.titles), occupations=len(self.occupations), skills=len(self.skills)
        )
        return CatalogInfo(
            name=self.name, version=self.version, languages=sorted(languages), counts=counts
        )
