"""Asks the engine for the results of a table's rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import orjson

from metier import results as rs
from metier.engine import Engine
from metier.enrich.columns import ResultColumns
from metier.enrich.job import Input, Job
from metier.enrich.values import Values, joined, needs_review, of_reply
from metier.errors import MetierError
from metier.runtime.caches import BUDGETS, ByteCache
from metier.schemas.ads import AdsRequest, AnalysisBatchRequest, BatchAd
from metier.schemas.base import parse
from metier.schemas.skills import SkillsBatchRequest
from metier.schemas.titles import MatchBatchRequest
from metier.tables.writing import XLSX_CELL_CHARS

_TOP_K = {"titles": 1, "skills": 10, "ads": 1, "analyze": 10}
# Where a table has one column for an ad, a longer cell is the ad's text.
_LONE_TITLE_CHARS = 120


class Enricher:
    """Works out the results of one job, always with the same models and catalog."""

    def __init__(self, engine: Engine, job: Job) -> None:
        self._engine, settings = engine, engine.settings
        job.check()
        # With its version in the name, a catalog that changes during the run stops it.
        versions = {} if job.task == "ads" else engine.versions(job.catalog, job.mode)
        catalog, self._title_model = versions.get("catalog"), versions.get("model")
        self.job = replace(
            job, catalog=catalog, top_k=_TOP_K[job.task] if job.top_k is None else job.top_k
        )
        used = [self._title_model] if self._title_model else []
        if job.task == "analyze":
            used.append(engine.reader_version())
        if job.task == "ads" or (job.task == "analyze" and settings.ads == "on"):
            used.append(engine.classifier_version())
        self.versions = {"model": " ".join(used), **({"catalog": catalog} if catalog else {})}
        self.columns = ResultColumns(job, engine.role_columns(catalog) if catalog else [])
        most = [settings.max_batch, 64 if job.on_ads else 1000]
        most += [settings.max_results // max(self.job.top_k or 1, 1)]
        self.batch_size = max(1, min(*most, settings.rerank_max_calls if job.rerank else 1000))
        self._known: ByteCache[Input, list[Any]] = ByteCache(BUDGETS["enrich"] // 2)
        self._answer([])  # refuses wrong options before any work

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
        if job.on_ads:
            given = [self._ad(cells) for cells in inputs]
            if job.task == "ads":
                replies = engine.classify_ads(AdsRequest(ads=given)).results
            else:
                replies = engine.analyze_ads(
                    parse(AnalysisBatchRequest, options | {"ads": given})
                ).results
            answers = [of_reply(reply, self.columns.of_roles) for reply in replies]
            for values, ad, cells in zip(answers, given, inputs, strict=True):
                if len(f"{ad.title}{ad.text}") < len("".join(cells)):
                    values.update(
                        truncated=True,
                        warnings=joined(filter(None, ["cut", values.get("warnings")])),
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
        return [
            of_reply(reply, self.columns.of_roles) | {"context": context[:XLSX_CELL_CHARS] or None}
            for reply, (_, context) in zip(replies, inputs, strict=True)
        ]

    def _row(self, values: Values) -> list[Any]:
        values = values | self.versions | {"corrected": bool(values.get("corrected"))}
        cells = {name: values.get(name) for name in self.columns.types}
        cells["review"] = needs_review(cells, self.job.review_below)
        return list(cells.values())

    def _current_model(self) -> str:
        return self._engine.versions(self.job.catalog, self.job.mode)["model"]

    def failed(self, detail: str) -> list[Any]:
        """The values of a row that has only this error."""
        return self._row({"error": detail})

    def results(self, inputs: Sequence[Input]) -> list[list[Any]]:
        """The cells of `columns` for each row. A repeated title is worked out once."""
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
