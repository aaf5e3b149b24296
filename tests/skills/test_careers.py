import pytest

from metier import MetierError
from metier.catalog import builtin


@pytest.mark.parametrize(
    "skills",
    [
        ["payroll processing", "DATEV", "time and attendance"],
        "Lohnabrechnung, DATEV, Zeitwirtschaft",
    ],
)
def test_skills_suggest_occupations(metier, skills):
    best = metier.suggest_occupations(skills, target_language="en").occupations[0]
    listed = next(o for o in builtin.load().occupations if o.id == best.id)
    matched = {skill.id for skill in best.matched_skills}
    assert best.id == "payroll-specialist"
    assert "datev" in matched
    assert {skill.id for skill in best.missing_skills} == set(listed.essential) - matched


def test_unknown_skills_are_named(metier):
    reply = metier.suggest_occupations(["sdfg hjkl"])
    assert (reply.occupations, reply.unrecognized) == ([], ["sdfg hjkl"])


def test_skill_gap(metier):
    gap = metier.skill_gap("Data Analyst", "Machine Learning Engineer")
    shared, missing = (
        {skill.id for skill in part} for part in (gap.shared_skills, gap.missing_skills)
    )
    assert "python" in shared
    assert "deep-learning" in missing
    assert not shared & missing
    assert metier.skill_gap("Koch", "Köchin").missing_skills == []
    with pytest.raises(MetierError, match="to_title"):
        metier.skill_gap("Koch", "12345")


def test_a_gap_from_skills_alone_shares_just_those(metier):
    gap = metier.skill_gap(from_skills="SQL, Python, sdfg hjkl", to_title="Data Scientist")
    assert {skill.id for skill in gap.shared_skills} == {"sql", "python"}
    assert (gap.from_occupation, gap.unrecognized) == (None, ["sdfg hjkl"])
    assert len(gap.missing_skills) == 23


def test_skills_beside_a_title_add_to_the_titles(metier):
    move = ("Data Analyst", "Machine Learning Engineer")
    before, after = (metier.skill_gap(*move, from_skills=s) for s in (None, ("Deep Learning",)))
    gained = {s.id for s in after.shared_skills} ^ {s.id for s in before.shared_skills}
    assert (gained, after.from_occupation) == ({"deep-learning"}, before.from_occupation)


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"to_title": "Koch"}, "missing_field", "from_title"),
        ({"from_title": "Koch"}, "missing_field", "to_title"),
        ({"from_skills": ["SQL", " "], "to_title": "Koch"}, "empty_input", "from_skills[1]"),
        ({"from_skills": ["SQL"], "to_title": "12345"}, "no_job_title", "to_title"),
    ],
)
def test_a_gap_names_the_field_that_it_cannot_use(metier, fields, code, field):
    with pytest.raises(MetierError) as raised:
        metier.skill_gap(**fields)
    assert (raised.value.code, raised.value.field) == (code, field)
