"""Fine-tunes and applies a sequence classifier."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from transformers import get_linear_schedule_with_warmup

from metier.runtime.progress import track
from metier.runtime.vectors import Floats
from metier.training import batches, hardware

_WIDTH_MULTIPLE = 8

Examples = Sequence[tuple[str, int]]


@dataclass
class Tuner:
    model: Any
    tokenizer: Any
    max_tokens: int
    batch_size: int

    def _ids(self, texts: Sequence[str]) -> list[list[int]]:
        encoded = self.tokenizer(list(texts), truncation=True, max_length=self.max_tokens)
        return list(encoded["input_ids"])

    def _forward(self, ids: list[list[int]], batch: Sequence[int]) -> torch.Tensor:
        inputs = batches.padded([ids[place] for place in batch], self.tokenizer.pad_token_id)
        # A CPU compiles its matrix products anew for each size, so there are few sizes.
        spare = (0, -inputs["input_ids"].shape[1] % _WIDTH_MULTIPLE)
        inputs = {name: torch.nn.functional.pad(rows, spare) for name, rows in inputs.items()}
        with hardware.autocast():
            logits: torch.Tensor = self.model(**inputs).logits
        return logits.float()

    def fit(self, epochs: Sequence[Examples], rate: float, warmup_steps: int, seed: int) -> None:
        """AdamW with a linear decay. Each epoch brings its own examples."""
        rng = np.random.default_rng(seed)
        self.model.to(hardware.device()).train()
        trained = [weight for weight in self.model.parameters() if weight.requires_grad]
        optimizer = torch.optim.AdamW(trained, rate, fused=True)
        steps = sum(-(-len(examples) // self.batch_size) for examples in epochs)
        schedule = get_linear_schedule_with_warmup(optimizer, warmup_steps, steps)
        for number, examples in enumerate(epochs, 1):
            ids = self._ids([text for text, _ in examples])
            labels = torch.tensor([label for _, label in examples], device=hardware.device())
            order = batches.by_length(list(map(len, ids)), self.batch_size, rng)
            for batch in track(order, f"Epoch {number} of {len(epochs)}"):
                loss = torch.nn.functional.cross_entropy(self._forward(ids, batch), labels[batch])
                torch.autograd.backward(loss)
                torch.nn.utils.clip_grad_norm_(trained, 1.0)
                optimizer.step()
                schedule.step()
                optimizer.zero_grad()

    def logits(self, texts: Sequence[str]) -> Floats:
        self.model.to(hardware.device()).eval()
        ids = self._ids(texts)
        order = batches.by_length(list(map(len, ids)), self.batch_size, np.random.default_rng(0))
        with torch.inference_mode():
            found = torch.cat([self._forward(ids, batch) for batch in order]).cpu().numpy()
        restored: Floats = found[np.argsort(np.concatenate(order))]
        return restored
