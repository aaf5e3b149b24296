"""Requests and replies about job titles."""

from dataclasses import dataclass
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

# The replies, which `metier.results` makes public.
__all__ = [
    "CodedOccupation",
    "Completion",
    "Completions",
    "Match",
    "MatchReply",
    "Occupation",
    "Query",
    "Rerank",
    "Seniority",
]

Seniority = Literal["intern", "junior", "senior", "lead", "executive"]


class RankingOptions(CatalogOptions):
    """The options that matching titles and predicting skills share."""

    language: str | None = None
    """The title's language, such as `en`, `es`, `de` or `zh`. Leave it out to have it detected."""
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


class BatchTitle(OneTitle):
    """A title in a batch, with options of its own."""

    id: Id | None = None
    language: str | None = None


class ManyTitles(Request):
    """The titles of a batch."""

    titles: Annotated[
        list[Annotated[Text | Annotated[BatchTitle, Tag("<object>")], TEXT_OR_OBJECT]], FAIL_FAST
    ]
    """Job titles: plain texts, or objects with an id and a language of their own."""


class MatchBatchRequest(MatchOptions, ManyTitles):
    """Asks for a title's occupation and the titles that mean the same, for each item."""


class MatchRequest(MatchOptions, OneTitle):
    """Asks for a title's occupation and the titles that mean the same."""

    def as_batch(self) -> MatchBatchRequest:
        """The same request as a batch of one."""
        return self.copy_as(MatchBatchRequest, titles=[self.title])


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
    seniority: Seniority | None


@dataclass
class Occupation:
    """A kind of job, which many titles name."""

    id: str
    label: str
    isco08: Annotated[str | None, about("The ISCO-08 unit group.")]
    esco_uri: str | None


@dataclass
class CodedOccupation(Occupation):
    """The occupation of your title."""

    confidence: Annotated[float, about("The probability that this is the right occupation.")]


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
