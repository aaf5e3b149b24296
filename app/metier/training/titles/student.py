"""Fine-tunes the multilingual transformer on the course."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from safetensors.torch import load_file
from safetensors.torch import save_file as save_state
from sklearn.linear_model import Ridge
from transformers import AutoModel, AutoTokenizer

from metier.encoders import deltas
from metier.encoders.hybrid import MAX_TOKENS
from metier.runtime import hub
from metier.runtime.files import atomic_path
from metier.runtime.progress import track
from metier.training import batches, hardware
from metier.training.titles.lessons import Course

# Frozen words and low layers save time and space, and keep languages that the course lacks aligned.
_FROZEN_LAYERS = 4
_BATCH = 96
_RATE = 4e-4
_WARMUP = 0.03
_RIDGE_SAMPLE = 8_000
_CHECKPOINT_STEPS = 400
_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


class Student(torch.nn.Module):
    def __init__(self, base: str, course: Course) -> None:
        super().__init__()
        folder = hub.fetch(base)
        self._course = course
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self.encoder = AutoModel.from_pretrained(
            folder, add_pooling_layer=False, use_safetensors=True
        )
        for frozen in (self.encoder.embeddings, self.encoder.encoder.layer[:_FROZEN_LAYERS]):
            frozen.requires_grad_(False)
        self._original = {
            n: w.detach().clone() for n, w in self.encoder.named_parameters() if w.requires_grad
        }
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, course.targets.shape[1])
        # Evaluation mode turns dropout off: the noise in the titles does its job at no cost.
        self.to(hardware.device()).eval()

    def _ids(self, texts: Sequence[str]) -> list[list[int]]:
        encoded = self._tokenizer(list(texts), truncation=True, max_length=MAX_TOKENS)
        return list(encoded["input_ids"])

    def _pooled(self, ids: Sequence[Sequence[int]]) -> torch.Tensor:
        inputs = batches.padded(ids, self._tokenizer.pad_token_id)
        with hardware.autocast():
            states: torch.Tensor = self.encoder(**inputs).last_hidden_state
        mask = inputs["attention_mask"][..., None]
        return (states.float() * mask).sum(dim=1) / mask.sum(dim=1)

    @torch.no_grad()
    def _start_head(
        self, ids: list[list[int]], lessons: np.ndarray, order: list[list[int]]
    ) -> None:
        """A fitted head spares the layers the large, blind steps that a random one causes."""
        order = order[: _RIDGE_SAMPLE // _BATCH]
        pooled = torch.cat([self._pooled([ids[place] for place in batch]) for batch in order])
        ridge = Ridge(10).fit(
            pooled.cpu().numpy(), self._course.targets[lessons[np.concatenate(order)]]
        )
        # Longer outputs make Adam's fixed steps small beside the head's weights.
        self.head.weight.copy_(torch.from_numpy(ridge.coef_) * 4)
        self.head.bias.copy_(torch.from_numpy(ridge.intercept_) * 4)

    def fit(self, showings: int, seed: int, checkpoint: Path) -> None:
        """Show this many titles. A run goes on from `checkpoint`, if that exists."""
        ids: list[list[int]] = []
        passes: list[np.ndarray] = []
        while len(ids) < showings:
            drawn, texts = self._course.draw(seed + len(passes))
            passes.append(drawn)
            for first in range(0, min(len(texts), showings - len(ids)), 20_000):
                ids += self._ids(texts[first : first + 20_000])
        lessons = np.concatenate(passes)
        order = batches.by_length(
            list(map(len, ids[:showings])), _BATCH, np.random.default_rng(seed)
        )

        trained = {name: weight for name, weight in self.named_parameters() if weight.requires_grad}
        optimizer = torch.optim.AdamW(
            trained.values(), betas=(0.9, 0.98), weight_decay=0, fused=True
        )
        start = self._resume(checkpoint, trained, optimizer) if checkpoint.exists() else 0
        if not start:
            self._start_head(ids, lessons, order)
        for step in track(range(start, len(order)), "Transformer"):
            done = (step + 1) / (len(order) + 1)
            optimizer.param_groups[0]["lr"] = _RATE * min(done / _WARMUP, 1, (1 - done) / 0.7)
            outputs = self.head(self._pooled([ids[place] for place in order[step]]))
            torch.autograd.backward(self._course.loss(outputs, lessons[order[step]]))
            torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            if (step + 1) % _CHECKPOINT_STEPS == 0 or step + 1 == len(order):
                state = {
                    f"{n}/{m}": optimizer.state[w][m] for n, w in trained.items() for m in _MOMENTS
                }
                with atomic_path(checkpoint) as path:
                    save_state({**state, **trained}, path)

    @staticmethod
    def _resume(
        checkpoint: Path, trained: dict[str, torch.nn.Parameter], optimizer: torch.optim.Optimizer
    ) -> int:
        state = load_file(checkpoint, device=hardware.device().type)
        for name, weight in trained.items():
            weight.data.copy_(state[name])
            optimizer.state[weight] = {m: state[f"{name}/{m}"].clone() for m in _MOMENTS}
        return int(state["head.bias/step"])

    def save(self, folder: Path) -> None:
        tensors = {f"head.{n}": w.detach().cpu().numpy() for n, w in self.head.named_parameters()}
        for name, original in self._original.items():
            change = self.encoder.get_parameter(name).detach().cpu() - original
            tensors |= deltas.pack(name, change.numpy())
        with atomic_path(folder / deltas.FILE) as path:
            save_file(tensors, path)
