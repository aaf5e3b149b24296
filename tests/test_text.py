import pytest
from hypothesis import given
from hypothesis import strategies as st

from metier import MetierError
from metier.encoders.features import extract
from metier.text import language, markup
from metier.text.normalize import canonical, normalize, paper_normalize
from metier.text.seniority import seniority


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Steuerberater (m/w/d)", "steuerberater"),
        ("Mechaniker w/m/x", "mechaniker"),
        ("Pfleger*innen", "pfleger"),
        ("Industriekaufmann/-frau", "industriekaufmann"),
        ("Vendedor/a (H/M)", "vendedor"),
        ("R&amp;D Manager", "r&d manager"),
        ("Cleaner £12.50/hr", "cleaner"),
        ("Ｐｙｔｈｏｎ工程師", "python 工程师"),
        ("C++/C# Developer", "c++ c# developer"),
        ("ソフトウェアエンジニア", "ソフトウェアエンジニア"),
    ],
)
def test_normalize(title, expected):
    assert normalize(title) == expected


def test_only_the_papers_normalisation_merges_c_languages():
    assert paper_normalize("C++ Developer!") == paper_normalize("C# developer") == "c developer"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ärztin", "Arzt"),
        ("Koch/Köchin", "Koch"),
        ("Jefa de obra", "jefe de obra"),
        ("Soldadores", "soldador"),
    ],
)
def test_forms_of_a_title_are_one_text(one, other):
    assert canonical(normalize(one)) == canonical(normalize(other))


LEVELS = {
    "intern": [
        "Finance Intern - Senior Housing",
        "Werkstudentin Einkauf",
        "Becaria de marketing",
        "财务实习生",
    ],
    "junior": ["Jr. Accountant", "Analista júnior", "初级会计"],
    "senior": [
        "Senior Developer, Internal Tools",
        "Abogada sénior",
        "资深设计师",
        "Sr Lead Generation Analyst",
    ],
    "lead": ["Head of Sales", "Teamleiterin Lager", "Jefe de cocina", "销售主管", "Tech Lead"],
    "executive": [
        "CTO",
        "Senior Vice President",
        "Geschäftsführerin",
        "Directora general",
        "首席财务官",
    ],
    None: [
        *(
            "Associate Dentist",
            "Lead Generation Manager",
            "Internal Auditor",
            "Senior Care Assistant",
        ),
        *(
            "Assistant to the CEO",
            "Assistenz der Geschäftsführung",
            "Projektleiter",
            "Flugbegleiterin",
        ),
        *(
            "Account Executive",
            "Art Director",
            "Junior High School Teacher",
            "Seniorenbetreuer",
            "总经理助理",
        ),
        *(
            "Auditor interno",
            "Headhunter",
            "Chef de Partie",
            "Ausbilder",
            "Staff Nurse",
            "Internist",
        ),
    ],
}


@pytest.mark.parametrize(
    ("title", "level"), [(t, level) for level in LEVELS for t in LEVELS[level]]
)
def test_seniority(title, level):
    assert seniority(canonical(normalize(title))) == level


def test_tags_are_read_by_their_primary_subtag():
    assert [language.primary(tag) for tag in ("de-CH", "zh_TW", "EN", "gsw")] == [
        "de",
        "zh",
        "en",
        "gsw",
    ]
    for tag in ("", "xx", "german", "any"):
        with pytest.raises(MetierError):
            language.primary(tag)


def test_markup_keeps_the_places_of_its_text():
    source = "<nav>Jobs</nav><h1>K&ouml;chin</h1><script>x()</script><p>Mit <b>Ex</b>cel</p>"
    page = markup.read(source)
    assert (page.text.split(), page.heading) == (["Köchin", "Mit", "Excel"], "Köchin")
    start, end = page.source_span(page.text.index("Köchin"), page.text.index("Köchin") + 6)
    assert source[start:end] == "K&ouml;chin"


@given(st.lists(st.text(max_size=30), min_size=1, max_size=4))
def test_a_titles_features_do_not_depend_on_its_neighbours(titles):
    texts = [canonical(normalize(title)) for title in titles]
    together = extract(texts)
    for place, text in enumerate(texts):
        assert sorted(together.buckets[together.owners == place]) == sorted(extract([text]).buckets)
