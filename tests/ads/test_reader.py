import shutil

import pytest

from metier import MetierError
from metier.ads import words
from metier.ads.reader import AdReader
from metier.results import Failure
from metier.runtime.settings import Settings


def ids(reply):
    return {skill.id for skill in reply.skills}


# Each text has skills that must be found, and others that must not.
CASES = {
    "a stray letter": (
        "After our Series C round you need to know SQL.",
        "sql",
        "c-language",
    ),
    "a word that is a tool": (
        "You check SWIFT payments and log them in Excel. Swift answers matter to our clients.",
        "microsoft-excel",
        "swift",
    ),
    "a word in a phrase": ("You send SWIFT transfers from Excel.", "swift-payments", "swift"),
    "teams of people": (
        "Sie nutzen SAP täglich und sind Teil unseres Teams im Einkauf.",
        "sap",
        "microsoft-teams",
    ),
    "two everyday names": ("You must know Excel and Word.", "microsoft-excel microsoft-word", ""),
    "an umlaut": ("Sie verfügen über gute Kenntnisse in Python.", "python", "grouting-and-sealing"),
    "fluent": ("Sie sprechen verhandlungssicher Englisch.", "english", "negotiation"),
    "no typo": (
        "Das bringst du mit: Mittlere Reife und Teamfähigkeit.",
        "teamwork",
        "travel-arrangements",
    ),
    "a town": ("You write SQL in our Leeds office.", "sql", "sustainable-building"),
    "not needed": ("All our code is Python. No Kotlin experience is required.", "python", "kotlin"),
    "nicht nötig": ("Sie kennen DATEV. SAP-Kenntnisse sind nicht nötig.", "datev", "sap"),
    "no hace falta": ("Dominas Python. No es necesario conocer Java.", "python", "java"),
    "不要求": ("要求：掌握Python与Linux，不要求Java背景。", "python", "java"),
    "the employer's name": (
        "Salesforce is hiring a cleaner for its Cork site. You record your rounds in Excel.",
        "microsoft-excel",
        "salesforce",
    ),
    "a contact line": (
        "Sie arbeiten nach HACCP. Folgen Sie uns auch auf TikTok und Instagram!",
        "haccp",
        "tiktok instagram",
    ),
    "skills behind an offer": ("We offer good pay.\nYou have to know Python.", "python", ""),
    "a shared word": (
        "You bring experience in risk and project management.",
        "project-management risk-management",
        "",
    ),
    "a shared plural": (
        "You lead crisis and internal communications.",
        "internal-communications crisis-communications",
        "",
    ),
    "a shared product": ("You have rolled out SAP FI/CO twice.", "sap-fi sap-co", ""),
    "a name as a verb": ("You have been managing projects for years.", "project-management", ""),
    "a name turned round": ("Most days you are analysing data for us.", "data-analysis", ""),
    "short forms": ("You know Obj-C and some SCSS.", "objective-c sass", ""),
    "spellings": (
        "You work with sklearn, PowerBI and Power Point.",
        "scikit-learn power-bi microsoft-powerpoint",
        "",
    ),
    "versions": ("You program in C++17 and use Springboot.", "cpp spring", ""),
    "traditional headings": (
        "【工作條件】\n會使用Excel\n【員工福利】\n免費Python課程、年終獎金",
        "microsoft-excel",
        "python",
    ),
    "escaped HTML": (
        "&lt;h2&gt;You bring&lt;/h2&gt;&lt;p&gt;Xero and SQL&lt;/p&gt;"
        "&lt;h2&gt;Perks&lt;/h2&gt;&lt;p&gt;Free German lessons&lt;/p&gt;",
        "sql",
        "german",
    ),
    "escaped entities": (
        "<p>You need risk&amp;nbsp;management and Power&amp;nbsp;BI.&amp;#xa;So is SQL.</p>",
        "risk-management power-bi sql",
        "",
    ),
}


@pytest.mark.parametrize(("text", "has", "lacks"), CASES.values(), ids=CASES)
def test_what_a_text_asks_for(metier, resources, text, has, lacks):
    known = {skill.id for skill in resources.registry.get("builtin").catalog.skills}
    assert set(f"{has} {lacks}".split()) <= known
    reply = metier.extract_skills(text)
    assert ids(reply) >= set(has.split()) and not ids(reply) & set(lacks.split())
    spans = [span for skill in reply.skills for span in skill.spans]
    assert all(text[span.start : span.end] == span.text for span in spans)


