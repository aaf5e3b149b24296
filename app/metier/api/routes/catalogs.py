"""Catalogs."""

from functools import partial
from typing import Annotated

from fastapi import Depends, Header, Path, Query, Request, Response

from metier.api.scheduler import FILE_COST
from metier.api.service import examples, new_router, parse_json, reply, service
from metier.api.uploads import Upload
from metier.engine import CatalogFile, Precondition, Stored
from metier.results import CatalogInfo, CatalogRows, Catalogs
from metier.schemas.base import Mode, parse
from metier.schemas.catalogs import CatalogChange, CatalogContent, check_name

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


Name = Annotated[
    str, Path(description="Lower-case letters, digits, `_` and `-`.", examples=["my-roles"])
]
Expected = Annotated[Precondition, Depends(_precondition)]
IndexMode = Annotated[
    Mode, Query(description="The mode to index now. The other follows on first use.")
]


def _versioned(value: object, version: str, status: int = 200) -> Response:
    return reply(value, status, {"ETag": f'"{version}"'})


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
    return _versioned(info, info.version)


@router.get("/catalogs/{name}/rows", response_model=CatalogRows, summary="Get a catalog's rows")
async def get_catalog_rows(request: Request, name: Name) -> Response:
    """The rows come as they went in."""
    shared = service(request)

    def read() -> Response:
        version, rows = shared.engine.catalog_rows(name)
        return _versioned(rows, version)

    return await shared.scheduler.run(read, FILE_COST)


@router.put(
    "/catalogs/{name}",
    response_model=CatalogInfo,
    summary="Create or replace a catalog",
    responses={201: {"model": CatalogInfo, "description": "The catalog is new."}},
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {
                "application/json": {
                    "schema": CatalogContent.model_json_schema(),
                    "examples": {
                        "Titles grouped into roles": {
                            "value": {
                                "titles": [
                                    {
                                        "id": "001",
                                        "title": "Software Engineer",
                                        "occupation_id": "eng",
                                        "occupation_label": "Engineering",
                                        "grade": "B",
                                    },
                                    {
                                        "id": "002",
                                        "title": "Programmiererin",
                                        "occupation_id": "eng",
                                    },
                                    {
                                        "id": "003",
                                        "title": "Recruiter",
                                        "occupation_id": "hr",
                                        "occupation_label": "People",
                                    },
                                ]
                            }
                        }
                    },
                },
                "multipart/form-data": {"schema": Upload.model_json_schema()},
            },
        }
    },
)
async def put_catalog(
    request: Request, name: Name, expected: Expected, mode: IndexMode = "accurate"
) -> Response:
    """Send rows, or choose `multipart/form-data` and upload a sheet with the columns `id` and
    `title`. The answer comes once the catalog can be searched."""
    shared = service(request)
    check_name(name)
    put = partial(shared.engine.put_catalog, name, mode=mode, expected=expected)

    def from_file(upload: Upload) -> Stored:
        with upload.saved(shared.engine.settings) as (path, layout):
            return put(CatalogFile(path, layout))

    if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        async with request.form(max_files=1, max_fields=20) as form:
            upload = parse(Upload, {field: value for field, value in form.items() if value != ""})
            stored = await shared.write(name, partial(from_file, upload))
    else:
        body = await request.body()
        stored = await shared.write(name, lambda: put(parse(CatalogContent, parse_json(body))))
    return _versioned(stored.info, stored.info.version, 201 if stored.is_new else 200)


@router.patch(
    "/catalogs/{name}",
    response_model=CatalogInfo,
    summary="Change some rows of a catalog",
    openapi_extra=examples(
        {
            "Add one and remove one": {
                "upsert": [{"id": "004", "title": "Talent Partner", "occupation_id": "hr"}],
                "delete": ["002"],
            }
        }
    ),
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
    return _versioned(info, info.version)


@router.delete("/catalogs/{name}", status_code=204, summary="Remove a catalog")
async def delete_catalog(request: Request, name: Name, expected: Expected) -> Response:
    """This cannot be undone."""
    shared = service(request)
    await shared.write(name, partial(shared.engine.delete_catalog, name, expected))
    return Response(status_code=204)
