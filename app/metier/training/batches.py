"""Batches of token ids with little padding."""

from collections.abc import Sequence

import numpy as np
import torch

from metier.training import hardware

# Sorting within pools of this many batches removes most padding and keeps batches mixed.
_POOL = 40


def by_length(lengths: Sequence[int], size: int, rng: np.random.Generator) -> list[list[int]]:
    """Positions in shuffled batches of similar length."""
    order = rng.permutation(len(lengths)).tolist()
    batches: list[list[int]] = []
    for start in range(0, len(order), size * _POOL):
        pool = sorted(order[start : start + size * _POOL], key=lengths.__getitem__)
        batches += [pool[first : first + size] for first in range(0, len(pool), size)]
    return [batches[index] for index in rng.permutation(len(batches))]


def padded(rows: Sequence[Sequence[int]], pad: int) -> dict[str, torch.Tensor]:
    """A transformer's inputs, each (rows, longest row), on the training device."""
    width = max(map(len, rows))
    ids = [[*row, *[pad] * (width - len(row))] for row in rows]
    mask = [[1] * len(row) + [0] * (width - len(row)) for row in rows]
    device = hardware.device()
    return {
        "input_ids": torch.tensor(ids, device=device),
        "attention_mask": torch.tensor(mask, device=device),
    }
