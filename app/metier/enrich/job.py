"""The result columns of each task, and their values for some rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

import orjson

from metier import results as rs
from metier.engine import Engine
from metier.errors import MetierError
from metier.runtime.caches import BUDGETS, ByteCache
from metier.schemas.ads import AdsRequest, AnalysisBatchRequest, BatchAd
from metier.schemas.base import Mode, parse
from metier.schemas.skills import SkillsBatchRequest
from metier.schemas.titles import MatchBatchRequest
from metier.tables.table import free_name

Task = Literal["titles", "skills", "ads", "analyze"]
# A row's title, and its ad's text or its context.
Input = tuple[str, str]
Values = dict[str, Any]

_OCCUPATION = {
    "occupation": str,
    "occupation_id": str,
    "isco08": str,
    "esco_uri": str,
    "confidence": float,
}
_QUERY = {"seniority": str, "language": str}
_CLASS = {"label": str, "is_apprenticeship": bool}
_COLUMNS: dict[Task, dict[str, type]] = {
    "titles": {**_OCCUPATION, "match": str, "match_id": str, "score": float, **_QUERY},
    "skills": {"skills": str, "skill_ids": str, **_OCCUPATION, **_QUERY},
    "ads": {
        **_CLASS,
        **{f"p_{label}": float for label in get_args(rs.AdLabel)},
        "truncated": bool,
        "warnings": str,
    },
    "analyze": {
        **{"title": str, **_CLASS, **_OCCUPATION, **_QUERY},
        **{"mentioned_skills": str, "implied_skills": str, "truncated": bool, "warnings": str},
    },
}
# These follow the error and the versions, so that released columns keep their places.
_TITLE_PARTS = {"core": str, "grade": str, "level": str}
_LAST_COLUMNS: dict[Task, dict[str, type]] = {
    "titles": _TITLE_PARTS,
    "skills": _TITLE_PARTS,
    "ads": {},
    "analyze": {"level": str},
}
_TOP_K = {"titles": 1, "skills": 10, "ads": 1, "analyze": 10}
# Where a table has one column for an ad, a longer cell is the ad's text.
_LONE_TITLE_CHARS = 120


@dataclass(frozen=True)
class Job:
    """What a user asks of a table: the task, its input columns, and the engine's options."""

    task: Task
    column: str
    text_column: str | None = None
    catalog: str | None = None
    mode: Mode = "accurate"
    language: str | None = None
    target_language: str | None = None
    top_k: int | None = None
    rerank: bool = False
    context_columns: tuple[str, ...] = ()
    min_confidence: float | None = None


def _joined(texts: Iterable[str]) -> str | None:
    return " | ".join(texts) or None


def _occupation(found: rs.CodedOccupation | None) -> Values:
    if found is None:
        return {}
    return {**vars(found), "occupation": found.label, "occupation_id": found.id, "label": None}


def _class(found: rs.Classification | None) -> Values:
    return (
        {**vars(found), **{f"p_{name}": p for name, p in found.probabilities.items()}}
        if found
        else {}
    )


def _values(reply: rs.Item) -> Values:
    """At least the task's columns."""
    if isinstance(reply, rs.Failure):
        return {"error": reply.error.detail}
    if isinstance(reply, rs.Classification):
        return _class(reply) | {"warnings": _joined(w.code for w in reply.warnings)}
    if isinstance(reply, rs.Analysis):
        return {
            **vars(reply),
            **_occupation(reply.occupation),
            **_class(reply.classification),
            "mentioned_skills": _joined(skill.label for skill in reply.mentioned_skills),
            "implied_skills": _joined(skill.label for skill in reply.implied_skills),
            "warnings": _joined(warning.code for warning in reply.warnings),
        }
    assert isinstance(reply, rs.MatchReply | rs.SkillsReply)
    values = {**vars(reply.query), **_occupation(reply.occupation), "rerank": reply.rerank.status}
    if isinstance(reply, rs.SkillsReply):
        values["skills"] = _joined(skill.label for skill in reply.skills)
        values["skill_ids"] = _joined(skill.id for skill in reply.skills)
    elif reply.matches:
        values["match"] = _joined(match.title for match in reply.matches)
        values["match_id"] = _joined(match.id for match in reply.matches)
        values["score"] = reply.matches[0].score
    return values


