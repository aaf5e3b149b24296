import pytest

from metier.text.detection import detect_language

SENTENCES = {
    "en": "We are looking for a nurse to join our team on the night shift.",
    "es": "Buscamos un cocinero con experiencia para nuestro restaurante en Madrid.",
    "de": "Wir suchen ab sofort eine Köchin für unser Restaurant in Köln.",
    "zh": "誠徵護理師，需輪班，薪資面議",
    "fr": "Nous recherchons une infirmière de nuit pour notre clinique à Lyon.",
    "nl": "Wij zoeken een ervaren kok voor ons restaurant in het centrum van Utrecht.",
}


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("language", SENTENCES)
def test_a_sentence_gets_its_language(language, case):
    assert detect_language(case(SENTENCES[language])) == language


@pytest.mark.parametrize("text", ["", "123 456 789", "Python Java SQL Docker Kubernetes AWS Git"])
def test_text_in_no_language_gets_none(text):
    assert detect_language(text) is None


def test_best_effort_names_the_language_of_a_few_words():
    assert detect_language("Водитель грузовика", best_effort=True) == "ru"
