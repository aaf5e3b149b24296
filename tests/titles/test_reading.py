import pytest

from metier.catalog import builtin
from metier.text.normalize import normalize


@pytest.mark.parametrize(
    ("title", "language"),
    [
        *[
            ("Nurse", "en"),
            ("Data Scientist", "en"),
            ("Koch", "de"),
            ("Data Analyst (m/w/d)", "de"),
        ],
        *[
            ("Abogado", "es"),
            ("Consultora", "es"),
            ("Data Analystin", "de"),
            ("Barista", "en"),
            ("mozo de almacen", "es"),
            ("Java开发", "zh"),
            ("データ分析者", "ja"),
        ],
        *[("Infirmière de nuit", "fr"), ("Водитель грузовика", "ru")],
    ],
)
def test_language_is_detected(metier, title, language):
    assert metier.match_job_title(title).query.language == language


def read(metier, title, mode="fast"):
    return metier.match_job_title(title, mode=mode, top_k=1)


@pytest.mark.parametrize(
    "title",
    ["backend dev", "Auditor", "Sr Sales Rep", "Data Engineer - Madrid", "Java Developer (上海)"],
)
def test_an_english_title_is_answered_in_english(metier, title):
    assert read(metier, title).query.language == "en"


def test_a_reply_gives_the_core_the_grade_and_the_level(metier):
    query = read(metier, "Financial Analyst II - Remote").query
    assert (query.core, query.grade) == ("Financial Analyst II", "II")
    assert (query.level, query.seniority) == ("mid", None)
    assert query.normalized == "financial analyst ii remote"


def test_a_pay_grade_is_found_outside_the_core(metier):
    query = read(metier, "Sachbearbeiter (m/w/d) E 9a TVöD").query
    assert (query.core, query.grade, query.level) == ("Sachbearbeiter", "E 9a", None)


def test_every_title_of_the_catalog_is_its_own_core(resources):
    titles = [form for title in builtin.load().titles for form in title.forms]
    normalized = [normalize(title) for title in titles]
    parsed = resources.reader._parse(titles, normalized)
    assert [(one.parts.core, one.words) for one in parsed] == [
        *zip(titles, normalized, strict=True)
    ]


@pytest.mark.parametrize("mode", ["accurate", "fast"])
@pytest.mark.parametrize(
    "text",
    [
        *("self-employed", "Retired", "vacant", "Temp", "N/A", "Part-time (temporary)"),
        *("desempleado", "Teilzeit", "arbeitssuchend", "待业", "Full time - Nights - £12/hr"),
    ],
)
def test_a_status_or_a_contract_alone_has_no_occupation(metier, text, mode):
    reply = read(metier, text, mode)
    assert (reply.occupation, reply.query.core) == (None, "")


@pytest.mark.parametrize("title", ["Temp Receptionist", "Self-employed Plumber", "Student Advisor"])
def test_a_status_beside_a_job_leaves_the_job(metier, title):
    assert read(metier, title).occupation


@pytest.mark.parametrize("mode", ["accurate", "fast"])
@pytest.mark.parametrize(
    ("title", "other"),
    [
        ("SWE L4", "SWE"),
        ("Sr. Staff SWE, Payments Infra (Remote - US)", "SWE"),
        ("Buchhalter (m/w/d)", "Buchhalter"),
        ("Elektriker m/w/x", "Elektriker"),
        ("Data Analyst (all genders)", "Data Analyst"),
        ("Camarero/a (H/M)", "Camarero"),
        ("Verkäufer:in", "Verkäufer"),
        ("Softwareentwickler*innen", "Softwareentwickler"),
        ("Köchin", "Koch"),
        ("Bankkaufmann/-frau", "Bankkauffrau"),
        ("enfermera", "enfermero"),
        ("Sr. ML Engineer", "Machine Learning Engineer"),
        ("CFO", "Chief Financial Officer"),
        ("Front End Engineer", "Frontend Developer"),
        ("F&amp;B Manager", "Food and Beverage Manager"),
        ("URGENT!! Forklift Driver - Night Shift - Leeds - £13/hr", "Forklift Driver"),
        ("Pflegefachkraft 80-100% in Teilzeit/Vollzeit, Raum Köln", "Pflegefachkraft"),
        ("Acountant", "Accountant"),
        ("Baecker", "Bäcker"),
        ("mecanico de automoviles", "mecánico de automóviles"),
        ("Ｊａｖａ开发工程师", "Java开发工程师"),
        ("軟體工程師", "软件工程师"),
        ("Desarrollador de software", "Software Developer"),
    ],
)
def test_noise_and_spelling_leave_the_occupation(metier, title, other, mode):
    assert read(metier, title, mode).occupation.id == read(metier, other, mode).occupation.id


@pytest.mark.parametrize(
    ("title", "groups"),
    [
        ("Driver - (Sales)", ("832", "833")),
        ("Chofer de colectivo de larga distancia", ("8331",)),
        ("Java开发工程师（可接受实习生）", ("251",)),
        ("高级会计（不招实习生）", ("2411", "3313")),
        ("RN - ICU", ("2221",)),
    ],
)
def test_isco_group_of_a_noisy_title(metier, title, groups):
    assert read(metier, title, "accurate").occupation.isco08.startswith(groups)


@pytest.mark.parametrize(
    ("title", "other"),
    [("Engineer (Civil)", "Engineer (Software)"), (".NET Developer", "Net Maker")],
)
def test_brackets_and_symbols_that_carry_the_meaning_count(metier, title, other):
    assert read(metier, title).occupation.id != read(metier, other).occupation.id


def test_each_c_language_ranks_its_own_developer_first(metier):
    titles = ["C++ Developer", "C# Developer", "Objective-C Developer", "C Developer"]
    replies = metier.match_job_title_batch(titles, candidates=titles, mode="fast")
    assert [reply.matches[0].title for reply in replies] == titles
    assert len({reply.query.normalized for reply in replies}) == len(titles)


def test_an_equal_title_with_its_grade_and_noise_still_ranks_first(metier):
    titles = ["Analyst I", "Analyst II", "Analyst II - Leeds"]
    replies = metier.match_job_title_batch(titles, candidates=titles, mode="fast")
    assert [(r.matches[0].title, r.matches[0].score) for r in replies] == [(t, 1) for t in titles]


def test_another_script_keeps_its_marks_and_gets_matches(metier):
    reply = read(metier, "バックエンドエンジニア")
    assert reply.query.normalized == reply.query.core == "バックエンドエンジニア"
    assert reply.matches


@pytest.mark.parametrize("text", ["asdf qwer zxcv", "12345"])
def test_gibberish_has_no_occupation(metier, text):
    assert read(metier, text, "accurate").occupation is None
