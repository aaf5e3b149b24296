import pytest

from metier.text import grades


@pytest.mark.parametrize(
    ("title", "grade", "level"),
    [
        ("Accountant I", "I", "junior"),
        ("analyst ii", "ii", "mid"),
        ("Engineer III, Storage", "III", "senior"),
        ("Technician IV", "IV", "senior"),
        ("Software Engineer 2", "2", "mid"),
        ("Buyer I/II", "I/II", "junior"),
        ("Welder Level III", "Level III", "senior"),
        ("软件工程师II", "II", "mid"),
        ("SWE L4", "L4", None),
        ("算法工程师P8", "P8", None),
        ("Band 5 Staff Nurse", "Band 5", None),
        ("Sachbearbeiter E 9a", "E 9a", None),
        ("Economist GS-12", "GS-12", None),
        ("Auxiliar Nivel 2", "Nivel 2", None),
    ],
)
def test_a_grade_is_given_as_written(title, grade, level):
    found = grades.find(title)
    assert (found.text, found.level) == (grade, level)
    assert found.rest.split() == title.replace(grade, " ").split()


@pytest.mark.parametrize(
    "title",
    [
        *("IV Therapy Nurse", "Técnico I+D", "Engineer I&C", "Exec V.P.", "Head of I.T."),
        *("Driver Class 1", "Teacher Year 2", "Actuary Solvency II", "Lehrer Sekundarstufe II"),
        *("Consultant Dynamics 365", "M365 Administrator", "E2E Tester", "Planner Primavera P6"),
    ],
)
def test_other_numerals_are_no_grade(title):
    assert grades.find(title) is None
