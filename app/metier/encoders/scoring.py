"""The numbers that turn a title model's cosines into answers.

They were fitted for one set of weights, so they ship beside those, in `scoring.json`. The model's
card says on which data.
"""

from pathlib import Path

import orjson
from pydantic import BaseModel, ConfigDict, TypeAdapter

from metier.runtime.settings import WEIGHTS

FILE = "scoring.json"
ROLES_FILE = "roles.json"


class _Numbers(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class EscoScoring(_Numbers):
    """How the built-in catalog brings ESCO's labels nearer to today's wording."""

    centroid_shift: float
    """Takes the place of `Scoring.centroid_shift`."""
    builtin_weight: float
    """The weight, in an occupation's centroid, of the built-in occupations that link to it."""
    unlinked_scale: float
    """Scales the titles of an occupation that none links to, since few people hold it."""


class SkillScoring(_Numbers):
    """What each kind of evidence adds to a skill's score; docs/skills.md describes the kinds."""

    like_the_title: float
    listed: float
    like_the_listed: float
    near_a_listed: float
    breadth: float
    named_in_title: float
    leadership: dict[str, float]
    """By the title's seniority, for skills that come with responsibility for people."""
    own_links: float
    builtin_links: float
    """These two weigh `listed` where a catalog has links beside the built-in ones."""
    hubness: float
    """There, it also lowers a skill that is near many occupations, and so near any title."""
    temperature: float
    """Of the softmax that shares a title among its near occupations."""
    chosen_share: float
    """The share that goes to the occupation which the reply names."""
    unrelated_cosine: float
    """Two skills with this cosine are unrelated. Above it, their similarity grows to 1."""
    same_skill_cosine: float
    """A catalog's skill with a lower cosine is not what a user's wording meant."""


class RoleScoring(_Numbers):
    """The network that scores a pair of a title and a user's role, from `metier train roles`."""

    weights: list[list[float]]
    """Shaped (features, hidden units)."""
    biases: list[float]
    output: list[float]
    output_bias: float


class Scoring(_Numbers):
    """The contents of `scoring.json`, and of `roles.json` beside it."""

    confidence: dict[str, dict[str, tuple[float, ...]]]
    """By mode, then `builtin` or `esco`: the logit of `occupation.confidence`, as a constant and
    the weights of `Coding.evidence`."""
    occupation_temperature: float
    """Of the softmax that gives an occupation's share among the near ones."""
    sure_title_cosine: float
    """So close to a catalog's title, even a text that looks like no job names that job."""
    centroid_shift: float
    """How far a stored title moves towards its occupation, lest one odd wording stand for it."""
    esco: EscoScoring
    skills: SkillScoring
    roles: dict[str, RoleScoring]
    """By mode."""


def _read(folder: Path, name: str) -> bytes:
    """A file of a model's folder. One that lacks it takes that of the shipped model."""
    return (folder / name if (folder / name).exists() else WEIGHTS / "titles" / name).read_bytes()


def load(folder: Path) -> Scoring:
    """The numbers of the title model in this folder."""
    roles = TypeAdapter(dict[str, RoleScoring]).validate_json(_read(folder, ROLES_FILE))
    return Scoring(**orjson.loads(_read(folder, FILE)), roles=roles)
