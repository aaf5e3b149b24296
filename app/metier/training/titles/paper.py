"""`metier train titles --preset paper`: HULAT-UC3M's three fine-tunes, as published."""

import random
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from peft import LoraConfig
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss
from sentence_transformers.util import batch_to_device
from transformers import get_linear_schedule_with_warmup

from metier.catalog import esco
from metier.encoders.pretrained import TUNED_LANGUAGES, open_model
from metier.runtime.files import atomic_folder
from metier.runtime.progress import track
from metier.tables.table import unreadable
from metier.tables.text import lines
from metier.text.normalize import paper_normalize
from metier.training import hardware

_BATCH = 32
_RATE = 2e-5
# An adapter starts from nothing, and needs larger steps than the weights themselves.
_LORA_RATE = 2e-4
_LORA_RANK = 16

Pair = tuple[str, str]


@dataclass(frozen=True)
class Recipe:
    """The options of one fine-tune. The defaults are the paper's."""

    base: str
    pairs: int = 15_000
    epochs: int = 5
    lora: bool = False
    seed: int = 0


def _official_pairs(vocab: Path, language: str) -> list[Pair]:
    if not (paths := sorted(vocab.glob(f"taskA_training_{language}.tsv*"))):
        raise unreadable(
            f"{vocab} lacks taskA_training_{language}.tsv, TalentCLEF's training pairs."
        )
    rows = (line.rstrip("\r\n").split("\t") for line in lines(paths[0], "utf-8-sig"))
    return [(row[2], row[3]) for row in rows if len(row) == 4]


def _english_pairs(esco_paths: Sequence[Path]) -> list[Pair]:
    """Each occupation's preferred label with each of its others."""
    labels = defaultdict(list)
    for title in esco.read(esco_paths).titles:
        if title.language == "en":
            labels[title.occupation_id].append(title.forms[0])
    return [(preferred, other) for preferred, *others in labels.values() for other in others]


def _fine_tune(pairs: list[Pair], recipe: Recipe, folder: Path) -> None:
    rng = random.Random(recipe.seed)
    torch.manual_seed(recipe.seed)
    pairs = rng.sample(pairs, min(recipe.pairs, len(pairs)))
    model = open_model(recipe.base, hardware.device().type)
    if recipe.lora:
        model.add_adapter(
            LoraConfig(r=_LORA_RANK, lora_alpha=2 * _LORA_RANK, target_modules="all-linear")
        )
    loss = MultipleNegativesRankingLoss(model.train())
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(trained, _LORA_RATE if recipe.lora else _RATE, fused=True)
    starts = range(0, len(pairs), _BATCH)
    schedule = get_linear_schedule_with_warmup(optimizer, 0, recipe.epochs * len(starts))
    prompts = [model.prompts.get(role) for role in ("query", "document")]
    for epoch in range(1, recipe.epochs + 1):
        rng.shuffle(pairs)
        for first in track(starts, f"Epoch {epoch} of {recipe.epochs} ({folder.name})"):
            sides = zip(zip(*pairs[first : first + _BATCH], strict=True), prompts, strict=True)
            features = [
                model.preprocess(list(map(paper_normalize, texts)), prompt=prompt)
                for texts, prompt in sides
            ]
            with hardware.autocast():
                loss([batch_to_device(side, model.device) for side in features], None).backward()
            torch.nn.utils.clip_grad_norm_(trained, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
    # An adapter's files and a whole model's must not meet in one folder.
    shutil.rmtree(folder, ignore_errors=True)
    with atomic_folder(folder) as draft:
        model.save(str(draft), create_model_card=False)
        (draft / "recipe.txt").write_text(repr(recipe))


def train(esco_paths: Sequence[Path], vocab: Path, out: Path, recipe: Recipe) -> None:
    """A language that `out` already has, from the same recipe, is not trained again."""
    pairs = {
        language: _english_pairs(esco_paths)
        if language == "en"
        else _official_pairs(vocab, language)
        for language in TUNED_LANGUAGES
    }
    for language, found in pairs.items():
        note = out / language / "recipe.txt"
        if not found:
            raise unreadable(f"Found no {language} pairs to train on. Check --esco and --vocab.")
        if note.parent.exists() and not note.exists():
            raise unreadable(
                f"{note.parent} exists, and is no fine-tune of Metier's. Name another --out."
            )
        if not note.exists() or note.read_text() != repr(recipe):
            _fine_tune(found, recipe, out / language)
