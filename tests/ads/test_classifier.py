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
    assert metier.classify_ad(page).title == "Verkäufer (m/w/d)"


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
    classifier = Classifier(Settings(ad_model=str(tmp_path)), "cpu", 1, reader="")
    assert classifier.classify(digest("Koch", ""), "Koch", "de").label == "leading"
    with pytest.raises(MetierError, match="four classes"):
        Classifier(Settings(ad_model=str(base)), "cpu", 1, reader="")


@pytest.mark.parametrize("gap", ["\n", " "], ids=["in lines", "in one line"])
@pytest.mark.parametrize(
    ("title", "label"),
    [
        ("Ausbildung zum Dachdecker (m/w/d)", "apprenticeship"),
        ("Werkstudent Controlling (m/w/d)", "other_minor"),
        ("Teamleiter Versand (m/w/d)", "leading"),
        ("Lohnbuchhalter (m/w/d)", "regular"),
    ],
)
def test_a_title_behind_a_menu_is_found_and_decides(metier, title, label, gap):
    lines = [*SITE.splitlines(), title, "Wir sind ein Familienbetrieb aus Kassel."]
    reply = metier.classify_ad(gap.join(lines))
    # In one line, nothing shows where the menu's last word ends.
    assert reply.title.endswith(title) and (reply.title == title or gap == " ")
    assert reply.label == label


def test_the_callers_title_wins(metier):
    reply = metier.classify_ad("Koch (m/w/d)\nSie kochen für unsere Gäste.", title="Küchenchef")
    assert reply.title == "Küchenchef"


def test_a_job_that_is_about_learners_is_regular(metier):
    text = "Sie werben junge Leute an. Dafür bringen Sie mehrere Jahre Berufserfahrung mit."
    reply = metier.analyze_ad(text, title="Recruiterin für Werkstudenten und Azubis (m/w/d)")
    assert (reply.classification.label, reply.seniority) == ("regular", None)
