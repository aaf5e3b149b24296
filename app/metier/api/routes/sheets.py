"""A spreadsheet in, and the same sheet with results out."""

import re
from typing import Annotated

from fastapi import Form, Header, Request, Response
from pydantic import Field

from metier.api.downloads import MEDIA_TYPES, SHEET_REPLY, download_headers, result_ending
from metier.api.routes.jobs import ACCEPTED_REPLY, accepted
from metier.api.scheduler import FILE_COST
from metier.api.service import new_router, reply, service
from metier.api.uploads import BLANK, FileField, Upload
from metier.enrich import background, files
from metier.enrich.enricher import Enricher
from metier.enrich.job import REVIEW_BELOW, Job, Task
from metier.enrich.job_store import Claim, Submission
from metier.errors import MetierError
from metier.schemas.base import Mode
from metier.tables.reading import Preview, preview

router = new_router("Spreadsheets")


class _Task(FileField):
    """What to add to a file's rows."""

    column: Annotated[str, Field(examples=["title"])]
    """The heading of the column with the job titles."""
    task: Task = "titles"
    """`titles` adds the occupation, `skills` its skills, `ads` the ad's class, `analyze` all."""
    text_column: Annotated[str, BLANK] = ""
    """For `ads` and `analyze`: the heading of the column with the ads' texts."""
    context_column: Annotated[list[str], Field(default_factory=list, examples=[[]])]
    """For `titles` and `skills`: the headings of columns that settle vague titles, such as the
    department."""
    min_confidence: Annotated[float | None, Field(ge=0, le=1), BLANK] = None
    """Under this confidence, a row gets no occupation. 0 forces a guess."""
    review_below: Annotated[float, Field(ge=0, le=1)] = REVIEW_BELOW
    """Under this confidence, a row is marked in `metier_review`."""
    target_language: Annotated[str, BLANK] = ""
    """The language of the results, such as `en`, `es`, `de` or `zh`. By default the title's."""
    catalog: Annotated[str, BLANK] = ""
    """Your own catalog, if you have one."""
    mode: Mode = "accurate"
    """`fast` is many times quicker, and a little less accurate."""
    top_k: Annotated[int, Field(ge=0, le=100)] = 0
    """Results for each row. 0 gives one title or ten skills."""
    keep_layout: bool = False
    """Return your own workbook with columns added: its other sheets, formats and formulas stay."""


class Enrichment(Upload, _Task):
    """In this order, the form shows the file and the task before the rarely needed fields."""


async def _refuse_repeated_columns(request: Request) -> None:
    """The form's model would keep the last of several values without a word."""
    form = await request.form()
    for field in ("column", "text_column"):
        if len(set(form.getlist(field))) > 1:
            detail = f"`{field}` takes one column. Send one request for each column."
            raise MetierError("invalid_field", detail, field=field)


@router.post(
    "/enrich",
    summary="Add results to an Excel sheet",
    response_class=Response,
    responses={200: SHEET_REPLY, 202: ACCEPTED_REPLY},
)
async def enrich(
    request: Request,
    form: Annotated[Enrichment, Form(media_type="multipart/form-data")],
    prefer: Annotated[str, Header(description="`respond-async` starts a job.")] = "",
) -> Response:
    """Choose your file, type the heading of its title column, and press *Execute*. Then press
    *Download file* below. You get all your rows and columns back, with the results behind them."""
    shared = service(request)
    settings = shared.engine.settings
    await _refuse_repeated_columns(request)
    job = Job(
        form.task,
        form.column,
        form.text_column or None,
        catalog=form.catalog or None,
        mode=form.mode,
        target_language=form.target_language or None,
        top_k=form.top_k or None,
        context_columns=tuple(filter(None, form.context_column)),
        min_confidence=form.min_confidence,
        review_below=form.review_below,
    )
    upload_name = form.file.filename or ""

    def submit() -> Claim:
        with form.saved(settings) as (source, layout):
            submission = Submission(
                job=job,
                layout=layout,
                keep_layout=form.keep_layout,
                upload_name=upload_name,
                source_name=source.name,
                result_ending=result_ending(source),
            )
            return background.submit(shared.engine, shared.jobs.store, submission, source)

    # RFC 7240: a list of preferences, each of which may have parameters.
    if "respond-async" in re.split(r"[\s,;]+", prefer.lower()):
        return accepted(request, await shared.jobs.start(submit))

    def work() -> Response:
        with form.saved(settings) as (source, layout):
            kind = result_ending(source)
            target = source.with_name(f"enriched.{kind}")
            summary = files.run(
                Enricher(shared.engine, job),
                source,
                target,
                layout,
                settings.max_enrich_rows,
                keep_layout=form.keep_layout,
            )
            headers = download_headers(upload_name, kind, summary)
            return Response(target.read_bytes(), headers=headers, media_type=MEDIA_TYPES[kind])

    return await shared.scheduler.run(work, FILE_COST)


@router.post("/enrich/preview", summary="Show the start of a sheet", response_model=Preview)
async def preview_sheet(
    request: Request, form: Annotated[Upload, Form(media_type="multipart/form-data")]
) -> Response:
    """A file's sheets, headings and first ten rows, from which to choose the `column`."""
    shared = service(request)

    def work() -> Preview:
        with form.saved(shared.engine.settings) as (source, layout):
            return preview(source, layout)

    # Not in the lane for files, where it would wait for long jobs.
    return reply(await shared.scheduler.bulk.run(work))
