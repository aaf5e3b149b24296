from browser import card, error_of, field, look, press
from playwright.sync_api import expect


def test_a_key_is_asked_for_behind_a_prefix_and_kept_for_the_tab(visit):
    page = visit("/hr/metier/ui/", {"root_path": "/hr/metier", "api_keys": ["open-sesame"]})
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    key = field(page.get_by_role("dialog"), "Key")
    expect(key).to_be_focused()
    key.fill("wrong")
    key.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("That key is not right")
    look(page, "key")
    key.fill(" open-sesame ")
    key.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    press(page, "Jefe de cocina")
    expect(card(page, "Skills")).to_be_visible()
    assert all("/hr/metier/" in url and "sesame" not in url for url in addresses)


def test_it_speaks_the_browsers_language_and_remembers_another(visit):
    page = visit("/ui", locale="de-AT", color_scheme="dark")
    press(page, "Nachschlagen")
    expect(error_of(field(page, "Stellentitel"))).to_have_text("Geben Sie einen Stellentitel ein.")
    press(page, "Lkw-Fahrer CE")
    expect(card(page, "Ähnliche Titel").get_by_role("listitem").first).to_be_visible()
    look(page, "german-dark")
    field(page, "Sprache dieser Seite").select_option("English")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.goto(page.url.partition("?")[0])
    expect(page.get_by_role("heading", level=1)).to_have_text("Look up a job title")


def test_the_keyboard_moves_between_parts_which_keep_their_input(visit):
    page = visit("/ui")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("Nurse")
    page.get_by_role("link", name="Careers").press("Enter")
    expect(page.get_by_role("heading", name="Explore career moves")).to_be_focused()
    page.go_back()
    expect(field(page, "Job title")).to_have_value("Nurse")


def test_a_lost_connection_is_said_plainly(visit):
    page = visit("/ui")
    field(page, "Job title").fill("Nurse")
    page.context.set_offline(True)
    field(page, "Job title").press("Enter")
    expect(page.locator(".notice.error")).to_contain_text("The server cannot be reached")
    look(page, "offline")


def test_swaggers_first_line_leads_to_the_page(visit):
    page = visit("/metier/docs", {"root_path": "/metier"})
    link = page.locator(".info .description p").first.get_by_role("link")
    assert link.evaluate("link => link.href") == page.url.replace("/docs", "/ui")
