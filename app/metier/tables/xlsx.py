"""Streams the cells of an .xlsx workbook through openpyxl's parser.

openpyxl's worksheets give either a formula or its value, and hide merged cells when streaming,
so this module uses the parser beneath them.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse
from xml.parsers import expat

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from metier.errors import MetierError
from metier.runtime.files import disk_full
from metier.tables.cells import UncomputedFormula
from metier.tables.table import Range, check_width, unreadable

MAX_ROW = 1_048_576
# A number format that pads with zeros and may add fixed text: `00000`, `000\-00`, `"E"0000`.
_PADDED = re.compile(r'(?:0|[- ]|\\.|"[^"]*")+')
_FORMAT_PART = re.compile(r'\\(.)|"([^"]*)"|(.)')
_MAX_FORMAT_CHARS = 255  # Excel's own limit
# Excel's escape for characters that XML cannot hold.
_ESCAPE = re.compile(r"_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")

# openpyxl warns of features that it would drop on saving, and it never saves a user's workbook.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


@contextmanager
def damage_reported() -> Iterator[None]:
    """Turns whatever the zip and XML parsers raise into one error for the user."""
    try:
        yield
    except MetierError:
        raise
    except Exception as error:
        if full := disk_full(error):
            raise full from error
        raise unreadable("The workbook is damaged. Open it and save it again as .xlsx.") from error


def _padded(number: int, number_format: str) -> str:
    """A whole number as a format of zeros shows it: 7 under `00000` is `00007`."""
    parts = _FORMAT_PART.findall(number_format)
    zeros = sum(plain == "0" for _, _, plain in parts)
    digits = str(number).zfill(zeros)
    # Digits that the format has no room for go to its first zero.
    first = len(digits) - zeros + 1
    fill = iter([digits[:first], *digits[first:]])
    return "".join(next(fill) if part[2] == "0" else "".join(part) for part in parts)


def _pads(number_format: str) -> bool:
    is_plain = len(number_format) <= _MAX_FORMAT_CHARS and _PADDED.fullmatch(number_format)
    return bool(is_plain) and sum(p[2] == "0" for p in _FORMAT_PART.findall(number_format)) > 1


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """Gives a formula's stored value, or the formula itself where there is none."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        formula = element.find(FORMULA_TAG) if cell["value"] is None else None
        if formula is not None and element.get("t") != "str":  # `str` marks an empty text result
            cell["value"] = UncomputedFormula(f"={formula.text or ''}")
        return cell


class XlsxWorkbook:
    """A workbook's sheets. The packed file and its strings are in memory; cells are streamed."""

    def __init__(self, path: Path) -> None:
        file = io.BytesIO(path.read_bytes())
        with damage_reported():
            reader = ExcelReader(file, read_only=True, keep_links=False)
            self.archive: zipfile.ZipFile = reader.archive
            reader.read_manifest()
            reader.read_workbook()
            apply_stylesheet(reader.archive, reader.wb)
            self._book = reader.wb
            self._strings = self._shared_strings(reader)
            found = [pair for pair in reader.parser.find_sheets() if "worksheet" in pair[1].Type]
            # The archive member that holds each sheet.
            self.parts: dict[str, str] = {sheet.name: link.target for sheet, link in found}
            self.hidden = {sheet.name for sheet, _ in found if sheet.state not in (None, "visible")}
            formats = dict(enumerate(self._book._number_formats, BUILTIN_FORMATS_MAX_SIZE))
            padding = {key: f for key, f in (BUILTIN_FORMATS | formats).items() if _pads(f)}
            self._padding = [padding.get(style.numFmtId) for style in self._book._cell_styles]
        self.names = list(self.parts)

    @staticmethod
    def _shared_strings(reader: Any) -> list[str]:
        """openpyxl's own reader drops `x005F_` from every text, which breaks Excel's escapes."""
        strings = []
        if part := reader.package.find(SHARED_STRINGS):
            with reader.archive.open(part.PartName[1:]) as source:
                for _, element in iterparse(source):
                    if element.tag == f"{{{SHEET_MAIN_NS}}}si":
                        strings.append(Text.from_tree(element).content)
                        element.clear()
        return strings

    def _value(self, cell: dict[str, Any]) -> Any:
        value = cell["value"]
        if type(value) is str:
            return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
        style = cell["style_id"] or 0
        if type(value) is int and value >= 0 and style < len(self._padding):
            return _padded(value, padding) if (padding := self._padding[style]) else value
        return value

    def rows(self, name: str) -> Iterator[tuple[int, list[Any]]]:
        """A sheet's numbered rows, each up to its last cell with a value."""
        book, previous = self._book, 0
        with damage_reported(), self.archive.open(self.parts[name]) as source:
            parser = _Parser(
                source,
                self._strings,
                data_only=True,
                epoch=book.epoch,
                date_formats=book._date_formats,
                timedelta_formats=book._timedelta_formats,
            )
            for number, cells in parser.parse():
                if not previous < number <= MAX_ROW:
                    raise ValueError("rows out of order")
                previous = number
                values = {c["column"]: self._value(c) for c in cells if c["value"] is not None}
                check_width(width := max(values, default=0))
                yield number, [values.get(column) for column in range(1, width + 1)]

    def merged(self, name: str) -> list[Range]:
        """A sheet's merged cells, which the file lists after all its rows."""
        references = []

        def on_element(tag: str, attributes: dict[str, str]) -> None:
            if tag.endswith("mergeCell"):
                references.append(attributes["ref"])

        parser = expat.ParserCreate()
        parser.StartElementHandler = on_element
        with damage_reported(), self.archive.open(self.parts[name]) as source:
            parser.ParseFile(source)
            bounds = map(range_boundaries, references)
            return [Range(*corners) for corners in bounds if None not in corners]
