"""Makes small table files for the tests, and reads them back."""

import io
import zipfile

import pytest
import xlsxwriter

from metier import MetierError
from metier.tables.reading import open_table
from metier.tables.table import Layout
from metier.tables.writing import Shape, write_table


def workbook(*rows, edit=None):
    """An .xlsx file as Excel writes it, with shared strings. `edit(book, sheet)` may add to it."""
    file = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "default_date_format": "yyyy-mm-dd"}
    with xlsxwriter.Workbook(file, options) as book:
        sheet = book.add_worksheet("Staff")
        for index, row in enumerate(rows):
            sheet.write_row(index, 0, row)
        if edit:
            edit(book, sheet)
    return file.getvalue()


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as made:
        for name, content in members.items():
            made.writestr(name, content)
    return file.getvalue()


def members(content):
    with zipfile.ZipFile(io.BytesIO(content)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def ods(*rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Staff">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )


class Folder:
    """Saves content under a name, and opens it as a table with the column `title`."""

    def __init__(self, path):
        self.path = path

    def save(self, content, name="in.csv"):
        (self.path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.path / name

    def table(self, content, name="in.csv", column="title", **layout):
        return open_table(self.save(content, name), column, Layout(**layout))

    def rows(self, content, name="in.csv", **options):
        return cells(self.table(content, name, **options))

    def refusal(self, content, name="in.csv", **options):
        """The message with which a file is refused. It never names a command-line flag."""
        with pytest.raises(MetierError) as raised:
            self.rows(content, name, **options)
        assert "--" not in raised.value.detail
        return raised.value.detail

    def convert(self, table, name):
        shape = Shape(dict(table.headings), source=table)
        for number, row in table.rows():
            shape.include(number, row)
        write_table(self.path / name, shape, (row for _, row in table.rows()))
        return self.path / name


def cells(table):
    return [list(row.values()) for _, row in table.rows()]
