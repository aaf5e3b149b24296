"""The text of a PDF or Word file. `reading` runs this as a process, which it can stop.

    python -m metier.documents.extraction pdf|word MAX_CHARS < FILE

It prints the text as JSON, or null if the file needs a password. Any other failure ends it with
an error status.
"""

import io
import sys
from collections.abc import Iterator
from typing import IO, Any

import orjson

# A small file can unpack to gigabytes. An ad needs about 60 MB.
_MAX_MEMORY_BYTES = 1_000_000_000
# Word saves a text box twice, the second time for older programs.
_WORD_PARAGRAPHS = './/w:p[not(ancestor::*[local-name()="Fallback"])]'
# The runs of one paragraph, with tracked insertions and links, and without its text boxes.
_WORD_RUNS = "w:r | */w:r[not(parent::w:moveFrom)] | w:sdt/w:sdtContent/w:r | */w:hyperlink/w:r"
# The parts of a run that stand for characters.
_WORD_TEXT = [f"{{*}}{tag}" for tag in ("t", "tab", "ptab", "br", "cr", "noBreakHyphen")]


def _pdf_pages(file: IO[bytes]) -> Iterator[str] | None:
    import pypdf

    reader = pypdf.PdfReader(file)
    # A PDF that only forbids changes opens with the empty password.
    if reader.is_encrypted and not reader.decrypt(""):
        return None
    return (page.extract_text() for page in reader.pages)


def _word_line(paragraph: Any) -> str:
    # python-docx's `run.text` takes quadratic time on a run with many tabs and line breaks.
    parts = (part for run in paragraph.xpath(_WORD_RUNS) for part in run.iterchildren(*_WORD_TEXT))
    text = "".join(map(str, parts))
    in_list = paragraph.xpath('w:pPr/w:numPr | w:pPr/w:pStyle[starts-with(@w:val, "ListBullet")]')
    return f"• {text}" if in_list and text else text


def _word_lines(file: IO[bytes]) -> Iterator[str]:
    """Every paragraph in the order of the file: those in tables and text boxes too."""
    import docx

    return map(_word_line, docx.Document(file).element.body.xpath(_WORD_PARAGRAPHS))


def extract(file: IO[bytes], kind: str, max_chars: int) -> str | None:
    """The text, which ends soon after `max_chars`. None if the file needs a password."""
    parts = _pdf_pages(file) if kind == "pdf" else _word_lines(file)
    if parts is None:
        return None
    kept, length = [], 0
    for part in parts:
        kept.append(part)
        if (length := length + len(part)) > max_chars:
            break
    # A PDF's character map may give halves of characters.
    return "\n".join(kept).encode(errors="replace").decode()


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
    found = extract(io.BytesIO(sys.stdin.buffer.read()), sys.argv[1], int(sys.argv[2]))
    sys.stdout.buffer.write(orjson.dumps(found))
