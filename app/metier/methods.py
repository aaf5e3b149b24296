"""The methods that `Metier` and `Client` share. Options are the HTTP fields of the same names."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Self, TypedDict, TypeVar, Unpack

from metier import results as rs
from metier.catalog_methods import CatalogMethods, Rows, listed
from metier.schemas.ads import (
    AdsRequest,
    AnalysisBatchRequest,
    AnalysisRequest,
    ClassifyRequest,
    ExtractionBatchRequest,
    ExtractionRequest,
)
from metier.schemas.base import Mode, Request, parse
from metier.schemas.occupations import OccupationRequest, OccupationSearch
from metier.schemas.skills import (
    OccupationsRequest,
    SkillGapRequest,
    SkillsBatchRequest,
    SkillsRequest,
)
from metier.schemas.titles import CompletionRequest, MatchBatchRequest, MatchRequest

if TYPE_CHECKING:
    from metier.engine import Engine

R = TypeVar("R", bound=Request)
T = TypeVar("T")
Items = Iterable[str | Mapping[str, Any]]


@dataclass(frozen=True)
class Call(Generic[R, T]):
    """One job, and the two ways to run it: on a server's route, or on an engine in this process."""

    request: type[R]
    reply: type[T]
    route: str
    """Such as `POST /match-job-title`."""
    in_process: Callable[["Engine", R], T]


class CatalogOptions(TypedDict, total=False):
    """The keywords of every method that a catalog answers."""

    target_language: str | None
    catalog: str | None
    mode: Mode
    top_k: int


class AnalysisOptions(CatalogOptions, total=False):
    """The keywords of `analyze_ad`."""

    language: str | None


class ExtractionOptions(AnalysisOptions, total=False):
    """The keywords of `extract_skills`."""

    min_score: float


class SkillOptions(AnalysisOptions, total=False):
    """The keywords of `predict_skills`."""

    context: str | None
    min_confidence: float | None
    min_score: float | None
    rerank: bool
    candidates: Items | None


class MatchOptions(SkillOptions, total=False):
    """The keywords of `match_job_title`."""

    one_per_occupation: bool
    exclude_query: bool


class OccupationOptions(TypedDict, total=False):
    """The keywords of `occupations` and `occupation`."""

    catalog: str | None
    language: str | None
    mode: Mode


