"""Requests and replies about job ads."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from metier.schemas.base import (
    FAIL_FAST,
    CatalogOptions,
    CatalogVersion,
    Id,
    Item,
    Model,
    Notice,
    Request,
    about,
)
from metier.schemas.skills import Skill, SkillName
from metier.schemas.titles import CodedOccupation, Level, Seniority

# The replies, which `metier.results` makes public.
__all__ = ["AdLabel", "Analysis", "Classification", "MentionedSkill", "Span"]

AdLabel = Literal["apprenticeship", "other_minor", "leading", "regular"]
# In the order of the classifier's outputs.
LABELS: tuple[AdLabel, ...] = get_args(AdLabel)


class Ad(Request):
    """A job ad."""

    title: str | None = None
    """The ad's headline, if you have it."""
    text: str | None = None
    """The ad, as plain text or HTML. A title or a text is needed."""


class BatchAd(Ad):
    """An ad in a batch."""

    id: Id | None = None


class AdsRequest(Request):
    """Asks for the class of each ad."""

    ads: Annotated[list[BatchAd], FAIL_FAST]
    """Each has a title, a text or both, and may have an id."""


class ClassifyRequest(Ad):
    """Asks for the class of a German ad."""

    def as_batch(self) -> AdsRequest:
        """The same request as a batch of one."""
        return AdsRequest(ads=[self.copy_as(BatchAd)])


class AnalysisOptions(CatalogOptions):
    """How ads are analysed."""

    language: str | None = None
    """The ad's language. Leave it out to have it detected."""
    top_k: Annotated[int, Field(ge=1)] = 20
    """How many implied skills you want."""


class AnalysisBatchRequest(AnalysisOptions, AdsRequest):
    """Asks for an ad's class, occupation and skills, for each item."""


class AnalysisRequest(AnalysisOptions, Ad):
    """Asks for an ad's class, occupation and skills."""

    def as_batch(self) -> AnalysisBatchRequest:
        """The same request as a batch of one."""
        return self.copy_as(AnalysisBatchRequest, ads=[self.copy_as(BatchAd)])


@dataclass
class Classification(Item):
    """The class of a German ad."""

    label: Annotated[AdLabel, about("The likeliest class.")]
    is_apprenticeship: bool
    probabilities: dict[str, float]
    truncated: Annotated[bool, about("The model read only the ad's most telling sentences.")]
    warnings: list[Notice]
    model: Model


@dataclass
class Span:
    """Code points of `text` as it was sent; the end is exclusive."""

    start: int
    end: int
    text: str


@dataclass
class MentionedSkill(SkillName):
    """A skill that a text asks for, and where."""

    spans: list[Span]


@dataclass
class Analysis(Item):
    """What an ad says about its job."""

    title: Annotated[str | None, about("Yours, or the one found in the text.")]
    language: str
    classification: Annotated[Classification | None, about("For German ads only.")]
    occupation: CodedOccupation | None
    seniority: Seniority | None
    mentioned_skills: Annotated[list[MentionedSkill], about("Those that the text names.")]
    implied_skills: Annotated[list[Skill], about("The occupation's others.")]
    warnings: list[Notice]
    model: Model
    catalog: CatalogVersion
    level: Annotated[Level | None, about("As `seniority`, with `mid` too.")] = None
