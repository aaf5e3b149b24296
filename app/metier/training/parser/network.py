"""The trainable twin of `titles.tagger.Tagger`."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from metier.runtime.vectors import Indices
from metier.titles.tagger import ACTIVATION_STEP, REACH, WEIGHT_STEP, Part, neighbours

# With these widths, a feature takes 12 bytes, and a token about 13,000 multiplications.
_EMBEDDING, _HIDDEN = 8, 32


def _matrix(rows: int, columns: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(rows, columns) * 0.7 / rows**0.5)


def _weighted_means(states: torch.Tensor, groups: Indices, weights: torch.Tensor) -> torch.Tensor:
    members = torch.from_numpy(groups - groups[0])
    sizes = torch.bincount(members).clamp(min=1)
    sums = torch.zeros(len(sizes), states.shape[1]).index_add(0, members, states)
    return ((sums / sizes[:, None]) @ weights).index_select(0, members)


class Network(nn.Module):
    """Computes what `Tagger` does, without its rounding."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.embeddings = nn.Parameter(torch.randn(features + 1, _EMBEDDING) * 0.02)
        weights = {"output": _matrix(_HIDDEN, len(Part))}
        for layer, distances in enumerate(REACH):
            width = _HIDDEN if layer else _EMBEDDING
            weights[f"near_{layer}"] = _matrix(width * (1 + len(distances)), _HIDDEN)
            weights[f"bias_{layer}"] = nn.Parameter(torch.zeros(_HIDDEN))
            if layer:
                weights[f"segment_{layer}"] = _matrix(_HIDDEN, _HIDDEN)
                weights[f"title_{layer}"] = _matrix(_HIDDEN, _HIDDEN)
        self.weights = nn.ParameterDict(weights)

    def forward(self, rows: Indices, titles: Indices, segments: Indices) -> torch.Tensor:
        """Logits, shaped (tokens, parts). `rows` are shaped (tokens, features)."""
        weights = self.weights
        states = self.embeddings.index_select(0, torch.from_numpy(rows.ravel()))
        states = states.reshape(*rows.shape, -1).sum(dim=1)
        for layer, distances in enumerate(REACH):
            padded = torch.vstack([torch.zeros_like(states[:1]), states])
            near = torch.from_numpy(neighbours(titles, distances).ravel() + 1)
            mixed = padded.index_select(0, near).reshape(len(states), -1) @ weights[f"near_{layer}"]
            mixed = mixed + weights[f"bias_{layer}"]
            if layer:
                mixed = mixed + _weighted_means(states, segments, weights[f"segment_{layer}"])
                mixed = mixed + _weighted_means(states, titles, weights[f"title_{layer}"])
            states = states + mixed.relu() if layer else mixed.relu()
        logits: torch.Tensor = states @ weights["output"]
        return logits

    def tensors(self) -> dict[str, NDArray[Any]]:
        """The weights, rounded and named as `Tagger` takes them."""
        steps = np.rint(self.embeddings.detach().numpy() / ACTIVATION_STEP)
        return {"embeddings": steps.clip(-127, 127).astype(np.int8)} | {
            name.replace("_", "."): np.rint(one.detach().numpy() / WEIGHT_STEP) * WEIGHT_STEP
            for name, one in self.weights.items()
        }
