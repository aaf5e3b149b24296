"""Writes ONNX graphs without torch: a BERT encoder in int8, and the ad reader's LSTM.

Stock dynamic quantisation takes one scale for a whole batch, so a title's vector would depend on
its neighbours. The encoder takes a scale for each token. It also works on the tokens packed end to
end, and pads only for attention. ONNX Runtime must not fuse its operators: on short texts, its
attention, BiasGelu and SkipLayerNormalization take about twice as long as their parts, or more.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from metier.errors import MetierError
from metier.runtime.vectors import Floats

# Per architecture: a layer's prefix, and its query, key, value, output, norm, up, down and norm.
_LAYOUTS = {
    "bert": (
        "encoder.layer",
        "attention.self.query attention.self.key attention.self.value attention.output.dense "
        "attention.output.LayerNorm intermediate.dense output.dense output.LayerNorm",
    ),
    "distilbert": (
        "transformer.layer",
        "attention.q_lin attention.k_lin attention.v_lin attention.out_lin "
        "sa_layer_norm ffn.lin1 ffn.lin2 output_layer_norm",
    ),
}
_FUSED = "com.microsoft"
_EPSILON = 1e-12
_INT8 = 127
# The level of 256 that stands for zero.
_SIGNED_ZERO = 128
# GELU gives no less than -0.17. These levels reach that far down if the peak is at least 2.
_GELU_ZERO, _GELU_LEAST_PEAK = 20, 2.0


def rounded_weights(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """A matrix, shaped (outputs, inputs), as int8 levels, and the step of each output.

    An x86 CPU without VNNI adds each two neighbouring products in 16 bits. The step is so wide that
    two neighbours' levels add up to at most 128, so that sum cannot saturate.
    """
    pairs = np.add.reduceat(matrix, range(0, matrix.shape[1], 2), axis=1)
    peaks = np.maximum(np.abs(matrix).max(axis=1), np.abs(pairs).max(axis=1))
    steps = np.maximum(peaks, _EPSILON) / _INT8
    return np.rint(matrix / steps[:, None]).astype(np.int8), steps


class _Builder:
    """Collects nodes. Each method takes and gives the names of tensors."""

    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def reshape(self, tensor: str, *shape: int) -> str:
        return self.node("Reshape", tensor, self.constant(np.array(shape, np.int64)))

    def model(self, inputs: list[Any], outputs: list[Any]) -> bytes:
        graph = helper.make_graph(self.nodes, "encoder", inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
        )


class _Encoder(_Builder):
    """The layers of a BERT. Their tensors are shaped (tokens, width) unless stated."""

    def __init__(self, weight: Callable[[str], Floats], heads: int, width: int) -> None:
        super().__init__()
        self._weight, self._width, self._head_width = weight, width, width // heads
        tokens = self.node("Shape", "embeddings", end=1)
        self._zeros = {
            zero: self.node("Expand", self.constant(np.uint8(zero)), tokens)
            for zero in (_SIGNED_ZERO, _GELU_ZERO)
        }

    def _multiply(self, tokens: str, matrix: Floats, *, after_gelu: bool = False) -> str:
        """The tokens times a matrix, shaped (outputs, inputs), with both rounded to 8 bits."""
        if after_gelu:
            zero, peak = _GELU_ZERO, self.node("ReduceMax", tokens, axes=[-1], keepdims=0)
            peak = self.node("Max", peak, self.constant(np.float32(_GELU_LEAST_PEAK)))
        else:
            zero, sizes = _SIGNED_ZERO, self.node("Abs", tokens)
            peak = self.node("ReduceMax", sizes, axes=[-1], keepdims=0)
        scales = self.node("Mul", peak, self.constant(np.float32(1 / (255 - zero))))
        rounded = self.node("QuantizeLinear", tokens, scales, self._zeros[zero], axis=0)
        levels, steps = rounded_weights(matrix)
        constants = map(self.constant, (levels.T, np.float32(1), steps, np.uint8(zero), np.int8(0)))
        product = self.node("MatMulIntegerToFloat", rounded, *constants, domain=_FUSED)
        return self.node("Mul", product, self.reshape(scales, -1, 1))

    def _linear(self, tokens: str, name: str, *, after_gelu: bool = False) -> str:
        product = self._multiply(tokens, self._weight(f"{name}.weight"), after_gelu=after_gelu)
        return self.node("Add", product, self.constant(self._weight(f"{name}.bias")))

    def norm(self, tokens: str, name: str) -> str:
        scale, shift = (self.constant(self._weight(f"{name}.{p}")) for p in ("weight", "bias"))
        return self.node("LayerNormalization", tokens, scale, shift, epsilon=_EPSILON)

    def _attention(self, tokens: str, names: list[str], output: str) -> str:
        """`names` are those of the query, key and value."""
        weights = np.concatenate([self._weight(f"{name}.weight") for name in names])
        rows = self.reshape(self._multiply(tokens, weights), -1, self._width)
        query, key, value = (self.node("Gather", rows, n) for n in ("queries", "keys", "values"))
        # The key's bias cancels in the softmax, and the value's is added with the output's.
        query_bias, _, value_bias = (self._weight(f"{name}.bias") for name in names)
        query = self.node("Add", query, self.constant(query_bias))
        # Each is shaped (longest, texts * heads, head width). The products read them in place.
        query, key, value = (self.reshape(t, 0, -1, self._head_width) for t in (query, key, value))
        options = {"transBatchA": 1, "transBatchB": 1, "transB": 1, "domain": _FUSED}
        scores = self.node("FusedMatMul", query, key, alpha=self._head_width**-0.5, **options)
        shares = self.node("Softmax", self.node("Add", scores, "mask"))
        mixed = self.node("FusedMatMul", shares, value, transBatchB=1, domain=_FUSED)
        packed = self.node("Gather", self.reshape(mixed, -1, self._head_width), "filled")
        matrix = self._weight(f"{output}.weight")
        bias = self._weight(f"{output}.bias") + (matrix * value_bias).sum(axis=1)
        product = self._multiply(self.reshape(packed, -1, self._width), matrix)
        return self.node("Add", product, self.constant(bias))

    def layer(self, tokens: str, names: list[str]) -> str:
        *attention, output, first_norm, up, down, last_norm = names
        attended = self._attention(tokens, attention, output)
        tokens = self.norm(self.node("Add", attended, tokens), first_norm)
        inner = self.node("Gelu", self._linear(tokens, up), domain=_FUSED)
        changed = self._linear(inner, down, after_gelu=True)
        return self.norm(self.node("Add", changed, tokens), last_norm)


def build(
    config: dict[str, Any], weight: Callable[[str], Floats], heads: int, layers: int | None
) -> bytes:
    """A graph from the summed embeddings of packed tokens to their last hidden states.

    It has the lowest `layers` layers, or all. `onnx_transformer` makes its other inputs.
    """
    if (kind := config["model_type"]) not in _LAYOUTS:
        detail = f"Metier serves its own weights on BERT or DistilBERT, not {kind}."
        raise MetierError("model_unavailable", detail, status=503)
    prefix, parts = _LAYOUTS[kind]
    width = config.get("hidden_size") or config["dim"]
    encoder = _Encoder(weight, heads, width)
    tokens = encoder.norm("embeddings", "embeddings.LayerNorm")
    for number in range(layers or config.get("num_hidden_layers") or config["n_layers"]):
        tokens = encoder.layer(tokens, [f"{prefix}.{number}.{part}" for part in parts.split()])
    value = helper.make_tensor_value_info
    inputs = [
        value("embeddings", TensorProto.FLOAT, ["tokens", width]),
        *(value(n, TensorProto.INT64, ["longest", "texts"]) for n in ("queries", "keys", "values")),
        value("mask", TensorProto.FLOAT, ["all_heads", "longest", "longest"]),
        value("filled", TensorProto.INT64, ["tokens", "heads"]),
    ]
    return encoder.model(inputs, [value(tokens, TensorProto.FLOAT, ["tokens", width])])


def lstm(tensors: Mapping[str, Floats]) -> bytes:
    """torch's bidirectional `lstm`, from `words` (words, 1, width) to (words, 2, 1, hidden)."""

    def gates(name: str) -> Floats:
        # torch orders them input, forget, cell, output; ONNX input, output, forget, cell.
        both = np.stack([tensors[f"lstm.{name}_l0{side}"] for side in ("", "_reverse")])
        return np.concatenate([np.split(both, 4, axis=1)[gate] for gate in (0, 3, 1, 2)], axis=1)

    builder, recurrent = _Builder(), gates("weight_hh")
    weights = gates("weight_ih"), recurrent, np.hstack([gates("bias_ih"), gates("bias_hh")])
    options = {"direction": "bidirectional", "hidden_size": recurrent.shape[2]}
    states = builder.node("LSTM", "words", *map(builder.constant, weights), **options)
    words, output = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in ("words", states)
    )
    return builder.model([words], [output])
