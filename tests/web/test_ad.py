from ad_files import pdf, word
from browser import MARKUP, card, choose_file, error_of, field, look, press
from playwright.sync_api import expect

# The emojis take two UTF-16 units each, and one position each in the API's offsets.
AD = f"""Senior Data Analyst 🚀🚀

Your tasks
You build "self-service" dashboards, and check reports for {MARKUP} \\ & such.

Your profile
You must know SQL and Python.
Experience with Tableau is a plus.

We offer
30 days of holiday, a fruit basket and free Spanish lessons."""
APPRENTICESHIP = ("Ausbildung zur Köchin (m/w/d)", "Du besuchst die Berufsschule und lernst HACCP.")


def test_a_pasted_ad_is_shown_as_it_is_with_its_skills_highlighted(visit):
    page = visit("/ui#ad")
    press(page, "Read the ad")
    expect(error_of(field(page, "Text of the ad"))).to_contain_text("Paste an ad")
    look(page, "ad-empty")
    field(page, "Text of the ad").fill(AD)
    press(page, "Read the ad")
    expect(card(page, "Data Analyst")).to_contain_text("LevelSenior")
    shown = page.locator(".ad-text")
    assert shown.text_content() == AD
    assert {"SQL", "Python"} <= set(shown.locator("mark.required").all_text_contents())
    expect(shown.locator("mark.preferred")).to_have_text(["Tableau"])
    expect(shown.locator(".ignored").last).to_contain_text("free Spanish lessons")
    look(page, "ad-result")
    press(page, "Tableau")
    expect(shown.locator("mark.preferred")).to_be_focused()


def test_files_are_read_and_a_scan_or_a_password_is_named(visit):
    page = visit("/ui#ad")
    html = "<html><script>x()</script><h1>{}</h1><p>{}</p></html>".format(*APPRENTICESHIP)
    for content in (word(*APPRENTICESHIP), pdf(*APPRENTICESHIP), html.encode()):
        with page.expect_response("**/analyze-ad"):
            choose_file(page, "ad", content)
        expect(page.locator(".ad-text")).to_have_text(" ".join(APPRENTICESHIP))
        expect(card(page, "Apprenticeship")).to_be_visible()
    look(page, "ad-apprenticeship")
    expect(error_of(choose_file(page, "scan.pdf", pdf()))).to_contain_text("This is a scan")
    locked = choose_file(page, "locked.pdf", pdf("Koch", password="secret"))
    expect(error_of(locked)).to_contain_text("has a password")
    look(page, "ad-file-error")


def test_a_file_can_be_dropped_on_the_text(visit):
    page = visit("/ui#ad")
    dropped = page.evaluate_handle(
        """text => {
            const data = new DataTransfer();
            data.items.add(new File([text], "ad.txt"));
            return data;
        }""",
        AD.replace("\n", "\r\n"),
    )
    field(page, "Text of the ad").dispatch_event("drop", {"dataTransfer": dropped})
    expect(field(page, "Text of the ad")).to_have_value(AD)
    expect(card(page, "Data Analyst")).to_be_visible()
