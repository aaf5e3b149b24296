import pytest
from support import problem

AD = 'Ausbildung zum Bäcker\nDu lernst "HACCP" und bringst Teamfähigkeit mit.'
PLAIN = {"Content-Type": "text/plain"}
ROUTES = {
    "/classify-ad": {"title": "Lehre"},
    "/analyze-ad": {"top_k": 2, "target_language": "en"},
    "/extract-skills": {"min_score": 0.25, "mode": "fast"},
}


@pytest.mark.parametrize(("path", "options"), ROUTES.items())
def test_a_text_body_stands_for_the_json(api, path, options):
    plain = api.post(path, content=AD.encode(), params=options, headers=PLAIN)
    assert plain.status_code == 200
    assert plain.json() == api.post(path, json={"text": AD, **options}).json()


@pytest.mark.parametrize("path", ROUTES)
def test_swagger_offers_it_first(api, path):
    body = api.get("/openapi.json").json()["paths"][path]["post"]["requestBody"]
    assert list(body["content"]) == ["text/plain", "application/json"]


def test_its_charset_is_heeded(api):
    body, named = AD.encode("cp1252"), {"Content-Type": "text/plain; charset=windows-1252"}
    reply = api.post("/classify-ad", content=body, headers=named).json()
    assert reply["title"] == "Ausbildung zum Bäcker"
    problem(api.post("/classify-ad", content=body, headers=PLAIN), 415, "bad_encoding", "body")


@pytest.mark.parametrize(
    ("body", "options", "code", "field"),
    [
        (AD, {"top_k": "many"}, "invalid_field", "top_k"),
        (AD, {"topk": 3}, "unknown_field", "topk"),
        ("", {}, "empty_input", "text"),
        ('{"text": "SQL"}', {}, "invalid_json", "body"),
    ],
)
def test_refusals(api, body, options, code, field):
    response = api.post("/extract-skills", content=body, params=options, headers=PLAIN)
    problem(response, 422, code, field)


def test_a_number_too_large_for_json_is_refused(api):
    headers = {"content-type": "text/plain"}
    response = api.post("/analyze-ad", params={"top_k": 10**28}, content="Cook", headers=headers)
    assert (response.status_code, response.json()["field"]) == (422, "top_k")
