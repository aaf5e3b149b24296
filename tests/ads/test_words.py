import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from metier.ads import words


@pytest.fixture(scope="module")
def tokenizer(resources):
    return resources.ad_reader.tagger("fast")._vocabulary.tokenizer


def test_words_keep_their_places(tokenizer):
    text = "AUFGABEN\nSie nutzen C++ (gern), 数据"
    found = words.split(text, tokenizer)
    written = [text[start:end] for start, end in zip(found.starts, found.ends, strict=True)]
    assert written[:4] == ["AUFGABEN", "Sie", "nutzen", "C"]
    assert "".join(written) == "".join(text.split())
    assert found.shapes[:3, words.STARTS_LINE].tolist() == [1, 1, 0]


@given(text=st.text(" \n.aZ9é中🚀ﬁ…", max_size=400))
def test_windows_hold_every_words_tokens(tokenizer, text):
    found = words.split(text, tokenizer)
    assert max(map(len, found.windows)) <= words.WINDOW
    assert (found.starts < found.ends).all() and (found.ends[:-1] <= found.starts[1:]).all()
    tokens = np.concatenate(found.windows)[found.tokens]
    assert not set(tokens.tolist()) & {tokenizer.opening, tokenizer.closing}
