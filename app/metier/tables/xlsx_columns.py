"""Adds columns to a sheet of a user's workbook, and leaves everything else as it is.

Loading and saving with openpyxl would drop charts, images and the stored values of formulas. So
the archive is copied member by member, and only the sheet's XML and its tables are edited. Rows
are streamed.
"""

import copy
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from lxml import etree
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter, range_boundaries
from openpyxl.xml.constants import SHEET_MAIN_NS

from metier.runtime.files import atomic_path, disk_full_reported
from metier.tables.table import Table, check_width
from metier.tables.writing import check_row_count, xlsx_text
from metier.tables.xlsx import XlsxWorkbook, damage_reported

_NS = f"{{{SHEET_MAIN_NS}}}"
_CONTENT = (f"{_NS}v", f"{_NS}f", f"{_NS}is")
_COLUMN_WIDTH = "24"  # in characters, which fits the longest heading
_ROWS_GO_HERE = "rows go here"


class _SheetXml:
    """One pass over a sheet's XML. Afterwards `root` holds all of it but the rows."""

    def __init__(self, source: IO[bytes]) -> None:
        self._events = etree.iterparse(source, tag=f"{_NS}row", resolve_entities=False)

    def rows(self) -> Iterator[tuple[int, Any]]:
        number = 0
        for _, row in self._events:
            number = int(float(row.get("r", number + 1)))
            yield number, row
            row.clear()
            while row.getprevious() is not None:
                del row.getparent()[0]

    @property
    def root(self) -> Any:
        return self._events.root


def _cells(row: Any) -> Iterator[tuple[int, Any]]:
    """A row's cells with their columns. A cell without a reference follows the one before."""
    column = 0
    for cell in row.findall(f"{_NS}c"):
        column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
        yield column, cell


def _new_cell(row: Any, reference: str, value: Any) -> Any:
    cell = etree.SubElement(row, f"{_NS}c", r=reference)
    if isinstance(value, str):  # an inline string is never a formula
        cell.set("t", "inlineStr")
        text = etree.SubElement(etree.SubElement(cell, f"{_NS}is"), f"{_NS}t")
        text.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
        text.text = xlsx_text(value)
    elif isinstance(value, bool):
        cell.set("t", "b")
        etree.SubElement(cell, f"{_NS}v").text = str(int(value))
    else:
        etree.SubElement(cell, f"{_NS}v").text = repr(value)
    return cell


