import pytest
from support import problem

from metier.results import Codes

COOK = Codes(onet_soc="35-2014.00", soc2018="35-2014", kldb2010="29302")


@pytest.mark.parametrize(
    ("title", "soc", "kldb"),
    [
        ("Software Developer", "15-1252", "43414"),
        ("Floristin", "27-1023", "12202"),
        ("Bäckermeisterin", "51-3011", "29293"),
    ],
)
def test_a_title_gets_the_codes_that_people_report_in(metier, title, soc, kldb):
    codes = metier.match_job_title(title).occupation.codes
    assert (codes.onet_soc, codes.soc2018, codes.kldb2010) == (f"{soc}.00", soc, kldb)


def test_escos_occupations_take_the_codes_of_the_nearest_built_in_one(metier, esco):
    assert metier.match_job_title("Koch", catalog="esco").occupation.codes == COOK


def test_a_role_has_its_own_columns_and_codes_or_else_those_of_its_occupation(metier, name):
    rows = [
        {"id": "1", "title": "Cook", "occupation_id": "a/1", "family": "Kitchen", "site": "North"},
        {"id": "2", "title": "Koch", "occupation_id": "a/1", "family": "", "site": "South"},
        {"id": "3", "title": "Officer", "occupation_id": "b", "ISCO08": 110, "soc2018": "55-1019"},
    ]
    metier.put_catalog(name, rows)
    cook = metier.match_job_title("Köchin", catalog=name).occupation
    assert (cook.isco08, cook.codes, cook.metadata) == ("5120", COOK, {"family": "Kitchen"})
    officer = metier.occupation("b", catalog=name)
    assert (officer.isco08, officer.codes.soc2018, officer.codes.onet_soc) == (
        "0110",
        "55-1019",
        None,
    )
    assert officer.metadata is None


def test_an_id_may_hold_a_slash(api, metier, name):
    metier.put_catalog(name, [{"id": "1", "title": "Cook", "occupation_id": "a/1"}])
    reply = api.get("/occupations/a%2F1", params={"catalog": name}).json()
    assert (reply["id"], len(reply["skills"]) >= 15) == ("a/1", True)


def test_the_pages_hold_every_occupation_once(metier):
    first, second = (metier.occupations(offset=offset, limit=1000) for offset in (0, 1000))
    ids = [one.id for page in (first, second) for one in page.occupations]
    assert len(set(ids)) == len(ids) == first.total == metier.catalog("builtin").counts.occupations


@pytest.mark.parametrize("q", ["florist", "Floris", "花艺师", "27-1023", "flower arranging expert"])
def test_a_search_takes_an_id_a_beginning_a_code_or_a_meaning(metier, q):
    assert "florist" in [one.id for one in metier.occupations(q, limit=3).occupations]


def test_an_occupation_has_its_description_groups_titles_and_skills(api):
    cook = api.get("/occupations/cook", params={"language": "de"}).json()
    assert cook["isco_groups"][-1] == {"code": "5120", "label": "Köche"}
    assert [title["title"] for title in cook["titles"][:2]] == ["Koch", "Köchin"]
    assert cook["description"].endswith(".")
    assert {(s["language"], s["relation"]) for s in cook["skills"]} == {
        ("de", "essential"),
        ("de", "optional"),
    }
    problem(api.get("/occupations/nope"), 404, "unknown_occupation", "id")
