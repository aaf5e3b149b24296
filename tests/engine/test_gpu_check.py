"""Runs the GPU's torch code on the CPU with the shipped weights, against the int8 graphs."""

import numpy as np
import pytest

from metier.encoders import transformer
from metier.encoders.torch_transformer import TorchTransformer
from metier.engine import gpu_check
from metier.engine.doctor import gpu_checks
from metier.engine.resources import Resources
from metier.runtime import machine
from metier.runtime.settings import Settings

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def on_torch():
    """The resources of a machine with a GPU, but with their torch models on the CPU."""
    load = transformer.load

    def load_on_cpu(checkpoint, tuning, device, threads):
        if device == "cuda":
            return TorchTransformer(checkpoint, tuning, "cpu")
        return load(checkpoint, tuning, device, threads)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transformer, "load", load_on_cpu)
        patch.setattr(machine, "_has_gpu", lambda: True)
        patch.setattr(gpu_check, "_TITLES", 40)
        yield Resources(Settings(threads=1))


def test_every_model_agrees_with_its_int8_graph_and_is_timed(on_torch, monkeypatch):
    monkeypatch.setattr(gpu_check, "index_device", lambda device: device)
    checks, timings = gpu_checks(on_torch)
    assert [check for check in checks if check.status != "ok"] == []
    assert [timing.work for timing in timings] == [
        "40 titles",
        "5 ads to read",
        "4 ads to classify",
        "40 searches",
    ]
    assert all(timing.gpu_ms > 0 and timing.cpu_ms > 0 for timing in timings)
    precisions = on_torch.models["accurate"].info.precision, on_torch.classifier.info.precision
    assert precisions == ("float32", "float32")
    assert on_torch.ad_reader.info.precision == "float32"


def test_a_device_that_computes_wrongly_fails(on_torch, monkeypatch):
    def noise(self, ids, width, rows):
        size = self._model.config.hidden_size
        return np.random.default_rng(0).standard_normal((rows, size), np.float32)

    monkeypatch.setattr(gpu_check, "_TITLES", 60)  # some are then not cached
    monkeypatch.setattr(TorchTransformer, "_pool", lambda s, i, w: noise(s, i, w, len(i)))
    monkeypatch.setattr(
        TorchTransformer, "_hidden", lambda s, i, w: noise(s, i, w, sum(map(len, i)))
    )
    _, *checks = gpu_checks(on_torch)[0]
    assert [check.status for check in checks] == ["failed"] * 3
    assert all("METIER_DEVICE=cpu" in check.detail for check in checks)
