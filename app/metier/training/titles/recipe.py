"""`metier train titles`: composes the training set, then trains the table and the transformer."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from metier.catalog import builtin, esco
from metier.encoders import spelling, table
from metier.encoders.config import TitleConfig
from metier.errors import MetierError
from metier.runtime.files import atomic_folder
from metier.training.titles.compose import compose
from metier.training.titles.ngrams import TableTrainer
from metier.training.titles.student import Student
from metier.training.titles.teacher import Teacher
from metier.training.titles.training_set import TrainingSet

_TABLE_EPOCHS = 3
# After the first phase, the transformer is furthest from its targets in these.
_WEAK_LANGUAGES = ("es", "de")
# Each epoch takes the next seed, and the second phase must not repeat the first one's noise.
_SECOND_PHASE_SEEDS = 1000


@dataclass(frozen=True)
class Recipe:
    """The options of one training run."""

    base: str
    teacher: str
    # How many texts the transformer is trained on in each of its two phases.
    samples: int
    seed: int
    # How many of the base's lowest layers the transformer keeps.
    layers: int = 6


def _digest(paths: Sequence[Path], *options: object) -> str:
    total = hashlib.sha256(repr(options).encode())
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                total.update(file.read_bytes())
    return total.hexdigest()[:12]


def _config(base: str, layers: int) -> TitleConfig:
    """The numbers were chosen for the shipped weights, on the validation titles.

    One real title in 1,000 is above the "no job" threshold.
    """
    return TitleConfig(
        format=2,
        base=base,
        layers=layers,
        table_weight=0.8,
        sketch_weight=0.2,
        no_job_threshold=0.5,
    )


def train(
    esco_paths: Sequence[Path],
    vocab: Path,
    written: Path,
    out: Path,
    work: Path,
    recipe: Recipe,
) -> None:
    """Write the model to `out`. `work` keeps each finished stage, so a killed run goes on."""
    if not (written / "noise" / "not_jobs.tsv").is_file():
        detail = (
            f"{written} lacks noise/not_jobs.tsv. Give the `data` folder of Metier's repository."
        )
        raise MetierError("bad_file", detail)
    sources = [*esco_paths, vocab, *(written / name for name in ("titles", "noise", "skills"))]
    stage = work / _digest(sources, builtin.version(), recipe.teacher, recipe.seed)
    composed = stage / "training-set.safetensors"
    if not composed.exists():
        teacher = Teacher(recipe.teacher, work / f"teacher-{_digest([], recipe.teacher)}")
        compose(esco.read(esco_paths), vocab, written, teacher, recipe.seed).save(composed)
        del teacher
    data = TrainingSet.load(composed)

    if not (stage / table.FILE).exists():
        ngrams = TableTrainer(data)
        ngrams.fit(_TABLE_EPOCHS, recipe.seed)
        ngrams.save(stage, recipe.seed)
        del ngrams

    torch.manual_seed(recipe.seed)
    student = Student(recipe.base, recipe.layers, data.targets.shape[1])
    checkpoint = stage / f"student-{_digest([], recipe)}.safetensors"
    student.fit(data, recipe.samples, recipe.seed, checkpoint)
    student.refine(
        data.favouring(_WEAK_LANGUAGES),
        recipe.samples,
        recipe.seed + _SECOND_PHASE_SEEDS,
        checkpoint.with_stem(f"{checkpoint.stem}-refined"),
    )
    with atomic_folder(out) as draft:
        student.save(draft)
        shutil.copyfile(stage / table.FILE, draft / table.FILE)
        (draft / spelling.FILE).write_text("\n".join(data.common_words()) + "\n", encoding="utf-8")
        _config(recipe.base, len(student.encoder.encoder.layer)).write(draft)
