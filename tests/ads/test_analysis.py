import json

import pytest
from support import ROOT

SITE = (ROOT / "tests/fixtures/site-header.txt").read_text()
AD = {
    "page": "Home | Vacancies | Our stories | Sign in",
    "title": "Senior Payroll Officer",
    "employer": "Harbour Foods has made ready meals in Hull since 1962, and employs 900 people.",
    "duties": "Your role\nYou run the monthly payroll and reconcile accounts.",
    "requirements": "About you\nYou must know Excel. Knowledge of SQL would be an advantage.",
    "benefits": "What we offer\n30 days of holiday, a pension and free French lessons.",
    "application": "To apply, send your CV to our HR team by 3 March.",
}


def mentioned(reply):
    return {skill.id for skill in reply.mentioned_skills}


def test_a_german_apprenticeship_is_taken_apart(metier):
    reply = metier.analyze_ad(
        "Du lernst bei uns alles über HACCP.", title="Ausbildung zum Koch (m/w/d)"
    )
    assert (reply.classification.label, reply.occupation.id, reply.warnings) == (
        "apprenticeship",
        "cook",
        [],
    )
    assert mentioned(reply) == {"haccp"}
    assert len({skill.id for skill in reply.implied_skills} - mentioned(reply)) == 20


def test_spans_count_code_points_of_the_text_as_sent(metier):
    text = "<h1>🚀 Senior Backend Developer</h1>"
    text += "<p>İ &amp; you use <b>Python</b>, Go and Kubernetes.</p>"
    reply = metier.analyze_ad(text, language="en")
    assert (reply.occupation.id, reply.seniority, reply.classification) == (
        "backend-developer",
        "senior",
        None,
    )
    assert [warning.code for warning in reply.warnings] == ["not_german"]
    found = [
        text[span.start : span.end] for skill in reply.mentioned_skills for span in skill.spans
    ]
    assert found == ["Python", "Go", "Kubernetes"]


def test_everyday_words_and_benefits_are_no_skills(metier):
    text = (
        "You go the extra mile and excel at SQL. Go further with us, and react quickly.\n"
        "What we offer\nA fruit basket, yoga, and a first aid course.\nRequirements\nDocker"
    )
    assert mentioned(metier.analyze_ad(text, title="Developer")) == {"sql", "docker"}


@pytest.mark.parametrize(
    ("text", "occupation"),
    [
        (
            "Acme builds bridges. We are looking for an electrician to join our team in Leeds.",
            "electrician",
        ),
        (
            "Für unser Werk in Ulm suchen wir ab sofort einen Schweißer (m/w/d) in Vollzeit.",
            "welder",
        ),
        ("Buscamos una camarera con experiencia para nuestro restaurante.", "waiter"),
        ("数据分析师\n任职要求：熟练使用SQL。", "data-analyst"),
        (SITE + "Finanzbuchhalter (m/w/d)\nSie erstellen Abschlüsse.", "accountant"),
    ],
)
def test_the_title_is_found_in_the_text(metier, text, occupation):
    reply = metier.analyze_ad(text)
    assert reply.title in text
    assert reply.occupation.isco08 == metier.match_job_title(reply.title).occupation.isco08
    assert occupation in [
        m.occupation.id
        for m in metier.match_job_title(reply.title, one_per_occupation=True, top_k=3).matches
    ]


@pytest.mark.parametrize("gap", ["\n", " "], ids=["in lines", "in one line"])
def test_an_ad_is_cut_into_its_sections(metier, gap):
    text = "\n".join(AD.values()).replace("\n", gap)
    reply = metier.analyze_ad(text)
    assert {s.kind: text[s.start : s.end] for s in reply.sections} == {
        kind: part.replace("\n", gap) for kind, part in AD.items()
    }
    assert (reply.title, reply.level) == (AD["title"], "senior")


def test_its_skills_are_those_of_extraction_in_the_order_of_the_text(metier):
    text = "\n".join(AD.values())
    extracted = metier.extract_skills(text).skills
    assert len(extracted) > 2
    in_order = sorted(extracted, key=lambda skill: skill.spans[0].start)
    assert metier.analyze_ad(text, title="Clerk").mentioned_skills == in_order


def test_fast_mode_finds_the_title_and_the_names(metier):
    reply = metier.analyze_ad("\n".join(AD.values()), mode="fast")
    assert reply.title == AD["title"]
    assert {"sql"} <= mentioned(reply) and "french" not in mentioned(reply)


@pytest.mark.parametrize(
    ("title", "description", "isco08", "label"),
    [
        ("Senior Auditor", "<p>You are at home in Excel and SQL.</p>", "2411", None),
        (
            "Ausbildung zum Bäcker (m/w/d)",
            "<p>Im August beginnen deine drei Lehrjahre. Du bringst Teamfähigkeit mit.</p>",
            "7512",
            "apprenticeship",
        ),
    ],
)
def test_an_ad_that_is_only_in_json_ld(metier, title, description, isco08, label):
    posting = json.dumps({"@type": "JobPosting", "title": title, "description": description})
    page = f'<html><script type="application/ld+json">{posting}</script><body></body></html>'
    reply = metier.analyze_ad(page)
    assert (reply.title, reply.occupation.isco08) == (title, isco08)
    assert (reply.classification and reply.classification.label) == label
    spans = [span for skill in reply.mentioned_skills for span in skill.spans]
    assert spans and all(page[span.start : span.end] == span.text for span in spans)


def test_a_text_without_a_title_says_so(metier):
    reply = metier.analyze_ad("You must know Excel, and you have a driving licence.")
    assert (reply.title, reply.occupation) == (None, None)
    assert "no_title" in [warning.code for warning in reply.warnings]


@pytest.mark.parametrize(
    ("duties", "group"),
    [
        ("You will reconcile accounts, prepare budgets and build financial models.", "241"),
        ("You will monitor firewalls, triage security alerts and run penetration tests.", "252"),
    ],
)
def test_the_duties_settle_a_vague_title(metier, duties, group):
    assert metier.analyze_ad(duties, title="Analyst").occupation.isco08.startswith(group)


def test_the_duties_do_not_overrule_a_clear_title(metier):
    duties = "You will support our radiographers with X-ray, CT and MRI scans."
    alone = metier.match_job_title("Accountant").occupation
    assert metier.analyze_ad(duties, title="Accountant").occupation.id == alone.id
