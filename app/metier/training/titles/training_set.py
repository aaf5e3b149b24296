"""What both encoders learn from: texts, their target vectors, and how often each is sampled."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from metier.training import hardware
from metier.training.titles.noise import Noise, gibberish
from metier.training.titles.sources import Example

# How often a text of each source is sampled in one epoch. Today's vocabulary counts most.
_SAMPLES_PER_EPOCH = {
    "written": 2.0,
    "builtin": 2.5,
    "boards": 2.5,
    "composed": 0.8,
    "esco": 1.4,
    "onet-reported": 1.5,
    "onet": 0.5,
    "national": 0.7,
    "other-language": 0.15,
    "builtin-skill": 1.2,
    "skill-phrase": 1.0,
    "esco-skill": 1.0,
    "esco-alias": 0.3,
    "onet-tool": 0.5,
    "no-job": 3.0,
    "gibberish": 1.0,
}
# These are no titles: they get no title's noise, and would mislead the language detector.
_NOT_TITLES = frozenset(
    {"builtin-skill", "skill-phrase", "esco-skill", "esco-alias", "onet-tool", "no-job"}
)
# The sources that the project wrote itself, and whose words it may therefore ship.
_OWN_SOURCES = frozenset({"builtin", "written", "composed", "builtin-skill", "skill-phrase"})
# How many times as often a favoured language is sampled. The project's own titles have the better
# targets, since most come with their English wording.
_FAVOURED, _FAVOURED_OWN = 1.5, 3.0
# Both were chosen on the validation titles.
_TEMPERATURE = 0.1
_COSINE_WEIGHT = 8.0


@dataclass
class TrainingSet:
    """Distinct texts with their targets. All lists and arrays but `anchors` have a row a text."""

    # In canonical form.
    texts: list[str]
    # One wording of each text, before its language's rules were applied.
    normalized: list[str]
    # Empty for a text that is no title.
    languages: list[str]
    sources: list[str]
    # (texts,): the expected number of samples in one epoch.
    weights: Floats
    # (texts, dimensions): unit vectors.
    targets: Floats
    # (occupations, dimensions): the mean target of each occupation's English titles.
    anchors: Floats
    noise: Noise

    @classmethod
    def of(
        cls, examples: Sequence[Example], targets: Floats, anchors: Floats, noise: Noise
    ) -> "TrainingSet":
        """Merge the examples that have one canonical text, with the mean of their targets."""
        normalized = [normalize(example.text) for example in examples]
        rows: dict[tuple[str, str], int] = {}
        keys = (
            (canonical(text, example.language), example.language)
            for text, example in zip(normalized, examples, strict=True)
        )
        owners = np.array([rows.setdefault(key, len(rows)) for key in keys])
        weights = np.array([_SAMPLES_PER_EPOCH[example.source] for example in examples], np.float32)
        weighted = torch.from_numpy(targets * weights[:, None] ** 2)
        merged = torch.zeros(len(rows), targets.shape[1]).index_add_(
            0, torch.tensor(owners), weighted
        )
        # The last of a text's heaviest examples stands for it: the feminine form, if it has one.
        heaviest = np.zeros(len(rows), np.intp)
        order = np.argsort(weights, kind="stable")
        heaviest[owners[order]] = order
        chosen = [examples[index] for index in heaviest.tolist()]
        return cls(
            texts=[text for text, _ in rows],
            normalized=[normalized[index] for index in heaviest.tolist()],
            languages=["" if e.source in _NOT_TITLES else e.language for e in chosen],
            sources=[example.source for example in chosen],
            weights=weights[heaviest],
            targets=unit(merged.numpy()),
            anchors=anchors,
            noise=noise,
        )

    def save(self, path: Path) -> None:
        """Write everything to one safetensors file."""
        arrays = {
            name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        rest = orjson.dumps(
            {name: value for name, value in vars(self).items() if name not in arrays}
        )
        with atomic_path(path) as draft:
            save_file({**arrays, "rest": np.frombuffer(rest, np.uint8)}, draft)

    @classmethod
    def load(cls, path: Path) -> "TrainingSet":
        """Read what `save` wrote."""
        arrays = load_file(path)
        rest = orjson.loads(arrays.pop("rest").tobytes())
        return cls(noise=Noise(**rest.pop("noise")), **rest, **arrays)  # type: ignore[arg-type]

    def favouring(self, languages: Sequence[str]) -> "TrainingSet":
        """The same texts and targets, with the titles of some languages sampled more often."""
        factors = [
            (_FAVOURED_OWN if source in _OWN_SOURCES else _FAVOURED) if language in languages else 1
            for language, source in zip(self.languages, self.sources, strict=True)
        ]
        return replace(self, weights=self.weights * np.array(factors, np.float32))

    def texts_from(self, sources: frozenset[str]) -> list[str]:
        """The texts of some sources."""
        pairs = zip(self.texts, self.sources, strict=True)
        return [text for text, source in pairs if source in sources]

    def common_words(self) -> list[str]:
        """The speller's words: those of the project's own texts, the most frequent first."""
        counts = Counter(word for text in self.texts_from(_OWN_SOURCES) for word in text.split())
        return [
            word
            for word, _ in counts.most_common()
            if word.isalpha() and fold(word).isascii() and len(word) in LENGTHS
        ]

    def epoch(self, seed: int) -> tuple[Indices, list[str]]:
        """One shuffled epoch: the sampled rows, and their texts with fresh noise."""
        rng, dice = np.random.default_rng(seed), random.Random(seed)
        counts = (self.weights + rng.random(len(self.texts))).astype(np.intp)
        rows = rng.permutation(np.repeat(np.arange(len(self.texts)), counts))
        return rows, [
            gibberish(dice)
            if self.sources[row] == "gibberish"
            else self.noise.apply(self.texts[row], self.normalized[row], self.languages[row], dice)
            for row in rows.tolist()
        ]

    def loss(self, outputs: torch.Tensor, rows: Indices) -> torch.Tensor:
        """How far `outputs` (batch, dimensions) are from the targets of `rows`.

        An output should rank the occupations as its target does, and point the same way.
        """
        vectors = torch.nn.functional.normalize(outputs.float(), eps=1e-6)
        targets = torch.from_numpy(self.targets[rows]).to(vectors.device)
        anchors = torch.from_numpy(self.anchors).to(vectors.device)
        # The cross-entropy's gradient at a vector is the anchors' mean under its own softmax, less
        # their mean under the target's. Computing just that is several times as fast as autograd.
        with torch.no_grad(), hardware.autocast(vectors.device.type):
            ours, wanted = ((v / _TEMPERATURE @ anchors.T).softmax(1) for v in (vectors, targets))
            gradient = ((ours - wanted) @ anchors).float() / _TEMPERATURE
        ranking = (vectors * gradient).sum(dim=1)
        return (ranking + _COSINE_WEIGHT * (1 - (vectors * targets).sum(dim=1))).mean()
