import pytest

from metier.catalog.codes import isco_groups, kldb_for_title


@pytest.mark.parametrize(
    ("code", "title", "language", "seniority", "expected"),
    [
        ("29302", "koch", "de", None, "29302"),
        ("29302", "küchenhelfer", "de", None, "29301"),
        ("29302", "ayudante de cocina", "es", None, "29301"),
        ("29222", "bäckermeister", "de", None, "29293"),
        ("29222", "ausbildung zum bäcker", "de", "intern", "29222"),
        ("43414", "ausbildung softwareentwickler", "de", "intern", "43412"),
        ("43414", "praktikant softwareentwicklung", "de", "intern", "43414"),
        ("43414", "teamleiter softwareentwicklung", "de", "lead", "43494"),
        ("51312", "teamleiter lager", "de", "lead", "51393"),
        ("51394", "logistikleiter", "de", "lead", "51394"),
        ("34102", "hausmeister", "de", None, "34102"),
        ("81102", "arzthelfer", "de", None, "81102"),
        ("29222", "bäcker mit ausbildung", "de", None, "29222"),
    ],
)
def test_the_level_of_a_title_changes_its_kldb_code(code, title, language, seniority, expected):
    assert kldb_for_title(code, title, language, seniority) == expected


def test_isco_groups_have_their_official_names():
    groups = isco_groups("5120", "de")
    assert [group.code for group in groups] == ["5", "51", "512", "5120"]
    assert (groups[-1].label, isco_groups("5120", "zh")[-1].label) == ("Köche", "Cooks")
