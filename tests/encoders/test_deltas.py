import numpy as np

from metier.encoders import deltas


def test_word_deltas_reach_their_own_tokens_and_no_others():
    delta = np.random.default_rng(0).normal(size=(2, 64)).astype(np.float32)
    words = deltas.WordDeltas.stored(deltas.pack_words(np.array([3, 7]), delta))
    found = words.of(np.array([7, 3, 0, 5, 8, 250_000]))
    assert np.linalg.norm(found[:2] - delta[::-1]) < 0.15 * np.linalg.norm(delta)
    assert not found[2:].any()
