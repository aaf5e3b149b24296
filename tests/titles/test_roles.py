import pytest

ROLES = {
    "Software Engineer": "Engineering",
    "Senior Software Engineer": "Engineering",
    "Engineering Manager": "Engineering",
    "Controller": "Finance",
    "Financial Analyst": "Finance",
    "Marketing Analyst": "Marketing",
    "Recruiter": "People",
    "Chef de Partie": "Kitchen",
    "Forklift Operator": "Warehouse",
}


@pytest.fixture(scope="module")
def role(metier):
    rows = [
        {"id": title, "title": title, "occupation_id": title, "family": family}
        for title, family in ROLES.items()
    ]
    metier.put_catalog("roles-to-choose", rows)
    yield (
        lambda title, **options: (
            metier.match_job_title(title, catalog="roles-to-choose", **options).occupation
        )
    )
    metier.delete_catalog("roles-to-choose")


@pytest.mark.parametrize("mode", ["accurate", "fast"])
@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("CDP", "Chef de Partie"),
        ("FLT Driver (nights)", "Forklift Operator"),
        ("Talent Acquisition Partner", "Recruiter"),
        ("Gabelstaplerfahrer", "Forklift Operator"),
        ("SWE", "Software Engineer"),
        ("Sr. Backend Developer", "Senior Software Engineer"),
        ("Dentist", None),
        ("Airline Pilot", None),
        ("vacant", None),
    ],
)
def test_a_role_inherits_its_occupations_titles_and_the_level_decides(role, title, expected, mode):
    found = role(title, mode=mode)
    assert (found and found.id) == expected


def test_the_department_settles_a_bare_title(role):
    assert role("Analyst", context="Finance").id == "Financial Analyst"
    assert role("Analyst", context="Marketing").id == "Marketing Analyst"
    assert role("Recruiter", context="Finance").id == "Recruiter"


def test_a_roles_own_title_is_sure_and_a_forced_guess_is_not(role):
    assert role("senior software engineer").confidence == 0.99
    assert role("Talent Acquisition Partner").confidence > 0.7
    assert role("Dentist", min_confidence=0).confidence < 0.3


def test_a_role_that_names_no_job_borrows_no_codes(metier, name):
    titles = ["Intern", "Auszubildender", "Werkstudent", "Baker"]
    rows = [{"id": title, "title": title, "occupation_id": title} for title in titles]
    rows[2]["isco08"] = "4110"
    metier.put_catalog(name, rows)
    found = [metier.match_job_title(title, catalog=name).occupation for title in titles]
    assert [one.id for one in found] == titles
    assert [one.isco08 for one in found] == [None, None, "4110", "7512"]
    assert [one.codes.soc2018 for one in found] == [None, None, None, "51-3011"]
