import numpy as np
import pytest

from metier import MetierError
from metier.catalog import builtin
from metier.encoders import transformer
from metier.runtime import hub
from metier.runtime.vectors import on_grid, unit
from metier.search.vector_index import VectorIndex

MODES = pytest.mark.parametrize("mode", ["accurate", "fast"])
SAME_OCCUPATION = [
    ("Steuerfachangestellte (m/w/d)", "Steuerfachangestellter"),
    ("Product Owner (all genders)", "Product Owner"),
    ("Cocinero/a (H/M)", "Cocinero"),
    ("Erzieher:innen", "Erzieher"),
    ("Sr. QA Automation Engineer", "Test Automation Engineer"),
    ("CTO", "Chief Technology Officer"),
    ("Back End Engineer", "Backend Developer"),
    ("Health &amp; Safety Manager", "Health and Safety Manager"),
    ("IMMEDIATE START! Welder - Weekends - Bristol - £17/hr", "Welder"),
    ("Physiotherapeut 60-80% in Teilzeit, Raum Bremen", "Physiotherapeut"),
    ("Se busca fontanero - Valencia - jornada completa", "Fontanero"),
    ("急招 叉车司机（包吃住）深圳", "叉车司机"),
    ("Electrican", "Electrician"),
    ("Buchalterin", "Buchhalter"),
    ("Gaertner", "Gärtner"),
    ("albanil", "albañil"),
    ("Ｐｙｔｈｏｎ开发工程师", "Python开发工程师"),
    ("會計師", "会计师"),
    ("Conductora de camión", "Truck Driver"),
    ("Zahnärztin", "牙医"),
]


def occupation(metier, title, **options):
    found = metier.match_job_title(title, **options).occupation
    return found and found.id


@MODES
@pytest.mark.parametrize(("title", "other"), SAME_OCCUPATION)
def test_titles_as_posted(metier, title, other, mode):
    assert occupation(metier, title, mode=mode) == occupation(metier, other, mode=mode) is not None


@pytest.mark.parametrize(
    ("title", "other"),
    [
        ("Engineer (Chemical)", "Engineer (Electrical)"),
        (".NET Engineer", "Net Mender"),
        ("Java Developer", "Barista"),
    ],
)
def test_different_jobs_stay_apart(metier, title, other):
    assert occupation(metier, title) != occupation(metier, other)


@MODES
@pytest.mark.parametrize("language", ["C++", "C#", "C", "Java"])
def test_symbols_count(metier, language, mode):
    candidates = ["C Programmer", "C# Programmer", "C++ Programmer", "Java Programmer"]
    reply = metier.match_job_title(f"{language} Developer", candidates=candidates, mode=mode)
    assert reply.matches[0].title == f"{language} Programmer"


@MODES
@pytest.mark.parametrize("text", ["jkl hjkl sdfg", "90210", "???", "Thank you very much", "n/a"])
def test_no_job_title_has_no_occupation_but_matches(metier, text, mode):
    reply = metier.match_job_title(text, mode=mode)
    assert (reply.occupation, len(reply.matches)) == (None, 10)


@pytest.mark.parametrize(
    ("title", "language"),
    [
        *[
            ("Nurse", "en"),
            ("Data Scientist", "en"),
            ("Koch", "de"),
            ("Data Analyst (m/w/d)", "de"),
        ],
        *[
            ("Abogado", "es"),
            ("Consultora", "es"),
            ("Data Analystin", "de"),
            ("Barista", "en"),
            ("mozo de almacen", "es"),
            ("Java开发", "zh"),
            ("データ分析者", "ja"),
        ],
        *[("Infirmière de nuit", "fr"), ("Водитель грузовика", "ru")],
    ],
)
def test_language_is_detected(metier, title, language):
    assert metier.match_job_title(title).query.language == language


def test_a_wrong_language_gives_no_wrong_occupation(metier):
    assert {occupation(metier, "Elektriker", language=tag) for tag in ("de", "en", "es", "zh")} == {
        "electrician"
    }


def test_target_languages(metier):
    def languages(title, **options):
        return {match.language for match in metier.match_job_title(title, **options).matches}

    assert languages("Koch") == {"de"}
    assert languages("Koch", target_language="zh_TW") == {"zh"}
    assert languages("Cuisinier", language="fr") == {"en"}
    assert len(languages("Koch", target_language="any")) > 1


