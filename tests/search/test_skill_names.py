import pytest

from metier.catalog.types import Skill
from metier.search.skill_names import NameMatcher

NAMES = {
    "api": {"en": ["API"]},
    "cpp": {"en": ["C++"]},
    "english": {"en": ["English"], "es": ["inglés"]},
    "fi": {"en": ["SAP FI"]},
    "co": {"en": ["SAP CO"]},
    "go": {"en": ["Go"]},
    "grouting": {"en": ["grouting"], "de": ["Verfugen"]},
    "leed": {"en": ["LEED"]},
    "ledger": {"de": ["Finanzbuchhaltung"]},
    "payroll": {"de": ["Lohnbuchhaltung"]},
    "network": {"en": ["networking"], "es": ["red"]},
    "node": {"en": ["Node.js"]},
    "projects": {"en": ["project management"]},
    "risks": {"en": ["risk management"]},
    "quality": {"de": ["Qualitätssicherung"]},
    "slides": {"en": ["PowerPoint"]},
    "spring": {"en": ["Spring Boot"]},
    "welding": {"zh": ["焊接"]},
}
MATCHER = NameMatcher([Skill(id=id, names=names) for id, names in NAMES.items()], frozenset({"go"}))


def found(text, language=None):
    return [list(NAMES)[mention.skills[0]] for mention in MATCHER.find(text, language)]


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("C++17, Springboot, NodeJS, node js, Power Point", "cpp spring node node slides"),
        ("Qualitaetssicherung, ingles, APIs", "quality english api"),
        ("Verfugen von Fliesen; 熟悉焊接", "grouting welding"),
        ("project and risk management", "projects risks"),
        ("Lohn- und Finanzbuchhaltung", "payroll ledger"),
        ("SAP FI/CO", "fi co"),
        ("Sie verfügen über ein Auto in Leeds", ""),
        ("rapid, Google, a project and a risk", ""),
    ],
)
def test_names(text, skills):
    assert found(text) == skills.split()


def test_a_name_of_another_language_is_no_word_of_this_one():
    assert found("a red van", "en") == []
    assert found("la red, networking", "es") == ["network", "network"]


def test_an_everyday_word_is_doubtful():
    assert [(m.doubtful, m.as_spelt) for m in MATCHER.find("Go, go, C++")] == [
        (True, True),
        (True, False),
        (False, True),
    ]
