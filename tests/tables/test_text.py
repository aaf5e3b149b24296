import gzip
import io

import pytest
from sheets import archive, cells, workbook

from metier import MetierError
from metier.tables.text import read_text

WESTERN = ["Bäcker", "Bürokauffrau", "Técnico de nóminas", "Diseñador gráfico"]


def listed(titles):
    return "id,title\n" + "".join(f"{n},{title}\n" for n, title in enumerate(titles))


@pytest.mark.parametrize(
    ("encoding", "titles"),
    [
        ("cp1252", WESTERN),
        ("cp1252", ["Sales Manager – North", "Chef’s assistant"]),
        ("cp1252", ["Nurse £30k", "José García", "Résumé writer"]),
        ("mac-roman", WESTERN),
        ("cp850", WESTERN),
        ("cp1250", ["Księgowy", "Inżynier budowy", "Sprzątaczka"]),
        ("cp1251", ["Повар", "Водитель", "Бухгалтер"]),
        ("big5hkscs", ["軟體工程師", "會計師", "卡車司機"]),
        ("gb18030", ["软件工程师", "会计", "卡车司机"]),
        ("utf-16", WESTERN),
        ("utf-16-be", WESTERN),
        ("utf-32", WESTERN),
    ],
)
def test_the_encoding_is_detected_and_reported(folder, encoding, titles):
    table = folder.table(listed(titles).encode(encoding))
    assert [title for _, title in cells(table)] == titles
    assert table.encoding == encoding
    assert (encoding in " ".join(table.notes)) != encoding.startswith("utf")


def test_the_first_special_letter_may_come_late(folder):
    assert folder.rows(listed(["Cook"] * 30_000 + WESTERN).encode("cp1252"))[-4][1] == "Bäcker"


def test_an_unsure_detection_names_the_option(folder):
    content = listed(["Kuchař"]).encode("cp1250")
    assert "may be" in (message := folder.refusal(content)) and "`encoding`" in message
    assert folder.rows(content, encoding="cp1250") == [["0", "Kuchař"]]


@pytest.mark.parametrize("filler", [0, 30_000])
def test_two_encodings_in_one_file_are_refused(folder, filler):
    content = listed(WESTERN + ["Köchin"] * filler).encode() + "9,Gärtner\n".encode("cp1252")
    assert "`encoding`" in folder.refusal(content)


@pytest.mark.parametrize("encoding", ["utf\0-8", "nonsense", "base64", "unicode_escape", "\ud800"])
def test_a_bad_encoding_option_is_refused(folder, encoding):
    assert "is no encoding" in folder.refusal("title\nCook\n", encoding=encoding)


def test_gzip_is_read_and_its_damage_named(folder):
    packed = gzip.compress(listed(WESTERN * 100).encode())
    assert folder.rows(packed, "in.csv.gz")[0] == ["0", "Bäcker"]
    assert folder.rows("title\nCook\n", "in.csv.gz") == [["Cook"]]
    for damaged in (packed[:-20], packed[:2] + b"nonsense" * 9, packed[:30] + packed[40:]):
        assert "gzip file is damaged" in folder.refusal(damaged, "in.csv.gz")
    assert "unpacks to over 999" in folder.refusal(packed, "in.csv.gz", max_bytes=999)


@pytest.mark.parametrize("max_chars", [10, 100_000])
@pytest.mark.parametrize(
    ("content", "name"),
    [
        (b"%PDF-1.7\n" + bytes(range(256)), "a PDF document"),
        (archive({"word/document.xml": "<w/>"}), "a Word document"),
        (workbook(["title"]), "an Excel workbook"),
    ],
    ids=["pdf", "word", "workbook"],
)
def test_a_document_is_named_for_what_it_is(content, name, max_chars):
    with pytest.raises(MetierError, match=name):
        read_text(io.BytesIO(content), None, max_chars)


def test_a_text_is_decoded_up_to_its_limit():
    text = "Wir suchen eine Bäckerin für unsere Filiale."
    assert read_text(io.BytesIO(text.encode("cp1252")), None, 100) == text
    with pytest.raises(MetierError, match="over 5 characters"):
        read_text(io.BytesIO(text.encode()), None, 5)
