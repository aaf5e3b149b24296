"""Fine-tunes a few layers of the multilingual transformer, and its commonest word embeddings."""

from collections.abc import Iterator, Sequence
from itertools import chain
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
from metier.runtime.vectors import Indices
from metier.training import batches, hardware
from metier.training.titles.training_set import TrainingSet

# The batches and rates are usual values. Few others were tried.
_BATCH = 128
_RATE = 5e-4
_WORD_RATE = 7e-4
_WARMUP = 0.03
# The learning rates fall to zero over this last share of the steps.
_DECAY = 0.7
# Training a word's embedding costs no time, but 200 bytes of the model's size.
_TRAINED_WORDS = 30_000
# Before the layers are trained, the words alone see this many times as many samples.
_WORD_SAMPLES = 2
_WORD_BATCH = 1024
_HEAD_ALONE_RATE, _WORDS_ALONE_RATE = 5e-3, 1e-3
_RIDGE_SAMPLE = 4_000
_CHECKPOINT_STEPS = 400
_TOKENIZED_AT_ONCE = 20_000


def _step(optimizers: Sequence[torch.optim.Optimizer], rates: Sequence[float], done: float) -> None:
    """One step of each optimizer, at its peak rate scaled for the share that is `done`."""
    for optimizer, rate in zip(optimizers, rates, strict=True):
        optimizer.param_groups[0]["lr"] = rate * min(done / _WARMUP, 1, (1 - done) / _DECAY)
        optimizer.step()
        optimizer.zero_grad()