class Methods(CatalogMethods):
    """The public methods of `Metier` and `Client`. A refusal raises `MetierError`."""

    @abstractmethod
    def _send(self, call: Call[R, T], request: R) -> T: ...

    def _ask(self, call: Call[R, T], fields: dict[str, Any]) -> T:
        for name in ("titles", "ads", "texts", "candidates"):
            if fields.get(name) is not None:
                fields[name] = listed(fields[name], name)
        return self._send(call, parse(call.request, fields))

    def match_job_title(self, title: str, **options: Unpack[MatchOptions]) -> rs.MatchReply:
        """The titles that mean the same, and the occupation."""
        call = Call(
            MatchRequest,
            rs.MatchReply,
            "POST /match-job-title",
            lambda engine, request: engine.match_titles(request.as_batch()).only(),
        )
        return self._ask(call, {"title": title, **options})

    def match_job_title_batch(
        self, titles: Items, **options: Unpack[MatchOptions]
    ) -> list[rs.MatchReply | rs.Failure]:
        """The same for many. An item that cannot be served has a `Failure` in its place."""
        fields = {"titles": titles, **options}
        call = Call(
            MatchBatchRequest,
            rs.Batch[rs.MatchReply],
            "POST /match-job-title/batch",
            lambda engine, request: engine.match_titles(request),
        )
        return self._ask(call, fields).results

    def predict_skills(self, title: str, **options: Unpack[SkillOptions]) -> rs.SkillsReply:
        """The skills that a job needs."""
        call = Call(
            SkillsRequest,
            rs.SkillsReply,
            "POST /predict-skills",
            lambda engine, request: engine.predict_skills(request.as_batch()).only(),
        )
        return self._ask(call, {"title": title, **options})

    def predict_skills_batch(
        self, titles: Items, **options: Unpack[SkillOptions]
    ) -> list[rs.SkillsReply | rs.Failure]:
        """The same for many. An item that cannot be served has a `Failure` in its place."""
        fields = {"titles": titles, **options}
        call = Call(
            SkillsBatchRequest,
            rs.Batch[rs.SkillsReply],
            "POST /predict-skills/batch",
            lambda engine, request: engine.predict_skills(request),
        )
        return self._ask(call, fields).results

    def classify_ad(
        self, text: str | None = None, *, title: str | None = None
    ) -> rs.Classification:
        """Whether a German ad offers an apprenticeship, a minor, a leading or a regular job."""
        call = Call(
            ClassifyRequest,
            rs.Classification,
            "POST /classify-ad",
            lambda engine, request: engine.classify_ads(request.as_batch()).only(),
        )
        return self._ask(call, {"title": title, "text": text})

    def classify_ad_batch(self, ads: Rows) -> list[rs.Classification | rs.Failure]:
        """The same for many. An item that cannot be served has a `Failure` in its place."""
        call = Call(
            AdsRequest,
            rs.Batch[rs.Classification],
            "POST /classify-ad/batch",
            lambda engine, request: engine.classify_ads(request),
        )
        return self._ask(call, {"ads": ads}).results

    def analyze_ad(
        self,
        text: str | None = None,
        *,
        title: str | None = None,
        **options: Unpack[AnalysisOptions],
    ) -> rs.Analysis:
        """An ad's class, occupation, seniority and skills."""
        fields = {"title": title, "text": text, **options}
        call = Call(
            AnalysisRequest,
            rs.Analysis,
            "POST /analyze-ad",
            lambda engine, request: engine.analyze_ads(request.as_batch()).only(),
        )
        return self._ask(call, fields)

    def analyze_ad_batch(
        self, ads: Rows, **options: Unpack[AnalysisOptions]
    ) -> list[rs.Analysis | rs.Failure]:
        """The same for many. An item that cannot be served has a `Failure` in its place."""
        fields = {"ads": ads, **options}
        call = Call(
            AnalysisBatchRequest,
            rs.Batch[rs.Analysis],
            "POST /analyze-ad/batch",
            lambda engine, request: engine.analyze_ads(request),
        )
        return self._ask(call, fields).results

    def extract_skills(self, text: str, **options: Unpack[ExtractionOptions]) -> rs.Extraction:
        """The skills that an ad, a sentence or a course description asks for."""
        call = Call(
            ExtractionRequest,
            rs.Extraction,
            "POST /extract-skills",
            lambda engine, request: engine.extract_skills(request.as_batch()).only(),
        )
        return self._ask(call, {"text": text, **options})

    def extract_skills_batch(
        self, texts: Items, **options: Unpack[ExtractionOptions]
    ) -> list[rs.Extraction | rs.Failure]:
        """The same for many. An item that cannot be served has a `Failure` in its place."""
        call = Call(
            ExtractionBatchRequest,
            rs.Batch[rs.Extraction],
            "POST /extract-skills/batch",
            lambda engine, request: engine.extract_skills(request),
        )
        return self._ask(call, {"texts": texts, **options}).results

    def suggest_occupations(
        self, skills: str | Iterable[str], **options: Unpack[CatalogOptions]
    ) -> rs.OccupationsReply:
        """The occupations that fit some skills."""
        fields = {"skills": skills if isinstance(skills, str) else list(skills), **options}
        call = Call(
            OccupationsRequest,
            rs.OccupationsReply,
            "POST /suggest-occupations",
            lambda engine, request: engine.suggest_occupations(request),
        )
        return self._ask(call, fields)

    def skill_gap(
        self,
        from_title: str | None = None,
        to_title: str | None = None,
        *,
        from_skills: str | Iterable[str] | None = None,
        **options: Unpack[CatalogOptions],
    ) -> rs.SkillGap:
        """What a move to `to_title` takes, from another job, from some skills or from both."""
        if from_skills is not None and not isinstance(from_skills, str):
            from_skills = list(from_skills)
        given = {"from_title": from_title, "to_title": to_title, "from_skills": from_skills}
        fields = {name: value for name, value in given.items() if value is not None} | options
        call = Call(
            SkillGapRequest,
            rs.SkillGap,
            "POST /skill-gap",
            lambda engine, request: engine.skill_gap(request),
        )
        return self._ask(call, fields)

    def suggest(
        self, q: str, *, catalog: str | None = None, language: str | None = None, top_k: int = 10
    ) -> rs.Completions:
        """Completes a partly typed title."""
        fields = {"q": q, "catalog": catalog, "language": language, "top_k": top_k}
        call = Call(
            CompletionRequest,
            rs.Completions,
            "GET /suggest",
            lambda engine, request: engine.complete_title(request),
        )
        return self._ask(call, fields)

    def occupations(
        self,
        q: str | None = None,
        *,
        offset: int = 0,
        limit: int = 50,
        **options: Unpack[OccupationOptions],
    ) -> rs.Occupations:
        """One page of a catalog's occupations, or of those that fit a title, an id or a code."""
        call = Call(
            OccupationSearch,
            rs.Occupations,
            "GET /occupations",
            lambda engine, request: engine.occupations(request),
        )
        return self._ask(call, {"q": q, "offset": offset, "limit": limit, **options})

    def occupation(self, id: str, **options: Unpack[OccupationOptions]) -> rs.OccupationDetails:
        """One occupation with its description, ISCO groups, titles and skills."""
        call = Call(
            OccupationRequest,
            rs.OccupationDetails,
            "GET /occupations/{id}",
            lambda engine, request: engine.occupation(request),
        )
        return self._ask(call, {"id": id, **options})

    @abstractmethod
    def info(self) -> rs.Info:
        """The models, catalogs and limits."""

    @abstractmethod
    def close(self) -> None:
        """Ends its connections. A `with` block does this by itself."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
