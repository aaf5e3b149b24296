"""The media type and the headers with which an enriched file is sent."""

import re
import unicodedata
from pathlib import Path, PurePath
from urllib.parse import quote

from metier.enrich import files
from metier.tables.formats import input_format

MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "xlsm": "application/vnd.ms-excel.sheet.macroEnabled.12",
    "json": "application/json",
    "jsonl": "application/x-ndjson",
    "parquet": "application/vnd.apache.parquet",
}
# For the OpenAPI document.
_CONTENT = {
    kind: {"schema": {"type": "string", "format": "binary"}} for kind in MEDIA_TYPES.values()
}
SHEET_REPLY = {"description": "The sheet", "content": _CONTENT}
_MAX_STEM_CHARS = 80


def result_ending(source: Path) -> str:
    """A file returns in the format that it came in. XLS and ODS are only read."""
    return found if (found := input_format(source)) in MEDIA_TYPES else "xlsx"


def download_headers(upload_name: str, ending: str, summary: files.Summary) -> dict[str, str]:
    """The headers of an enriched file: its name (RFC 6266), and how the upload was read."""
    stem = unicodedata.normalize("NFC", PurePath(upload_name.removesuffix(".gz")).stem)
    stem = re.sub(r"[^\w ()+,.-]+", "_", stem).strip("_. ")[:_MAX_STEM_CHARS] or "sheet"
    # The name for clients that know only ASCII: "Übersicht März" becomes "Ubersicht_Marz".
    letters = (c for c in unicodedata.normalize("NFKD", stem) if not unicodedata.combining(c))
    plain = re.sub(r"[^A-Za-z0-9_-]+", "_", "".join(letters)).strip("_") or "sheet"
    disposition = f'attachment; filename="{plain}-enriched.{ending}"'
    if not stem.isascii():
        disposition += f"; filename*=UTF-8''{quote(stem)}-enriched.{ending}"
    headers = {"Content-Disposition": disposition, "Metier-Rows": str(summary.rows)}
    if summary.encoding:
        headers["Metier-Encoding"] = summary.encoding
    if summary.notes:
        headers["Metier-Notes"] = quote(" ".join(summary.notes), safe=" `,:()")
    return headers
