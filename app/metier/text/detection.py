"""Detects the language of a text with py3langid, which knows 97 languages."""

from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

# The detector is naive Bayes, so it is overconfident: it calls a list of programming tools
# Estonian at 0.93, and one plain sentence of English or Spanish gets over 0.999.
_MIN_PROBABILITY = 0.999
# Time grows with the length, and a page of text is enough to tell its language.
_SAMPLE_CHARS = 4000


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_pickled_model(MODEL_FILE, norm_probs=True)


def detect_language(text: str, *, best_effort: bool = False) -> str | None:
    """The ISO 639-1 code of the text's language, or None where that is in doubt.

    With `best_effort`, the likeliest language is returned however unlikely it is.
    """
    # The detector was trained on running text, and misreads text in capitals.
    code, probability = _identifier().classify(text[:_SAMPLE_CHARS].lower())
    return str(code) if best_effort or probability >= _MIN_PROBABILITY else None
