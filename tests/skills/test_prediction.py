import pytest
from support import URI

from metier.catalog import builtin


def ids(metier, title, **options):
    return [skill.id for skill in metier.predict_skills(title, **options).skills]


@pytest.mark.parametrize(
    "title", ["Data Engineer", "Dateningenieurin", "Ingeniero de datos", "数据工程师"]
)
def test_a_job_gets_its_skills_in_its_language(metier, title):
    reply = metier.predict_skills(title)
    assert {"sql", "etl"} <= {skill.id for skill in reply.skills}
    assert {skill.language for skill in reply.skills} == {reply.query.language}
    assert len({skill.id for skill in reply.skills}) == 20
    assert [s.score for s in reply.skills] == sorted((s.score for s in reply.skills), reverse=True)


@pytest.mark.parametrize(
    ("title", "skill"), [("Kotlin Backend Engineer", "kotlin"), ("Go Developer", "golang")]
)
def test_the_titles_own_words_lift_a_skill(metier, title, skill):
    assert skill in ids(metier, title, top_k=3)
    assert skill not in ids(metier, "Backend Engineer", top_k=3)


@pytest.mark.parametrize("title", ["Nurse", "Lagerist", "Growth Hacker", "厨师"])
def test_relation_and_reasons_are_true(metier, title):
    occupations = {occupation.id: occupation for occupation in builtin.load().occupations}
    reply = metier.predict_skills(title, top_k=60)
    chosen = occupations[reply.occupation.id]
    for skill in reply.skills:
        assert bool(skill.because) == (skill.relation != "inferred")
        assert all(
            skill.id in getattr(occupations[reason.id], skill.relation) for reason in skill.because
        )
        assert skill.relation == "essential" or skill.id not in chosen.essential


@pytest.mark.parametrize("field", ["Marketing", "Data Science", "Accounting"])
def test_a_head_leads_and_an_intern_does_not(metier, field):
    leading = {"team-leadership", "people-management"}
    assert leading & set(ids(metier, f"Head of {field}"))
    assert not leading & set(ids(metier, f"{field} Intern"))


def test_no_job_title_gets_no_skills_but_candidates_are_ranked(metier):
    assert ids(metier, "sdfg hjkl") == []
    assert sorted(ids(metier, "sdfg hjkl", candidates=["Excel", "Welding"])) == ["0", "1"]


def test_every_alias_of_a_candidate_counts(metier):
    candidates = [
        {"id": "a", "labels": ["Cake decorating"]},
        {"id": "b", "labels": ["SK-104", "", "TIG welding"]},
        {"id": "c", "labels": ["Payroll"]},
    ]
    best = metier.predict_skills("Schweißer", candidates=candidates).skills[0]
    assert (best.id, best.label) == ("b", "SK-104")


def test_a_uri_links_a_candidate_to_the_catalog(metier, esco):
    candidates = [
        {"id": "x", "labels": ["K-17"], "esco_uri": f"{URI}/knives"},
        {"id": "y", "labels": ["K-18"]},
    ]
    linked, other = metier.predict_skills("cook", catalog="esco", candidates=candidates).skills
    assert (linked.id, linked.relation, linked.because[0].label) == ("x", "essential", "cook")
    assert other.relation == "inferred"
