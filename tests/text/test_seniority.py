import pytest

from metier.text.seniority import seniority

LEVELS = {
    "intern": [
        "Finance Intern - Senior Housing",
        "Werkstudentin Einkauf",
        "Becaria de marketing",
        "Deck Cadet - Tanker Fleet",
        "财务实习生",
        "Marketing Intern - Senior Living Community",
        "Data Analyst (Praktikum)",
        "Masterarbeit Batterietechnik (m/w/d)",
    ],
    "junior": ["Jr. Accountant", "Analista júnior", "初级会计", "Clerk I", "Newly Qualified Nurse"],
    "mid": [
        "Analyst II",
        "SDE-2 (Backend)",
        "Analista II de Cartera",
        "Mid-Level Designer",
        "Desarrollador Semi Senior",
        "中级工程师",
    ],
    "senior": [
        "Senior Developer, Internal Tools",
        "Abogada sénior",
        "资深设计师",
        "高级会计（不招实习生）",
        "Senior Software Engineer, Internal Tools",
        "Senior Engineer I",
        "Technician III",
        "Senior Care Assistant (Nights)",
        "Sr. ML Engineer",
        "Sr Lead Generation Analyst",
    ],
    "lead": [
        "Head of Sales",
        "Teamleiterin Lager",
        "Jefe de cocina",
        "销售主管",
        "Tech Lead",
        "Night Shift Manager - Chilled Depot - £41,500",
        "Elementary School Principal",
        "Asst Dir Facilities",
    ],
    "executive": [
        "CTO",
        "EXEC V.P. FINANCE",
        "Senior Vice President",
        "Geschäftsführerin",
        "Directora general",
        "首席财务官",
    ],
    None: [
        "Recruiter für Azubis und Werkstudenten (m/w/d)",
        "Recruiterin für Azubis und Praktikanten (m/w/d)",
        "Referentin Einkauf mit Perspektive auf Teamleitung (m/w/d)",
        "Java开发工程师（可接受实习生）",
        "Recruiter - reports to the Head of People",
        "Abogado - no prácticas",
        "Recruiter for Interns and Graduates",
        "Reclutador de becarios y practicantes",
        "Mechaniker im 2-Schichtbetrieb",
        "Hod Carrier",
        "Mecánico industrial 3 turnos",
        *("Associate Professor", "Lead Generation Specialist", "SWE L4", "Data Entry Clerk"),
        *(
            "Associate Dentist",
            "Lead Generation Manager",
            "Internal Auditor",
            "Senior Care Companion",
        ),
        *(
            "Assistant to the CEO",
            "Assistenz der Geschäftsführung",
            "Projektleiter",
            "Flugbegleiterin",
        ),
        *(
            "Account Executive",
            "Art Director",
            "Junior High School Teacher",
            "Seniorenbetreuer",
            "总经理助理",
        ),
        *(
            "Auditor interno",
            "Headhunter",
            "Chef de Partie",
            "Ausbilder",
            "Staff Nurse",
            "Internist",
        ),
    ],
}


@pytest.mark.parametrize(
    ("title", "level"), [(t, level) for level in LEVELS for t in LEVELS[level]]
)
def test_seniority(metier, title, level):
    query = metier.match_job_title(title, mode="fast", top_k=1).query
    assert (query.level, query.seniority) == (level, None if level == "mid" else level)


def test_a_rank_word_counts_only_in_its_own_language():
    assert [seniority("jefe de obra civil", code) for code in ("es", "de")] == [None, None]
    assert [seniority("jefe de ventas", code) for code in ("es", "de")] == ["lead", None]
    assert seniority("senior buchhalter", "de") == "senior"
