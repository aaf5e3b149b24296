"""An uploaded table, and the fields that settle how to read it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import UploadFile
from pydantic import ConfigDict, Field

from metier.runtime.settings import Settings
from metier.schemas.requests import Request
from metier.tables.table import Layout, format_of

# How much larger than the upload limit a compressed file may be once it is unpacked.
_UNPACKED = 5
# Without an empty example, Swagger UI fills an optional field with the word "string".
BLANK: Any = Field(examples=[""])


class FileField(Request):
    # Everything in a form is text, numbers too.
    model_config = ConfigDict(strict=False)

    file: Annotated[UploadFile, Field(json_schema_extra={"format": "binary"})]
    """An Excel workbook (.xlsx), or a CSV, TSV, JSON Lines or Parquet file."""


class Upload(FileField):
    sheet: Annotated[str, BLANK] = ""
    """Only if several sheets have the column: the one to read."""
    delimiter: Annotated[str, BLANK] = ""
    """Only if a CSV file's separator is misread."""
    encoding: Annotated[str, BLANK] = ""
    """Only if a CSV file's letters are misread, such as `cp1252`."""
    header_row: Annotated[int, Field(ge=0, le=100_000)] = 0
    """Only if the header is misread: its row number. 0 finds it."""

    @contextmanager
    def saved(self, settings: Settings) -> Iterator[tuple[Path, Layout]]:
        """The file in a folder of its own, under a name that is not the caller's."""
        name = self.file.filename or ""
        format_of(name)
        given = (
            self.encoding or None,
            self.delimiter or None,
            self.sheet or None,
            self.header_row or None,
        )
        with TemporaryDirectory(prefix="metier-") as folder:
            path = Path(folder) / f"upload{PurePath(name).suffix.lower()}"
            with path.open("wb") as file:
                shutil.copyfileobj(self.file.file, file)
            yield path, Layout(*given, max_bytes=_UNPACKED * settings.max_upload_bytes)
