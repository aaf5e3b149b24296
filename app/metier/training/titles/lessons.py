"""What both encoders learn from: texts, their target vectors, and how often each is shown."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import orjson
import torch
from safetensors.numpy import load_file, save_file

from metier.encoders.spelling import LENGTHS
from metier.runtime.files import atomic_path
from metier.runtime.vectors import Floats, Indices, unit
from metier.text.accents import fold
from metier.text.forms import canonical
from metier.text.normalize import normalize
from metier.training.titles import noise
from metier.training.titles.sources import Example

# How often a text of each source is shown in one pass. Today's vocabulary counts most.
_SHOWINGS = {
    "written": 2.0,
    "builtin": 2.5,
    "boards": 2.5,
    "esco": 1.8,
    "onet-reported": 1.5,
    "onet": 0.6,
    "national": 0.9,
    "more": 0.3,
    "builtin-skill": 1.2,
    "esco-skill": 1.2,
    "esco-alias": 0.3,
    "onet-tool": 0.5,
    "no-job": 3.0,
    "gibberish": 1.0,
}
# Titles are noisy as employers post them; skill names are not.
_CLEAN = frozenset({"builtin-skill", "esco-skill", "esco-alias", "onet-tool", "no-job"})
_TEMPERATURE = 0.1
_COSINE_WEIGHT = 8.0


@dataclass
class Course:
    texts: list[str]
    # Of titles only: skill names would mislead the language detector.
    languages: list[str]
    sources: list[str]
    weights: Floats
    targets: Floats
    # The occupations' own vectors.
    anchors: Floats
    decorations: dict[str, list[str]]

    @classmethod
    def of(
        cls,
        examples: Sequence[Example],
        targets: Floats,
        anchors: Floats,
        decorations: dict[str, list[str]],
    ) -> "Course":
        """A text that several sources have becomes one lesson, with the mean of their targets."""
        places: dict[tuple[str, str], int] = {}
        keys = (
            (canonical(normalize(example.text), example.language), example.language)
            for example in examples
        )
        owners = np.array([places.setdefault(key, len(places)) for key in keys])
        showings = np.array([_SHOWINGS[example.source] for example in examples], np.float32)
        weighted = torch.from_numpy(targets * showings[:, None] ** 2)
        merged = torch.zeros(len(places), targets.shape[1]).index_add_(
            0, torch.tensor(owners), weighted
        )
        best = np.zeros(len(places), np.intp)
        order = np.argsort(showings, kind="stable")
        best[owners[order]] = order
        sources = [examples[place].source for place in best.tolist()]
        return cls(
            texts=[text for text, _ in places],
            languages=[
                "" if s in _CLEAN else key[1] for s, key in zip(sources, places, strict=True)
            ],
            sources=sources,
            weights=showings[best],
            targets=unit(merged.numpy()),
            anchors=anchors,
            decorations=decorations,
        )

    def save(self, path: Path) -> None:
        arrays = {
            name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        rest = orjson.dumps(
            {name: value for name, value in vars(self).items() if name not in arrays}
        )
        with atomic_path(path) as draft:
            save_file({**arrays, "rest": np.frombuffer(rest, np.uint8)}, draft)

    @classmethod
    def load(cls, path: Path) -> "Course":
        arrays = load_file(path)
        return cls(**orjson.loads(arrays.pop("rest").tobytes()), **arrays)  # type: ignore[arg-type]

    def common_words(self) -> list[str]:
        """Of the model-written titles and skills, the most frequent first."""
        own = ("builtin", "written", "builtin-skill")
        texts = (
            text for text, source in zip(self.texts, self.sources, strict=True) if source in own
        )
        counts = Counter(word for text in texts for word in text.split())
        return [
            w
            for w, _ in counts.most_common()
            if w.isalpha() and fold(w).isascii() and len(w) in LENGTHS
        ]

    def noise_texts(self) -> list[str]:
        """Each twice, so that the table keeps its features."""
        phrases = [phrase for group in self.decorations.values() for phrase in group]
        odd = (
            text
            for text, source in zip(self.texts, self.sources, strict=True)
            if source == "no-job"
        )
        return [*phrases, *phrases, *odd]

    def draw(self, seed: int) -> tuple[Indices, list[str]]:
        """One shuffled pass: the lessons, and their texts with fresh noise."""
        rng, dice = np.random.default_rng(seed), random.Random(seed)
        counts = (self.weights + rng.random(len(self.texts))).astype(np.intp)
        lessons = rng.permutation(np.repeat(np.arange(len(self.texts)), counts))
        return lessons, [
            noise.gibberish(dice)
            if self.sources[lesson] == "gibberish"
            else noise.noisy(self.texts[lesson], self.languages[lesson], self.decorations, dice)
            for lesson in lessons.tolist()
        ]

    def loss(self, outputs: torch.Tensor, lessons: Indices) -> torch.Tensor:
        """Rank the occupations as the target does, and point the same way."""
        vectors = torch.nn.functional.normalize(outputs.float(), eps=1e-6)
        targets = torch.from_numpy(self.targets[lessons]).to(vectors.device)
        anchors = torch.from_numpy(self.anchors).to(vectors.device).T / _TEMPERATURE
        ranking = torch.nn.functional.cross_entropy(
            vectors @ anchors, (targets @ anchors).softmax(1)
        )
        return ranking + _COSINE_WEIGHT * (1 - (vectors * targets).sum(dim=1)).mean()
