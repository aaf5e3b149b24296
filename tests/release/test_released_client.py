"""The `Client` of release 0.1.0 talks to today's server, on every route that it knows."""

import csv

import pytest
from fixtures.release.client.client import Client
from fixtures.release.client.errors import MetierError
from fixtures.release.client.results import Failure
from release.surface import released

AD = "Ausbildung zum Fachinformatiker (m/w/d). Du lernst bei uns Python und SQL von Grund auf."
ROLES = [{"id": "007", "title": "Field Agent", "grade": "A"}]


@pytest.fixture
def client(api):
    client = Client()
    client.close()
    client._http = api
    return client


@pytest.mark.parametrize("mode", ["accurate", "fast"])
def test_titles_and_skills(client, mode):
    reply = client.match_job_title("Sr. Zahnärztin (m/w/d)", target_language="en", mode=mode)
    assert (reply.occupation.isco08, reply.query.seniority) == ("2261", "senior")
    assert (len(reply.matches), reply.rerank.status) == (10, "off")
    assert len(client.predict_skills("Koch", mode=mode).skills) == 20
    for batch in (client.match_job_title_batch, client.predict_skills_batch):
        good, bad = batch([{"id": "a", "title": "Koch"}, " "], mode=mode)
        assert (good.id, good.occupation.isco08) == ("a", "5120")
        assert isinstance(bad, Failure)


def test_candidates(client):
    assert client.match_job_title("Nurse", candidates=["Pilot", "Pflegerin"]).matches[0].id == "1"
    candidates = [{"id": "w", "labels": ["Welding"]}, {"id": "j", "labels": ["Java"]}]
    assert client.predict_skills("Java Developer", candidates=candidates).skills[0].id == "j"


def test_ads(client):
    assert client.classify_ad(AD).label == "apprenticeship"
    analysis = client.analyze_ad(AD)
    assert (analysis.language, analysis.classification.label) == ("de", "apprenticeship")
    assert "Python" in [span.text for one in analysis.mentioned_skills for span in one.spans]
    for batch in (client.classify_ad_batch, client.analyze_ad_batch):
        good, bad = batch([{"id": "a", "text": AD}, {"text": " "}])
        assert (good.id, isinstance(good, Failure), isinstance(bad, Failure)) == ("a", False, True)


def test_careers_and_completion(client):
    assert client.suggest_occupations(["Python", "SQL"]).occupations[0].matched_skills
    assert client.skill_gap("Nurse", "Software Developer").missing_skills
    assert client.suggest("Zahnar").suggestions[0].title.startswith("Zahnar")


def test_catalogs(client, name, tmp_path):
    created = client.put_catalog(name, ROLES, skills=[{"id": "s", "skill": "Driving"}])
    assert created == client.catalog(name) and created in client.catalogs()
    assert client.catalog_rows(name).titles == ROLES
    assert client.match_job_title("Spy", catalog=name).matches[0].metadata == {"grade": "A"}
    row = {"id": "008", "title": "Driver"}
    assert client.patch_catalog(name, upsert=[row], if_match=created.version).counts.titles == 2
    file = tmp_path / "roles.csv"
    file.write_text("id,title\n1,Cook\n2,Baker\n3,Pilot\n")
    assert client.import_catalog(name, file).counts.titles == 3
    client.delete_catalog(name)
    assert name not in [info.name for info in client.catalogs()]


def test_info(client):
    info = client.info()
    assert (info.profile, info.default_catalog) == ("default", "builtin")
    assert {"accurate", "fast", "ads"} <= set(info.models)
    assert {"available", "model", "variant", "candidates", "cache"} <= set(info.rerank)
    assert {name for name in released("settings") if name.startswith("max_")} <= set(info.limits)


REFUSALS = {
    "unknown_catalog": (404, lambda client: client.match_job_title("Koch", catalog="missing")),
    "unknown_language": (422, lambda client: client.match_job_title("Koch", language="german")),
    "rerank_unavailable": (422, lambda client: client.match_job_title("Koch", rerank=True)),
    "read_only_catalog": (403, lambda client: client.delete_catalog("builtin")),
    "bad_name": (422, lambda client: client.put_catalog("No Name", ROLES)),
}


@pytest.mark.parametrize("code", REFUSALS)
def test_a_refusal_keeps_its_code_and_status(client, code):
    status, call = REFUSALS[code]
    with pytest.raises(MetierError) as refusal:
        call(client)
    assert (refusal.value.code, refusal.value.status) == (code, status)


OCCUPATION = "occupation occupation_id isco08 esco_uri confidence seniority language"
CLASS = "label is_apprenticeship truncated warnings"
RESULT_COLUMNS = {
    "titles": f"{OCCUPATION} match match_id score error",
    "skills": f"{OCCUPATION} skills skill_ids error",
    "ads": f"{CLASS} p_apprenticeship p_other_minor p_leading p_regular error",
    "analyze": f"{OCCUPATION} {CLASS} title mentioned_skills implied_skills error",
}


@pytest.mark.parametrize("task", RESULT_COLUMNS)
def test_enrich_keeps_its_result_columns(api, task):
    file = {"file": ("roles.csv", "id,title\n1,Koch\n")}
    response = api.post("/enrich", files=file, data={"column": "title", "task": task})
    (row,) = csv.DictReader(response.content.decode("utf-8-sig").splitlines())
    assert {f"metier_{column}" for column in RESULT_COLUMNS[task].split()} <= set(row)
