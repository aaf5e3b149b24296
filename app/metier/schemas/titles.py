"""Requests and replies about job titles."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, Tag

from metier.schemas.base import (
    FAIL_FAST,
    TEXT_OR_OBJECT,
    CatalogOptions,
    CatalogVersion,
    Cell,
    Id,
    Item,
    Metadata,
    Model,
    Request,
    Score,
    Text,
    TextItem,
    about,
)

# The replies, which `metier.results` makes public.
__all__ = [
    "CodedOccupation",
    "Codes",
    "Completion",
    "Completions",
    "Level",
    "Match",
    "MatchReply",
    "Occupation",
    "Query",
    "Rerank",
    "Seniority",
]

Seniority = Literal["intern", "junior", "senior", "lead", "executive"]
Level = Literal["intern", "junior", "mid", "senior", "lead", "executive"]
# Only exact matches score higher.
HIGHEST_INEXACT_SCORE = 0.99


class RankingOptions(CatalogOptions):
    """The options that matching titles and predicting skills share."""

    language: str | None = None
    """The title's language, such as `en`, `es`, `de` or `zh`. Leave it out to have it detected."""
    context: str | None = None
    """A department, an industry or an ad's text. It settles a vague title such as "Analyst"."""
    min_confidence: Annotated[float, Field(ge=0, le=1)] | None = None
    """Under this confidence, `occupation` is null. 0 forces a guess."""
    min_score: Annotated[float, Field(ge=0, le=1)] | None = None
    """Leave out results that score lower."""
    rerank: bool = False
    """Have Gemini reorder the results. This sends the title and the results to Google."""


class TitleCandidate(Request):
    """A title of your own to rank."""

    id: Id
    title: str


class MatchOptions(RankingOptions):
    """How titles are matched."""

    top_k: Annotated[int, Field(ge=1)] = 10
    """How many titles you want."""
    candidates: (
        Annotated[
            list[Annotated[Text | Annotated[TitleCandidate, Tag("<object>")], TEXT_OR_OBJECT]],
            FAIL_FAST,
        ]
        | None
    ) = None
    """Rank these titles in place of the catalog's. A plain text's id is its position."""
    one_per_occupation: bool = False
    """Give only the best title of each occupation."""
    exclude_query: bool = False
    """Leave out titles that equal yours."""


class OneTitle(Request):
    """The title of a single request."""

    title: str
    """A job title, as people type or post it."""


class BatchTitle(Request):
    """A title in a batch, with options of its own."""

    title: Cell
    """A job title, as people type or post it."""
    id: Id | None = None
    language: str | None = None
    context: str | None = None


def batch_item(title: str, context: str | None) -> str | BatchTitle:
    """A single request's title as an item, so that requests with other contexts can be merged."""
    return title if context is None else BatchTitle.model_construct(title=title, context=context)


class ManyTitles(Request):
    """The titles of a batch."""

    titles: Annotated[
        list[Annotated[TextItem | Annotated[BatchTitle, Tag("<object>")], TEXT_OR_OBJECT]],
        FAIL_FAST,
    ]
    """Job titles: plain texts, or objects with an id, a language and a context of their own."""


class MatchBatchRequest(MatchOptions, ManyTitles):
    """Asks for a title's occupation and the titles that mean the same, for each item."""


class MatchRequest(MatchOptions, OneTitle):
    """Asks for a title's occupation and the titles that mean the same."""

    def as_batch(self) -> MatchBatchRequest:
        """The same request as a batch of one."""
        item = batch_item(self.title, self.context)
        return self.copy_as(MatchBatchRequest, titles=[item], context=None)


class CompletionRequest(Request):
    """Asks for the titles that start like a text."""

    q: str
    """What has been typed so far."""
    catalog: str | None = None
    """The catalog's name; by default `builtin`."""
    language: str | None = None
    """Complete only titles of this language."""
    top_k: Annotated[int, Field(ge=1, le=100, strict=False)] = 10
    """How many completions you want."""


@dataclass
class Query:
    """How Metier read your title."""

    text: str
    normalized: Annotated[str, about("The title without gender tags, pay and punctuation.")]
    language: Annotated[str, about("The language that you named, or else the detected one.")]
    seniority: Annotated[Seniority | None, about("The same as `level`, but null for `mid`.")]
    core: Annotated[str, about("As written, without pay, place, contract, employer and tags.")] = ""
    grade: Annotated[str | None, about("As written, such as `III`, `L4` or `Band 5`.")] = None
    level: Annotated[Level | None, about("The level that the title or its grade states.")] = None
    corrected: Annotated[bool, about("A correction decided `occupation`, also a null one.")] = False


@dataclass(frozen=True)
class Codes:
    """An occupation in the classifications of the US and Germany. Metier's are model-labelled."""

    onet_soc: Annotated[str | None, about("O*NET-SOC 2019, such as `15-1252.00`.")] = None
    soc2018: Annotated[str | None, about("SOC 2018, such as `15-1252`.")] = None
    kldb2010: Annotated[str | None, about("KldB 2010, at the level that your title names.")] = None


@dataclass
class Occupation:
    """A kind of job, which many titles name."""

    id: str
    label: str
    isco08: Annotated[str | None, about("The ISCO-08 unit group.")]
    esco_uri: str | None
    codes: Codes = field(default=Codes(), kw_only=True)
    metadata: Annotated[
        dict[str, Any] | None, about("For your role, its other columns, such as `family`.")
    ] = field(default=None, kw_only=True)


@dataclass
class CodedOccupation(Occupation):
    """The occupation of your title."""

    confidence: Annotated[float, about("The probability that this is the right occupation.")]
    corrected: Annotated[bool, about("A person's correction gave this answer.")] = False


@dataclass
class Match:
    """A title that is like yours."""

    id: str
    title: str
    language: str
    score: Score
    occupation: Occupation | None
    metadata: Metadata


@dataclass
class Rerank:
    """Whether Gemini reordered the results."""

    status: Literal["off", "applied", "cached", "failed"]
    detail: Annotated[str | None, about("Why it failed; the order is then Metier's own.")] = None


@dataclass
class MatchReply(Item):
    """A title's occupation, and the titles that mean the same."""

    query: Query
    occupation: Annotated[CodedOccupation | None, about("Null where the text is no job title.")]
    matches: list[Match]
    rerank: Rerank
    model: Model
    catalog: CatalogVersion


@dataclass
class Completion:
    """A title that starts like your text."""

    id: str
    title: str
    language: str
    occupation: Occupation | None


@dataclass
class Completions:
    """The titles that start like your text, the likeliest first."""

    suggestions: list[Completion]
    catalog: CatalogVersion
