"""Tells a file's format: by its content when reading, and by its name when writing."""

import zipfile
from pathlib import Path, PurePath
from typing import IO

from metier.tables.table import TEXT_FORMATS, Format, unreadable

_SUFFIXES: dict[str, Format] = {
    ".csv": "csv",
    ".txt": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsm",
    ".xls": "xls",
    ".ods": "ods",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
}
_JSON_FORMATS = ("json", "jsonl")
# Every format that is not text, and what to call it in a message.
DESCRIPTIONS = {
    "xlsx": "an Excel workbook",
    "xlsm": "an Excel workbook",
    "xls": "an Excel workbook",
    "xlsb": "a binary Excel workbook (.xlsb)",
    "ods": "an OpenDocument spreadsheet",
    "parquet": "a Parquet file",
    "pdf": "a PDF document",
    "word": "a Word document",
    "odt": "an OpenDocument text",
    "rtf": "an RTF document",
    "image": "an image",
    "encrypted": "an Office file with a password",
    "office": "an old Office file",
    "zip": "a ZIP archive",
    "damaged_zip": "a damaged workbook or ZIP archive",
}
_SIGNATURES = {b"%PDF-": "pdf", b"{\\rtf": "rtf", b"\x89PNG": "image", b"\xff\xd8\xff": "image"}
_ZIP = b"PK\x03\x04"
# The container of Office files up to 2003, and of newer ones that have a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_COMPOUND_STREAMS = {"EncryptedPackage": "encrypted", "WordDocument": "word", "Workbook": "xls"}
_ZIP_MEMBERS = {"xl/workbook.bin": "xlsb", "word/document.xml": "word"}


def format_by_name(name: str) -> Format:
    """The format that a file's name claims. `.gz` after a text format is ignored."""
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    if suffix not in _SUFFIXES:
        raise unreadable(
            f"Cannot read {name!r}. Use .csv, .tsv, .xlsx, .xls, .ods, .json, .jsonl or .parquet."
        )
    return _SUFFIXES[suffix]


def output_format(name: str) -> Format:
    """The format to write under this name."""
    found = _SUFFIXES.get(PurePath(name.lower()).suffix)
    if found is None or found in ("xls", "ods"):
        raise unreadable(
            f"Cannot write {name!r}. Use .csv, .tsv, .xlsx, .json, .jsonl or .parquet."
        )
    return found


def _zip_format(file: IO[bytes]) -> str:
    try:
        with zipfile.ZipFile(file) as archive:
            names = archive.namelist()
            if "mimetype" in names:
                with archive.open("mimetype") as member:
                    return "ods" if b"spreadsheet" in member.read(100) else "odt"
    except Exception:  # zipfile lets through whatever its decompressors raise
        return "damaged_zip"
    default = "xlsx" if any(name.startswith("xl/") for name in names) else "zip"
    return next((kind for member, kind in _ZIP_MEMBERS.items() if member in names), default)


def binary_format(file: IO[bytes]) -> str | None:
    """The key in `DESCRIPTIONS` that a seekable file's content shows, or None for text."""
    start = file.read(8)
    if start.startswith(_ZIP):
        return _zip_format(file)
    if start == _COMPOUND_FILE:
        content = file.read()
        streams = _COMPOUND_STREAMS.items()
        return next((k for name, k in streams if name.encode("utf-16-le") in content), "office")
    if start.startswith(b"PAR1") and not start[4:5].isalnum():
        return "parquet"
    return next((kind for mark, kind in _SIGNATURES.items() if start.startswith(mark)), None)


def input_format(path: Path) -> Format:
    """A table's real format. Its content counts for more than its name."""
    claimed = format_by_name(path.name)
    if not path.is_file():
        raise unreadable(f"There is no file {path}.")
    with path.open("rb") as file:
        found = binary_format(file)
    if found is None:
        if claimed in (*TEXT_FORMATS, *_JSON_FORMATS):
            return claimed
        if not path.stat().st_size:
            raise unreadable("The file is empty.")
        if claimed == "xls":  # many HR systems export tab-separated text under this name
            return "tsv"
        raise unreadable(
            f"The file is not {DESCRIPTIONS[claimed]}. If it is text, give it the ending .csv."
        )
    if f".{found}" not in _SUFFIXES:
        raise unreadable(
            f"The file is {DESCRIPTIONS[found]}. Save the table as a plain .xlsx or .csv file."
        )
    return "xlsm" if (found, claimed) == ("xlsx", "xlsm") else _SUFFIXES[f".{found}"]
