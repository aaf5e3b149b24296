"""Requests and replies about job ads."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import Field, Tag

from metier.schemas.base import (
    FAIL_FAST,
    TEXT_OR_OBJECT,
    CatalogOptions,
    CatalogVersion,
    Cell,
    Id,
    Item,
    Model,
    Notice,
    Request,
    TextItem,
    about,
)
from metier.schemas.skills import Skill, SkillName
from metier.schemas.titles import CodedOccupation, Level, Seniority

# The replies, which `metier.results` makes public.
__all__ = [
    "AdLabel",
    "Analysis",
    "Classification",
    "Extraction",
    "MentionedSkill",
    "Requirement",
    "Section",
    "SectionKind",
    "Span",
]

AdLabel = Literal["apprenticeship", "other_minor", "leading", "regular"]
SectionKind = Literal[
    "title", "duties", "requirements", "benefits", "employer", "application", "page"
]
Requirement = Literal["required", "preferred"]

# A skill is mentioned where the text likelier asks for it than not.
LIKELY = 0.5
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


class ExtractionOptions(CatalogOptions):
    """How skills are extracted."""

    language: str | None = None
    """The text's language. Leave it out to have it detected."""
    top_k: Annotated[int, Field(ge=1)] = 100
    """The most skills that you want."""
    min_score: Annotated[float, Field(ge=0, le=1)] = LIKELY
    """Skills that score lower are left out. With 0, runners-up fill the list to `top_k`."""


class BatchText(Request):
    """A text in a batch."""

    id: Id | None = None
    text: Cell


class ExtractionBatchRequest(ExtractionOptions):
    """Asks for the skills in each text."""

    texts: Annotated[
        list[Annotated[TextItem | Annotated[BatchText, Tag("<object>")], TEXT_OR_OBJECT]], FAIL_FAST
    ]
    """Each is a text, or an object with `text` and an `id`."""


class ExtractionRequest(ExtractionOptions):
    """Asks for the skills in a text."""

    text: str
    """An ad, a sentence or a course description, as plain text or HTML."""

    def as_batch(self) -> ExtractionBatchRequest:
        """The same request as a batch of one."""
        return self.copy_as(ExtractionBatchRequest, texts=[self.text])


@dataclass
class Classification(Item):
    """The class of a German ad."""

    label: Annotated[AdLabel, about("The likeliest class.")]
    is_apprenticeship: bool
    probabilities: dict[str, float]
    truncated: Annotated[bool, about("The model read only the ad's most telling sentences.")]
    warnings: list[Notice]
    model: Model
    title: Annotated[str | None, about("Yours, or the one found in the text.")] = None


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
    score: Annotated[float, about("The probability that the text asks for it.")] = 1.0
    requirement: Annotated[
        Requirement | None, about("Null for a duty, or where the text does not say.")
    ] = None


OtherPhrases = Annotated[list[Span], about("They read as skills, but fit none of the catalog's.")]


@dataclass
class Extraction(Item):
    """The skills that a text asks for."""

    language: str
    skills: Annotated[list[MentionedSkill], about("The likeliest first.")]
    other_phrases: OtherPhrases
    warnings: list[Notice]
    model: Model
    catalog: CatalogVersion


@dataclass
class Section:
    """A part of an ad, in code points of `text` as it was sent; the end is exclusive."""

    kind: Annotated[SectionKind, about("`page` is a menu, a banner or a footer.")]
    start: int
    end: int


@dataclass
class Analysis(Item):
    """What an ad says about its job."""

    title: Annotated[str | None, about("Yours, or the one found in the text.")]
    language: str
    classification: Annotated[Classification | None, about("For German ads only.")]
    occupation: CodedOccupation | None
    seniority: Seniority | None
    mentioned_skills: Annotated[
        list[MentionedSkill], about("Those that the text asks for, in its order.")
    ]
    implied_skills: Annotated[list[Skill], about("The occupation's others.")]
    warnings: list[Notice]
    model: Model
    catalog: CatalogVersion
    level: Annotated[Level | None, about("As `seniority`, with `mid` too.")] = None
    other_phrases: OtherPhrases = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
