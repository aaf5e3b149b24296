"""Catalogs."""

from functools import partial
from typing import Annotated

from fastapi import Header, Path, Query, Request, Response

from metier import results as rs
from metier.api.service import new_router, parse_json, reply, service
from metier.api.uploads import Upload
from metier.catalog.store import check_name
from metier.engine import catalogs
from metier.schemas import requests as rq

router = new_router("Catalogs")

Name = Annotated[
    str, Path(description="Lower-case letters, digits, `_` and `-`.", examples=["my-roles"])
]
IfMatch = Annotated[
    str | None, Header(description="The version that you expect; 412 if it is stale.")
]
IndexMode = Annotated[
    rq.Mode, Query(description="The mode to index now. The other follows on first use.")
]


def _versioned(value: object, version: str, status: int = 200) -> Response:
    return reply(value, status, {"ETag": f'"{version}"'})


@router.get("/catalogs", response_model=rs.Catalogs, summary="List the catalogs")
def list_catalogs(request: Request) -> Response:
    return reply(rs.Catalogs(service(request).core.library.store.infos()))


@router.get(
    "/catalogs/{name}", response_model=rs.CatalogInfo, summary="Show a catalog's version and size"
)
def get_catalog(request: Request, name: Name) -> Response:
    info = service(request).core.library.store.info(name)
    return _versioned(info, info.version)


@router.get("/catalogs/{name}/rows", response_model=rs.CatalogRows, summary="Get a catalog's rows")
async def get_catalog_rows(request: Request, name: Name) -> Response:
    shared = service(request)
    version, rows = await shared.lanes.files.run(partial(catalogs.read_rows, shared.core, name))
    return _versioned(rows, version)


@router.put(
    "/catalogs/{name}",
    response_model=rs.CatalogInfo,
    summary="Create or replace a catalog",
    responses={201: {"model": rs.CatalogInfo, "description": "The catalog is new."}},
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {
                "application/json": {"schema": rq.CatalogContent.model_json_schema()},
                "multipart/form-data": {"schema": Upload.model_json_schema()},
            },
        }
    },
)
async def put_catalog(
    request: Request, name: Name, mode: IndexMode = "accurate", if_match: IfMatch = None
) -> Response:
    """Send rows, or choose `multipart/form-data` and upload a sheet with the columns `id` and
    `title`. The answer comes once the catalog can be searched."""
    shared = service(request)
    check_name(name)
    put = partial(catalogs.put, shared.core, name, mode=mode, if_match=if_match)

    def from_file(upload: Upload) -> catalogs.Written:
        with upload.saved(shared.core.settings) as saved:
            return put(saved)

    if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        async with request.form(max_files=1, max_fields=20) as form:
            upload = rq.parse(
                Upload, {field: value for field, value in form.items() if value != ""}
            )
            info, is_new = await shared.lanes.files.run(partial(from_file, upload))
    else:
        body = await request.body()
        info, is_new = await shared.lanes.files.run(
            lambda: put(rq.parse(rq.CatalogContent, parse_json(body)))
        )
    return _versioned(info, info.version, 201 if is_new else 200)


@router.patch(
    "/catalogs/{name}", response_model=rs.CatalogInfo, summary="Change some rows of a catalog"
)
async def patch_catalog(
    request: Request,
    name: Name,
    body: rq.CatalogChange,
    mode: IndexMode = "accurate",
    if_match: IfMatch = None,
) -> Response:
    shared = service(request)
    info = await shared.lanes.files.run(
        partial(catalogs.patch, shared.core, name, body, mode, if_match)
    )
    return _versioned(info, info.version)


@router.delete("/catalogs/{name}", status_code=204, summary="Remove a catalog")
async def delete_catalog(request: Request, name: Name, if_match: IfMatch = None) -> Response:
    shared = service(request)
    await shared.lanes.files.run(partial(catalogs.delete, shared.core.library, name, if_match))
    return Response(status_code=204)
