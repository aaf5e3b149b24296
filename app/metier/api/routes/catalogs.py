"""Catalogs and their earlier versions.

Swagger UI sends what its samples hold. So `name` has no sample, and that of each change is a blank
form, which is refused until someone fills it in.
"""

from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Header, Path, Query, Request, Response
from pydantic import BaseModel

from metier.api.scheduler import FILE_COST
from metier.api.service import examples, new_router, parse_json, reply, service
from metier.api.uploads import BLANK, Upload
from metier.engine import CatalogFile, Precondition, Stored
from metier.results import CatalogInfo, CatalogRows, Catalogs, CatalogVersions
from metier.schemas.base import Mode, parse
from metier.schemas.catalogs import (
    CatalogChange,
    CatalogContent,
    ImportOptions,
    RestoreRequest,
    check_name,
)

router = new_router("Catalogs")


async def _precondition(
    if_match: Annotated[
        str | None, Header(description="The version that you expect; 412 if it is stale.")
    ] = None,
    if_none_match: Annotated[
        str | None, Header(description="`*` only creates; 412 if the catalog exists.")
    ] = None,
) -> Precondition:
    return Precondition(if_match, if_none_match)


Name = Annotated[str, Path(description="Lower-case letters, digits, `_` and `-`.")]
Expected = Annotated[Precondition, Depends(_precondition)]
IndexMode = Annotated[
    Mode, Query(description="The mode to index now. The other follows on first use.")
]


def versioned(value: object, version: str, status: int = 200) -> Response:
    """A reply with the catalog's version as its `ETag`."""
    return reply(value, status, {"ETag": f'"{version}"'})


def is_form(request: Request) -> bool:
    """Whether the body is an upload, and not JSON."""
    return request.headers.get("content-type", "").lower().startswith("multipart/form-data")


def form_or_json(
    form: type[Upload], body: type[BaseModel], sample: dict[str, Any]
) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes both. Swagger UI shows the form first."""
    schema = body.model_json_schema()
    # The document has no entry for the models of a list's items, so they stand in its place.
    definitions = schema.pop("$defs", {})
    for field in schema["properties"].values():
        if reference := field.get("items", {}).get("$ref"):
            field["items"] = definitions[reference.rpartition("/")[2]]
    content = {
        "multipart/form-data": {"schema": form.model_json_schema()},
        "application/json": {"schema": schema, "examples": {"Fill this in": {"value": sample}}},
    }
    return {"requestBody": {"required": True, "content": content}}


class CatalogUpload(Upload):
    """A table of titles, roles or skills."""

    id_column: Annotated[str, BLANK] = ""
    """The heading of the column with the ids, if it is not `id`."""
    title_column: Annotated[str, BLANK] = ""
    """The heading of the column with the titles, if it is not `title`."""
    roles: bool = False
    """Each row is one of your roles."""
    number_rows: bool = False
    """The file has no ids, so number its rows."""


@router.get("/catalogs", response_model=Catalogs, summary="List the catalogs")
def list_catalogs(request: Request) -> Response:
    """One whose file cannot be read has an `error`."""
    return reply(Catalogs(catalogs=service(request).engine.catalogs()))


@router.get(
    "/catalogs/{name}", response_model=CatalogInfo, summary="Show a catalog's version and size"
)
def get_catalog(request: Request, name: Name) -> Response:
    """The version is also the `ETag`."""
    info = service(request).engine.catalog(name)
    return versioned(info, info.version)


@router.get("/catalogs/{name}/rows", response_model=CatalogRows, summary="Get a catalog's rows")
async def get_catalog_rows(request: Request, name: Name) -> Response:
    """Gives your rows in their order, with every cell, and `builtin` and `esco` in that shape."""
    shared = service(request)

    def read() -> Response:
        version, rows = shared.engine.catalog_rows(name)
        return versioned(rows, version)

    return await shared.scheduler.run(read, FILE_COST)


@router.put(
    "/catalogs/{name}",
    response_model=CatalogInfo,
    summary="Create or replace a catalog",
    responses={201: {"model": CatalogInfo, "description": "The catalog is new."}},
    openapi_extra=form_or_json(
        CatalogUpload,
        CatalogContent,
        {"titles": [{"id": "", "title": "", "occupation_id": "", "occupation_label": ""}]},
    ),
)
async def put_catalog(
    request: Request, name: Name, expected: Expected, mode: IndexMode = "accurate"
) -> Response:
    """Upload a sheet, or choose `application/json` and send rows. For a plain list of roles, name
    its columns and set `roles`. The answer comes once the catalog can be searched."""
    shared = service(request)
    check_name(name)
    put = partial(shared.engine.put_catalog, name, mode=mode, expected=expected)

    def from_file(upload: CatalogUpload) -> Stored:
        with upload.saved(shared.engine.settings) as (path, layout):
            return put(CatalogFile(path, layout, upload.copy_as(ImportOptions)))

    if is_form(request):
        async with request.form(max_files=1, max_fields=20) as form:
            upload = parse(
                CatalogUpload, {field: value for field, value in form.items() if value != ""}
            )
            stored = await shared.write(name, partial(from_file, upload))
    else:
        body = await request.body()
        stored = await shared.write(name, lambda: put(parse(CatalogContent, parse_json(body))))
    return versioned(stored.info, stored.info.version, 201 if stored.is_new else 200)


@router.patch(
    "/catalogs/{name}",
    response_model=CatalogInfo,
    summary="Change some rows of a catalog",
    openapi_extra=examples({"Fill this in": {"upsert": [{"id": "", "title": ""}], "delete": []}}),
)
async def patch_catalog(
    request: Request,
    name: Name,
    body: CatalogChange,
    expected: Expected,
    mode: IndexMode = "accurate",
) -> Response:
    """The other rows stay as they are."""
    shared = service(request)
    info = await shared.write(
        name, partial(shared.engine.patch_catalog, name, body, mode, expected)
    )
    return versioned(info, info.version)


@router.delete("/catalogs/{name}", status_code=204, summary="Remove a catalog")
async def delete_catalog(request: Request, name: Name, expected: Expected) -> Response:
    """Its corrections and earlier versions go too. This cannot be undone."""
    shared = service(request)
    await shared.write(name, partial(shared.engine.delete_catalog, name, expected))
    return Response(status_code=204)


@router.get(
    "/catalogs/{name}/versions", response_model=CatalogVersions, summary="List earlier versions"
)
def list_versions(request: Request, name: Name) -> Response:
    """The current version, then the last five that a change to the rows has replaced."""
    return reply(service(request).engine.catalog_versions(name))


@router.post(
    "/catalogs/{name}/restore",
    response_model=CatalogInfo,
    summary="Restore an earlier version",
    openapi_extra=examples({"Fill this in": {"version": ""}}),
)
async def restore_catalog(
    request: Request,
    name: Name,
    body: RestoreRequest,
    expected: Expected,
    mode: IndexMode = "accurate",
) -> Response:
    """The rows that it replaces become an earlier version. The corrections stay as they are."""
    shared = service(request)
    restore = partial(shared.engine.restore_catalog, name, body.version, mode, expected)
    info = await shared.write(name, restore)
    return versioned(info, info.version)
