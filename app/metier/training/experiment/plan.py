"""The eight parameters, the paper's presets, and the trials that follow from them."""

import random
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt, ValidationError

from metier.errors import MetierError
from metier.runtime import hub

Preset = Literal["search", "final"]


class Parameters(BaseModel):
    model: str
    size: Annotated[int, Field(ge=4)]
    # The share of ads from the scraped source.
    ratio: Annotated[float, Field(ge=0, le=1)]
    labels: Literal["binary", "four"]
    balance: Literal["oversample", "downsample", "none"]
    learning_rate: PositiveFloat
    epochs: PositiveInt
    warmup_steps: Annotated[int, Field(ge=0)]


SPACES: dict[Preset, dict[str, Sequence[Any]]] = {
    "search": {
        "model": (
            "google-bert/bert-base-multilingual-cased",
            "google-bert/bert-base-german-cased",
            "agne/jobBERT-de",
            hub.AD_BASE,
        ),
        "size": (100, 500, 1000, 5000, 10_000),
        "ratio": (1, 0.7, 0.5, 0.3, 0),
        "labels": ("binary", "four"),
        "balance": ("oversample", "downsample", "none"),
        "learning_rate": (1e-4, 1e-5, 1e-6),
        "epochs": (3, 5, 7),
        "warmup_steps": (0, 500),
    },
    "final": {
        "model": (hub.AD_BASE,),
        "size": (10_000,),
        "ratio": (0.5,),
        "labels": ("four",),
        "balance": ("none",),
        "learning_rate": (1e-4,),
        "epochs": (4,),
        "warmup_steps": (0,),
    },
}
# Configurations, and runs of each.
_COUNTS: dict[Preset, tuple[int, int]] = {"search": (100, 1), "final": (1, 13)}


def trials(
    preset: Preset,
    values: Mapping[str, Sequence[Any] | None],
    count: int | None,
    repeats: int | None,
    seed: int,
) -> list[Parameters]:
    """`values` replace the preset's. A longer plan starts as the shorter one does."""
    rng = random.Random(seed)
    space = {name: values.get(name) or given for name, given in SPACES[preset].items()}
    try:
        first = {name: given[0] for name, given in space.items()}
        for name, given in space.items():
            for value in given:
                Parameters(**first | {name: value})
    except ValidationError as error:
        problem = error.errors()[0]
        option = str(problem["loc"][0]).replace("_", "-")
        raise MetierError("invalid_field", f"--{option} is wrong: {problem['msg']}.") from None
    drawn = [
        Parameters(**{name: rng.choice(given) for name, given in space.items()})
        for _ in range(count or _COUNTS[preset][0])
    ]
    return [parameters for parameters in drawn for _ in range(repeats or _COUNTS[preset][1])]
