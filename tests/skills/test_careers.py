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
