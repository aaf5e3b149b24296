"""Bytes to text, for tables and single documents. chardet finds the encoding."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

import chardet

from metier.errors import MetierError
from metier.tables.formats import DESCRIPTIONS, binary_format
from metier.tables.table import Layout, check_size, unreadable

# What spreadsheet programs save: Unicode, the Windows code pages, and Excel's Mac and DOS formats.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("gb18030", "big5", "cp932", "cp949", "mac-roman", "cp850"),
)
# chardet's confidence is low for any short file, so it is compared with that of the next reading.
# On generated lists of 1 to 10 titles, nearly every wrong guess had a rival above this share.
_CLOSE = 0.85
# What Excel saves in English, German and Spanish. It wins where it is first by a narrow margin.
_USUAL = "cp1252"
# chardet judges by letters, and takes these marks of English text for those of other languages.
_MARKS = "–—‘’“”•…€£®™\xa0".encode(_USUAL)
_CELL_BREAK = re.compile(rb'[\r\n\t,;"]')
_BLOCK_BYTES = 100_000
_SAMPLE_BYTES = 1_000_000
_NOT_ASCII = bytes(range(128, 256))
_GZIP = b"\x1f\x8b"
_ADVICE = "Save it as UTF-8, or set the option `encoding`"


@contextmanager
def _open(path: Path) -> Iterator[IO[bytes]]:
    with path.open("rb") as file:
        is_compressed = file.peek(2).startswith(_GZIP)
        try:
            yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if is_compressed else file
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise unreadable("The gzip file is damaged or cut off. Compress it again.") from error


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _detect(data: bytes) -> str:
    """chardet's choice, unless another encoding is nearly as likely and gives other letters."""
    if data.isascii() and 0 not in data:
        return "utf-8"
    # chardet misjudges a few special letters among much ASCII, so it gets only their cells.
    cells = [c for c in _CELL_BREAK.split(data) if not c.translate(None, _MARKS).isascii()]
    is_wide = 0 in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not cells and not is_wide:
        return _USUAL
    sample = data if is_wide else b" ".join([*cells, b""])
    best, *others = chardet.detect_all(
        sample, ignore_threshold=True, compat_names=False, include_encodings=_ENCODINGS
    )
    if (encoding := best["encoding"]) is None:
        raise unreadable(f"The file does not look like text. {_ADVICE}.")
    if encoding.startswith("utf"):
        return encoding
    # Two files that were joined. Only in East Asian encodings is a cell often UTF-8 by accident.
    as_utf8 = sum(map(_is_utf8, cells))
    if as_utf8 * 4 > len(cells) or (as_utf8 and encoding == _USUAL):
        raise unreadable(f"Some lines of the file are UTF-8 and others are not. {_ADVICE}.")
    text = sample.decode(encoding, "replace")
    if text == sample.decode(_USUAL, "replace"):
        return _USUAL
    for other in others:
        rival, is_close = other["encoding"], other["confidence"] >= _CLOSE * best["confidence"]
        if rival and is_close and sample.decode(rival, "replace") != text:
            raise unreadable(f"The file may be {encoding} or {rival} text. {_ADVICE} to either.")
    return encoding


def _checked(encoding: str) -> str:
    """Python's name for an encoding that a user gave."""
    try:
        name = codecs.lookup(encoding).name
        io.TextIOWrapper(io.BytesIO(), name)  # refuses codecs such as base64
        if name not in ("idna", "punycode", "utf-7") and "escape" not in name:
            return name
    except (LookupError, ValueError):
        pass
    detail = f"{encoding[:40]!r} is no encoding. Set the option `encoding` to one such as cp1252."
    raise MetierError("bad_file", detail, field="encoding")


def encoding_of(path: Path, layout: Layout) -> str:
    """The layout's encoding, or the detected one. Also checks the file's unpacked size."""
    sample, size = bytearray(), 0
    with _open(path) as file:
        while block := file.read(_BLOCK_BYTES) + file.readline(_BLOCK_BYTES):
            # Blocks of plain ASCII tell nothing. UTF-16 shows in its zero bytes.
            if len(sample) < _SAMPLE_BYTES and (not block.isascii() or 0 in block):
                sample += block
            check_size(size := size + len(block), layout)
    if len(sample) >= _SAMPLE_BYTES:
        sample = sample.rstrip(_NOT_ASCII) or sample  # it may end within a character
    return _checked(layout.encoding) if layout.encoding else _detect(bytes(sample))


def _not_text(encoding: str) -> MetierError:
    return unreadable(f"The file is not {encoding} text throughout. {_ADVICE}.")


def lines(path: Path, encoding: str) -> Iterator[str]:
    """The lines of a plain or gzipped file with their endings, without a byte-order mark."""
    try:
        with _open(path) as file, io.TextIOWrapper(file, encoding, newline="") as text:
            if first := text.readline():
                yield first.removeprefix("\ufeff")
            yield from text
    except UnicodeError as error:
        raise _not_text(encoding) from error


def read_text(file: IO[bytes], encoding: str | None, max_chars: int) -> str:
    """The text of a plain or HTML file. A PDF, Word or other binary file is refused by name."""
    # No encoding takes more than four bytes for a character, or for the byte-order mark.
    max_bytes = 4 * max_chars + 4
    data = file.read(max_bytes + 1)
    whole = file if len(data) > max_bytes and file.seekable() else io.BytesIO(data)
    whole.seek(0)
    if kind := binary_format(whole):
        raise unreadable(f"The file is {DESCRIPTIONS[kind]}. Save its text as a .txt file.")
    if len(data) > max_bytes:
        detail = f"The file has over {max_chars:,} characters, which is the limit."
        raise MetierError("too_large", detail)
    encoding = _checked(encoding) if encoding else _detect(data)
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise _not_text(encoding) from error
