import pytest

from metier import MetierError
from metier.text import language


def test_tags_are_read_by_their_primary_subtag():
    assert [language.primary(tag) for tag in ("de-CH", "zh_TW", "EN", "gsw")] == [
        "de",
        "zh",
        "en",
        "gsw",
    ]
    for tag in ("", "xx", "german", "any"):
        with pytest.raises(MetierError):
            language.primary(tag)