class Student(torch.nn.Module):
    """The first `layers` layers of `base`, with a linear head on the mean of the tokens."""

    def __init__(self, base: str, layers: int, dimensions: int) -> None:
        super().__init__()
        folder = hub.fetch(base)
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        # On texts of a few tokens, plain attention trains twice as fast as the fused kernel.
        self.encoder = AutoModel.from_pretrained(
            folder, add_pooling_layer=False, use_safetensors=True, attn_implementation="eager"
        )
        self.encoder.encoder.layer = self.encoder.encoder.layer[:layers]
        self.encoder.embeddings.requires_grad_(False)
        self._original = {
            n: w.detach().clone() for n, w in self.encoder.named_parameters() if w.requires_grad
        }
        vocabulary, width = self.encoder.get_input_embeddings().weight.shape
        # What is added to the base's embeddings. Row 0 stays zero, for all untrained words.
        self.words = torch.nn.Embedding(_TRAINED_WORDS + 1, width, padding_idx=0, sparse=True)
        torch.nn.init.zeros_(self.words.weight)
        # For each token id, its row in `words`.
        self.word_rows = torch.zeros(vocabulary, dtype=torch.long, device=hardware.device())
        self.head = torch.nn.Linear(width, dimensions)
        # Evaluation mode turns dropout off: the noise in the titles does its job at no cost.
        self.to(hardware.device()).eval()

    def token_ids(self, texts: Sequence[str]) -> list[list[int]]:
        """The tokens of canonical texts, as serving cuts them."""
        tokenizer, ids = self._tokenizer.backend_tokenizer, []
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        for first in range(0, len(texts), _TOKENIZED_AT_ONCE):
            chunk = list(texts[first : first + _TOKENIZED_AT_ONCE])
            ids += [encoding.ids for encoding in tokenizer.encode_batch_fast(chunk)]
        return ids

    def pooled(self, ids: Sequence[Sequence[int]]) -> torch.Tensor:
        """The mean of each text's last hidden states, (texts, width)."""
        inputs = batches.padded(ids, self._tokenizer.pad_token_id)
        tokens, mask = inputs["input_ids"], inputs["attention_mask"]
        embedded = self.encoder.get_input_embeddings()(tokens) + self.words(self.word_rows[tokens])
        with hardware.autocast():
            outputs = self.encoder(inputs_embeds=embedded, attention_mask=mask)
        states: torch.Tensor = outputs.last_hidden_state.float()
        return (states * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)

    def _sample(self, data: TrainingSet, count: int, seed: int) -> tuple[Indices, list[list[int]]]:
        """Rows of `data` and the tokens of their noisy texts, from as many epochs as it takes."""
        ids: list[list[int]] = []
        epochs: list[Indices] = []
        while len(ids) < count:
            rows, texts = data.epoch(seed + len(epochs))
            epochs.append(rows)
            ids += self.token_ids(texts[: count - len(ids)])
        return np.concatenate(epochs)[:count], ids

    def _choose_words(self, ids: list[list[int]]) -> None:
        counts = np.bincount(np.fromiter(chain.from_iterable(ids), np.intp))
        common = np.argsort(-counts, kind="stable")[:_TRAINED_WORDS]
        tokens = torch.from_numpy(np.sort(common[counts[common] > 1]))
        self.word_rows[tokens] = torch.arange(1, len(tokens) + 1, device=hardware.device())

    def _fit_words(self, data: TrainingSet, rows: Indices, ids: list[list[int]]) -> None:
        """Train the embeddings so that their plain mean, through the head, gives the target.

        A sample costs a fiftieth of one through the layers, which then start with words that
        already say what job they belong to.
        """
        base, device = self.encoder.get_input_embeddings().weight, hardware.device()
        optimizers = (
            torch.optim.Adam(self.head.parameters()),
            torch.optim.SparseAdam([self.words.weight]),
        )
        for first in track(range(0, len(ids), _WORD_BATCH), "Words"):
            batch = ids[first : first + _WORD_BATCH]
            flat = torch.tensor(list(chain.from_iterable(batch)), device=device)
            tokens, columns = flat.unique(return_inverse=True)
            starts = torch.tensor([0, *map(len, batch[:-1])], device=device).cumsum(0)
            words = base[tokens] + self.words(self.word_rows[tokens])
            sums = torch.nn.functional.embedding_bag(columns, words, starts, mode="sum")
            torch.autograd.backward(data.loss(self.head(sums), rows[first : first + _WORD_BATCH]))
            done = (first + len(batch) / 2) / len(ids)
            _step(optimizers, (_HEAD_ALONE_RATE, _WORDS_ALONE_RATE), done)

    @torch.no_grad()
    def _fit_head(self, ids: list[list[int]], targets: np.ndarray, order: list[list[int]]) -> None:
        """A fitted head spares the layers the large, blind steps that a random one causes."""
        pooled = torch.cat([self.pooled([ids[index] for index in batch]) for batch in order])
        ridge = Ridge(10).fit(pooled.cpu().numpy(), targets)
        # Longer outputs make Adam's fixed steps small beside the head's weights.
        self.head.weight.copy_(torch.from_numpy(ridge.coef_) * 4)
        self.head.bias.copy_(torch.from_numpy(ridge.intercept_) * 4)

    def fit(self, data: TrainingSet, samples: int, seed: int, checkpoint: Path) -> None:
        """The first phase: the words alone, the head, and then all on this many samples."""
        rows, ids = self._sample(data, _WORD_SAMPLES * samples, seed)
        self._choose_words(ids)
        order = self._batches(ids[:samples], seed)
        if not checkpoint.exists():
            self._fit_words(data, rows, ids)
            first = order[: _RIDGE_SAMPLE // _BATCH]
            self._fit_head(ids, data.targets[rows[np.concatenate(first)]], first)
        self._fit_layers(data, rows, ids, order, checkpoint)

    def refine(self, data: TrainingSet, samples: int, seed: int, checkpoint: Path) -> None:
        """A further phase after `fit`, in which the learning rates rise and fall again."""
        rows, ids = self._sample(data, samples, seed)
        self._fit_layers(data, rows, ids, self._batches(ids, seed), checkpoint)

    @staticmethod
    def _batches(ids: list[list[int]], seed: int) -> list[list[int]]:
        return batches.by_length(list(map(len, ids)), _BATCH, np.random.default_rng(seed))

    def _fit_layers(
        self,
        data: TrainingSet,
        rows: Indices,
        ids: list[list[int]],
        order: list[list[int]],
        checkpoint: Path,
    ) -> None:
        """Train on the batches of `order`. A run goes on from `checkpoint`, if that exists."""
        dense = [w for w in self.parameters() if w.requires_grad and w is not self.words.weight]
        optimizers = (
            torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0, fused=True),
            torch.optim.SparseAdam([self.words.weight]),
        )
        start = self._resume(checkpoint, optimizers) if checkpoint.exists() else 0
        for step in track(range(start, len(order)), "Transformer"):
            outputs = self.head(self.pooled([ids[index] for index in order[step]]))
            torch.autograd.backward(data.loss(outputs, rows[order[step]]))
            torch.nn.utils.clip_grad_norm_(dense, 1.0)
            _step(optimizers, (_RATE, _WORD_RATE), done=(step + 1) / (len(order) + 1))
            if (step + 1) % _CHECKPOINT_STEPS == 0 or step + 1 == len(order):
                self._write_checkpoint(checkpoint, optimizers)

    def _trained(
        self, optimizers: Sequence[torch.optim.Optimizer]
    ) -> Iterator[tuple[str, torch.Tensor, dict[str, torch.Tensor]]]:
        """Each trained weight with its name and its optimizer's state."""
        names = {weight: name for name, weight in self.named_parameters()}
        for optimizer in optimizers:
            for weight in optimizer.param_groups[0]["params"]:
                yield names[weight], weight, optimizer.state[weight]

    def _write_checkpoint(self, path: Path, optimizers: Sequence[torch.optim.Optimizer]) -> None:
        tensors = {}
        for name, weight, state in self._trained(optimizers):
            tensors[name] = weight
            tensors |= {f"{name}/{key}": torch.as_tensor(value) for key, value in state.items()}
        with atomic_path(path) as draft:
            save_state(tensors, draft)

    def _resume(self, path: Path, optimizers: Sequence[torch.optim.Optimizer]) -> int:
        """Load a checkpoint, and give the number of steps that it has taken."""
        tensors = load_file(path, device=hardware.device().type)
        for name, weight, state in self._trained(optimizers):
            weight.data.copy_(tensors[name])
            for key in ("step", "exp_avg", "exp_avg_sq"):
                state[key] = tensors[f"{name}/{key}"].clone()
        steps = int(tensors["head.bias/step"])
        optimizers[1].state[self.words.weight]["step"] = steps  # SparseAdam counts in an int
        return steps

    def save(self, folder: Path) -> None:
        """Write the head, and what training changed in the base model."""
        tensors = {f"head.{n}": w.detach().cpu().numpy() for n, w in self.head.named_parameters()}
        for name, original in self._original.items():
            change = self.encoder.get_parameter(name).detach().cpu() - original
            tensors |= deltas.pack(name, change.numpy())
        tokens = np.flatnonzero(self.word_rows.cpu().numpy())
        changes = self.words.weight[1 : len(tokens) + 1].detach().cpu().numpy()
        save_file(tensors | deltas.pack_words(tokens, changes), folder / deltas.FILE)
