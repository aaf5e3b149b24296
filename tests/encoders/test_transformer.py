import pytest

from metier.encoders import transformer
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
