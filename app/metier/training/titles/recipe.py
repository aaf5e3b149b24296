"""`metier train titles`: composes the course, then trains the table and the transformer on it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

import torch

from metier.catalog import builtin, esco
from metier.encoders import spelling, table
from metier.encoders.hybrid import CONFIG
from metier.errors import MetierError
from metier.training.titles import student, syllabus, teacher
from metier.training.titles.lessons import Course
from metier.training.titles.ngrams import Table

_TABLE_EPOCHS = 3


@dataclass(frozen=True)
class Recipe:
    base: str
    teacher: str
    # How many titles the transformer is shown.
    showings: int
    seed: int


def _digest(paths: Sequence[Path], *options: object) -> str:
    total = hashlib.sha256(repr(options).encode())
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                total.update(file.read_bytes())
    return total.hexdigest()[:12]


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
    base, teacher_name, showings, seed = astuple(recipe)
    sources = [*esco_paths, vocab, written / "titles", written / "noise"]
    stage = work / _digest(sources, builtin.version(), teacher_name, seed)
    if not (stage / "course.safetensors").exists():
        tutor = teacher.Teacher(teacher_name, work / f"teacher-{_digest([], teacher_name)}")
        composed = syllabus.compose(esco.read(esco_paths), vocab, written, tutor, seed)
        composed.save(stage / "course.safetensors")
        del tutor, composed
    course = Course.load(stage / "course.safetensors")

    if not (stage / table.FILE).exists():
        ngrams = Table(course)
        ngrams.fit(_TABLE_EPOCHS, seed)
        ngrams.save(stage, seed)
        del ngrams

    torch.manual_seed(seed)
    learner = student.Student(base, course)
    learner.fit(showings, seed, stage / f"student-{_digest([], base, showings)}.safetensors")
    learner.save(out)
    (out / table.FILE).write_bytes((stage / table.FILE).read_bytes())
    (out / spelling.FILE).write_text("\n".join(course.common_words()) + "\n", encoding="utf-8")
    (out / CONFIG).write_text(json.dumps({"format": 1, "base": base}, indent=2) + "\n")
