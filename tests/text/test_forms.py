import pytest

from metier.text.forms import canonical, spellings
from metier.text.normalize import normalize


@pytest.mark.parametrize(
    ("language", "title", "expected"),
    [
        ("de", "Ärztin", "arzt"),
        ("de", "Koch/Köchin", "koch"),
        ("de", "Sr. Buchhalterin", "senior buchhalter"),
        ("es", "Jefa de obra", "jefe de obra"),
        ("es", "Profesora de química", "profesor de química"),
        ("es", "Soldadores", "soldador"),
        ("en", "Camera Operator", "camera operator"),
        ("en", "Aux Power Technician", "aux power technician"),
        ("fr", "Serveuse", "serveuse"),
    ],
)
def test_a_languages_rules_apply_only_to_it(language, title, expected):
    assert canonical(normalize(title), language) == expected


def test_only_german_spells_out_its_umlauts():
    assert spellings("bäcker", "de") == ["backer", "baecker"]
    assert spellings("bilingüe", "es") == ["bilingue"]
    assert spellings("poet", "de") == ["poet"]
