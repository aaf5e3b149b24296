"""What Metier answers, in Python and over HTTP alike."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field

T = TypeVar("T")


def _about(description: str) -> Any:
    return Field(description=description)


Score = Annotated[float, _about("From 0 to 1, and comparable within one `model` only.")]
Model = Annotated[str, _about("A name, and a fingerprint of all that shaped the answer.")]
CatalogVersion = Annotated[str, _about("The catalog that answered, as `name@version`.")]
Metadata = Annotated[dict[str, Any] | None, _about("The other columns of your catalog's row.")]
Seniority = Literal["intern", "junior", "senior", "lead", "executive"]
SkillType = Literal["skill", "knowledge", "tool", "licence", "soft"]
AdLabel = Literal["apprenticeship", "other_minor", "leading", "regular"]
Relation = Literal["essential", "optional", "inferred"]


@dataclass
class Item:
    """An answer that may stand in a batch."""

    id: Annotated[str | None, _about("Your id, in a batch.")] = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        # An answer without an id has none in its JSON, which is made from the instance's dict.
        if self.id is None:
            del self.__dict__["id"]


@dataclass
class Notice:
    code: Annotated[str, _about("Stable, for programs.")]
    detail: Annotated[str, _about("What is wrong and what to do, for people.")]
    field: str | None = None


@dataclass
class Failure(Item):
    """In a batch, stands in for an item that could not be served."""

    error: Notice


@dataclass
class Batch(Generic[T]):
    results: Annotated[list[T | Failure], _about("In the order of the request.")]


@dataclass
class Query:
    text: str
    normalized: Annotated[str, _about("The title without gender tags, pay and punctuation.")]
    language: Annotated[str, _about("The language that you named, or else the detected one.")]
    seniority: Seniority | None


@dataclass
class Occupation:
    id: str
    label: str
    isco08: Annotated[str | None, _about("The ISCO-08 unit group.")]
    esco_uri: str | None


@dataclass
class CodedOccupation(Occupation):
    confidence: Annotated[float, _about("The probability that this is the right occupation.")]


@dataclass
class Match:
    id: str
    title: str
    language: str
    score: Score
    occupation: Occupation | None
    metadata: Metadata


@dataclass
class Rerank:
    status: Literal["off", "applied", "cached", "failed"]
    detail: Annotated[str | None, _about("Why it failed; the order is then Metier's own.")] = None


@dataclass
class MatchReply(Item):
    query: Query
    occupation: Annotated[CodedOccupation | None, _about("Null where the text is no job title.")]
    matches: list[Match]
    rerank: Rerank
    model: Model
    catalog: CatalogVersion


@dataclass
class Reason:
    id: str
    label: str


@dataclass
class SkillName:
    id: str
    label: str
    language: str
    type: SkillType | None
    esco_uri: str | None


@dataclass
class Skill(SkillName):
    score: Score
    relation: Annotated[Relation, _about("`inferred` where no likely occupation lists the skill.")]
    because: Annotated[list[Reason], _about("The likely occupations that list the skill.")]
    metadata: Metadata


@dataclass
class SkillsReply(Item):
    query: Query
    occupation: CodedOccupation | None
    skills: list[Skill]
    rerank: Rerank
    model: Model
    catalog: CatalogVersion


@dataclass
class Classification(Item):
    label: Annotated[AdLabel, _about("The likeliest class.")]
    is_apprenticeship: bool
    probabilities: dict[str, float]
    truncated: Annotated[bool, _about("The model read only the ad's most telling sentences.")]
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
    spans: list[Span]


@dataclass
class Analysis(Item):
    title: Annotated[str | None, _about("Yours, or the one found in the text.")]
    language: str
    classification: Annotated[Classification | None, _about("For German ads only.")]
    occupation: CodedOccupation | None
    seniority: Seniority | None
    mentioned_skills: Annotated[list[MentionedSkill], _about("Those that the text names.")]
    implied_skills: Annotated[list[Skill], _about("The occupation's others.")]
    warnings: list[Notice]
    model: Model
    catalog: CatalogVersion


@dataclass
class LinkedSkill(SkillName):
    relation: Relation


@dataclass
class MatchedSkill(LinkedSkill):
    input: Annotated[str, _about("Your wording.")]


@dataclass
class SuggestedOccupation(Occupation):
    score: Score
    matched_skills: list[MatchedSkill]
    missing_skills: Annotated[list[LinkedSkill], _about("Its other essential skills.")]


@dataclass
class OccupationsReply:
    occupations: list[SuggestedOccupation]
    unrecognized: Annotated[list[str], _about("Your skills that resemble none of the catalog.")]
    model: Model
    catalog: CatalogVersion


@dataclass
class SkillGap:
    from_occupation: CodedOccupation
    to_occupation: CodedOccupation
    shared_skills: Annotated[list[Skill], _about("What the new job needs and the old one has.")]
    missing_skills: Annotated[list[Skill], _about("What the new job needs and the old one lacks.")]
    model: Model
    catalog: CatalogVersion


@dataclass
class Completion:
    id: str
    title: str
    language: str
    occupation: Occupation | None


@dataclass
class Completions:
    suggestions: list[Completion]
    catalog: CatalogVersion


@dataclass
class Counts:
    titles: int
    occupations: int
    skills: int


@dataclass
class CatalogInfo:
    name: str
    version: str
    languages: list[str]
    counts: Counts


@dataclass
class Catalogs:
    catalogs: list[CatalogInfo]


@dataclass
class CatalogRows:
    """Rows as they went in, in the shape that `PUT` takes."""

    titles: list[dict[str, Any]]
    skills: list[dict[str, Any]]


@dataclass
class ModelInfo:
    model: Model
    device: str
    precision: str
    note: str | None = None


@dataclass
class Info:
    version: str
    profile: str
    models: dict[str, ModelInfo]
    index_device: Annotated[str, _about("Where the exact FAISS indices are.")]
    default_catalog: str
    catalogs: list[CatalogInfo]
    rerank: dict[str, Any]
    limits: dict[str, int]
