"""A sheet that is enriched in the background: its progress, its results, and its removal."""

from functools import partial
from typing import Annotated

from fastapi import Path, Query, Request, Response

from metier.api.downloads import MEDIA_TYPES, SHEET_REPLY, download_headers
from metier.api.service import new_router, reply, service
from metier.enrich import background, job_rows
from metier.enrich.job_store import StoredJob
from metier.errors import MetierError
from metier.results import JobRows, JobStatus
from metier.schemas.jobs import RowsRequest

router = new_router("Spreadsheets")

ACCEPTED_REPLY = {"description": "The job, whose address is in `Location`", "model": JobStatus}
# A job changes, and holds a user's own data.
_NOT_CACHED = {"Cache-Control": "no-store"}

JobId = Annotated[str, Path(description="From `POST /enrich` with `Prefer: respond-async`.")]


def accepted(request: Request, job: StoredJob) -> Response:
    """The reply to a request that has started a job."""
    settings = service(request).engine.settings
    status = job.status(settings.default_catalog)
    return reply(status, 202, {"Location": f"{settings.root_path}/jobs/{status.id}"})


async def _done(request: Request, identifier: str) -> StoredJob:
    job = await service(request).jobs.get(identifier)
    if error := job.progress.error:
        raise MetierError("job_failed", f"The job failed. {error.detail}", status=409)
    if job.progress.state != "done":
        detail = "The job is not done yet. Ask again once its `state` is `done`."
        raise MetierError("job_not_done", detail, status=409)
    return job


@router.get("/jobs/{id}", response_model=JobStatus, summary="Show how far a job has come")
async def get_job(request: Request, id: JobId) -> Response:
    """Gives its state and the rows done."""
    shared = service(request)
    job = await shared.jobs.get(id)
    return reply(job.status(shared.engine.settings.default_catalog), headers=_NOT_CACHED)


@router.get(
    "/jobs/{id}/result",
    summary="Download a job's sheet",
    response_class=Response,
    responses={200: SHEET_REPLY},
)
async def get_job_result(request: Request, id: JobId) -> Response:
    """The file that `/enrich` would have given."""
    job = await _done(request, id)
    assert job.progress.summary
    ending = job.submission.result_ending
    headers = download_headers(job.submission.upload_name, ending, job.progress.summary)
    content = await service(request).scheduler.bulk.run(partial(job.read, job.result.name))
    return Response(content, headers=headers | _NOT_CACHED, media_type=MEDIA_TYPES[ending])


@router.get("/jobs/{id}/rows", response_model=JobRows, summary="Review a job's results")
async def get_job_rows(
    request: Request, id: JobId, query: Annotated[RowsRequest, Query()]
) -> Response:
    """Gives one page of rows, each with its runners-up, and counts over the whole sheet."""
    shared = service(request)
    job = await _done(request, id)
    if (asked := job.submission.job).task != "ads":
        await shared.prepare(asked.catalog, "titles", asked.mode)
    page = await shared.scheduler.bulk.run(partial(job_rows.page, shared.engine, job, query))
    return reply(page, headers=_NOT_CACHED)


@router.post("/jobs/{id}/rerun", response_model=JobStatus, status_code=202, summary="Run it again")
async def rerun_job(request: Request, id: JobId) -> Response:
    """Starts a new job with the same file and options, and with the catalog and its corrections as
    they are now. The old job stays."""
    shared = service(request)
    old = await shared.jobs.get(id)
    submit = partial(
        background.submit, shared.engine, shared.jobs.store, old.submission, old.source
    )
    return accepted(request, await shared.jobs.start(submit))


@router.delete("/jobs/{id}", status_code=204, summary="Cancel and remove a job")
async def delete_job(request: Request, id: JobId) -> Response:
    """Stops the job if it runs, and removes its upload and its results."""
    shared = service(request)
    await shared.scheduler.small.run(partial(shared.jobs.store.remove, id))
    return Response(status_code=204)
