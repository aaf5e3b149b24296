"""Titles and skills."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Annotated, Any

from fastapi import Query, Request, Response

from metier import results as rs
from metier.api.lanes import MERGED_TOP_K
from metier.api.service import new_router, reply, reranked, service
from metier.engine import careers, catalogs, ranking
from metier.engine.core import only
from metier.schemas import requests as rq

router = new_router("Titles and skills")

Job = Callable[..., Future[list[Any]]]


async def _many(
    request: Request, job: Job, part: str, titles: ranking.Titles, body: Any
) -> list[Any]:
    shared = service(request)
    size = len(titles) * -(-body.top_k // 1000) + len(body.candidates or ()) // 10
    lane = shared.lane(body.catalog, part, body.mode, size)
    return await reranked(lane.run(partial(job, shared.core, titles, body)))


async def _one(
    request: Request, job: Job, part: str, body: rq.MatchRequest | rq.SkillsRequest
) -> Response:
    shared = service(request)
    plain = body.candidates is None and not body.rerank and body.top_k <= MERGED_TOP_K
    if not plain or not shared.core.library.is_ready(body.catalog, part, body.mode):
        return reply(only(await _many(request, job, part, [body.title], body)))
    options = (part, *(value for name, value in vars(body).items() if name != "title"))

    def together(titles: list[str]) -> list[Any]:
        return job(shared.core, titles, body).result()

    return reply(only([await shared.lanes.titles.merge(options, body.title, together)]))


@router.post(
    "/match-job-title", response_model=rs.MatchReply, summary="Find titles that mean the same"
)
async def match_job_title(request: Request, body: rq.MatchRequest) -> Response:
    """Gives a title's occupation, and the closest titles in the language that you choose."""
    return await _one(request, ranking.match, "titles", body)


@router.post(
    "/match-job-title/batch", response_model=rs.Batch[rs.MatchReply], summary="Match many titles"
)
async def match_job_title_batch(request: Request, body: rq.MatchBatchRequest) -> Response:
    """Answers in your order. A title that cannot be served has an `error` in its place."""
    return reply(rs.Batch(await _many(request, ranking.match, "titles", body.titles, body)))


@router.post(
    "/predict-skills", response_model=rs.SkillsReply, summary="List the skills that a job needs"
)
async def predict_skills(request: Request, body: rq.SkillsRequest) -> Response:
    """Gives the most needed skills first, each with the occupations behind it."""
    return await _one(request, ranking.predict, "skills", body)


@router.post(
    "/predict-skills/batch",
    response_model=rs.Batch[rs.SkillsReply],
    summary="List skills for many titles",
)
async def predict_skills_batch(request: Request, body: rq.SkillsBatchRequest) -> Response:
    """Answers in your order. A title that cannot be served has an `error` in its place."""
    return reply(rs.Batch(await _many(request, ranking.predict, "skills", body.titles, body)))


@router.post(
    "/suggest-occupations",
    response_model=rs.OccupationsReply,
    summary="Find jobs that fit some skills",
)
async def suggest_occupations(request: Request, body: rq.OccupationsRequest) -> Response:
    """Gives occupations, each with the skills that matched and the essential ones still missing."""
    shared = service(request)
    size = len(body.skills) // (100 if isinstance(body.skills, str) else 4)
    lane = shared.lane(body.catalog, "skills", body.mode, size)
    return reply(await lane.run(partial(careers.suggest_occupations, shared.core, body)))


@router.post("/skill-gap", response_model=rs.SkillGap, summary="Compare two jobs")
async def skill_gap(request: Request, body: rq.SkillGapRequest) -> Response:
    """Gives the skills of the new job that the old one shares, and those that it lacks."""
    shared = service(request)
    lane = shared.lane(body.catalog, "skills", body.mode, 2)
    return reply(await lane.run(partial(careers.skill_gap, shared.core, body)))


@router.get("/suggest", response_model=rs.Completions, summary="Complete a partly typed title")
async def suggest(request: Request, query: Annotated[rq.CompletionRequest, Query()]) -> Response:
    """For a search box. Any word of a title can be typed first."""
    shared = service(request)
    work = partial(catalogs.complete, shared.core, query)
    ready = shared.core.library.is_ready(query.catalog, "completer", "")
    return reply(work() if ready else await shared.lanes.cold.run(work))
