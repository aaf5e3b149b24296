"""Makes an ad's Word and PDF files for the tests."""

import io

import docx
import pypdf
from pypdf.generic import DictionaryObject, NameObject, StreamObject


def saved(document):
    file = io.BytesIO()
    (document.write if isinstance(document, pypdf.PdfWriter) else document.save)(file)
    return file.getvalue()


def word(*lines):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    return saved(document)


def _dictionary(**names):
    return DictionaryObject({NameObject(f"/{k}"): NameObject(f"/{v}") for k, v in names.items()})


def pdf(*lines, password=None):
    """One page. Without lines it has no text, like a scan."""
    writer = pypdf.PdfWriter()
    page = writer.add_blank_page(595, 842)
    font = _dictionary(Type="Font", Subtype="Type1", BaseFont="Arial", Encoding="WinAnsiEncoding")
    fonts = DictionaryObject({NameObject("/F1"): font})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    shown = " ".join(f"<{line.encode('cp1252').hex()}> Tj T*" for line in lines)
    content = StreamObject()
    content.set_data(f"BT /F1 11 Tf 14 TL 50 780 Td {shown} ET".encode())
    page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    return saved(writer)
