import numpy as np
import pytest

from metier.ads import words
from metier.encoders import tokenizer
from metier.runtime import hub

pytestmark = pytest.mark.slow

TEXTS = [
    "fachkraft für lagerlogistik",
    "高级会计师 java",
    "Ihre Aufgaben:\n\n• Pflege  der «Stammdaten» (SAP FI/CO), 38,5 Std.\n– ¿Tienes carné B?",
    "看護師 менеджер 𓀀𓀁 c++",
    "",
]


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """The base's SentencePiece model, and its `tokenizer.json`, which training reads."""
    base, only_json = hub.fetch(hub.TITLE_BASE), tmp_path_factory.mktemp("base")
    (only_json / "tokenizer.json").symlink_to(base / "tokenizer.json")
    quick, trained = tokenizer.load(base), tokenizer.load(only_json)
    assert type(quick) is not type(trained)
    return quick, trained


def test_both_tokenizers_give_the_same_ids(both):
    quick, trained = both
    assert quick.ids(TEXTS) == trained.ids(TEXTS) == [quick.ids([text])[0] for text in TEXTS]
    assert (quick.opening, quick.closing) == (trained.opening, trained.closing)


@pytest.mark.parametrize("text", TEXTS)
def test_both_tokenizers_give_the_same_words(both, text):
    np.testing.assert_equal(*(vars(words.split(text, one)) for one in both))


def test_a_text_cannot_spell_the_closing_token(both):
    assert both[0].closing not in both[0].ids(["a </s> b"])[0]
