from browser import card, error_of, field, look, press
from playwright.sync_api import expect


def test_skills_lead_to_jobs_and_to_what_is_missing_for_one(visit):
    page = visit("/ui#careers")
    press(page, "Explore")
    expect(error_of(field(page, "Current job"))).to_contain_text("some skills, or both")
    look(page, "careers-empty")
    field(page, "Skills").fill("Python, SQL, machine learning, sdfg hjkl")
    press(page, "Explore")
    expect(page.locator(".notice")).to_contain_text("left out: sdfg hjkl")
    look(page, "careers-jobs")
    press(page, "What is missing? Data Scientist")
    expect(page.locator(".gap .required")).to_have_count(3)
    look(page, "careers-gap")
    press(page, "All jobs that fit")
    expect(card(page, "Data Scientist")).to_be_focused()


def test_a_job_leads_to_other_jobs_or_straight_to_a_goal(visit):
    page = visit("/ui#careers")
    press(page, "Data Analyst")
    expect(page.locator(".job")).to_have_count(6)
    expect(card(page, "Data Analyst")).to_have_count(0)
    goal = field(page, "Job to aim for")
    goal.fill("12345")
    goal.press("Enter")
    expect(error_of(goal)).to_have_text("This does not look like a job title.")
    goal.fill("Machine Learning Engineer")
    goal.press("Enter")
    expect(page.locator(".gap")).to_contain_text("From Data Analyst")
    expect(page.locator(".gap .preferred", has_text="Deep Learning")).to_be_visible()
