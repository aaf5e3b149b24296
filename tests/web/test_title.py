import re

from browser import MARKUP, card, error_of, field, look, press
from playwright.sync_api import expect


def test_a_suggested_title_gives_its_occupation_similar_titles_and_skills(visit):
    page = visit("/ui")
    title = field(page, "Job title")
    expect(title).to_be_visible()
    look(page, "title-empty")
    title.fill("truck dri")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text("Truck Driver")
    title.press("ArrowDown")
    look(page, "title-suggestions")
    title.press("Enter")
    occupation = page.locator(".hero")
    expect(occupation).to_contain_text(re.compile(r"Truck Driver(Very likely|Likely) \d\d%"))
    expect(occupation).to_contain_text("ISCO-088332")
    expect(card(page, "Skills")).to_contain_text("Listed for Truck Driver")
    page.get_by_role("radio", name="中文").check()
    expect(card(page, "Similar titles").get_by_role("listitem").first).to_contain_text(
        re.compile("司[机機]")
    )
    look(page, "title-result")


def test_a_vague_title_says_so_and_its_department_is_sent(visit, metier):
    replies = metier.match_job_title_batch(["Analyst II", "Coordinator", "Specialist", "Operator"])
    vaguest = min((r for r in replies if r.occupation), key=lambda r: r.occupation.confidence)
    page = visit("/ui")
    field(page, "Job title").fill(vaguest.query.text)
    press(page, "Look up")
    expect(page.locator(".doubt-note")).to_contain_text("It could also be")
    look(page, "title-unsure")
    field(page, "Department").fill("Treasury")
    held = []
    page.route("**/predict-skills", lambda route: held.append(route))
    press(page, "Look up")
    look(page, "title-loading")
    assert held[0].request.post_data_json["context"] == "Treasury"
    held[0].continue_()
    expect(card(page, "Skills")).to_be_visible()


def test_errors_stand_beside_their_field_and_markup_stays_text(visit, metier):
    page = visit("/ui")
    title = field(page, "Job title")
    title.fill("Nurse " * 100)
    title.press("Enter")
    expect(error_of(title)).to_contain_text("too long for a title")
    expect(title).to_have_attribute("aria-invalid", "true")
    look(page, "title-error")
    metier.patch_corrections("builtin", upsert=[{"title": MARKUP, "occupation_id": None}])
    try:
        title.fill(MARKUP)
        expect(error_of(title)).to_be_empty()
        title.press("Enter")
        expect(page.locator(".answer")).to_contain_text(f"fits “{MARKUP}”")
    finally:
        metier.patch_corrections("builtin", delete=[{"title": MARKUP}])
    look(page, "title-none")