class Enricher:
    """Works out the result columns of one job, always with the same models and catalog."""

    def __init__(self, engine: Engine, job: Job) -> None:
        self._engine, settings = engine, engine.settings
        self._on_ads = job.task in ("ads", "analyze")
        if job.text_column and not self._on_ads:
            detail = "A text column is for the tasks `ads` and `analyze`. Leave it out."
            raise MetierError("invalid_field", detail, field="text_column")
        if job.rerank and self._on_ads:
            raise MetierError(
                "invalid_field", "Only `titles` and `skills` can rerank.", field="rerank"
            )
        if self._on_ads and (job.context_columns or job.min_confidence is not None):
            field = "context_column" if job.context_columns else "min_confidence"
            detail = f"`{field}` is for the tasks `titles` and `skills`. Leave it out."
            raise MetierError("invalid_field", detail, field=field)
        # With its version in the name, a catalog that changes during the run stops it.
        versions = {} if job.task == "ads" else engine.versions(job.catalog, job.mode)
        catalog, self._title_model = versions.get("catalog"), versions.get("model")
        self.job = replace(
            job, catalog=catalog, top_k=_TOP_K[job.task] if job.top_k is None else job.top_k
        )
        used = [self._title_model] if self._title_model else []
        if job.task == "ads" or (job.task == "analyze" and settings.ads == "on"):
            used.append(engine.classifier_version())
        self.versions = {"model": " ".join(used), **({"catalog": catalog} if catalog else {})}
        self.types = _COLUMNS[job.task] | ({"rerank": str} if job.rerank else {}) | {"error": str}
        self.types |= dict.fromkeys(self.versions, str) | _LAST_COLUMNS[job.task]
        most = [settings.max_batch, 64 if self._on_ads else 1000]
        most += [settings.max_results // max(self.job.top_k or 1, 1)]
        self.batch_size = max(1, min(*most, settings.rerank_max_calls if job.rerank else 1000))
        self._known: ByteCache[Input, list[Any]] = ByteCache(BUDGETS["enrich"] // 2)
        self._answer([])  # refuses wrong options before any work

    def names(self, taken: Iterable[str]) -> list[str]:
        """The result columns, named so that they overwrite none."""
        taken = list(taken)
        return [free_name(f"metier_{name}", taken) for name in self.types]

    def _ad(self, cells: Input) -> BatchAd:
        settings = self._engine.settings
        title, text = cells
        if not self.job.text_column and (
            len(title) > _LONE_TITLE_CHARS or "\n" in title or "<" in title
        ):
            title, text = "", title
        return BatchAd(title=title[: settings.max_title_chars], text=text[: settings.max_ad_chars])

    def _answer(self, inputs: Sequence[Input]) -> list[Values]:
        engine, job = self._engine, self.job
        names = ("catalog", "mode", "language", "target_language", "top_k")
        options = {name: getattr(job, name) for name in names}
        replies: Sequence[rs.Item]
        if self._on_ads:
            given = [self._ad(cells) for cells in inputs]
            if job.task == "ads":
                replies = engine.classify_ads(AdsRequest(ads=given)).results
            else:
                replies = engine.analyze_ads(
                    parse(AnalysisBatchRequest, options | {"ads": given})
                ).results
            answers = [_values(reply) for reply in replies]
            for values, ad, cells in zip(answers, given, inputs, strict=True):
                if len(f"{ad.title}{ad.text}") < len("".join(cells)):
                    values.update(
                        truncated=True,
                        warnings=_joined(filter(None, ["cut", values.get("warnings")])),
                    )
            return answers
        longest = engine.settings.max_ad_chars
        titles = [
            {"title": title, "context": context[:longest]} if context else title
            for title, context in inputs
        ]
        options |= {"titles": titles, "rerank": job.rerank, "min_confidence": job.min_confidence}
        if job.task == "titles":
            replies = engine.match_titles(parse(MatchBatchRequest, options)).results
        else:
            replies = engine.predict_skills(parse(SkillsBatchRequest, options)).results
        return [_values(reply) for reply in replies]

    def _row(self, values: Values) -> list[Any]:
        values = values | self.versions
        return [values.get(name) for name in self.types]

    def _current_model(self) -> str:
        return self._engine.versions(self.job.catalog, self.job.mode)["model"]

    def failed(self, detail: str) -> list[Any]:
        """The values of a row that has only this error."""
        return self._row({"error": detail})

    def results(self, inputs: Sequence[Input]) -> list[list[Any]]:
        """The values of `types` for each row. A repeated title is worked out once."""
        found = {cells: known for cells in inputs if (known := self._known.get(cells))}
        new = [cells for cells in dict.fromkeys(inputs) if cells not in found]
        for first in range(0, len(new), self.batch_size):
            batch = new[first : first + self.batch_size]
            for cells, values in zip(batch, self._answer(batch), strict=True):
                found[cells] = self._row(values)
                if "error" not in values and values.get("rerank") != "failed":
                    # Python's objects take about three times as much as their JSON.
                    size = 3 * len(orjson.dumps(found[cells])) + 4 * sum(map(len, cells))
                    self._known.put(cells, found[cells], size)
        if self._title_model and self._title_model != self._current_model():
            detail = "A catalog that this one borrows from has changed. Run the job again."
            raise MetierError("catalog_changed", detail, status=409, field="catalog")
        return [found[cells] for cells in inputs]
