"""A catalog's corrections."""

from functools import partial
from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Field

from metier.api.routes.catalogs import Expected, Name, form_or_json, is_form, versioned
from metier.api.scheduler import FILE_COST
from metier.api.service import new_router, parse_json, service
from metier.api.uploads import BLANK, Upload
from metier.engine import CorrectedSheet
from metier.results import Corrections
from metier.schemas.base import parse
from metier.schemas.catalogs import CorrectionsChange, SheetColumns, check_name

router = new_router("Corrections")


class CorrectedUpload(Upload):
    """An enriched sheet in which a person has filled in `metier_correction`."""

    column: Annotated[str, BLANK] = ""
    """Only if the sheet does not show it: the column with the titles."""
    context_column: Annotated[list[str], Field(examples=[[]])] = Field(default_factory=list)
    """Only if the sheet has no `metier_context`: the columns that were the titles' context."""
    no_context: bool = False
    """Let the corrections hold in every context."""


def _reply(found: Corrections) -> Response:
    return versioned(found, found.catalog.partition("@")[2])


@router.get(
    "/catalogs/{name}/corrections", response_model=Corrections, summary="List the corrections"
)
async def list_corrections(request: Request, name: Name) -> Response:
    """One whose occupation has left the catalog is kept, and marked as `missing`."""
    shared = service(request)
    return await shared.scheduler.run(lambda: _reply(shared.engine.corrections(name)), FILE_COST)


@router.patch(
    "/catalogs/{name}/corrections",
    response_model=Corrections,
    summary="Save or remove corrections",
    openapi_extra=form_or_json(
        CorrectedUpload,
        CorrectionsChange,
        {"upsert": [{"title": "", "context": "", "occupation_id": ""}], "delete": []},
    ),
)
async def patch_corrections(request: Request, name: Name, expected: Expected) -> Response:
    """Upload a sheet with a role's id, its name or `none` under `metier_correction`, or choose
    `application/json`. Corrections hold at once, on any catalog. The answer lists all of them."""
    shared = service(request)
    engine = shared.engine
    check_name(name)

    def from_file(upload: CorrectedUpload) -> Corrections:
        columns = upload.copy_as(SheetColumns, context_columns=upload.context_column)
        with upload.saved(engine.settings) as (path, layout):
            sheet = CorrectedSheet(path, layout, columns)
            return engine.import_corrections(name, sheet, expected).corrections

    def from_json(body: bytes) -> Corrections:
        return engine.patch_corrections(name, parse(CorrectionsChange, parse_json(body)), expected)

    if not is_form(request):
        return _reply(await shared.write(name, partial(from_json, await request.body())))
    async with request.form(max_files=1, max_fields=40) as form:
        fields: dict[str, Any] = {field: value for field, value in form.items() if value != ""}
        fields["context_column"] = [one for one in form.getlist("context_column") if one != ""]
        return _reply(await shared.write(name, partial(from_file, parse(CorrectedUpload, fields))))