@pytest.mark.parametrize(
    "text",
    [
        "Day to day, you will write reports in SQL. You must know Python. Docker would be a plus.",
        "Du erstellst Berichte mit SQL. Du beherrschst Python. Docker ist von Vorteil.",
        "Crearás informes con SQL. Imprescindible Python. Se valorará Docker.",
        "负责使用SQL制作报表。任职要求：精通Python，熟悉Docker者优先。",
    ],
)
def test_duties_requirements_and_preferences(metier, text):
    found = {skill.id: skill.requirement for skill in metier.extract_skills(text).skills}
    assert [found[name] for name in ("sql", "python", "docker")] == [None, "required", "preferred"]


def test_fast_mode_finds_names_only(metier):
    text = "You carry out repairs to boilers, and you must know Python."
    assert "boiler-servicing" in ids(metier.extract_skills(text))
    fast = metier.extract_skills(text, mode="fast")
    assert (ids(fast), fast.other_phrases) == ({"python"}, [])


def test_runners_up_fill_the_list(metier):
    text = "You must know Python. No Java is needed."
    skills = metier.extract_skills(text, min_score=0, top_k=40).skills
    scores = [skill.score for skill in skills]
    assert (len({skill.id for skill in skills}), scores) == (40, sorted(scores, reverse=True))
    assert skills[:1] == metier.extract_skills(text).skills
    assert "java" not in [skill.id for skill in skills]


def test_a_text_without_a_phrase_is_ranked_as_a_whole(metier):
    assert metier.extract_skills("Thank you.").skills == []
    skills = metier.extract_skills("Thank you.", min_score=0, top_k=3).skills
    assert [skill.spans for skill in skills] == [[], [], []]


def test_a_users_skills_need_no_training(metier, name):
    own = {"z": "Zorblex", "w": "Welding", "b": "Bookkeeping", "f": "Forklift driving"}
    metier.put_catalog(name, skills=[{"id": key, "skill": label} for key, label in own.items()])
    text = "You must know Zorblex and Python, and have experience of driving a forklift."
    reply = metier.extract_skills(text, catalog=name)
    assert (ids(reply), [span.text for span in reply.other_phrases]) == ({"z", "f"}, ["Python"])


def test_a_texts_skills_do_not_depend_on_its_batch(metier):
    texts = [text for text, _, _ in CASES.values()]
    assert metier.extract_skills_batch(texts) == [metier.extract_skills(text) for text in texts]


def test_a_batch_keeps_ids_and_failures_in_place(metier):
    good, bad = metier.extract_skills_batch([{"id": "a", "text": "You know SQL."}, "<p> </p>"])
    assert (good.id, ids(good)) == ("a", {"sql"})
    assert isinstance(bad, Failure) and bad.error.code == "empty_input"


def test_blanks_by_the_thousand_change_nothing(metier):
    text = "Koch gesucht" + " " * 40_000 + "Sie kennen HACCP."
    (skill,) = metier.extract_skills(text).skills
    assert (skill.id, skill.spans[0].start) == ("haccp", text.index("HACCP"))


def test_names_are_found_behind_what_the_tagger_reads(metier, monkeypatch):
    monkeypatch.setattr(words, "MAX_TOKENS", 12)
    reply = metier.extract_skills("We are a friendly firm. " * 5 + "You know Kubernetes.")
    assert (ids(reply), [w.code for w in reply.warnings]) == ({"kubernetes"}, ["names_only"])


def test_the_tagger_shares_the_title_models_vocabulary(resources):
    title_model = resources.models["accurate"].base._tuned.runtime
    assert resources.ad_reader.tagger("accurate")._vocabulary is title_model.vocabulary


def test_the_shipped_link_fits_the_shipped_title_model(metier):
    """After new title weights, run `metier train reader --link-only`."""
    assert metier.info().models["reader"].note is None


def test_a_damaged_reader_is_named(resources, tmp_path):
    shutil.copytree(Settings().reader_folder, tmp_path / "reader")
    (tmp_path / "reader/linker.safetensors").write_bytes(b"damaged")
    with pytest.raises(MetierError, match="METIER_READER_MODEL"):
        AdReader(Settings(reader_model=tmp_path / "reader"), resources.hardware)
