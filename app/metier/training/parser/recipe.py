"""`metier train parser`: generates noisy titles, and fits the tagger to their known parts."""

import random
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save_file

from metier.encoders.profiles import PARSER_FILE
from metier.runtime.files import atomic_path
from metier.runtime.progress import track
from metier.runtime.vectors import Indices
from metier.text.languages import ENGLISH, LANGUAGES
from metier.titles.tagger import Part, Tagger, feature_rows
from metier.titles.tokens import WORD_FEATURES, Tokens, tokenize
from metier.training.parser import cores
from metier.training.parser.generator import Generator, Material, Piece, read_parts
from metier.training.parser.network import Network
from metier.training.titles.sources import read_tsv

_LANGUAGE_SHARES = {"en": 0.38, "de": 0.24, "es": 0.2, "zh": 0.18}
# So many features keep the file under 1.5 MB.
_MOST_FEATURES = 115_000
_BATCH_TITLES, _EPOCHS, _LEARNING_RATE = 512, 2, 0.012
# By part: so often, a word is shown as one that the tagger does not know. Real titles have far more
# unknown places and firms than unknown jobs.
_WORD_DROPOUT = np.array([0.03, 0.15, 0.12])
# One clean title in so many is kept out of training, to measure on.
_HELD_OUT_EVERY, _HELD_OUT_TITLES = 25, 4000


@dataclass(frozen=True)
class _Batch:
    tokens: Tokens
    parts: Indices
    """Shaped (tokens,): the right answers."""


def _materials(vocab: Path, written: Path) -> tuple[list[Material], list[Material]]:
    """For each language, what to train on, and the same with the held-out clean titles."""
    sources = [cores.catalog_titles(), cores.written_titles(written / "titles")]
    sources.append(cores.public_titles(vocab))
    tools, fields = cores.skill_names()
    decorations = defaultdict(list)
    for row in read_tsv(written / "noise" / "decorations.tsv"):
        decorations[row["language"]].append(row["text"])
    training, held_out = [], []
    for language in LANGUAGES:
        parts = read_parts(written / "noise" / "parts", language)
        parts |= {"tool": tools, "field": fields[language], "decoration": decorations[language]}
        lists = [source[language] for source in sources if language in source]
        if language == "de":
            # German ads often have English titles.
            lists.append(sources[0][ENGLISH][::2] + sources[1][language])
        if language == "es":
            lists[-1] = lists[-1] + sources[-1].get(cores.OTHER_LANGUAGES, [])[::8]
        held = {one for titles in lists[1:] for one in titles if _is_held_out(one)} - set(lists[0])
        kept = [[one for one in titles if one not in held] for titles in lists]
        training.append(Material(language=language, cores=kept, parts=parts))
        held_out.append(Material(language=language, cores=[sorted(held)], parts=parts))
    return training, held_out


def _is_held_out(title: str) -> bool:
    return zlib.crc32(title.lower().encode()) % _HELD_OUT_EVERY == 0


def _batch(titles: Sequence[list[Piece]]) -> _Batch:
    texts = ["".join(text for text, _ in pieces) for pieces in titles]
    flat = [piece for pieces in titles for piece in pieces]
    by_character = np.repeat([int(part) for _, part in flat], [len(text) for text, _ in flat])
    tokens, offsets = tokenize(texts), np.cumsum([0, *map(len, texts)])
    return _Batch(tokens=tokens, parts=by_character[offsets[tokens.titles] + tokens.starts])


def _batches(materials: Sequence[Material], count: int, rng: random.Random) -> list[_Batch]:
    generators = [Generator(material, rng) for material in materials]
    shares = [_LANGUAGE_SHARES[material.language] for material in materials]
    return [
        _batch([one.draw() for one in rng.choices(generators, shares, k=_BATCH_TITLES)])
        for _ in track(range(0, count, _BATCH_TITLES), "Writing titles")
    ]


def _common_features(batches: Sequence[_Batch]) -> NDArray[np.uint32]:
    """The features that get a vector. A core's words count thrice: rare jobs matter."""
    every = [batch.tokens.features.ravel() for batch in batches]
    every += 2 * [batch.tokens.features[batch.parts == Part.CORE, 0] for batch in batches]
    features, counts = np.unique(np.concatenate(every), return_counts=True)
    common = np.argsort(-counts, kind="stable")[:_MOST_FEATURES]
    return np.sort(features[common[counts[common] > 3]])


def _fit(batches: Sequence[_Batch], known: NDArray[np.uint32], seed: int) -> Network:
    torch.manual_seed(seed)
    network, rng = Network(len(known)), np.random.default_rng(seed)
    optimizer = torch.optim.AdamW(network.parameters(), _LEARNING_RATE, fused=True)
    order = np.concatenate([rng.permutation(len(batches)) for _ in range(_EPOCHS)]).tolist()
    rows = [feature_rows(known, batch.tokens.features).astype(np.int32) for batch in batches]
    for step, number in enumerate(track(order, "Training")):
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * min(1, 2 - 2 * step / len(order))
        tokens, shown = batches[number].tokens, rows[number].astype(np.intp)
        hidden = (rng.random(len(shown)) < _WORD_DROPOUT[batches[number].parts]) & tokens.is_word
        shown[hidden, :WORD_FEATURES] = 0
        logits = network(shown, tokens.titles, tokens.segments)
        loss = torch.nn.functional.cross_entropy(logits, torch.from_numpy(batches[number].parts))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    return network


def _score(tagger: Tagger, batches: Sequence[_Batch]) -> dict[str, float]:
    """The shares of noisy and of clean titles in which every word is rightly kept or cut."""
    right, noisy = [], []
    for batch in batches:
        tokens, is_cut = batch.tokens, batch.parts != Part.CORE
        wrong = (tagger.probabilities(tokens)[:, Part.CORE] < 0.5) != is_cut
        right.append(np.bincount(tokens.titles, wrong & tokens.is_word) == 0)
        noisy.append(np.bincount(tokens.titles, is_cut) > 0)
    is_right, is_noisy = np.concatenate(right), np.concatenate(noisy)
    return {
        "noisy titles with the exact core": float(is_right[is_noisy].mean()),
        "clean titles left whole": float(is_right[~is_noisy].mean()),
    }


def train(vocab: Path, written: Path, out: Path, count: int, seed: int) -> dict[str, float]:
    """Writes the tagger into the folder `out`, and scores it on titles with unseen cores."""
    rng = random.Random(seed)
    training, held_out = _materials(vocab, written)
    batches = _batches(training, count, rng)
    known = _common_features(batches)
    tensors = {"features": known, **_fit(batches, known, seed).tensors()}
    out.mkdir(parents=True, exist_ok=True)
    with atomic_path(out / PARSER_FILE) as draft:
        save_file(tensors, draft)
    return _score(Tagger(tensors), _batches(held_out, min(count, _HELD_OUT_TITLES), rng))