class AddedColumns:
    """New columns in the sheet that a table was read from, to the right of all that is in use."""

    def __init__(self, source: Path, table: Table, headings: Sequence[str]) -> None:
        assert table.sheet is not None
        book = XlsxWorkbook(source)
        self._archive, self._part = book.archive, book.parts[table.sheet]
        self._header_row, self._headings = table.header_row, headings
        # What the user should know about the result.
        self.notes: list[str] = []
        used = [a.last_column for a in book.merged(table.sheet) if a.last_row >= table.header_row]
        with damage_reported():
            self._first = max([self._last_filled_column(), *used]) + 1
            self._last = self._first + len(headings) - 1
            check_width(self._first - 1)
            self._tables = self._widened_tables()
            if any(name.startswith("_xmlsignatures/") for name in self._archive.namelist()):
                self.notes.append("The workbook's digital signature no longer holds.")

    def _last_filled_column(self) -> int:
        """A formula counts even if its value is empty, and so does a note above the header."""
        with self._archive.open(self._part) as source:
            cells = (pair for _, row in _SheetXml(source).rows() for pair in _cells(row))
            return max(column for column, cell in cells if any(p.tag in _CONTENT for p in cell))

    def _widen(self, element: Any) -> bool:
        """Extends a filter or table over the new columns, so that sorting it moves them too."""
        left, top, right, bottom = range_boundaries(element.get("ref"))
        if top != self._header_row:
            return False
        if right < self._first - 1:
            self.notes.append(
                f"The new columns lie outside the table or filter {element.get('ref')}. "
                "Extend it before you sort."
            )
            return False
        if right < self._last:
            corner = f"{get_column_letter(self._last)}{bottom}"
            element.set("ref", f"{get_column_letter(left)}{top}:{corner}")
        return True

    def _widened_tables(self) -> dict[str, bytes]:
        """The new XML of each Excel table that grows, by its archive member."""
        if (links := get_rels_path(self._part)) not in self._archive.namelist():
            return {}
        widened = {}
        for link in get_dependents(self._archive, links):
            if not link.Type.endswith("/table"):
                continue
            parser = etree.XMLParser(resolve_entities=False)
            table = etree.fromstring(self._archive.read(link.target), parser)
            if table.get("tableType", "worksheet") != "worksheet":
                self.notes.append(
                    "A query fills a table of this sheet. The new columns lie outside it."
                )
            elif table.get("headerRowCount") != "0" and self._widen(table):
                for area in table.findall(f"{_NS}autoFilter"):
                    self._widen(area)
                columns = table.find(f"{_NS}tableColumns")
                first_id = max(int(column.get("id")) for column in columns) + 1
                for key, heading in enumerate(self._headings, first_id):
                    etree.SubElement(columns, f"{_NS}tableColumn", id=str(key), name=heading)
                columns.set("count", str(len(columns)))
                widened[link.target] = etree.tostring(table, encoding="UTF-8", standalone=True)
        return widened

    def _fill(self, row: Any, number: int, values: Sequence[Any]) -> None:
        """Puts values into a row, in place of the empty but formatted cells that may be there."""
        cells = list(_cells(row))
        before = [cell for column, cell in cells if column < self._first]
        after = []
        for column, cell in cells[len(before) :]:
            row.remove(cell)
            if column > self._last:
                cell.set("r", f"{get_column_letter(column)}{number}")
                after.append(cell)
        heading_style = before[-1].get("s") if number == self._header_row else None
        for column, value in enumerate(values, self._first):
            if value is not None:
                cell = _new_cell(row, f"{get_column_letter(column)}{number}", value)
                if heading_style:
                    cell.set("s", heading_style)
        row.extend([*after, *row.findall(f"{_NS}extLst")])
        row.attrib.pop("spans", None)  # an optional hint at the row's width

    def _set_widths(self, root: Any) -> None:
        """Gives the new columns a width. Users often hide all the columns beyond their data."""
        if (columns := root.find(f"{_NS}cols")) is None:
            columns = etree.Element(f"{_NS}cols")
            root.find(f"{_NS}sheetData").addprevious(columns)
        new = {"min": str(self._first), "max": str(self._last), "width": _COLUMN_WIDTH}
        spans = [etree.Element(f"{_NS}col", new, customWidth="1")]
        for span in columns.findall(f"{_NS}col"):
            low, high = int(span.get("min")), int(span.get("max"))
            for start, end in ((low, min(high, self._first - 1)), (max(low, self._last + 1), high)):
                if start <= end:
                    spans.append(copy.copy(span))
                    spans[-1].attrib.update({"min": str(start), "max": str(end)})
        columns[:] = sorted(spans, key=lambda span: int(span.get("min")))

    def _around_rows(self, root: Any, last_row: int) -> list[bytes]:
        """The sheet's XML before its rows, and after them."""
        for size in root.findall(f"{_NS}dimension"):
            right = max(range_boundaries(size.get("ref"))[2] or 0, self._last)
            size.set("ref", f"A1:{get_column_letter(right)}{last_row}")
        for area in root.findall(f"{_NS}autoFilter"):
            self._widen(area)
        self._set_widths(root)
        marker = etree.Comment(_ROWS_GO_HERE)
        root.find(f"{_NS}sheetData")[:] = [marker]
        xml: bytes = etree.tostring(root, encoding="UTF-8", standalone=True)
        return xml.split(etree.tostring(marker), 1)

    def _edit_sheet(
        self, source: IO[bytes], target: IO[bytes], results: Iterator[tuple[int, Sequence[Any]]]
    ) -> int:
        """Returns the number of rows that got results."""
        sheet, filled, number = _SheetXml(source), 0, 0
        waiting = next(results, None)
        with TemporaryFile() as rows:
            for number, row in sheet.rows():
                if number == self._header_row:
                    self._fill(row, number, self._headings)
                elif waiting and number == waiting[0]:
                    self._fill(row, number, waiting[1])
                    waiting, filled = next(results, None), filled + 1
                xml = etree.tostring(row, encoding="UTF-8", with_tail=False)
                # lxml repeats the sheet's namespace declarations on every row.
                for prefix, uri in row.getparent().nsmap.items():
                    name = f"xmlns:{prefix}" if prefix else "xmlns"
                    xml = xml.replace(f' {name}="{uri}"'.encode(), b"", 1)
                rows.write(xml)
            with damage_reported():
                before, after = self._around_rows(sheet.root, number)
            target.write(before)
            rows.seek(0)
            shutil.copyfileobj(rows, target)
            target.write(after)
        return filled

    def write(self, target: Path, results: Iterator[tuple[int, Sequence[Any]]], rows: int) -> None:
        """Writes the copy. `results` gives `rows` row numbers in order, each with its new cells."""
        with (
            disk_full_reported(),
            atomic_path(target) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as new,
        ):
            for member in self._archive.infolist():
                name = member.filename
                # A row's results take up to a few thousand bytes, and plain ZIP ends at 2 GB.
                is_huge = (
                    member.file_size + (name == self._part) * rows * 2000 > zipfile.ZIP64_LIMIT
                )
                with new.open(name, "w", force_zip64=is_huge) as copied:
                    if name in self._tables:
                        copied.write(self._tables[name])
                    elif name == self._part:
                        with self._archive.open(member) as source:
                            check_row_count(rows, self._edit_sheet(source, copied, results))
                    else:
                        with damage_reported(), self._archive.open(member) as source:
                            shutil.copyfileobj(source, copied)
