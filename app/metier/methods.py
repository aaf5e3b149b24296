"""The methods that `Metier` and `Client` share. Options are the HTTP fields of the same names."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self, TypedDict, TypeVar, Unpack

from metier import results as rs
from metier.errors import MetierError
from metier.schemas import requests as rq

T = TypeVar("T")
Items = Iterable[str | Mapping[str, Any]]
Rows = Iterable[Mapping[str, Any]]


class CatalogOptions(TypedDict, total=False):
    target_language: str | None
    catalog: str | None
    mode: rq.Mode
    top_k: int


class AnalysisOptions(CatalogOptions, total=False):
    language: str | None


class SkillOptions(AnalysisOptions, total=False):
    min_score: float | None
    rerank: bool
    candidates: Items | None


class MatchOptions(SkillOptions, total=False):
    one_per_occupation: bool
    exclude_query: bool


def _listed(items: Iterable[Any], field: str) -> list[Any]:
    if isinstance(items, str | Mapping):
        raise MetierError("invalid_field", f"`{field}` is a list. Put this in one.", field=field)
    return [dict(item) if isinstance(item, Mapping) else item for item in items]


class Methods(ABC):
    @abstractmethod
    def _send(self, route: str, request: rq.Request, reply: type[T]) -> T: ...

    def _ask(self, route: str, kind: type[rq.Request], reply: type[T], fields: dict[str, Any]) -> T:
        for name in ("titles", "ads", "candidates"):
            if fields.get(name) is not None:
                fields[name] = _listed(fields[name], name)
        return self._send(route, rq.parse(kind, fields), reply)

    def match_job_title(self, title: str, **options: Unpack[MatchOptions]) -> rs.MatchReply:
        """The titles that mean the same, and the occupation."""
        return self._ask(
            "/match-job-title", rq.MatchRequest, rs.MatchReply, {"title": title, **options}
        )

    def match_job_title_batch(
        self, titles: Items, **options: Unpack[MatchOptions]
    ) -> list[rs.MatchReply | rs.Failure]:
        fields = {"titles": titles, **options}
        return self._ask(
            "/match-job-title/batch", rq.MatchBatchRequest, rs.Batch[rs.MatchReply], fields
        ).results

    def predict_skills(self, title: str, **options: Unpack[SkillOptions]) -> rs.SkillsReply:
        """The skills that a job needs."""
        return self._ask(
            "/predict-skills", rq.SkillsRequest, rs.SkillsReply, {"title": title, **options}
        )

    def predict_skills_batch(
        self, titles: Items, **options: Unpack[SkillOptions]
    ) -> list[rs.SkillsReply | rs.Failure]:
        fields = {"titles": titles, **options}
        return self._ask(
            "/predict-skills/batch", rq.SkillsBatchRequest, rs.Batch[rs.SkillsReply], fields
        ).results

    def classify_ad(
        self, text: str | None = None, *, title: str | None = None
    ) -> rs.Classification:
        """Whether a German ad offers an apprenticeship, a minor, a leading or a regular job."""
        return self._ask("/classify-ad", rq.Ad, rs.Classification, {"title": title, "text": text})

    def classify_ad_batch(self, ads: Rows) -> list[rs.Classification | rs.Failure]:
        return self._ask(
            "/classify-ad/batch", rq.AdsRequest, rs.Batch[rs.Classification], {"ads": ads}
        ).results

    def analyze_ad(
        self,
        text: str | None = None,
        *,
        title: str | None = None,
        **options: Unpack[AnalysisOptions],
    ) -> rs.Analysis:
        """An ad's class, occupation, seniority and skills."""
        fields = {"title": title, "text": text, **options}
        return self._ask("/analyze-ad", rq.AnalysisRequest, rs.Analysis, fields)

    def analyze_ad_batch(
        self, ads: Rows, **options: Unpack[AnalysisOptions]
    ) -> list[rs.Analysis | rs.Failure]:
        fields = {"ads": ads, **options}
        return self._ask(
            "/analyze-ad/batch", rq.AnalysisBatchRequest, rs.Batch[rs.Analysis], fields
        ).results

    def suggest_occupations(
        self, skills: str | Iterable[str], **options: Unpack[CatalogOptions]
    ) -> rs.OccupationsReply:
        """The occupations that fit some skills."""
        fields = {"skills": skills if isinstance(skills, str) else list(skills), **options}
        return self._ask("/suggest-occupations", rq.OccupationsRequest, rs.OccupationsReply, fields)

    def skill_gap(
        self, from_title: str, to_title: str, **options: Unpack[CatalogOptions]
    ) -> rs.SkillGap:
        """What a move from one job to another takes."""
        fields = {"from_title": from_title, "to_title": to_title, **options}
        return self._ask("/skill-gap", rq.SkillGapRequest, rs.SkillGap, fields)

    def suggest(
        self, q: str, *, catalog: str | None = None, language: str | None = None, top_k: int = 10
    ) -> rs.Completions:
        """Completes a partly typed title."""
        fields = {"q": q, "catalog": catalog, "language": language, "top_k": top_k}
        return self._ask("/suggest", rq.CompletionRequest, rs.Completions, fields)

    def put_catalog(
        self,
        name: str,
        titles: Rows = (),
        *,
        skills: Rows = (),
        mode: rq.Mode = "accurate",
        if_match: str | None = None,
    ) -> rs.CatalogInfo:
        """Creates or replaces a catalog, indexed for `mode`. `if_match` is the expected version."""
        fields = {"titles": _listed(titles, "titles"), "skills": _listed(skills, "skills")}
        return self._write(name, rq.parse(rq.CatalogContent, fields), mode, if_match)

    def import_catalog(
        self,
        name: str,
        file: str | Path,
        *,
        mode: rq.Mode = "accurate",
        if_match: str | None = None,
    ) -> rs.CatalogInfo:
        """Creates or replaces a catalog from a CSV, TSV, XLSX, JSON Lines or Parquet file."""
        return self._write(name, Path(file), mode, if_match)

    def patch_catalog(
        self,
        name: str,
        *,
        upsert: Rows = (),
        delete: Iterable[str] = (),
        delete_skills: Iterable[str] = (),
        mode: rq.Mode = "accurate",
        if_match: str | None = None,
    ) -> rs.CatalogInfo:
        """Adds, replaces and removes rows."""
        given = {"upsert": upsert, "delete": delete, "delete_skills": delete_skills}
        fields = {field: _listed(items, field) for field, items in given.items()}
        return self._write(name, rq.parse(rq.CatalogChange, fields), mode, if_match)

    @abstractmethod
    def _write(
        self,
        name: str,
        content: rq.CatalogContent | rq.CatalogChange | Path,
        mode: rq.Mode,
        if_match: str | None,
    ) -> rs.CatalogInfo: ...

    @abstractmethod
    def delete_catalog(self, name: str, *, if_match: str | None = None) -> None: ...

    @abstractmethod
    def catalogs(self) -> list[rs.CatalogInfo]: ...

    @abstractmethod
    def catalog(self, name: str) -> rs.CatalogInfo: ...

    @abstractmethod
    def catalog_rows(self, name: str) -> rs.CatalogRows: ...

    @abstractmethod
    def info(self) -> rs.Info: ...

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
