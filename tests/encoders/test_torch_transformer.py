"""The GPU's code, run on a CPU. tests/engine/test_gpu_check.py runs it on the shipped weights."""

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import AutoModel, BertConfig, DistilBertConfig

from metier.encoders.deltas import WordDeltas, pack_words
from metier.encoders.onnx_transformer import OnnxTransformer
from metier.encoders.torch_transformer import TorchTransformer
from metier.encoders.transformer import Checkpoint
from metier.runtime.vectors import unit

pytestmark = pytest.mark.slow

WORDS = ["[PAD]", "[CLS]", "[SEP]", *"abcdefghijklmnopq"]
SIZES = {"vocab_size": len(WORDS), "initializer_range": 0.1}
CONFIGS = {
    "bert": BertConfig(
        hidden_size=64, num_hidden_layers=3, num_attention_heads=2, intermediate_size=64, **SIZES
    ),
    "distilbert": DistilBertConfig(dim=64, n_layers=3, n_heads=2, hidden_dim=64, **SIZES),
}
RNG = np.random.default_rng(0)
TEXTS = [" ".join(RNG.choice(WORDS[3:], length)) for length in (3, 60, 0, 14, 1, 25, 7, 7)]
WORD_DELTAS = WordDeltas(pack_words(np.array([4, 9]), RNG.normal(0, 0.3, (2, 64))))
WEIGHT_DELTA = RNG.normal(0, 0.1, (64, 64)).astype(np.float32)


def tuning(name):
    is_tuned = name.endswith((".0.attention.self.value.weight", ".0.attention.v_lin.weight"))
    return WEIGHT_DELTA if is_tuned else None


@pytest.fixture(scope="module", params=CONFIGS)
def folder(request, tmp_path_factory):
    """A small model with random weights."""
    made = tmp_path_factory.mktemp(request.param)
    torch.manual_seed(0)
    AutoModel.from_config(CONFIGS[request.param]).save_pretrained(made)
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(WORDS)}, "[PAD]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.save(str(made / "tokenizer.json"))
    return made


def both(folder, pooling="mean"):
    checkpoint = Checkpoint(folder, pooling, max_tokens=40, layers=2, word_deltas=WORD_DELTAS)
    return TorchTransformer(checkpoint, tuning, "cpu"), OnnxTransformer(checkpoint, tuning, 1)


def lowest_cosine(one, other):
    assert one.shape == other.shape and one.dtype == other.dtype
    return (unit(one) * unit(other)).sum(axis=1).min()


@pytest.mark.parametrize("batch_tokens", [1, 64, 32_768])
@pytest.mark.parametrize("pooling", ["mean", "first"])
def test_pooled_vectors_agree_with_the_int8_graph_in_any_batches(folder, pooling, batch_tokens):
    exact, quantized = both(folder, pooling)
    exact.batch_tokens = batch_tokens
    assert lowest_cosine(exact.pooled(TEXTS), quantized.pooled(TEXTS)) > 0.999


def test_token_states_agree_with_the_int8_graph(folder):
    exact, quantized = both(folder)
    ids = [[1, *row, 2] for row in exact.vocabulary.tokenizer.ids(TEXTS)]
    pairs = zip(exact.token_states(ids), quantized.token_states(ids), strict=True)
    assert min(lowest_cosine(*pair) for pair in pairs) > 0.999


def test_half_precision_gives_the_same_vectors_in_float32(folder):
    exact, quantized = both(folder)
    exact._model.half()
    assert lowest_cosine(exact.pooled(TEXTS), quantized.pooled(TEXTS)) > 0.999


@pytest.mark.parametrize(
    ("batch_tokens", "expected"), [(32_768, [(8, 40)]), (80, [(2, 40), (5, 16), (1, 8)])]
)
def test_batches_are_filled_by_tokens_across_lengths(folder, batch_tokens, expected):
    exact, shapes = both(folder)[0], []
    exact.batch_tokens = batch_tokens
    exact._model.register_forward_pre_hook(
        lambda _, __, inputs: shapes.append(inputs["input_ids"].shape), with_kwargs=True
    )
    exact.pooled(TEXTS)
    assert shapes == expected
