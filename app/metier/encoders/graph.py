"""Writes a BERT encoder as an int8 ONNX graph, without torch.

Stock dynamic quantisation takes one scale for a whole batch, so a title's vector would depend on
its neighbours. This graph takes a scale for each token. It also works on the tokens packed end to
end, and pads only for attention.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from metier.runtime.vectors import Floats

# Per architecture: a layer's prefix, and its query, key, value, output, norm, up, down and norm.
LAYOUTS = {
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


class _Builder:
    def __init__(self, weight: Callable[[str], Floats]) -> None:
        self.weight = weight
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def parameter(self, name: str) -> str:
        return self.constant(self.weight(name))

    def project(self, tokens: str, *layers: str) -> list[str]:
        """The tokens times each layer's weights. The operator that follows adds the bias."""
        peak = self.node("ReduceMax", self.node("Abs", tokens), axes=[-1])
        floored = self.node("Max", peak, self.constant(np.float32(_EPSILON)))
        scale = self.node("Div", floored, self.constant(np.float32(_INT8)))
        zero, one = self.constant(np.uint8(_INT8 + 1)), self.constant(np.float32(1))
        rounded = self.node("QuantizeLinear", self.node("Div", tokens, scale), one, zero)
        products = []
        for layer in layers:
            matrix = self.weight(f"{layer}.weight")
            steps = np.maximum(np.abs(matrix).max(axis=1), _EPSILON) / _INT8
            levels = self.constant(np.rint(matrix / steps[:, None]).astype(np.int8).T)
            inputs = (rounded, levels, one, self.constant(steps), zero)
            product = self.node("MatMulIntegerToFloat", *inputs, domain=_FUSED)
            products.append(self.node("Mul", product, scale))
        return products

    def add_and_norm(self, inner: str, skip: str, layer: str, norm: str) -> str:
        # These three are several times as fast as ONNX Runtime's SkipLayerNormalization.
        biased = self.node("Add", *self.project(inner, layer), self.parameter(f"{layer}.bias"))
        return self.norm(self.node("Add", biased, skip), norm)

    def norm(self, tokens: str, name: str) -> str:
        scale, shift = self.parameter(f"{name}.weight"), self.parameter(f"{name}.bias")
        return self.node("LayerNormalization", tokens, scale, shift, epsilon=_EPSILON)

    def model(self, inputs: list[Any], outputs: list[Any]) -> bytes:
        graph = helper.make_graph(self.nodes, "encoder", inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
        )

    def layer(self, tokens: str, names: list[str], heads: int, width: int) -> str:
        *attention, output, first_norm, up, down, last_norm = names
        padded = [self.node("Gather", part, "places") for part in self.project(tokens, *attention)]
        bias = self.constant(np.concatenate([self.weight(f"{name}.bias") for name in attention]))
        mixed = self.node(
            "MultiHeadAttention", *padded, bias, "lengths", num_heads=heads, domain=_FUSED
        )
        flat = self.node("Reshape", mixed, self.constant(np.array([-1, width], np.int64)))
        tokens = self.add_and_norm(self.node("Gather", flat, "filled"), tokens, output, first_norm)
        widened = (*self.project(tokens, up), self.parameter(f"{up}.bias"))
        inner = self.node("BiasGelu", *widened, domain=_FUSED)
        return self.add_and_norm(inner, tokens, down, last_norm)


def build(config: dict[str, Any], weight: Callable[[str], Floats], layers: int | None) -> bytes:
    """A graph from the summed embeddings of packed tokens to their last hidden states.

    `places` gives the token at each padded place, and `filled` the padded place of each token.
    It has the lowest `layers` layers, or all.
    """
    builder = _Builder(weight)
    prefix, parts = LAYOUTS[config["model_type"]]
    heads = config.get("num_attention_heads") or config["n_heads"]
    width = config.get("hidden_size") or config["dim"]
    tokens = builder.norm("embeddings", "embeddings.LayerNorm")
    for number in range(layers or config.get("num_hidden_layers") or config["n_layers"]):
        names = [f"{prefix}.{number}.{part}" for part in parts.split()]
        tokens = builder.layer(tokens, names, heads, width)
    value = helper.make_tensor_value_info
    inputs = [
        value("embeddings", TensorProto.FLOAT, ["tokens", width]),
        value("places", TensorProto.INT64, ["texts", "longest"]),
        value("lengths", TensorProto.INT32, ["texts"]),
        value("filled", TensorProto.INT64, ["tokens"]),
    ]
    outputs = [value(tokens, TensorProto.FLOAT, ["tokens", width])]
    return builder.model(inputs, outputs)


def overflow_probe() -> tuple[bytes, int]:
    """A graph of one large int8 sum, and its right result. Some CPUs' quick kernel saturates."""
    builder = _Builder(lambda name: np.empty(0, np.float32))
    left, right = np.full((1, 64), 255, np.uint8), np.full((64, 1), _INT8, np.int8)
    total = builder.node("MatMulInteger", builder.constant(left), builder.constant(right))
    output = helper.make_tensor_value_info(total, TensorProto.INT32, [1, 1])
    return builder.model([], [output]), 64 * 255 * _INT8
