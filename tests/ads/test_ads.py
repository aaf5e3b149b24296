import pytest
import torch
from support import ROOT
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from metier import MetierError
from metier.ads.classifier import Classifier
from metier.ads.digest import digest
from metier.runtime import hub
from metier.runtime.settings import Settings

SITE = (ROOT / "tests/fixtures/site-header.txt").read_text()
FILLER = "".join(
    f"Unser Werk Nummer {n} liegt verkehrsgünstig und hat eine lange Geschichte. "
    for n in range(150)
)
LEARNER = (
    "Nach deinem Realschulabschluss lernst du drei Jahre bei uns und besuchst die Berufsschule."
)
CASES = [
    ("Ausbildungsplätze 2028", "", "apprenticeship"),
    ("Tischler (m/w/d)", LEARNER, "apprenticeship"),
    ("Tischler (m/w/d)", FILLER + LEARNER, "apprenticeship"),
    ("", LEARNER, "apprenticeship"),
    ("Lernende:r Polymechaniker:in EFZ", "Du hast die Sekundarschule besucht.", "apprenticeship"),
    ("Lehre Elektrotechnik", "Dein Lehrlingseinkommen richtet sich nach dem KV.", "apprenticeship"),
    (
        "Tischler (m/w/d)",
        "Sie haben Ihre Ausbildung erfolgreich beendet und bringen Berufserfahrung mit.",
        "regular",
    ),
    ("Ausbilderin Elektrotechnik", "Sie begleiten unsere Azubis bis zur Prüfung.", "regular"),
    (
        "Sachbearbeiter Berufsausbildung",
        "Sie verwalten Ausbildungsverträge und haben Erfahrung.",
        "regular",
    ),
    ("Maler EFZ 80-100%", "Nach Ihrer abgeschlossenen Lehre arbeiten Sie selbständig.", "regular"),
    ("Projektleiterin Tiefbau", "Sie überwachen Budget und Termine.", "regular"),
    (
        "Bachelor of Arts BWL ab Oktober",
        "Theorie an der Hochschule und Praxis bei uns wechseln sich ab.",
        "other_minor",
    ),
    ("Praktikum im Einkauf", "", "other_minor"),
    ("Restaurant Manager", "Sie führen ein Team von 18 Mitarbeitenden disziplinarisch.", "leading"),
]


@pytest.mark.parametrize("before", ["", SITE], ids=["plain", "behind a menu"])
@pytest.mark.parametrize(("title", "text", "label"), CASES, ids=range(len(CASES)))
def test_classes(metier, title, text, label, before):
    reply = metier.classify_ad(before + text, title=title)
    assert reply.label == label == max(reply.probabilities, key=reply.probabilities.get)
    assert reply.is_apprenticeship == (label == "apprenticeship")
    assert sum(reply.probabilities.values()) == pytest.approx(1, abs=1e-4)
    assert reply.truncated == (FILLER in text)


def test_html_reads_as_its_text(metier):
    page = "<nav><a>Ausbildung</a></nav><h1>Verk&auml;ufer (m/w/d)</h1>"
    page += "<p>Sie beraten unsere Kunden.</p>"
    assert metier.classify_ad(page).label == "regular"
    assert digest("", page).title == "Verkäufer (m/w/d)"


def test_warnings(metier):
    def codes(text, title=None):
        return [warning.code for warning in metier.classify_ad(text, title=title).warnings]

    assert codes(LEARNER) == []
    assert codes("We are looking for a friendly receptionist to join our hotel in the spring.") == [
        "not_german"
    ]
    assert codes(None, "Koch") == ["too_short"]


@pytest.mark.parametrize("text", [None, " \u200b", "<p> </p><script>x()</script>"])
def test_an_empty_ad_is_refused(metier, text):
    with pytest.raises(MetierError, match="no content"):
        metier.classify_ad(text)


def test_an_ads_class_does_not_depend_on_its_batch(metier):
    together = metier.classify_ad_batch({"title": title, "text": text} for title, text, _ in CASES)
    assert together == [metier.classify_ad(text, title=title) for title, text, _ in CASES]


@pytest.mark.slow
def test_another_checkpoint_can_serve(tmp_path):
    base = hub.fetch(hub.AD_BASE)
    model = AutoModelForSequenceClassification.from_pretrained(base, num_labels=4, n_layers=1)
    model.classifier.bias.data = torch.tensor([0, 0, 9.0, 0])
    model.save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(base).save_pretrained(tmp_path)
    classifier = Classifier(Settings(ad_model=str(tmp_path)), "cpu", 1)
    assert classifier.classify([digest("Koch", "")], ["de"])[0].label == "leading"
    with pytest.raises(MetierError, match="four classes"):
        Classifier(Settings(ad_model=str(base)), "cpu", 1)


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
