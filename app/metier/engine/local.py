"""The Python API: the engine in the caller's own process."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from metier import results as rs
from metier.engine import ads, careers, catalogs, ranking
from metier.engine.core import Core, only
from metier.methods import Methods
from metier.runtime.settings import load_settings
from metier.schemas import requests as rq
from metier.tables.table import Layout

T = TypeVar("T")

_ROUTES: dict[str, Callable[[Core, Any], Any]] = {
    "/match-job-title": lambda core, r: only(ranking.match(core, [r.title], r).result()),
    "/match-job-title/batch": lambda core, r: rs.Batch(ranking.match(core, r.titles, r).result()),
    "/predict-skills": lambda core, r: only(ranking.predict(core, [r.title], r).result()),
    "/predict-skills/batch": lambda core, r: rs.Batch(ranking.predict(core, r.titles, r).result()),
    "/classify-ad": lambda core, r: only(ads.classify(core, [r])),
    "/classify-ad/batch": lambda core, r: rs.Batch(ads.classify(core, r.ads)),
    "/analyze-ad": lambda core, r: only(ads.analyze(core, [r], r)),
    "/analyze-ad/batch": lambda core, r: rs.Batch(ads.analyze(core, r.ads, r)),
    "/suggest-occupations": careers.suggest_occupations,
    "/skill-gap": careers.skill_gap,
    "/suggest": catalogs.complete,
}


class Metier(Methods):
    """Loads the models once, and is safe to share between threads.

    Keyword arguments override the `METIER_*` settings: `Metier(home="/srv/metier")`.
    """

    def __init__(self, **settings: Any) -> None:
        self._core = Core(load_settings(**settings))

    def _send(self, route: str, request: rq.Request, reply: type[T]) -> T:
        answer: T = _ROUTES[route](self._core, request)
        return answer

    def _write(
        self,
        name: str,
        content: rq.CatalogContent | rq.CatalogChange | Path,
        mode: rq.Mode,
        if_match: str | None,
    ) -> rs.CatalogInfo:
        mode = rq.parse(rq.CatalogOptions, {"mode": mode}).mode
        if isinstance(content, rq.CatalogChange):
            return catalogs.patch(self._core, name, content, mode, if_match)
        given = (content, Layout()) if isinstance(content, Path) else content
        return catalogs.put(self._core, name, given, mode, if_match)[0]

    def delete_catalog(self, name: str, *, if_match: str | None = None) -> None:
        catalogs.delete(self._core.library, name, if_match)

    def catalogs(self) -> list[rs.CatalogInfo]:
        return self._core.library.store.infos()

    def catalog(self, name: str) -> rs.CatalogInfo:
        return self._core.library.store.info(name)

    def catalog_rows(self, name: str) -> rs.CatalogRows:
        return catalogs.read_rows(self._core, name)[1]

    def info(self) -> rs.Info:
        return self._core.info()

    def close(self) -> None:
        self._core.rerank.close()
