"""Titles and skills."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Query, Request, Response

from metier.api.scheduler import SINGLE_COST, cost
from metier.api.service import examples, new_router, reply, service
from metier.engine import Part, Ranked
from metier.results import Batch, Completions, MatchReply, OccupationsReply, SkillGap, SkillsReply
from metier.schemas.skills import (
    OccupationsRequest,
    SkillGapRequest,
    SkillsBatchRequest,
    SkillsRequest,
)
from metier.schemas.titles import CompletionRequest, MatchBatchRequest, MatchRequest

router = new_router("Titles and skills")

RankingJob = Callable[[Any], Ranked[Any]]


async def _rank(
    request: Request, job: RankingJob, part: Part, body: MatchBatchRequest | SkillsBatchRequest
) -> Batch[Any]:
    """Ranks a batch, and has Gemini reorder it if it asks for that.

    Cheap requests for one title that wait with the same options go through the model together.
    """
    shared = service(request)
    await shared.prepare(body.catalog, part, body.mode)
    count = len(body.titles)
    labels = sum(len(getattr(one, "labels", "1")) for one in body.candidates or ())
    characters = sum(len(getattr(one, "context", None) or "") for one in (body, *body.titles))
    weight = cost(
        titles=count, results=count * body.top_k, candidates=labels, characters=characters
    )
    if count != 1 or weight > SINGLE_COST or body.rerank or body.candidates is not None:
        return await shared.engine.rerank_async(await shared.run(job, body, weight))

    def rank_together(titles: list[Any]) -> list[Any]:
        return job(body.model_copy(update={"titles": titles})).batch.results

    options = (part, *(value for name, value in vars(body).items() if name != "titles"))
    return Batch([await shared.scheduler.titles.merge(options, body.titles[0], rank_together)])


@router.post(
    "/match-job-title",
    response_model=MatchReply,
    summary="Find titles that mean the same",
    openapi_extra=examples(
        {
            "English": {"title": "Sr. ML Engineer", "top_k": 5},
            "Deutsch": {"title": "Softwareentwicklerin (m/w/d)", "top_k": 5},
            "Español": {"title": "Camarero/a de sala", "top_k": 5},
            "中文": {"title": "高级会计师", "top_k": 5},
            "With results in English": {
                "title": "Bilanzbuchhalterin",
                "target_language": "en",
                "top_k": 5,
            },
            "From German to Chinese": {"title": "Lkw-Fahrer", "target_language": "zh", "top_k": 5},
            "With a department": {"title": "Analyst II", "context": "Treasury", "top_k": 5},
            "In my own catalog (upload it first, as my-roles)": {
                "title": "Backend Developer",
                "catalog": "my-roles",
                "top_k": 3,
            },
            "Likely occupations": {
                "title": "People Operations Partner",
                "one_per_occupation": True,
                "top_k": 3,
            },
            "Rank my own titles": {
                "title": "Nurse",
                "candidates": ["Truck Driver", "Krankenpflegerin", "Midwife"],
            },
        }
    ),
)
async def match_job_title(request: Request, body: MatchRequest) -> Response:
    """Gives a title's occupation, and the closest titles in the language that you choose."""
    job = service(request).engine.rank_titles
    return reply((await _rank(request, job, "titles", body.as_batch())).only())


@router.post(
    "/match-job-title/batch",
    response_model=Batch[MatchReply],
    summary="Match many titles",
    openapi_extra=examples(
        {
            "Four languages": {
                "titles": [
                    "Truck Driver",
                    "Köchin",
                    "Enfermera",
                    {"id": "7", "title": "软件工程师"},
                ],
                "top_k": 1,
            }
        }
    ),
)
async def match_job_title_batch(request: Request, body: MatchBatchRequest) -> Response:
    """Answers in your order. A title that cannot be served has an `error` in its place."""
    return reply(await _rank(request, service(request).engine.rank_titles, "titles", body))


