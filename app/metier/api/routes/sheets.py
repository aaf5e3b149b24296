"""A spreadsheet in, and the same sheet with results out."""

import re
from pathlib import PurePath
from typing import Annotated

from fastapi import Form, Request, Response
from pydantic import Field

from metier.api.service import new_router, service
from metier.api.uploads import BLANK, FileField, Upload
from metier.enrich import files
from metier.enrich.job import Enricher, Job, Task
from metier.schemas.requests import Mode
from metier.tables.table import format_of

router = new_router("Spreadsheets")

_MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/x-ndjson",
    "parquet": "application/vnd.apache.parquet",
}


class _Task(FileField):
    column: Annotated[str, Field(examples=["title"])]
    """The heading of the column with the job titles."""
    task: Task = "titles"
    """`titles` adds the occupation, `skills` its skills, `ads` the ad's class, `analyze` all."""
    text_column: Annotated[str, BLANK] = ""
    """For `ads` and `analyze`: the heading of the column with the ads' texts."""
    target_language: Annotated[str, BLANK] = ""
    """The language of the results, such as `en`, `es`, `de` or `zh`. By default the title's."""
    catalog: Annotated[str, BLANK] = ""
    """Your own catalog, if you have one."""
    mode: Mode = "accurate"
    """`fast` is many times quicker, and a little less accurate."""
    top_k: Annotated[int, Field(ge=0, le=100)] = 0
    """Results for each row. 0 gives one title or ten skills."""


class Enrichment(Upload, _Task):
    """In this order, the form shows the file and the task before the rarely needed fields."""


@router.post(
    "/enrich",
    summary="Add results to an Excel sheet",
    response_class=Response,
    responses={
        200: {"description": "The sheet", "content": {kind: {} for kind in _MEDIA_TYPES.values()}}
    },
)
async def enrich(
    request: Request, form: Annotated[Enrichment, Form(media_type="multipart/form-data")]
) -> Response:
    """Choose your file, type the heading of its title column, and press *Execute*. Then press
    *Download file* below. You get all your rows and columns back, with the results behind them."""
    shared = service(request)
    settings = shared.core.settings
    name = form.file.filename or ""
    kind = format_of(name)
    job = Job(
        form.task,
        form.column,
        form.text_column or None,
        catalog=form.catalog or None,
        mode=form.mode,
        target_language=form.target_language or None,
        top_k=form.top_k or None,
    )

    def work() -> bytes:
        with form.saved(settings) as (source, layout):
            target = source.with_name(f"enriched.{kind}")
            files.run(Enricher(shared.core, job), source, target, layout, settings.max_enrich_rows)
            return target.read_bytes()

    stem = re.sub(r"[^A-Za-z0-9_-]+", "_", PurePath(name).stem).strip("_")[:80] or "sheet"
    headers = {"Content-Disposition": f'attachment; filename="{stem}-enriched.{kind}"'}
    return Response(
        await shared.lanes.files.run(work), headers=headers, media_type=_MEDIA_TYPES[kind]
    )
