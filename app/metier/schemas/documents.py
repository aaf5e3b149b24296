"""The reply about an ad's file."""

from dataclasses import dataclass
from typing import Annotated, Literal

from metier.schemas.base import about

DocumentFormat = Literal["text", "html", "word", "pdf"]


@dataclass
class Document:
    """The text that a person sees in a file."""

    text: Annotated[str, about("Plain text, which the ad routes take.")]
    title: Annotated[str | None, about("The headline of an HTML page.")]
    format: Annotated[DocumentFormat, about("What the file's content is, whatever its name.")]