def test_a_title_is_shown_once_in_the_form_of_the_query(metier):
    titles = [match.title for match in metier.match_job_title("Köchin", top_k=30).matches]
    assert titles[0] == "Köchin"
    assert "Koch" not in titles
    assert metier.match_job_title("Koch").matches[0].title == "Koch"


@MODES
@pytest.mark.parametrize("target", ["en", "any"])
def test_filters_still_fill_the_list(metier, mode, target):
    options = {"top_k": 60, "mode": mode, "target_language": target}
    matches = metier.match_job_title(
        "Accountant", one_per_occupation=True, exclude_query=True, **options
    ).matches
    assert len({match.occupation.id for match in matches}) == len(matches) == 60
    assert "accountant" not in [match.title.lower() for match in matches]
    order = [(-match.score, match.id) for match in matches]
    assert order == sorted(order)
    assert 0 <= matches[-1].score <= matches[0].score < 1


def test_an_ambiguous_title_takes_one_place(metier):
    titles = [match.title for match in metier.match_job_title("Mechatroniker").matches]
    assert len(set(titles)) == 10


def test_min_score_shortens_the_list_but_keeps_the_occupation(metier):
    reply = metier.match_job_title("Night porter for a small hotel", min_score=1)
    assert reply.matches == []
    assert (
        reply.occupation
        == metier.match_job_title("Night porter for a small hotel", top_k=99).occupation
    )


def test_confidence_is_higher_for_a_clear_title(metier):
    clear, vague = (
        metier.match_job_title(t).occupation.confidence for t in ("Dentist", "Program Associate II")
    )
    assert 0 < vague < 0.6 < clear <= 1


def test_candidates_all_come_back_and_ties_break_by_id(metier):
    candidates = [{"id": f"n{number:02}", "title": "Nurse"} for number in reversed(range(40))] + [
        "Pilot"
    ]
    reply = metier.match_job_title(
        "Krankenpfleger", candidates=candidates, top_k=3, target_language="zh"
    )
    assert [match.id for match in reply.matches] == ["n00", "n01", "n02"]
    everything = metier.match_job_title("Krankenpfleger", candidates=candidates, top_k=100).matches
    assert (len(everything), everything[-1].id) == (41, "40")


def test_repeated_candidate_ids_are_refused(metier):
    with pytest.raises(MetierError, match="'0'"):
        metier.match_job_title("Nurse", candidates=["Midwife", {"id": "0", "title": "Pilot"}])


@MODES
def test_a_result_does_not_depend_on_its_batch(metier, core, mode):
    titles = [f"{title.forms[0]} x" for title in builtin.load().titles[::400]] + [
        "long title " * 40
    ]
    recent = core.models["accurate"].reader._tuned._recent
    for one, many in (
        (metier.match_job_title, metier.match_job_title_batch),
        (metier.predict_skills, metier.predict_skills_batch),
    ):
        recent.clear()
        together = many(titles, mode=mode)
        recent.clear()
        assert together == [one(title, mode=mode) for title in titles]


def test_the_int8_graph_agrees_with_torch():
    checkpoint = transformer.Checkpoint(hub.fetch(hub.TITLE_BASE), "mean", 32)
    titles = ["truck driver", "Fachkraft für Lagerlogistik und Versand im Schichtbetrieb", "护士"]
    graph = transformer.OnnxTransformer(checkpoint, lambda _: None, 1).pooled(titles)
    reference = transformer.TorchTransformer(checkpoint, lambda _: None, "cpu").pooled(titles)
    assert (unit(graph) * unit(reference)).sum(axis=1).min() > 0.99


def test_the_approximate_index_finds_the_nearest(core):
    encoder = core.models["fast"].base
    texts = [encoder.prepare(title.forms[0]) for title in builtin.load().titles]
    rows, queries = (
        on_grid(encoder.encode(part, as_query=False)) for part in (texts[::2], texts[1::60])
    )
    exact, approximate = (
        VectorIndex(rows, limit).search(queries, 10)[0] for limit in (len(rows), 0)
    )
    assert np.mean(approximate >= exact[:, -1:]) >= 0.98


def test_completion(metier):
    def completed(typed, **options):
        return [one.title for one in metier.suggest(typed, **options).suggestions]

    assert all(title.lower().startswith("softw") for title in completed("SOFTW"))
    assert "Bäcker" in completed("back", language="de", top_k=100)
    assert "Software Engineer" in completed("sof eng")
    assert all("工程" in title for title in completed("工程"))
    assert (len(completed("a", top_k=7)), completed("qqqq")) == (7, [])
