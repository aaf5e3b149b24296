"""A spreadsheet in, and the same sheet with results out."""

import re
import unicodedata
from pathlib import PurePath
from typing import Annotated
from urllib.parse import quote

from fastapi import Form, Request, Response
from pydantic import Field

from metier.api.scheduler import FILE_COST
from metier.api.service import new_router, reply, service
from metier.api.uploads import BLANK, FileField, Upload
from metier.enrich import files
from metier.enrich.job import Enricher, Job, Task
from metier.errors import MetierError
from metier.schemas.base import Mode
from metier.tables.formats import input_format
from metier.tables.reading import Preview, preview

router = new_router("Spreadsheets")

_MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "xlsm": "application/vnd.ms-excel.sheet.macroEnabled.12",
    "json": "application/json",
    "jsonl": "application/x-ndjson",
    "parquet": "application/vnd.apache.parquet",
}


_CONTENT = {
    kind: {"schema": {"type": "string", "format": "binary"}} for kind in _MEDIA_TYPES.values()
}
_MAX_STEM_CHARS = 80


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


def download_headers(upload_name: str, ending: str, summary: files.Summary) -> dict[str, str]:
    """The headers of an enriched file: its name (RFC 6266), and how the upload was read."""
    stem = unicodedata.normalize("NFC", PurePath(upload_name.removesuffix(".gz")).stem)
    stem = re.sub(r"[^\w ()+,.-]+", "_", stem).strip("_. ")[:_MAX_STEM_CHARS] or "sheet"
    # The name for clients that know only ASCII: "Übersicht März" becomes "Ubersicht_Marz".
    letters = (c for c in unicodedata.normalize("NFKD", stem) if not unicodedata.combining(c))
    plain = re.sub(r"[^A-Za-z0-9_-]+", "_", "".join(letters)).strip("_") or "sheet"
    disposition = f'attachment; filename="{plain}-enriched.{ending}"'
    if not stem.isascii():
        disposition += f"; filename*=UTF-8''{quote(stem)}-enriched.{ending}"
    headers = {"Content-Disposition": disposition, "Metier-Rows": str(summary.rows)}
    if summary.encoding:
        headers["Metier-Encoding"] = summary.encoding
    if summary.notes:
        headers["Metier-Notes"] = quote(" ".join(summary.notes), safe=" `,:()")
    return headers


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
    responses={200: {"description": "The sheet", "content": _CONTENT}},
)
async def enrich(
    request: Request, form: Annotated[Enrichment, Form(media_type="multipart/form-data")]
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
    )

    def work() -> Response:
        with form.saved(settings) as (source, layout):
            # .xls and .ods are only read.
            kind = found if (found := input_format(source)) in _MEDIA_TYPES else "xlsx"
            target = source.with_name(f"enriched.{kind}")
            summary = files.run(
                Enricher(shared.engine, job),
                source,
                target,
                layout,
                settings.max_enrich_rows,
                keep_layout=form.keep_layout,
            )
            headers = download_headers(form.file.filename or "", kind, summary)
            return Response(target.read_bytes(), headers=headers, media_type=_MEDIA_TYPES[kind])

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

    return reply(await shared.scheduler.run(work, FILE_COST))
