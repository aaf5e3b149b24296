"""One trial: compose a data set, train on it, and test."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from metier.errors import MetierError
from metier.evaluation.ads import APPRENTICESHIP, WINDOW
from metier.evaluation.labelled_ads import LabelledAd
from metier.runtime import hub
from metier.training.ads.loop import Tuner
from metier.training.experiment.plan import Parameters

_BATCH = 8
_TRAINING_SHARE = 0.7

Example = tuple[str, int]


def _text(ad: LabelledAd) -> str:
    return f"{ad.title}\n{ad.text}".strip()


def _marks(ad: LabelledAd) -> set[tuple[str, str]]:
    """An ad is a test ad if it has one's id, or one's text in any spacing and case."""
    return {("id", ad.id), ("text", " ".join((ad.text.strip() or ad.title).casefold().split()))}


@dataclass(frozen=True)
class Data:
    scraped: Sequence[LabelledAd]
    clean: Sequence[LabelledAd]
    test: Sequence[LabelledAd]
    # The whole test file, of which `test` is a balanced part.
    held_out: Sequence[LabelledAd]

    def compose(
        self, parameters: Parameters, rng: random.Random
    ) -> tuple[list[Example], list[Example]]:
        """For training and validation. A small source shrinks the size, and not the ratio."""
        held = {mark for ad in self.held_out for mark in _marks(ad)}
        pools = [
            [ad for ad in source if not held & _marks(ad)] for source in (self.scraped, self.clean)
        ]
        shares = (parameters.ratio, 1 - parameters.ratio)
        size = min(
            parameters.size,
            *(len(pool) / share for pool, share in zip(pools, shares, strict=True) if share),
        )
        drawn = [
            ad
            for pool, share in zip(pools, shares, strict=True)
            for ad in rng.sample(pool, round(size * share))
        ]
        if len(drawn) < 4:
            raise MetierError(
                "too_few_ads", "Apart from the test ads, a source has too few for this ratio."
            )
        rng.shuffle(drawn)
        binary = parameters.labels == "binary"
        examples = [
            (_text(ad), int(ad.label != APPRENTICESHIP) if binary else ad.label) for ad in drawn
        ]
        cut = round(len(examples) * _TRAINING_SHARE)
        # Balancing follows the split, so that no copy of a training ad is validated on.
        return _balanced(examples[:cut], parameters.balance, rng), examples[cut:]


def _balanced(examples: list[Example], strategy: str, rng: random.Random) -> list[Example]:
    if strategy == "none":
        return examples
    classes = defaultdict(list)
    for example in examples:
        classes[example[1]].append(example)
    sizes = [len(members) for members in classes.values()]
    if strategy == "downsample":
        return [one for members in classes.values() for one in rng.sample(members, min(sizes))]
    return examples + [
        one
        for members in classes.values()
        for one in rng.choices(members, k=max(sizes) - len(members))
    ]


def _scores(
    prefix: str, truth: Sequence[int], predicted: Sequence[int], average: str
) -> dict[str, float]:
    found = precision_recall_fscore_support(truth, predicted, average=average, zero_division=0)
    values = (accuracy_score(truth, predicted), *found[:3])
    names = ("accuracy", "precision", "recall", "f1")
    return {
        f"{prefix}_{name}": round(float(value), 4)
        for name, value in zip(names, values, strict=True)
    }


def run(data: Data, parameters: Parameters, seed: int) -> dict[str, float]:
    training, validation = data.compose(parameters, random.Random(seed))
    torch.manual_seed(seed)
    folder = hub.fetch(parameters.model)
    model = AutoModelForSequenceClassification.from_pretrained(
        folder,
        num_labels=2 if parameters.labels == "binary" else 4,
        use_safetensors=True,
        trust_remote_code=False,
    )
    tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    tuner = Tuner(model, tokenizer, WINDOW, _BATCH)
    tuner.fit(
        [training] * parameters.epochs, parameters.learning_rate, parameters.warmup_steps, seed
    )

    guessed = tuner.logits([text for text, _ in validation]).argmax(axis=1).tolist()
    scores = {"training_ads": len(training), "validation_ads": len(validation)} | _scores(
        "validation", [label for _, label in validation], guessed, "macro"
    )
    texts = [_text(ad) for ad in data.test]
    found = (tuner.logits(texts).argmax(axis=1) == APPRENTICESHIP).tolist()
    subsets = defaultdict(list)
    for place, (ad, ids) in enumerate(
        zip(data.test, tokenizer(texts, verbose=False)["input_ids"], strict=True)
    ):
        for name in (
            "test",
            f"test_source_{ad.source}",
            *(["test_long"] if len(ids) > WINDOW else []),
        ):
            subsets[name].append(place)
    for name, places in subsets.items():
        truth = [data.test[place].label == APPRENTICESHIP for place in places]
        scores |= _scores(name, truth, [found[place] for place in places], "binary")
    # Training figures can look fine while a model has come to give every ad one class.
    return scores | {"collapsed": len(set(found)) == 1}
