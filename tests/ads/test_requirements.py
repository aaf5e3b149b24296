import pytest


def requirements(reply):
    return {skill.spans[0].text: skill.requirement for skill in reply.skills}


@pytest.mark.parametrize(
    ("text", "required", "preferred"),
    [
        (
            "Ihr Profil\n• Englisch von Vorteil\n• Führerschein Klasse B",
            "Führerschein Klasse B",
            "Englisch",
        ),
        ("Requisitos:\n- Se valorará inglés\n- Carnet de conducir", "Carnet de conducir", "inglés"),
        ("Requirements:\n- Python\n\nNice to have:\n- Docker\n- Terraform", "Python", "Terraform"),
    ],
)
def test_preferred_comes_from_a_line_or_its_heading_and_not_its_neighbour(
    metier, text, required, preferred
):
    found = requirements(metier.extract_skills(text))
    assert (found[required], found[preferred]) == ("required", "preferred")


def test_a_skill_that_is_not_needed_is_left_out_behind_a_preferred_one(metier):
    text = (
        "What you'll need\n- 4+ years of experience with SQL and Python or R\n"
        "- Excellent communication skills\n- Experience with dbt is nice to have\n"
        "- No insurance knowledge or Java experience is required"
    )
    found = requirements(metier.extract_skills(text))
    assert (found["SQL"], found["dbt"]) == ("required", "preferred")
    assert "Java" not in found
