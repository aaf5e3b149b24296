"""Reads an ad's file, whatever its name says, within limits of size and time."""

import io
import re
import subprocess
import sys
from dataclasses import dataclass
from typing import IO

import orjson

from metier.errors import MetierError
from metier.schemas.blank import is_blank
from metier.schemas.documents import Document, DocumentFormat
from metier.tables.formats import DESCRIPTIONS, binary_format
from metier.tables.text import read_text
from metier.text import markup

# An ad with a few photos takes 2 to 5 MB.
MAX_BYTES = 20_000_000
# An ad takes under a second. The rest is for a machine that is busy.
MAX_SECONDS = 30.0
_HTML = re.compile(r"<(?:html|body|div|p|br|li|h[1-6])[\s/>]", re.IGNORECASE)
_ADVICE = "Use a text, HTML, Word (.docx) or PDF file, or paste the text."


@dataclass(frozen=True)
class AdFile:
    """A file's content as the ad routes take it. HTML keeps its tags."""

    text: str
    format: DocumentFormat


def _refusal(code: str, detail: str) -> MetierError:
    return MetierError(code, detail, field="file")


def _extract(content: bytes, kind: str, max_chars: int, seconds: float) -> str:
    """Runs the parser in a process of its own, since a thread could not be stopped."""
    command = [sys.executable, "-P", "-m", "metier.documents.extraction", kind, str(max_chars)]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        detail = f"The file was not read within {seconds:g} seconds. Paste its text."
        raise _refusal("slow_document", detail) from None
    if done.returncode:
        detail = f"The file is {DESCRIPTIONS[kind]} that cannot be read. Save it again."
        raise _refusal("damaged_document", detail)
    text: str | None = orjson.loads(done.stdout)
    if text is None:
        raise _refusal("password_protected", "The PDF has a password. Save it without one.")
    if len(text) > max_chars:
        raise _refusal("too_large", f"The file has over {max_chars:,} characters, the limit.")
    if kind == "pdf" and is_blank(text):
        detail = "The PDF has no text, so it is probably a scan. Paste the text, or run OCR on it."
        raise _refusal("scanned_document", detail)
    return text


def read_ad_file(
    file: IO[bytes], max_chars: int, encoding: str | None = None, seconds: float = MAX_SECONDS
) -> AdFile:
    """The content of an ad's file. `encoding` is for text and HTML, and detected by default."""
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise _refusal("too_large", f"The file is over {MAX_BYTES:,} bytes, the limit for an ad.")
    kind = binary_format(io.BytesIO(content))
    if kind is None:
        text = read_text(io.BytesIO(content), encoding, max_chars)
        return AdFile(text=text, format="html" if _HTML.search(text) else "text")
    if kind == "pdf":
        return AdFile(text=_extract(content, kind, max_chars, seconds), format="pdf")
    if kind == "word" and content.startswith(b"PK"):
        return AdFile(text=_extract(content, kind, max_chars, seconds), format="word")
    if kind == "encrypted":
        raise _refusal("password_protected", "The file has a password. Save it without one.")
    if kind == "image":
        detail = "The file is an image, such as a scan. Paste the text, or run OCR on it."
        raise _refusal("scanned_document", detail)
    description = "an old Word document (.doc)" if kind == "word" else DESCRIPTIONS[kind]
    raise _refusal("unsupported_document", f"The file is {description}. {_ADVICE}")


def read_document(file: IO[bytes], max_chars: int, encoding: str | None = None) -> Document:
    """The text that a person sees in an ad's file."""
    ad = read_ad_file(file, max_chars, encoding)
    text, title = ad.text, None
    if ad.format == "html":
        page = markup.read(text)
        text, title = page.text, page.title or page.heading or None
    text = "\n".join(line.rstrip() for line in text.removeprefix("\ufeff").splitlines()).strip()
    if is_blank(text):
        raise _refusal("empty_input", "The file has no text.")
    return Document(text=text, title=title, format=ad.format)
