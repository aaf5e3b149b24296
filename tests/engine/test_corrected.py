import pytest

TITLES = {
    "acc-1": "Junior Accountant",
    "acc-2": "Senior Accountant",
    "eng-1": "Engineer I",
    "eng-2": "Engineer II",
    "swe": "Software Developer",
    "data": "Data Scientist",
    "cook": "Cook",
    "hr": "Recruiter",
}
ROLES = [{"id": key, "title": title, "occupation_id": key} for key, title in TITLES.items()]


@pytest.fixture
def company(metier, name):
    """Saves corrections on a small catalog of roles, and tells which of them decides a title."""
    metier.put_catalog(name, ROLES, mode="fast")

    class Company:
        def correct(self, title, role, context=None):
            upsert = [{"title": title, "context": context, "occupation_id": role}]
            return metier.patch_corrections(name, upsert=upsert)

        def ask(self, title, **options):
            return metier.match_job_title(title, catalog=name, mode="fast", **options)

        def corrected(self, title, **options):
            found = self.ask(title, **options).occupation
            return found.id if found and found.corrected else None

    return Company()


@pytest.fixture
def builtin(metier):
    """Saves corrections on `builtin`, and removes them afterwards."""
    yield lambda title, role: metier.patch_corrections(
        "builtin", upsert=[{"title": title, "occupation_id": role}]
    )
    saved = metier.corrections("builtin").corrections
    metier.patch_corrections("builtin", delete=[{"title": one.title} for one in saved])


def test_a_correction_holds_however_the_title_is_written(company):
    company.correct("Talent Bäcker", "hr")
    for title in ("Talent Bäcker", " TALENT  BÄCKER", "Talent Bäcker (m/w/d)", "Talent-Bäcker 80%"):
        found = company.ask(title, min_confidence=1).occupation
        assert (found.id, found.corrected, found.confidence) == ("hr", True, 1), title


def test_other_answers_stay_as_they_were(company):
    others = ["Data Analyst", "Analyst Programmer", "Cook", "Lead Analyst", "Analyst Intern", "n/a"]
    before = [company.ask(title) for title in others]
    company.correct("Analyst", "hr")
    for title, old in zip(others, before, strict=True):
        new = company.ask(title)
        assert (new.query, new.occupation, new.matches) == (old.query, old.occupation, old.matches)


def test_a_correction_carries_over_to_other_steps_of_a_job(company):
    company.correct("Senior Wrangler", "data")
    for title in ("Sr. Wrangler", "Wrangler", "Junior Wrangler"):
        assert company.corrected(title) == "data", title


def test_it_does_not_where_roles_differ_by_level(company):
    company.correct("Senior Bookkeeper", "acc-2")
    company.correct("Senior Accountant", "data")
    assert company.corrected("Sr Bookkeeper") == "acc-2"
    for title in ("Junior Bookkeeper", "Bookkeeper", "Junior Accountant"):
        assert company.corrected(title) is None, title


def test_the_nearest_grade_wins_but_not_across_graded_roles(company):
    company.correct("SWE L4", "swe")
    assert [company.corrected(t) for t in ("SWE L6", "SWE L4 - Berlin, remote")] == ["swe", "swe"]
    company.correct("SWE L7", "data")
    assert [company.corrected(t) for t in ("SWE L3", "SWE L6")] == ["swe", "data"]
    company.correct("Engineer II", "data")
    assert [company.corrected(t) for t in ("Engineer 2", "Engineer I")] == ["data", None]


def test_a_team_is_part_of_a_vague_title(company):
    company.correct("Manager - Payroll", "acc-2")
    company.correct("Specialist", "hr")
    for title in ("Manager", "Manager - Warehouse", "Specialist - Logistics"):
        assert company.corrected(title) is None, title
    assert company.corrected("Manager, Payroll (m/f/d)") == "acc-2"


def test_a_context_narrows_a_correction_and_wins_there(company):
    company.correct("Partner", "hr", "People")
    assert company.corrected("partner", context=" people") == "hr"
    assert company.corrected("Partner") is company.corrected("Partner", context="Legal") is None
    company.correct("Partner", "data")
    assert [company.corrected("Partner", context=c) for c in ("People", "Legal")] == ["hr", "data"]


def test_none_holds_even_against_a_forced_guess(metier, name, company):
    company.correct("Cook", None)
    reply = company.ask("COOK", min_confidence=0)
    assert (reply.occupation, reply.query.corrected) == (None, True)
    assert metier.predict_skills("Cook", catalog=name, mode="fast").skills == []


def test_a_correction_whose_role_has_gone_is_kept_and_comes_back(metier, name, company):
    company.correct("Wrangler", "data")
    metier.patch_catalog(name, delete=["data"], mode="fast")
    assert [one.missing for one in metier.corrections(name).corrections] == [True]
    assert not company.ask("Wrangler").query.corrected
    metier.put_catalog(name, ROLES, mode="fast")
    assert company.corrected("Wrangler") == "data"


def test_skills_follow_a_corrected_role(metier, name, company):
    company.correct("Data Wrangler", "cook")
    corrected, cook = metier.predict_skills_batch(
        ["Data Wrangler", "Cook"], catalog=name, mode="fast"
    )
    assert (corrected.query.text, corrected.skills) == ("Data Wrangler", cook.skills)


@pytest.mark.parametrize("mode", ["fast", "accurate"])
def test_every_job_follows_a_correction_on_builtin(metier, builtin, mode):
    cook = metier.predict_skills("Cook", mode=mode)
    builtin("Data Wrangler", cook.occupation.id)
    skills = metier.predict_skills("Data Wrangler", mode=mode)
    ad = metier.analyze_ad("Join us in our new office.", title="Data Wrangler (f/m/x)", mode=mode)
    gap = metier.skill_gap("Data Wrangler", "Cook", mode=mode)
    for found in (skills.occupation, ad.occupation, gap.from_occupation):
        assert (found.id, found.corrected, found.confidence) == (cook.occupation.id, True, 1)
    for found in (skills.skills, ad.implied_skills):
        assert [skill.id for skill in found[:5]] == [skill.id for skill in cook.skills[:5]]
    assert (gap.to_occupation.corrected, gap.missing_skills) == (False, [])


def test_a_catalog_that_borrows_occupations_has_its_own_corrections(metier, name, builtin):
    cook = metier.match_job_title("Cook", mode="fast").occupation.id
    metier.put_catalog(name, [{"id": "a", "title": "Truck Driver"}], mode="fast")
    before = metier.match_job_title("Welder", catalog=name, mode="fast")
    builtin("Welder", cook)
    assert metier.match_job_title("Welder", catalog=name, mode="fast") == before
    metier.patch_corrections(name, upsert=[{"title": "Welder", "occupation_id": cook}])
    assert metier.match_job_title("Welder", catalog=name, mode="fast").occupation.id == cook
