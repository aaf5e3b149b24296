import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from metier.encoders import deltas, graph, transformer
from metier.encoders.hybrid import TunedTransformer
from metier.encoders.torch_transformer import TorchTransformer
from metier.runtime.settings import WEIGHTS

TITLES = ["truck driver", "fachkraft für lagerlogistik und versand im schichtbetrieb", "护士", "qa"]


@pytest.mark.slow
def test_int8_agrees_with_float_on_the_trained_weights(monkeypatch):
    quantized = TunedTransformer(WEIGHTS / "titles", "cpu", 1)

    def load_in_float(checkpoint, tuning, device, threads):
        return TorchTransformer(checkpoint, tuning, device)

    monkeypatch.setattr(transformer, "load", load_in_float)
    exact = TunedTransformer(WEIGHTS / "titles", "cpu", 1)
    assert (quantized.runtime.precision, exact.runtime.precision) == ("int8", "float32")
    assert (quantized.encode(TITLES) * exact.encode(TITLES)).sum(axis=1).min() > 0.99


def test_rounded_weights_cannot_saturate_a_cpu_without_vnni():
    matrix = np.random.default_rng(0).normal(size=(200, 64)).astype(np.float32)
    matrix[:4] = np.array([[1, 1], [-1, -1], [1, -1], [0, 0]]).repeat(32, axis=0).reshape(4, 64)
    levels, steps = graph.rounded_weights(matrix)

    pairs = levels.astype(int).reshape(200, -1, 2)
    for same_sign in (np.maximum(pairs, 0), np.minimum(pairs, 0)):
        assert 255 * np.abs(same_sign.sum(axis=2)).max() < 2**15
    assert (np.abs(levels * steps[:, None] - matrix) <= 0.501 * steps[:, None]).all()


def test_a_vector_does_not_depend_on_its_batch(resources):
    tuned = resources.models["accurate"].base._tuned
    texts = [" ".join(TITLES[:count] * times) for count in (1, 2, 4) for times in (1, 2, 5)]
    alone = np.vstack([tuned.encode([text]) for text in texts])
    assert np.array_equal(tuned.encode(texts), alone)
    assert np.array_equal(tuned.encode_queries(texts + texts[:2]), np.vstack([alone, alone[:2]]))


@pytest.mark.slow
def test_a_kept_graph_serves_only_its_own_weights(tmp_path, monkeypatch):
    folder, cache = shutil.copytree(WEIGHTS / "titles", tmp_path / "model"), tmp_path / "cache"
    first = TunedTransformer(folder, "cpu", 1, cache).encode(TITLES)
    with monkeypatch.context() as patch:
        patch.delattr(graph, "build")
        assert np.array_equal(TunedTransformer(folder, "cpu", 1, cache).encode(TITLES), first)

    tensors = load_file(folder / deltas.FILE)
    tensors["encoder.layer.5.output.LayerNorm.bias"] += 1
    save_file(tensors, folder / deltas.FILE)
    assert not np.allclose(TunedTransformer(folder, "cpu", 1, cache).encode(TITLES), first)
