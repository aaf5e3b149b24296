import pytest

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
@pytest.mark.parametrize("text", ["jkl hjkl sdfg", "90210", "???", "Thank you very much", "n/a"])
def test_no_job_title_has_no_occupation_but_matches(metier, text, mode):
    reply = metier.match_job_title(text, mode=mode)
    assert (reply.occupation, len(reply.matches)) == (None, 10)


def test_a_wrong_language_gives_no_wrong_occupation(metier):
    assert {occupation(metier, "Elektriker", language=tag) for tag in ("de", "en", "es", "zh")} == {
        "electrician"
    }


def test_confidence_is_higher_for_a_clear_title(metier):
    clear, vague = (
        metier.match_job_title(t).occupation.confidence for t in ("Dentist", "Program Associate II")
    )
    assert 0 < vague < 0.6 < clear <= 1
