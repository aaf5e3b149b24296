"""Runs a tuned BERT or DistilBERT in torch: in half precision on a GPU, and for tests on a CPU."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
import torch
from transformers import AutoModel

from metier.encoders.transformer import Checkpoint, Transformer, Tuning
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats

# Tensor cores work on multiples of 8 in half precision.
_PAD_TO = 8


class TorchTransformer(Transformer):
    """Fills each batch to a number of tokens, and copies back no more than the caller needs.

    Texts of different lengths share a batch, so a result's last digits may depend on the others.
    """

    # Padding included. The widest activation, DistilBERT's, then takes 200 MB.
    batch_tokens = 32_768

    def __init__(self, checkpoint: Checkpoint, tuning: Tuning, device: Device) -> None:
        super().__init__(checkpoint)
        depth = {"num_hidden_layers": checkpoint.layers} if checkpoint.layers else {}
        model = AutoModel.from_pretrained(
            checkpoint.folder, use_safetensors=True, dtype=torch.float32, **depth  # type: ignore[arg-type]
        )  # fmt: skip
        for name, weight in model.named_parameters():
            if (delta := tuning(name)) is not None:
                weight.data += torch.from_numpy(delta)
        if checkpoint.word_deltas:
            words = model.get_input_embeddings().weight
            words.data += torch.from_numpy(checkpoint.word_deltas.of(np.arange(len(words))))
        self.precision = "float16" if device == "cuda" else "float32"
        self._model = model.to(device, getattr(torch, self.precision)).eval()

    def _batches(self, ids: Sequence[list[int]]) -> Iterator[tuple[list[int], int]]:
        """Longest first, so that each batch's first row sets its width."""
        order = sorted(range(len(ids)), key=lambda row: -len(ids[row]))
        first = 0
        while first < len(order):
            width = -(-len(ids[order[first]]) // _PAD_TO) * _PAD_TO
            last = first + max(1, self.batch_tokens // width)
            yield order[first:last], width
            first = last

    def _forward(self, ids: list[list[int]], width: int) -> tuple[torch.Tensor, torch.Tensor]:
        """On the device: the states (rows, width, hidden), and which places hold a token."""
        is_token = np.arange(width) < np.array([[len(row)] for row in ids])
        padded = np.zeros(is_token.shape, np.int64)
        padded[is_token] = list(chain.from_iterable(ids))
        tokens, mask = (torch.from_numpy(one).to(self._model.device) for one in (padded, is_token))
        return self._model(input_ids=tokens, attention_mask=mask).last_hidden_state, mask

    @torch.inference_mode()
    def _hidden(self, ids: list[list[int]], width: int) -> Floats:
        states, mask = self._forward(ids, width)
        hidden: Floats = states[mask].cpu().float().numpy()
        return hidden

    @torch.inference_mode()
    def _pool(self, ids: list[list[int]], width: int) -> Floats:
        states, mask = self._forward(ids, width)
        if self.checkpoint.pooling == "first":
            vectors = states[:, 0].float()
        else:
            # In float32, since a sum in half precision loses digits.
            sums = states.masked_fill(~mask[..., None], 0).sum(dim=1, dtype=torch.float32)
            vectors = sums / mask.sum(dim=1, keepdim=True)
        pooled: Floats = vectors.cpu().numpy()
        return pooled
