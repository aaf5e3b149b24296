import numpy as np
import pytest
from support import ROLES

from metier.encoders.hybrid import HybridEncoder
from metier.search import vector_cache


def test_only_changed_rows_are_encoded(metier, name, monkeypatch):
    metier.put_catalog(name, ROLES)
    encoded, encode = [], HybridEncoder.encode

    def noting(self, texts, **how):
        # The table reads every role's level again, which costs next to nothing.
        encoded.extend(texts if self.name == "accurate" else ())
        return encode(self, texts, **how)

    monkeypatch.setattr(HybridEncoder, "encode", noting)
    metier.patch_catalog(name, upsert=[{"id": "new", "title": "Baker"}])
    assert "baker" in encoded
    assert not {"software engineer", "programmierer", "recruiter"} & set(encoded)


class Counting:
    """An encoder whose vectors show which model made them."""

    name, dimensions = "test", 2

    def __init__(self, model, value):
        self.model, self.value, self.encoded = model, value, 0

    def encode(self, prepared, *, as_query):
        self.encoded += len(prepared)
        return np.full((len(prepared), 2), self.value, np.float32)


def test_another_models_vectors_are_not_used(tmp_path):
    vector_cache.cached(tmp_path, "part", Counting("old@1", 0.25), ["a", "b"])
    same, newer = Counting("old@1", 0.75), Counting("old@2", 0.5)
    assert vector_cache.cached(tmp_path, "part", same, ["b", "a"]).tolist() == [[0.25] * 2] * 2
    assert vector_cache.cached(tmp_path, "part", newer, ["a", "b"]).tolist() == [[0.5] * 2] * 2
    assert (same.encoded, newer.encoded) == (0, 2)


@pytest.mark.parametrize("damage", [lambda data: data[:-2] + b"<<", lambda data: data[:20]])
def test_damaged_vectors_are_made_again(tmp_path, damage):
    vector_cache.cached(tmp_path, "part", Counting("m@1", 0.25), ["a", "b"])
    (path,) = tmp_path.glob("*.safetensors")
    path.write_bytes(damage(path.read_bytes()))
    found = vector_cache.cached(tmp_path, "part", Counting("m@1", 0.5), ["a", "b"])
    assert found.tolist() == [[0.5] * 2] * 2
