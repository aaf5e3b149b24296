"""The recruiter's page, and the route that reads an ad's file for it."""

from functools import partial
from pathlib import Path, PurePosixPath
from typing import Annotated

from fastapi import Form, Request, Response, UploadFile
from fastapi.staticfiles import StaticFiles
from pydantic import Field

import metier
from metier.api.gate import PAGE
from metier.api.scheduler import FILE_COST
from metier.api.service import new_router, reply, service
from metier.api.uploads import BLANK, FileField
from metier.documents import reading
from metier.schemas.documents import Document

router = new_router("Job ads")

_FILES = StaticFiles(directory=Path(metier.__file__).with_name("web"))
# A browser refuses a module of another type, and some systems' own tables get `.js` wrong.
_MEDIA_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
_HEADERS = {
    # Only the page's own files run, and no string can become markup or a script.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    # The browser asks whether each file has changed, so that it never mixes two releases.
    "Cache-Control": "no-cache",
}


class DocumentUpload(FileField):
    """An ad's file."""

    file: Annotated[UploadFile, Field(json_schema_extra={"format": "binary"})]
    """Plain text, HTML, Word (.docx), or a PDF that has text. At most 20 MB."""
    encoding: Annotated[str, BLANK] = ""
    """Only if a text file's letters are misread, such as `cp1252`."""


@router.get(PAGE + "/{name:path}", include_in_schema=False)
async def page_file(request: Request, name: str) -> Response:
    """One of the page's files."""
    response = await _FILES.get_response(name, request.scope)
    response.headers.update(_HEADERS)
    if media_type := _MEDIA_TYPES.get(PurePosixPath(name).suffix):
        response.headers["Content-Type"] = media_type
    return response


@router.get(PAGE, include_in_schema=False)
async def page(request: Request) -> Response:
    """The page. Its addresses are relative to this one, so it works behind any prefix."""
    return await page_file(request, "index.html")


@router.post("/read-document", response_model=Document, summary="Get the text of an ad's file")
async def read_document(
    request: Request, form: Annotated[DocumentUpload, Form(media_type="multipart/form-data")]
) -> Response:
    """Gives the text for the routes above. A scan, or a file with a password, is refused."""
    shared = service(request)
    limit = shared.engine.settings.max_ad_chars
    read = partial(reading.read_document, form.file.file, limit, form.encoding or None)
    return reply(await shared.scheduler.run(read, FILE_COST))