@router.post(
    "/predict-skills",
    response_model=SkillsReply,
    summary="List the skills that a job needs",
    openapi_extra=examples(
        {
            "English": {"title": "Data Engineer", "top_k": 10},
            "Deutsch": {"title": "Finanzbuchhalterin", "top_k": 10},
            "Español": {"title": "Jefe de cocina", "top_k": 10},
            "中文": {"title": "前端开发工程师", "top_k": 10},
            "With results in English": {"title": "Erzieherin", "target_language": "en"},
            "With a department": {"title": "Technician", "context": "Radiology", "top_k": 10},
            "Rank my own skills": {
                "title": "Java Developer",
                "candidates": ["Welding", "Spring Boot", "Java", "Payroll"],
            },
        }
    ),
)
async def predict_skills(request: Request, body: SkillsRequest) -> Response:
    """Gives the most needed skills first, each with the occupations behind it."""
    job = service(request).engine.rank_skills
    return reply((await _rank(request, job, "skills", body.as_batch())).only())


@router.post(
    "/predict-skills/batch",
    response_model=Batch[SkillsReply],
    summary="List skills for many titles",
    openapi_extra=examples(
        {"Four languages": {"titles": ["Electrician", "Erzieherin", "Abogada", "护士"], "top_k": 3}}
    ),
)
async def predict_skills_batch(request: Request, body: SkillsBatchRequest) -> Response:
    """Answers in your order. A title that cannot be served has an `error` in its place."""
    return reply(await _rank(request, service(request).engine.rank_skills, "skills", body))


def _cost_of_skills(skills: str | list[str]) -> float:
    return cost(characters=4 * len(skills)) if isinstance(skills, str) else cost(titles=len(skills))


@router.post(
    "/suggest-occupations",
    response_model=OccupationsReply,
    summary="Find jobs that fit some skills",
    openapi_extra=examples(
        {
            "English": {"skills": ["Python", "SQL", "machine learning"], "top_k": 3},
            "Deutsch": {"skills": ["Lohnabrechnung", "DATEV", "Excel"], "top_k": 3},
            "Español": {"skills": ["soldadura TIG", "lectura de planos"], "top_k": 3},
            "中文": {"skills": ["招聘", "面试", "劳动法"], "top_k": 3},
        }
    ),
)
async def suggest_occupations(request: Request, body: OccupationsRequest) -> Response:
    """Gives occupations, each with the skills that matched and the essential ones still missing."""
    shared = service(request)
    await shared.prepare(body.catalog, "skills", body.mode)
    weight = cost(titles=2, results=20 * body.top_k) + _cost_of_skills(body.skills)
    return reply(await shared.run(shared.engine.suggest_occupations, body, weight))


@router.post(
    "/skill-gap",
    response_model=SkillGap,
    summary="Show what is missing for a job",
    openapi_extra=examples(
        {
            "English": {"from_title": "Data Analyst", "to_title": "Data Scientist"},
            "Deutsch": {"from_title": "Verkäuferin", "to_title": "Filialleiterin"},
            "Español": {"from_title": "Cocinero", "to_title": "Jefe de cocina"},
            "中文": {"from_title": "会计", "to_title": "财务经理"},
            "From skills": {"from_skills": ["SQL", "Excel"], "to_title": "Data Analyst"},
        }
    ),
)
async def skill_gap(request: Request, body: SkillGapRequest) -> Response:
    """Gives the skills of the new job that an old job or some skills cover, and the others."""
    shared = service(request)
    await shared.prepare(body.catalog, "skills", body.mode)
    weight = cost(titles=2, results=body.top_k) + _cost_of_skills(body.from_skills or [])
    return reply(await shared.run(shared.engine.skill_gap, body, weight))


@router.get("/suggest", response_model=Completions, summary="Complete a partly typed title")
async def suggest(request: Request, query: Annotated[CompletionRequest, Query()]) -> Response:
    """For a search box. Any word of a title can be typed first."""
    shared = service(request)
    await shared.prepare(query.catalog, "completions")
    return reply(await shared.run(shared.engine.complete_title, query, cost(results=query.top_k)))
