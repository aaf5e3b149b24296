import io
import json

import docx
import pytest
from ad_files import pdf, saved, word
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from sheets import archive, workbook
from support import cli, problem

from metier import MetierError
from metier.documents.reading import MAX_BYTES, read_ad_file, read_document

LINES = ("Ausbildung zur Köchin (m/w/d)", "Du besuchst die Berufsschule und lernst HACCP.")
TEXT = "\n".join(LINES)
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def read(content, max_chars=1000):
    return read_document(io.BytesIO(content), max_chars)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("\r\n".join(LINES).encode("utf-8-sig"), "text"),
        (TEXT.encode("cp1252"), "text"),
        (TEXT.encode("utf-16"), "text"),
        (word(*LINES), "word"),
        (pdf(*LINES), "pdf"),
        (pdf(*LINES, password=""), "pdf"),
    ],
    ids=["utf-8", "cp1252", "utf-16", "word", "pdf", "pdf that forbids changes"],
)
def test_each_format_gives_the_same_text(content, kind):
    document = read(content)
    assert (document.text, document.format) == (TEXT, kind)


def test_html_gives_its_visible_text_and_its_headline():
    source = "<html><script>track()</script><h1>{}</h1><p>{}</p></html>".format(*LINES)
    document = read(source.encode())
    assert [line for line in document.text.splitlines() if line] == [*LINES]
    assert (document.title, document.format) == (LINES[0], "html")
    assert read_ad_file(io.BytesIO(source.encode()), 1000).text == source


def test_word_gives_lists_tables_and_tracked_changes_in_their_order():
    document = docx.Document()
    document.add_paragraph("SQL", style="List Bullet")
    document.add_table(1, 1).cell(0, 0).text = "Your profile"
    paragraph = document.add_paragraph("You know ")._p
    for change in ("<w:del {}><w:r><w:delText>Perl</w:delText></w:r></w:del>",
                   "<w:ins {}><w:r><w:t>Python</w:t></w:r></w:ins>"):  # fmt: skip
        paragraph.append(parse_xml(change.format(nsdecls("w"))))
    assert read(saved(document)).text == "• SQL\nYour profile\nYou know Python"


def test_word_keeps_every_tab_and_line_break_of_a_long_run():
    document, text = docx.Document(), "a\tb\n" * 3000 + "c"
    document.add_paragraph(text)
    assert read(saved(document), len(text)).text == text


REFUSED = {
    "a scan": (pdf(), "scanned_document", "scan"),
    "a photo": (b"\xff\xd8\xff\xe0 JFIF", "scanned_document", "image"),
    "a locked PDF": (pdf(*LINES, password="secret"), "password_protected", "password"),
    "a locked Word file": (
        OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
        "password_protected",
        "password",
    ),
    "old Word": (OLD_OFFICE + "WordDocument".encode("utf-16-le"), "unsupported_document", ".docx"),
    "a workbook": (workbook(["title"]), "unsupported_document", "Excel"),
    "a cut PDF": (pdf(*LINES)[:200], "damaged_document", "PDF"),
    "broken Word": (archive({"word/document.xml": "<"}), "damaged_document", "Word"),
    "long Word": (word(*["word " * 50] * 5), "too_large", "1,000 characters"),
    "nothing": (b" \n", "empty_input", "no text"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    content, code, cause = REFUSED[case]
    with pytest.raises(MetierError, match=cause) as raised:
        read(content)
    assert (raised.value.code, raised.value.field) == (code, "file")


def test_size_and_time_are_bounded():
    with pytest.raises(MetierError, match="20,000,000 bytes"):
        read(b"%PDF-" + bytes(MAX_BYTES))
    with pytest.raises(MetierError, match="not read within"):
        read_ad_file(io.BytesIO(pdf(*LINES)), 1000, seconds=0.001)


def test_the_route_goes_by_the_content_and_not_the_name(api):
    response = api.post("/read-document", files={"file": ("ad.txt", word(*LINES))})
    assert response.json() == {"text": TEXT, "title": None, "format": "word"}
    scan = api.post("/read-document", files={"file": ("ad.pdf", pdf())})
    problem(scan, 422, "scanned_document", "file")


def test_the_commands_read_the_same_files(metier, tmp_path):
    (tmp_path / "ad.pdf").write_bytes(pdf(*LINES))
    (tmp_path / "ad.docx").write_bytes(word(*LINES))
    assert json.loads(cli("classify", tmp_path / "ad.pdf", "--json").stdout)["is_apprenticeship"]
    shown = cli("analyze", tmp_path / "ad.docx", "--target-language", "en").stdout
    assert all(part in shown for part in ("Occupation: Cook", "Label: apprenticeship", "HACCP"))
