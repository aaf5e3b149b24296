"""An uploaded table, and the fields that settle how to read it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal

from fastapi import UploadFile
from pydantic import ConfigDict, Field

from metier.runtime.files import disk_full_reported
from metier.runtime.settings import Settings
from metier.schemas.base import Request
from metier.tables.formats import format_by_name
from metier.tables.table import Layout

# How much larger than the upload limit a compressed file may be once it is unpacked.
_UNPACKED_FACTOR = 5
# Without an empty example, Swagger UI fills an optional field with the word "string".
BLANK: Any = Field(examples=[""])


class FileField(Request):
    """A form with a table's file."""

    # Everything in a form is text, numbers too.
    model_config = ConfigDict(strict=False)

    file: Annotated[UploadFile, Field(json_schema_extra={"format": "binary"})]
    """A workbook (.xlsx, .xls, .ods), or a CSV, TSV, JSON, JSON Lines or Parquet file."""


class Upload(FileField):
    """A table's file, and the options for reading it."""

    sheet: Annotated[str, BLANK] = ""
    """Only if several sheets have the column: the one to read."""
    delimiter: Annotated[str, BLANK] = ""
    """Only if a CSV file's separator is misread."""
    encoding: Annotated[str, BLANK] = ""
    """Only if a CSV file's letters are misread, such as `cp1252`."""
    header_row: Annotated[int, Field(ge=0, le=100_000)] = 0
    """Only if the header is misread: its row number. 0 finds it."""
    quoting: Annotated[Literal["", "standard", "none"], BLANK] = ""
    """Only if quotes are misread: `standard` if they enclose cells, `none` if they are text."""

    @contextmanager
    def saved(self, settings: Settings) -> Iterator[tuple[Path, Layout]]:
        """The file's path and layout. It lies in a temporary folder, under a name of our own."""
        ending = format_by_name(self.file.filename or "")
        layout = Layout(
            encoding=self.encoding or None,
            delimiter=self.delimiter or None,
            sheet=self.sheet or None,
            header_row=self.header_row or None,
            quoting=self.quoting or None,
            max_bytes=_UNPACKED_FACTOR * settings.max_upload_bytes,
        )
        with disk_full_reported(), TemporaryDirectory(prefix="metier-") as folder:
            path = Path(folder) / f"upload.{ending}"
            with path.open("wb") as file:
                shutil.copyfileobj(self.file.file, file)
            yield path, layout
