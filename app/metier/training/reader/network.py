"""The tagger as a torch module, and its training. `metier.ads.tagger` serves what it saves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch.nn.functional import cross_entropy, dropout, normalize, pad, scaled_dot_product_attention
from transformers import AutoModel

from metier.ads import words as splitting
from metier.ads.tagger import BEGINS, CONTINUES, KINDS, OUTPUTS, OUTSIDE, SECTIONS
from metier.ads.words import SHAPES, Words
from metier.encoders import deltas, vocabulary
from metier.runtime.progress import track
from metier.training import hardware
from metier.training.reader.labels import Document

_LSTM, _HIDDEN = 128, 192
_STEP_TOKENS = 1200
_RATE, _HEAD_RATE = 3e-4, 2e-3
# The lowest third of the layers stays as it is, which saves a fifth of the time.
_FROZEN_PART = 3
_WARMUP = 0.05
_DROPOUT = 0.15
# Windows that are padded together. Sorted by length, so few of them waste little.
_WINDOWS_AT_ONCE = 10
# A CPU compiles its matrix products anew for each size, so sizes are rounded up to this.
_TOKENS_MULTIPLE = 64
_IGNORED = -100
# A title is few words, and so is what the ad does not need; both would else count for little.
_TITLE_WEIGHT, _KIND_WEIGHTS = 3.0, (1.0, 1.0, 2.0, 3.0)
# The shares of the losses for sections, phrases, kinds, and the public sets' phrases.
_LOSS_WEIGHTS = (0.5, 1.0, 1.0, 0.5)


@dataclass(frozen=True)
class _Example:
    words: Words
    targets: torch.Tensor
    """Shaped (words, 4): section, phrase tag, kind, and a public set's phrase tag."""


def _attend(
    parts: Sequence[torch.Tensor], groups: Sequence[tuple[torch.Tensor, torch.Tensor]], heads: int
) -> torch.Tensor:
    """Attention within each window. `parts` are queries, keys and values, each (tokens, width)."""
    mixed = []
    for rows, filled in groups:
        query, key, value = (
            part.index_select(0, rows.ravel()).float().view(*rows.shape, heads, -1).transpose(1, 2)
            for part in parts
        )
        padded = scaled_dot_product_attention(query, key, value, filled[:, None, None])
        mixed.append(padded.transpose(1, 2)[filled].flatten(1))
    return torch.cat(mixed)


def _encode(bert: Any, windows: list[list[int]]) -> torch.Tensor:
    """BERT's states of all windows end to end, (tokens, width).

    The library's own forward pass takes three times as long on a CPU: it multiplies padding, and
    its attention is slow in bfloat16. Here only attention sees padding, and it runs in float32.
    """
    device, order = hardware.device(), np.argsort([len(window) for window in windows])
    lengths = torch.tensor([len(windows[n]) for n in order], device=device)
    groups = []
    for starts, sizes in zip(
        *(one.split(_WINDOWS_AT_ONCE) for one in (lengths.cumsum(0) - lengths, lengths)),
        strict=True,
    ):
        places = torch.arange(int(sizes.max()), device=device)
        filled = places < sizes[:, None]
        groups.append(((starts[:, None] + places) * filled, filled))
    spare = (0, -int(lengths.sum()) % _TOKENS_MULTIPLE)
    ids = pad(torch.tensor([token for n in order for token in windows[n]], device=device), spare)
    positions = pad(torch.cat([filled.nonzero()[:, 1] for _, filled in groups]), spare)
    states = bert.embeddings(
        input_ids=ids[None], position_ids=positions[None], token_type_ids=0 * ids[None]
    )[0]
    for layer in bert.encoder.layer:
        own = layer.attention.self
        with hardware.autocast():
            parts = [project(states) for project in (own.query, own.key, own.value)]
        mixed = pad(_attend(parts, groups, bert.config.num_attention_heads), (0, 0, *spare))
        with hardware.autocast():
            states = layer.attention.output(mixed, states)
            states = layer.output(layer.intermediate(states), states)
    by_window = states.float().split([*lengths.tolist(), spare[1]])
    return torch.cat([by_window[place] for place in np.argsort(order)])


