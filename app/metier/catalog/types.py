"""What a catalog holds, whatever its source."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from metier import results
from metier.results import CatalogInfo, Counts, SkillType

FALLBACK_LANGUAGE = "en"


def pick_language(labels: Mapping[str, object], wanted: str) -> str:
    """The language asked for where there is a label in it, else English, else the first."""
    if wanted in labels:
        return wanted
    return FALLBACK_LANGUAGE if FALLBACK_LANGUAGE in labels else next(iter(labels))


def title_id(occupation_id: str, language: str, text: str) -> str:
    """An id that stays the same when other titles come and go."""
    return f"{occupation_id}:{language}:{hashlib.sha256(text.encode()).hexdigest()[:8]}"


@dataclass(slots=True)
class Title:
    id: str
    # One wording, or its masculine and feminine form.
    forms: tuple[str, ...]
    language: str
    occupation_id: str | None = None
    # The title also names another occupation, which wins an exact match.
    ambiguous: bool = False
    metadata: dict[str, Any] | None = None


@dataclass(slots=True)
class Occupation:
    id: str
    labels: dict[str, str]
    isco08: str | None = None
    esco_uri: str | None = None
    about: str = ""
    # Skill ids, the most telling first where the source ranks them.
    essential: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()

    def shown(self, language: str) -> results.Occupation:
        label = self.labels[pick_language(self.labels, language)]
        return results.Occupation(self.id, label, self.isco08, self.esco_uri)


@dataclass(slots=True)
class Skill:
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
    name: str
    version: str
    titles: list[Title] = field(default_factory=list)
    occupations: list[Occupation] = field(default_factory=list)
    skills: list[Skill] = field(default_factory=list)
    # Made of a user's rows, and so neither `builtin` nor ESCO.
    is_users: bool = False

    @property
    def reference(self) -> str:
        return f"{self.name}@{self.version}"

    def info(self) -> CatalogInfo:
        languages = {title.language for title in self.titles}
        languages.update(language for skill in self.skills for language in skill.names)
        counts = Counts(len(self.titles), len(self.occupations), len(self.skills))
        return CatalogInfo(self.name, self.version, sorted(languages), counts)
