"""Job ads."""

from fastapi import Request, Response

from metier.api.plain_text import PlainTextRoute, with_plain_text
from metier.api.scheduler import cost
from metier.api.service import examples, new_router, reply, service
from metier.results import Analysis, Batch, Classification, Extraction
from metier.schemas.ads import (
    AdsRequest,
    AnalysisBatchRequest,
    AnalysisRequest,
    ClassifyRequest,
    ExtractionBatchRequest,
    ExtractionRequest,
)

router = new_router("Job ads", PlainTextRoute)

# Even an ad without a text takes as long as this many titles.
_TITLES_PER_AD = 4

_ENGLISH_AD = """Gas Engineer
You carry out repairs to boilers and keep customers informed.
You need a full driving licence. Excel would be a plus.
We offer a van and free Spanish classes."""
_GERMAN_AD = """Ausbildung zum Koch (m/w/d)
Ab September lernst du bei uns und in der Berufsschule, wie man Menüs plant.
Teamfähigkeit bringst du mit."""


def _cost(body: AdsRequest) -> float:
    characters = sum(len(ad.text or "") for ad in body.ads)
    return cost(titles=_TITLES_PER_AD * len(body.ads), characters=characters)


async def _classify(request: Request, body: AdsRequest) -> Batch[Classification]:
    shared = service(request)
    return await shared.run(shared.engine.classify_ads, body, _cost(body))


async def _analyze(request: Request, body: AnalysisBatchRequest) -> Batch[Analysis]:
    shared = service(request)
    await shared.prepare(body.catalog, "skills", body.mode)
    return await shared.run(shared.engine.analyze_ads, body, _cost(body))


async def _extract(request: Request, body: ExtractionBatchRequest) -> Batch[Extraction]:
    shared = service(request)
    await shared.prepare(body.catalog, "skills", body.mode)
    texts = [item if isinstance(item, str) else item.text for item in body.texts]
    weight = cost(titles=_TITLES_PER_AD * len(texts), characters=sum(map(len, texts)))
    return await shared.run(shared.engine.extract_skills, body, weight)


@router.post(
    "/classify-ad",
    response_model=Classification,
    summary="Is a German ad an apprenticeship?",
    openapi_extra=with_plain_text(
        ClassifyRequest,
        {"Paste an ad": _GERMAN_AD},
        {
            "Apprenticeship": {
                "title": "Elektroniker für Betriebstechnik (m/w/d)",
                "text": "Ab September lernst du bei uns und in der Berufsschule, "
                "wie man Anlagen verdrahtet. "
                "Im ersten Lehrjahr verdienst du 1.100 Euro.",
            },
            "Regular job": {
                "title": "Elektroniker für Betriebstechnik (m/w/d)",
                "text": "Sie haben Ihre Ausbildung abgeschlossen "
                "und warten unsere Anlagen im Schichtdienst.",
            },
            "Title only": {"title": "Werkstudentin Marketing"},
        },
    ),
)
async def classify_ad(request: Request, body: ClassifyRequest) -> Response:
    """`apprenticeship` is initial vocational training. `other_minor` is an internship, student job,
    trainee post, dual study, voluntary year or unskilled help. `leading` has responsibility for
    staff or a unit. `regular` is the rest."""
    return reply((await _classify(request, body.as_batch())).only())


@router.post(
    "/classify-ad/batch",
    response_model=Batch[Classification],
    summary="Classify many ads",
    openapi_extra=examples(
        {
            "Two ads": {
                "ads": [
                    {"id": "a", "title": "Ausbildung zur Köchin"},
                    {"id": "b", "title": "Teamleiter Lager (m/w/d)"},
                ]
            }
        }
    ),
)
async def classify_ad_batch(request: Request, body: AdsRequest) -> Response:
    """Answers in your order. An ad that cannot be served has an `error` in its place."""
    return reply(await _classify(request, body))


@router.post(
    "/analyze-ad",
    response_model=Analysis,
    summary="Take a whole ad apart",
    openapi_extra=with_plain_text(
        AnalysisRequest,
        {"Paste an ad": _ENGLISH_AD, "Deutsch": _GERMAN_AD},
        {
            "English": {
                "text": "Senior Backend Developer\nYou build services in Go and Python, "
                "and run them on Kubernetes.\nWe offer a fruit basket.",
                "top_k": 5,
            },
            "Deutsch": {
                "title": "Ausbildung zum Koch (m/w/d)",
                "text": "Du lernst bei uns Menüplanung und HACCP. Teamfähigkeit bringst du mit.",
                "top_k": 5,
            },
            "Español": {
                "text": "Buscamos una contable con experiencia en Excel y SAP FI "
                "para nuestra oficina de Sevilla.",
                "top_k": 5,
            },
            "中文": {
                "text": "数据分析师\n任职要求：熟练使用SQL和Python，有数据可视化经验。",
                "top_k": 5,
            },
        },
    ),
)
async def analyze_ad(request: Request, body: AnalysisRequest) -> Response:
    """Gives an ad's sections, occupation, level and skills, and for a German ad its class."""
    return reply((await _analyze(request, body.as_batch())).only())


@router.post(
    "/analyze-ad/batch",
    response_model=Batch[Analysis],
    summary="Analyse many ads",
    openapi_extra=examples(
        {
            "Two ads": {
                "ads": [
                    {"id": "a", "title": "Ausbildung zur Köchin"},
                    {"id": "b", "title": "Payroll Specialist", "text": "You know Excel and SAP."},
                ],
                "top_k": 3,
            }
        }
    ),
)
async def analyze_ad_batch(request: Request, body: AnalysisBatchRequest) -> Response:
    """Answers in your order. An ad that cannot be served has an `error` in its place."""
    return reply(await _analyze(request, body))


@router.post(
    "/extract-skills",
    response_model=Extraction,
    summary="Which skills does a text ask for?",
    openapi_extra=with_plain_text(
        ExtractionRequest,
        {"Paste a text": _ENGLISH_AD, "Deutsch": _GERMAN_AD},
        {
            "English": {"text": "You must know MIG and TIG welding. Forklift driving is a plus."},
            "Español": {"text": "Imprescindible Excel. Se valorará experiencia en nóminas."},
            "中文": {"text": "熟练使用SQL和Python，有数据可视化经验者优先。"},
        },
    ),
)
async def extract_skills(request: Request, body: ExtractionRequest) -> Response:
    """Finds the phrases that name a skill, in any wording, and links each to the catalog. A skill
    that the text says is not needed is left out."""
    return reply((await _extract(request, body.as_batch())).only())


@router.post(
    "/extract-skills/batch",
    response_model=Batch[Extraction],
    summary="Extract the skills of many texts",
    openapi_extra=examples(
        {"Two texts": {"texts": ["You know Excel.", {"id": "b", "text": "Du kannst schweißen."}]}}
    ),
)
async def extract_skills_batch(request: Request, body: ExtractionBatchRequest) -> Response:
    """Answers in your order. A text that cannot be served has an `error` in its place."""
    return reply(await _extract(request, body))
