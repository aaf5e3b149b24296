from browser import MARKUP, card, choose_file, error_of, field, look, press
from playwright.sync_api import expect
from sheets import workbook

HEADER = ["Code", "Role", "family"]
ROLES = [["E1", "Software Engineer", MARKUP], ["F1", "Accountant", "Finance"]]


def test_the_built_in_catalog_can_be_browsed(visit):
    page = visit("/ui#catalogs")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".entries > li")).to_have_count(20)
    expect(page.get_by_role("button", name="Delete")).to_have_count(0)
    field(page, "Search").fill("florist")
    expect(page.locator("summary").first).to_contain_text("Florist")
    page.locator("summary").first.click()
    expect(page.locator("details[open]")).to_contain_text("KldB 2010")
    look(page, "catalogs-browse")


def test_a_list_of_roles_is_uploaded_replaced_restored_and_deleted(visit, metier, name):
    page = visit("/ui#catalogs")
    dialog, news = page.get_by_role("dialog"), page.locator(".notice.success")
    press(page, "Upload a catalog")
    look(page, "catalogs-upload")
    choose_file(page, "Rollen März.xlsx", workbook(HEADER, *ROLES))
    name_field = field(page, "Name of the catalog")
    expect(name_field).to_have_value("rollen-marz")
    name_field.fill("Our Roles")
    press(page, "Save the catalog")
    expect(error_of(name_field)).to_contain_text("small letters")
    look(page, "catalogs-columns")
    name_field.fill(name)
    press(page, "Save the catalog")
    expect(card(page, name).locator("summary").last).to_have_text(f"Software Engineer{MARKUP}")
    look(page, "catalogs-own")
    assert metier.match_job_title("Buchhalterin", catalog=name).occupation.id == "F1"

    press(page, "Replace from a file")
    choose_file(page, "fewer.xlsx", workbook(HEADER, ROLES[0]))
    press(page, "Save the catalog")
    expect(dialog).to_contain_text("(2 occupations, 2 titles) will be replaced")
    look(page, "catalogs-confirm")
    page.keyboard.press("Enter")  # Cancel has the focus.
    expect(dialog).to_have_count(0)
    assert metier.catalog(name).counts.titles == 2
    press(page, "Save the catalog")
    press(dialog, "Replace")
    expect(card(page, name)).to_contain_text("1 occupation, 1 title")

    page.get_by_role("radio", name="Versions").check()
    expect(page.locator(".entries > li")).to_have_count(2)
    look(page, "catalogs-versions")
    press(page, "Restore")
    press(dialog, "Restore")
    expect(news).to_contain_text("is again as on")
    assert metier.catalog(name).counts.titles == 2

    metier.patch_corrections(
        name, upsert=[{"title": title, "occupation_id": "F1"} for title in ("Clerk", MARKUP)]
    )
    page.get_by_role("radio", name="Corrections").check()
    expect(page.locator(".entries > li").first).to_contain_text(f"{MARKUP} → Accountant")
    look(page, "catalogs-corrections")
    press(page, "Remove: Clerk")
    press(dialog, "Remove")
    expect(page.locator(".entries > li")).to_have_count(1)

    press(page, "Delete")
    expect(dialog).to_contain_text("2 titles, 1 correction, 1 earlier version")
    press(dialog, "Delete")
    expect(news).to_contain_text("was deleted")
    assert name not in [info.name for info in metier.catalogs()]


def test_a_catalog_that_changes_while_the_question_is_open_is_not_deleted(visit, metier, name):
    metier.put_catalog(name, titles=[{"id": "1", "title": "Cook"}])
    page = visit("/ui#catalogs")
    page.get_by_role("button", name=name).click()
    expect(page.locator(".entries > li")).to_contain_text(["Cook"])
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("You will lose 1 title.")
    metier.patch_catalog(name, upsert=[{"id": "2", "title": "Baker"}])
    press(page.get_by_role("dialog"), "Delete")
    expect(page.locator(".notice.error")).to_contain_text("Someone else has just changed")
    assert metier.catalog(name).counts.titles == 2
