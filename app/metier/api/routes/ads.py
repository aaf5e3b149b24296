"""Job ads."""

from collections.abc import Sequence
from functools import partial

from fastapi import Request, Response

from metier import results as rs
from metier.api.service import new_router, reply, service
from metier.engine import ads
from metier.engine.core import only
from metier.schemas import requests as rq

router = new_router("Job ads")

# An ad is as much work as this many titles.
_WEIGHT = 8


async def _classify(
    request: Request, given: Sequence[rq.Ad]
) -> list[rs.Classification | rs.Failure]:
    shared = service(request)
    lane = shared.lanes.other if len(given) <= 2 else shared.lanes.bulk
    return await lane.run(partial(ads.classify, shared.core, given))


async def _analyze(
    request: Request, given: Sequence[rq.Ad], options: rq.AnalysisOptions
) -> list[rs.Analysis | rs.Failure]:
    shared = service(request)
    lane = shared.lane(options.catalog, "skills", options.mode, _WEIGHT * len(given))
    return await lane.run(partial(ads.analyze, shared.core, given, options))


@router.post(
    "/classify-ad", response_model=rs.Classification, summary="Is a German ad an apprenticeship?"
)
async def classify_ad(request: Request, body: rq.Ad) -> Response:
    """`apprenticeship` is initial vocational training. `other_minor` is an internship, student job,
    trainee post, dual study, voluntary year or unskilled help. `leading` has responsibility for
    staff or a unit. `regular` is the rest."""
    return reply(only(await _classify(request, [body])))


@router.post(
    "/classify-ad/batch", response_model=rs.Batch[rs.Classification], summary="Classify many ads"
)
async def classify_ad_batch(request: Request, body: rq.AdsRequest) -> Response:
    """Answers in your order. An ad that cannot be served has an `error` in its place."""
    return reply(rs.Batch(await _classify(request, body.ads)))


@router.post("/analyze-ad", response_model=rs.Analysis, summary="Take a whole ad apart")
async def analyze_ad(request: Request, body: rq.AnalysisRequest) -> Response:
    """Gives an ad's occupation, seniority and skills, and for a German ad its class."""
    return reply(only(await _analyze(request, [body], body)))


@router.post("/analyze-ad/batch", response_model=rs.Batch[rs.Analysis], summary="Analyse many ads")
async def analyze_ad_batch(request: Request, body: rq.AnalysisBatchRequest) -> Response:
    """Answers in your order. An ad that cannot be served has an `error` in its place."""
    return reply(rs.Batch(await _analyze(request, body.ads, body)))
