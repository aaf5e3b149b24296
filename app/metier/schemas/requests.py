"""What Metier can be asked. The descriptions are what Swagger UI shows."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from metier.errors import MetierError

R = TypeVar("R", bound="Request")
Mode = Literal["accurate", "fast"]
Id = Annotated[
    str,
    BeforeValidator(lambda value: str(value) if type(value) is int else value),
    Field(min_length=1, max_length=500, description="Your own id. It comes back as text."),
]
_TEXT_OR_OBJECT = Discriminator(lambda value: "<text>" if isinstance(value, str) else "<object>")
_FAIL_FAST = Field(fail_fast=True)
_Text = Annotated[str, Tag("<text>")]


class Request(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, allow_inf_nan=False, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown(cls, data: Any) -> Any:
        """Stops at the first unknown field, however many there are, and names the known ones."""
        known = cls.__pydantic_fields__
        for name in data if isinstance(data, dict) else ():
            if name not in known:
                context = {"field": str(name)[:60], "known": ", ".join(known)}
                raise PydanticCustomError("unknown_field", "Use one of: {known}", context)
        return data


class CatalogOptions(Request):
    target_language: str | None = None
    """The language of the results. By default the query's, if the catalog has it, else English.
    `any` searches all languages, and is the default on your own catalogs."""
    catalog: str | None = None
    """The catalog's name; by default `builtin`. `name@version` gets 409 once it changes."""
    mode: Mode = "accurate"
    """`fast` runs no transformer: many times quicker, and a little less accurate."""


class _RankingOptions(CatalogOptions):
    language: str | None = None
    """The title's language, such as `en`, `es`, `de` or `zh`. Leave it out to have it detected."""
    min_score: Annotated[float, Field(ge=0, le=1)] | None = None
    """Leave out results that score lower."""
    rerank: bool = False
    """Have Gemini reorder the results. This sends the title and the results to Google."""


class TitleCandidate(Request):
    id: Id
    title: str


class MatchOptions(_RankingOptions):
    top_k: Annotated[int, Field(ge=1)] = 10
    """How many titles you want."""
    candidates: (
        Annotated[
            list[Annotated[_Text | Annotated[TitleCandidate, Tag("<object>")], _TEXT_OR_OBJECT]],
            _FAIL_FAST,
        ]
        | None
    ) = None
    """Rank these titles in place of the catalog's. A plain text's id is its position."""
    one_per_occupation: bool = False
    """Give only the best title of each occupation."""
    exclude_query: bool = False
    """Leave out titles that equal yours."""


class SkillCandidate(Request):
    id: Id
    labels: Annotated[list[str], _FAIL_FAST, Field(min_length=1, max_length=200)]
    """The skill's name, then its other names."""
    esco_uri: str | None = None
    """Links the skill to the catalog's occupations."""


class SkillOptions(_RankingOptions):
    top_k: Annotated[int, Field(ge=1)] = 20
    """How many skills you want."""
    candidates: (
        Annotated[
            list[Annotated[_Text | Annotated[SkillCandidate, Tag("<object>")], _TEXT_OR_OBJECT]],
            _FAIL_FAST,
        ]
        | None
    ) = None
    """Rank these skills in place of the catalog's. A plain text's id is its position."""


class _OneTitle(Request):
    title: str
    """A job title, as people type or post it."""


class BatchTitle(_OneTitle):
    id: Id | None = None
    language: str | None = None


class _ManyTitles(Request):
    titles: Annotated[
        list[Annotated[_Text | Annotated[BatchTitle, Tag("<object>")], _TEXT_OR_OBJECT]], _FAIL_FAST
    ]
    """Job titles: plain texts, or objects with an id and a language of their own."""


class MatchRequest(MatchOptions, _OneTitle):
    pass


class MatchBatchRequest(MatchOptions, _ManyTitles):
    pass


class SkillsRequest(SkillOptions, _OneTitle):
    pass


class SkillsBatchRequest(SkillOptions, _ManyTitles):
    pass


class Ad(Request):
    title: str | None = None
    """The ad's headline, if you have it."""
    text: str | None = None
    """The ad, as plain text or HTML. A title or a text is needed."""


class BatchAd(Ad):
    id: Id | None = None


class AdsRequest(Request):
    ads: Annotated[list[BatchAd], _FAIL_FAST]
    """Each has a title, a text or both, and may have an id."""


class AnalysisOptions(CatalogOptions):
    language: str | None = None
    """The ad's language. Leave it out to have it detected."""
    top_k: Annotated[int, Field(ge=1)] = 20
    """How many implied skills you want."""


class AnalysisRequest(AnalysisOptions, Ad):
    pass


class AnalysisBatchRequest(AnalysisOptions, AdsRequest):
    pass


class OccupationsRequest(CatalogOptions):
    skills: Annotated[
        Annotated[list[str], _FAIL_FAST, Field(min_length=1), Tag("<object>")] | _Text,
        _TEXT_OR_OBJECT,
    ]
    """What someone can do, in any wording: a list, or one text with commas."""
    top_k: Annotated[int, Field(ge=1)] = 10
    """How many occupations you want."""


class SkillGapRequest(CatalogOptions):
    from_title: str
    """The job that someone has."""
    to_title: str
    """The job that they want."""
    top_k: Annotated[int, Field(ge=1)] = 25
    """How many of the new job's skills to compare."""


class CompletionRequest(Request):
    q: str
    """What has been typed so far."""
    catalog: str | None = None
    """The catalog's name; by default `builtin`."""
    language: str | None = None
    """Complete only titles of this language."""
    top_k: Annotated[int, Field(ge=1, le=100, strict=False)] = 10
    """How many completions you want."""


class CatalogContent(Request):
    titles: Annotated[list[dict[str, Any]], _FAIL_FAST] = Field(default_factory=list)
    """Rows with `id` and `title`, and optionally `language`, `occupation_id` and
    `occupation_label`. Other fields come back under `metadata`."""
    skills: Annotated[list[dict[str, Any]], _FAIL_FAST] = Field(default_factory=list)
    """Rows with `id` and `skill`, and optionally `aliases`, `language`, `type` and `esco_uri`."""


class CatalogChange(Request):
    upsert: Annotated[list[dict[str, Any]], _FAIL_FAST] = Field(default_factory=list)
    """Title or skill rows to add. Each replaces the whole row that has its id."""
    delete: Annotated[list[Id], _FAIL_FAST] = Field(default_factory=list)
    """Ids of rows to remove. Where a title and a skill share an id, this means the title."""
    delete_skills: Annotated[list[Id], _FAIL_FAST] = Field(default_factory=list)
    """Ids of skills to remove."""


def invalid(errors: Sequence[Mapping[str, Any]]) -> MetierError:
    """The first of pydantic's errors, as one of Metier's."""
    error = errors[0]
    steps = [step for step in error["loc"] if not str(step).startswith("<")]
    if error["type"] == "unknown_field":
        steps.append(error["ctx"]["field"])
    field = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in steps).lstrip(".")
    if not field:
        detail = "Send a JSON object, with the header Content-Type: application/json."
        return MetierError("invalid_json", detail, field="body")
    if error["type"] == "unknown_field":
        return MetierError("unknown_field", f"`{field}` is unknown. {error['msg']}.", field=field)
    problem = "is missing. Add it" if error["type"] == "missing" else f"is wrong. {error['msg']}"
    code = "missing_field" if error["type"] == "missing" else "invalid_field"
    return MetierError(code, f"`{field}` {problem}.", field=field)


def parse(kind: type[R], fields: object) -> R:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise invalid(error.errors(include_input=False)) from None
