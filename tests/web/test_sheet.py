import openpyxl
import pytest
from browser import MARKUP, card, choose_file, error_of, field, look, press
from playwright.sync_api import expect
from sheets import workbook

ROLES = [
    ("eng", "Software Engineer", "Technology"),
    ("data", "Data Analyst", "Technology"),
    ("acc", "Accountant", "Finance"),
    ("rec", "Recruiter", "People"),
    ("drv", "Truck Driver", "Logistics"),
]
VAGUE = f"Happiness Ninja {MARKUP}"
STAFF = [
    ["Staff in March"],
    [],
    ["No.", "Job title", "Department"],
    *([n, "Software Engineer", "Platform"] for n in (1, 2, 3)),
    [4, "Accountant", "Finance"],
    [5, "Truck Driver", "Depot"],
    [6, VAGUE, "People"],
    [7, VAGUE, "People"],
    [8, "Coordinator", "Depot"],
    [9, "", "Depot"],
]


def staff_file():
    def edit(book, sheet):
        sheet.set_column(1, 1, 40)
        book.add_worksheet("Notes").write_column(0, 0, ["Remark", "Keep me"])

    return workbook(*STAFF, edit=edit)


@pytest.fixture
def roles(metier, name):
    rows = [{"id": i, "title": t, "occupation_id": i, "family": f} for i, t, f in ROLES]
    metier.put_catalog(name, titles=rows)
    return name


def start(page, catalog):
    choose_file(page, "Staff März.xlsx", staff_file())
    field(page, "Catalog").select_option(catalog)
    press(page, "Start")
    return card(page, "Check the results").get_by_role("listitem").filter(has_text=VAGUE)


def test_a_workbook_is_reviewed_and_comes_back_with_its_corrections(visit, roles, metier, tmp_path):
    page = visit("/ui#sheet")
    expect(error_of(choose_file(page, "staff.pdf", b"%PDF-"))).to_contain_text("cannot be read")
    look(page, "sheet-file")
    choose_file(page, "Staff März.xlsx", staff_file())
    expect(field(page, "Column with job titles")).to_have_value("Job title")
    expect(field(page, "Department column")).to_have_value("Department")
    look(page, "sheet-columns")
    field(page, "Worksheet").select_option("Notes")
    expect(page.get_by_role("cell", name="Keep me")).to_be_visible()
    press(page, "Start")
    expect(error_of(field(page, "Column with job titles"))).to_contain_text("Choose the column")
    press(page, "Use another file")

    reruns = []
    page.on("request", lambda sent: sent.url.endswith("/rerun") and reruns.append(sent))
    row = start(page, roles)
    expect(row).to_contain_text("People · Row 9 and 1 more")
    page.get_by_role("radio", name="Job family").check()
    expect(page.locator(".chart li", has_text="Technology")).to_be_visible()
    press(row, "No occupation fits")
    press(row, "Undo")
    expect(row).not_to_contain_text("Set by a person")
    assert metier.corrections(roles).corrections == []
    press(row, "Find another…")
    page.keyboard.type("Recr")
    row.get_by_role("option", name="Recruiter").click()
    expect(row).to_contain_text("Set by a person")
    expect(page.get_by_text("do not count your corrections yet")).to_be_visible()
    look(page, "sheet-results")
    [saved] = metier.corrections(roles).corrections
    assert (saved.title, saved.context, saved.occupation_id) == (VAGUE, "People", "rec")

    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.suggested_filename == "Staff März-enriched.xlsx"
    download.value.save_as(tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    sheet = book["Staff"]
    assert (sheet["A1"].value, book["Notes"]["A2"].value) == ("Staff in March", "Keep me")
    assert sheet.column_dimensions["B"].width >= 40
    column = [cell.value for cell in sheet[3]].index("metier_occupation_id")
    assert [sheet[number][column].value for number in (4, 9, 10)] == ["eng", "rec", "rec"]

    page.reload()
    page.get_by_role("radio", name="Settled").check()
    expect(row.get_by_role("button", pressed=True)).to_have_text("Recruiter")
    press(page, "Use another file")
    with page.expect_response(lambda reply: reply.request.method == "DELETE") as removal:
        press(page, "Close the results")
    assert (removal.value.status, len(reruns)) == (204, 1)


def test_a_server_that_takes_no_changes_says_so_at_the_row(visit, roles):
    row = start(visit("/ui#sheet", {"allow_open_writes": False}), roles)
    press(row, "No occupation fits")
    expect(row.get_by_role("alert")).to_contain_text("This server takes no changes")
    expect(row.get_by_role("button", pressed=True)).to_have_count(0)


def test_a_long_sheet_shows_its_progress_and_can_be_cancelled(visit):
    page = visit("/ui#sheet")
    choose_file(
        page, "all.csv", "\n".join(["title", *map("Cook {} b".format, range(20_000))]).encode()
    )
    press(page, "Start")
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "20000")
    look(page, "sheet-progress")
    press(page, "Cancel")
    expect(field(page, "Column with job titles")).to_have_value("title")


def test_ads_are_counted_by_their_class(visit):
    page = visit("/ui#sheet")
    ads = "Titel;Text\nAusbildung zum Koch;Mit Berufsschule.\nTeamleiter Lager;Sie führen."
    choose_file(page, "ads.csv", ads.encode("cp1252"))
    field(page, "What to add").select_option("ads")
    expect(field(page, "Column with ad texts")).to_have_value("Text")
    press(page, "Start")
    expect(page.locator(".chart li")).to_have_text(["Apprenticeship1", "Leadership role1"])
    look(page, "sheet-ads")
