from pathlib import Path

import pytest

from metier.evaluation.rankings import read_columns

# Model-written: vague titles with a telling context, and clear ones with a misleading one.
CASES = read_columns(
    Path(__file__).parents[1] / "fixtures" / "contexts.tsv", "title", "context", "isco"
)


def occupation(metier, title, context=None):
    return metier.match_job_title(title, context=context, mode="fast").occupation


@pytest.mark.parametrize("mode", ["accurate", "fast"])
def test_most_titles_get_the_occupation_that_their_context_means(metier, mode):
    items = [{"title": title, "context": context} for title, context, _ in CASES]
    replies = metier.match_job_title_batch(items, mode=mode, top_k=1)
    right = [
        bool(reply.occupation) and reply.occupation.isco08[:3] in groups.split()
        for reply, (_, _, groups) in zip(replies, CASES, strict=True)
    ]
    assert sum(right) >= 0.8 * len(right)


@pytest.mark.parametrize(
    ("title", "context"),
    [
        ("Accountant", "Radiology"),
        ("Electrician", "Marketing"),
        ("Buchhalter", "Radiologie"),
        ("Analyst", "n/a"),
        ("Analyst", "  \n 123"),
    ],
)
def test_a_clear_title_or_an_empty_context_changes_nothing(metier, title, context):
    assert occupation(metier, title, context) == occupation(metier, title)


def test_a_context_makes_no_job_of_a_status(metier):
    assert occupation(metier, "vacant", "Finance") is None


def test_an_item_takes_its_own_context_or_else_the_batchs(metier):
    items = ["Technician", {"title": "Technician", "context": "Pharmacy"}]
    shared, own = metier.match_job_title_batch(items, context="IT helpdesk", mode="fast")
    assert shared.occupation == occupation(metier, "Technician", "IT helpdesk")
    assert own.occupation == occupation(metier, "Technician", "Pharmacy") != shared.occupation


def test_matches_and_skills_follow_the_context(metier):
    options = {"context": "Pharmacy", "mode": "fast", "top_k": 5}
    matched = metier.match_job_title("Technician", **options)
    assert matched.occupation.id in [match.occupation.id for match in matched.matches]
    skills = metier.predict_skills("Technician", **options)
    assert skills.occupation == matched.occupation
    assert skills.skills[0].because[0].id == matched.occupation.id


def test_only_the_start_of_a_long_context_is_read(metier):
    start = "Pharmacy. " * 300
    long = start + "Network cabling. " * 4000
    assert occupation(metier, "Technician", long) == occupation(metier, "Technician", start)


def test_a_context_chooses_among_a_users_roles(metier, name):
    roles = ["Financial Analyst", "Marketing Analyst", "Security Analyst", "Accountant"]
    metier.put_catalog(
        name, [{"id": r, "title": r, "occupation_id": r} for r in roles], mode="fast"
    )
    items = [{"title": "Analyst", "context": one} for one in ("Treasury", "Brand", "Cybersecurity")]
    replies = metier.match_job_title_batch(items, catalog=name, mode="fast")
    assert [reply.occupation.id for reply in replies] == roles[:3]