class Network(torch.nn.Module):
    """The lowest `layers` of a base, which may be none, under an LSTM."""

    def __init__(self, base: Path, layers: int) -> None:
        super().__init__()
        self._vocabulary = vocabulary.shared(base)
        width = self._vocabulary.embeddings.shape[1]
        self.encoder = None
        self._original: dict[str, torch.Tensor] = {}
        if layers:
            self.encoder = AutoModel.from_pretrained(
                base, add_pooling_layer=False, use_safetensors=True
            )
            self.encoder.encoder.layer = self.encoder.encoder.layer[:layers]
            self.encoder.embeddings.requires_grad_(False)
            self.encoder.encoder.layer[: layers // _FROZEN_PART].requires_grad_(False)
            self._original = {
                n: w.detach().clone() for n, w in self.encoder.named_parameters() if w.requires_grad
            }
        self.head = torch.nn.ModuleDict(
            {
                "lstm": torch.nn.LSTM(width + SHAPES, _LSTM, bidirectional=True),
                "hidden": torch.nn.Linear(width + SHAPES + 2 * _LSTM, _HIDDEN),
                "output": torch.nn.Linear(_HIDDEN, sum(OUTPUTS)),
            }
        )
        # The public sets draw their phrases differently, so they get outputs of their own.
        self.public_output = torch.nn.Linear(_HIDDEN, 3)
        # The transformer's own dropout stays off: its random numbers take a third of a CPU's time.
        self.to(hardware.device()).eval().head.train()

    def _example(self, document: Document) -> _Example:
        words = splitting.split(document.text, self._vocabulary.tokenizer)
        targets = np.full((len(words), 4), _IGNORED)
        tag = 3 if document.public else 1
        targets[:, tag] = OUTSIDE
        for start, end, piece in document.spans():
            first, last = words.starts.searchsorted([start, end])
            if piece.section:
                targets[first:last, 0] = SECTIONS.index(piece.section)
            # A phrase that begins within a word takes all of it.
            first = words.ends.searchsorted(start, "right")
            if piece.kind and first < last:
                targets[first:last, tag], targets[first, tag] = CONTINUES, BEGINS
                targets[first:last, 2] = _IGNORED if document.public else KINDS.index(piece.kind)
        return _Example(words, torch.from_numpy(targets))

    def _token_states(self, windows: list[list[int]]) -> torch.Tensor:
        """The states of all windows end to end, (tokens, width)."""
        if self.encoder is None:
            rows = torch.from_numpy(self._vocabulary.embeddings[np.concatenate(windows)])
            return normalize(rows.to(hardware.device()).float()).mul(rows.shape[1] ** 0.5 / 2)
        return _encode(self.encoder, windows)

    def _loss(self, examples: Sequence[_Example]) -> torch.Tensor:
        all_words = [example.words for example in examples]
        states = self._token_states([window for words in all_words for window in words.windows])
        inputs = []
        sizes = [sum(map(len, words.windows)) for words in all_words]
        for words, own in zip(all_words, states.split(sizes), strict=True):
            counts = torch.from_numpy(np.diff(words.firsts, append=len(words.tokens)))
            means = torch.segment_reduce(own[words.tokens], "mean", lengths=counts.to(own.device))
            shapes = torch.from_numpy(words.shapes).to(own.device)
            inputs.append(torch.hstack([dropout(means, _DROPOUT), shapes]))
        context = torch.cat([self.head["lstm"](rows)[0] for rows in inputs])
        both = torch.hstack([torch.cat(inputs), dropout(context, _DROPOUT)])
        hidden = self.head["hidden"](both).relu()
        logits = [*self.head["output"](hidden).split(OUTPUTS, dim=1), self.public_output(hidden)]
        targets = torch.cat([example.targets for example in examples]).to(hidden.device)
        sections = [_TITLE_WEIGHT if kind == "title" else 1.0 for kind in SECTIONS]
        classes = (hidden.new_tensor(sections), None, hidden.new_tensor(_KIND_WEIGHTS), None)
        losses = [
            share * cross_entropy(logits[n], targets[:, n], classes[n], reduction="sum")
            for n, share in enumerate(_LOSS_WEIGHTS)
        ]
        return torch.stack(losses).sum() / _STEP_TOKENS

    def _steps(self, documents: Sequence[Document]) -> Iterator[list[_Example]]:
        step: list[_Example] = []
        for example in map(self._example, documents):
            step += [example] if len(example.words) else []
            if sum(len(one.words.tokens) for one in step) >= _STEP_TOKENS:
                yield step
                step = []
        if step:
            yield step

    def fit(self, documents: Sequence[Document], pace: float = 1) -> None:
        """One pass of AdamW over the documents, in their order. `pace` scales its rates."""
        steps = list(self._steps(documents))
        tuned = [self.encoder.get_parameter(n) for n in self._original] if self.encoder else []
        head = [*self.head.parameters(), *self.public_output.parameters()]
        groups = [{"params": head, "weight_decay": 0.05}, {"params": tuned, "weight_decay": 0}]
        optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        for number, step in enumerate(track(steps, "Tagger" if tuned else "Fast tagger"), 1):
            torch.autograd.backward(self._loss(step))
            torch.nn.utils.clip_grad_norm_(head + tuned, 1.0)
            done = number / (len(steps) + 1)
            for group, rate in zip(optimizer.param_groups, (_HEAD_RATE, _RATE), strict=True):
                group["lr"] = pace * rate * min(done / _WARMUP, (1 - done) / (1 - _WARMUP))
            optimizer.step()
            optimizer.zero_grad()

    def load(self, path: Path) -> None:
        """Takes the weights that `save` wrote, to go on from them."""
        tensors = load_file(path)
        for name, weight in self.head.named_parameters(prefix="head"):
            weight.data.copy_(torch.from_numpy(tensors[name]))
        for name, original in self._original.items():
            change = torch.from_numpy(deltas.unpack(tensors, name))
            self.get_parameter(f"encoder.{name}").data.copy_(original + change)

    def save(self, path: Path) -> None:
        """Writes the head, and what training changed in the base."""
        head = self.head.state_dict(prefix="head.")
        tensors = {name: weight.half().cpu().numpy() for name, weight in head.items()}
        for name, original in self._original.items() if self.encoder else ():
            change = self.get_parameter(f"encoder.{name}").detach().cpu() - original
            tensors |= deltas.pack(name, change.numpy())
        save_file(tensors, path)
