"""Requests and replies about skills and careers."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, Tag

from metier.schemas.base import (
    FAIL_FAST,
    TEXT_OR_OBJECT,
    CatalogOptions,
    CatalogVersion,
    Id,
    Item,
    Metadata,
    Model,
    Request,
    Score,
    Text,
    about,
)
from metier.schemas.titles import (
    CodedOccupation,
    ManyTitles,
    Occupation,
    OneTitle,
    Query,
    RankingOptions,
    Rerank,
    batch_item,
)

# The replies, which `metier.results` makes public.
__all__ = [
    "LinkedSkill",
    "MatchedSkill",
    "OccupationsReply",
    "Reason",
    "Relation",
    "Skill",
    "SkillGap",
    "SkillName",
    "SkillType",
    "SkillsReply",
    "SuggestedOccupation",
]

SkillType = Literal["skill", "knowledge", "tool", "licence", "soft"]
Relation = Literal["essential", "optional", "inferred"]
OwnSkills = Annotated[
    Annotated[list[str], FAIL_FAST, Field(min_length=1), Tag("<object>")] | Text, TEXT_OR_OBJECT
]


class SkillCandidate(Request):
    """A skill of your own to rank."""

    id: Id
    labels: Annotated[list[str], FAIL_FAST, Field(min_length=1, max_length=200)]
    """The skill's name, then its other names."""
    esco_uri: str | None = None
    """Links the skill to the catalog's occupations."""


class SkillOptions(RankingOptions):
    """How skills are predicted."""

    top_k: Annotated[int, Field(ge=1)] = 20
    """How many skills you want."""
    candidates: (
        Annotated[
            list[Annotated[Text | Annotated[SkillCandidate, Tag("<object>")], TEXT_OR_OBJECT]],
            FAIL_FAST,
        ]
        | None
    ) = None
    """Rank these skills in place of the catalog's. A plain text's id is its position."""


class SkillsBatchRequest(SkillOptions, ManyTitles):
    """Asks for the skills that a job needs, for each item."""


class SkillsRequest(SkillOptions, OneTitle):
    """Asks for the skills that a job needs."""

    def as_batch(self) -> SkillsBatchRequest:
        """The same request as a batch of one."""
        item = batch_item(self.title, self.context)
        return self.copy_as(SkillsBatchRequest, titles=[item], context=None)


class OccupationsRequest(CatalogOptions):
    """Asks for the occupations that fit some skills."""

    skills: OwnSkills
    """What someone can do, in any wording: a list, or one text with commas."""
    top_k: Annotated[int, Field(ge=1)] = 10
    """How many occupations you want."""


class SkillGapRequest(CatalogOptions):
    """Asks what a move to a job takes, from another job or from some skills."""

    from_title: str | None = None
    """The job that someone has. Give this, `from_skills` or both."""
    from_skills: OwnSkills | None = None
    """What they can do, in any wording: a list, or one text with commas."""
    to_title: str
    """The job that they want."""
    top_k: Annotated[int, Field(ge=1)] = 25
    """How many of the new job's skills to compare."""


@dataclass
class Reason:
    """An occupation that needs a skill."""

    id: str
    label: str


@dataclass
class SkillName:
    """A skill of the catalog."""

    id: str
    label: str
    language: str
    type: SkillType | None
    esco_uri: str | None


@dataclass
class Skill(SkillName):
    """A skill that a job needs."""

    score: Score
    relation: Annotated[Relation, about("`inferred` where no likely occupation lists the skill.")]
    because: Annotated[list[Reason], about("The likely occupations that list the skill.")]
    metadata: Metadata


@dataclass
class SkillsReply(Item):
    """A title's occupation and skills, the most needed first."""

    query: Query
    occupation: CodedOccupation | None
    skills: list[Skill]
    rerank: Rerank
    model: Model
    catalog: CatalogVersion


@dataclass
class LinkedSkill(SkillName):
    """A skill that an occupation lists."""

    relation: Relation


@dataclass
class MatchedSkill(LinkedSkill):
    """One of your skills that an occupation lists."""

    input: Annotated[str, about("Your wording.")]


@dataclass
class SuggestedOccupation(Occupation):
    """An occupation that needs some of your skills."""

    score: Score
    matched_skills: list[MatchedSkill]
    missing_skills: Annotated[list[LinkedSkill], about("Its other essential skills.")]


@dataclass
class OccupationsReply:
    """The occupations that fit some skills, the best first."""

    occupations: list[SuggestedOccupation]
    unrecognized: Annotated[list[str], about("Your skills that resemble none of the catalog.")]
    model: Model
    catalog: CatalogVersion


@dataclass
class SkillGap:
    """What a move from one job to another takes."""

    from_occupation: Annotated[CodedOccupation | None, about("Null without `from_title`.")]
    to_occupation: CodedOccupation
    shared_skills: Annotated[list[Skill], about("What the new job needs and someone has.")]
    missing_skills: Annotated[list[Skill], about("What the new job needs and someone lacks.")]
    model: Model
    catalog: CatalogVersion
    unrecognized: Annotated[
        list[str], about("Those of `from_skills` that resemble no skill of the catalog.")
    ] = field(default_factory=list)
