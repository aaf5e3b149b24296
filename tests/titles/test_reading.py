import pytest


@pytest.mark.parametrize(
    ("title", "language"),
    [
        *[
            ("Nurse", "en"),
            ("Data Scientist", "en"),
            ("Koch", "de"),
            ("Data Analyst (m/w/d)", "de"),
        ],
        *[
            ("Abogado", "es"),
            ("Consultora", "es"),
            ("Data Analystin", "de"),
            ("Barista", "en"),
            ("mozo de almacen", "es"),
            ("Java开发", "zh"),
            ("データ分析者", "ja"),
        ],
        *[("Infirmière de nuit", "fr"), ("Водитель грузовика", "ru")],
    ],
)
def test_language_is_detected(metier, title, language):
    assert metier.match_job_title(title).query.language == language
