"""`context`, `min_confidence` and the parts of a title, through each front end."""

import csv
import io

from support import problem

from metier.results import Failure

SHEET = "title,unit,site\nAnalyst,Treasury,Bank\nAnalyst,Laboratory,\n"


def enriched(api, **fields):
    data = {"column": "title", "mode": "fast", **fields}
    response = api.post("/enrich", files={"file": ("a.csv", SHEET)}, data=data)
    assert response.status_code == 200, response.text
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_min_confidence_withholds_an_occupation_and_zero_forces_one(metier):
    for ask in (metier.match_job_title, metier.predict_skills):
        confidence = ask("Wizard of Things", min_confidence=0, mode="fast").occupation.confidence
        assert not ask("Wizard of Things", min_confidence=confidence + 0.01, mode="fast").occupation
        assert ask("12345", min_confidence=0, mode="fast").occupation


def test_a_context_past_the_limit_is_refused(api_with):
    api, long = api_with(max_ad_chars=1000), "x" * 1001
    problem(api.post("/match-job-title", json={"title": "Cook", "context": long}), 422, "too_large")
    batch = {"titles": ["Cook"], "context": long}
    problem(api.post("/predict-skills/batch", json=batch), 422, "too_large")


def test_an_items_bad_context_fails_that_item_alone(metier):
    items = [{"title": "Cook", "context": "\ud800"}, {"title": "Cook", "context": ""}]
    bad, good = metier.match_job_title_batch(items, mode="fast")
    assert isinstance(bad, Failure) and bad.error.field == "context"
    assert good.occupation.id == "cook"


def test_a_sheets_new_columns_follow_the_released_ones(api):
    row, _ = enriched(api, context_column=["unit", "site"], min_confidence="")
    last = ["error", "model", "catalog", "core", "grade", "level"]
    assert list(row)[list(row).index("metier_error") :][:6] == [f"metier_{name}" for name in last]


def test_a_sheets_context_columns_settle_its_titles(api):
    bank, laboratory = enriched(api, context_column=["unit", "site"])
    assert bank["metier_occupation_id"] != laboratory["metier_occupation_id"]


def test_a_sheet_takes_min_confidence(api):
    assert {row["metier_occupation"] for row in enriched(api, min_confidence="1")} == {""}


def test_context_columns_must_exist_and_are_not_for_ads(api):
    for fields in ({"context_column": "team"}, {"context_column": "unit", "task": "ads"}):
        data = {"column": "title", **fields}
        assert api.post("/enrich", files={"file": ("a.csv", SHEET)}, data=data).status_code == 422
