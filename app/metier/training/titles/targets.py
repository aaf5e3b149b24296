"""Decides where in the shared space each training text belongs.

A title's target joins what the teacher makes of its own words with the profiles of the occupations
that it probably names. A title in another language takes the target of its English counterpart.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
import torch
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from metier.encoders.hybrid import LEARNT
from metier.runtime.progress import track
from metier.runtime.vectors import Floats, Indices, softmax, unit
from metier.training import hardware
from metier.training.titles.crosswalk import Crosswalk
from metier.training.titles.profiles import OccupationFeatures
from metier.training.titles.sources import Example
from metier.training.titles.teacher import Teacher

# These constants were chosen by scoring the targets themselves, without training anything, on the
# English validation titles and a fifth of the vacancy titles. First, the parts of a profile.
_WEIGHTS = {"labels": 0.8, "about": 0.75, "skills": 0.9, "isco": 0.2}
# ESCO's skill topics, and the built-in catalog's.
_TOPIC_WEIGHTS = (0.35, 1.0)
# The teacher's vector of the text itself, beside the profiles.
_OWN_WORDS = 0.95
# A skill is mostly what its name says.
_OWN_WORDS_OF_SKILL = 1.4
_PROFILE_DIMENSIONS = 640
# Each axis is scaled by its variance to this power, so that the broad fields weigh a little less.
_WHITENING = -0.2

# Of the softmax from cosines to occupations: under the teacher, and under a first model.
_TEMPERATURE = 0.055
_MODEL_TEMPERATURE = 0.04
# The built-in catalog describes today's jobs, so it explains a title that both could.
_BUILTIN_BONUS = 0.04
# The share of a title's posterior that goes to the occupation that its source names.
_TRUST = 0.6
_CHUNK = 2048


class TargetSpace:
    """Makes full-size targets: the teacher's vector of a text, then a mix of profiles."""

    def __init__(
        self, features: OccupationFeatures, teacher: Teacher, named: Sequence[Example]
    ) -> None:
        """`named` are English titles with an occupation."""
        self._features = features
        self._teacher = teacher
        self.occupation_rows = {
            occupation.id: index for index, occupation in enumerate(features.occupations)
        }
        weighted = [weight * getattr(features, name) for name, weight in _WEIGHTS.items()]
        weighted += [w * topics for w, topics in zip(_TOPIC_WEIGHTS, features.topics, strict=True)]
        size = min(_PROFILE_DIMENSIONS, len(self.occupation_rows))
        left, strengths, _ = randomized_svd(np.hstack(weighted), size, n_iter=2, random_state=0)
        self._profiles: Floats = left * strengths
        self._bonus = np.zeros(len(self.occupation_rows), np.float32)
        self._bonus[features.links[0].shape[0] :] = _BUILTIN_BONUS
        self._named = self._words([example.text for example in named])
        # For each occupation, the rows of its titles in `_named`.
        self._titles_of: list[list[int]] = [[] for _ in features.occupations]
        for row, example in enumerate(named):
            self._titles_of[self.occupation_rows[example.occupation or ""]].append(row)

    def _words(self, texts: Sequence[str]) -> Floats:
        return unit(self._teacher.encode(texts) - self._features.centre)

    def _similarity(self, words: Floats, is_named: list[bool]) -> Floats:
        """(texts, occupations). Joins the cosines with the nearest and the mean title."""
        with hardware.autocast("cpu"):
            cosines = torch.from_numpy(self._named) @ torch.from_numpy(words).T
        if any(is_named):  # such a title would find only itself
            cosines.masked_fill_(cosines > torch.where(torch.tensor(is_named), 0.99, 2), 0)
        best = torch.stack([cosines[rows].amax(dim=0) for rows in self._titles_of], dim=1)
        similarity: Floats = 0.6 * best.float().numpy() + 0.4 * words @ self._features.labels.T
        return similarity + self._bonus

    def of_english(
        self, examples: Sequence[Example], crosswalk: Crosswalk
    ) -> tuple[Floats, Indices]:
        """The distinct targets of titles that have an English wording, and each title's row."""
        keys: dict[tuple[str, str | None, str | None], int] = {}
        rows = [
            keys.setdefault((e.english or "", e.occupation, e.group), len(keys)) for e in examples
        ]
        distinct, vectors = list(keys), []
        for first in track(range(0, len(distinct), _CHUNK), "Targets"):
            chunk = distinct[first : first + _CHUNK]
            words = self._words([text for text, _, _ in chunk])
            similarity = self._similarity(words, [bool(key[1]) for key in chunk])
            for row, (_, _, group) in enumerate(chunk):
                similarity[row] += crosswalk.bonus(group)
            posterior = softmax(similarity / _TEMPERATURE)
            for row, (_, occupation, _) in enumerate(chunk):
                if occupation:
                    posterior[row] *= 1 - _TRUST
                    posterior[row, self.occupation_rows[occupation]] += _TRUST
            vectors.append(unit(np.hstack([_OWN_WORDS * words, posterior @ self._profiles])))
        return np.concatenate(vectors), np.array(rows)

    def of_skills(self, names: Sequence[str], users: sparse.csr_array) -> Floats:
        """Full-size vectors of skills. `users` is skills by the occupations that need them."""
        words = self._teacher.encode(names)
        words = unit(words - (words.mean(axis=0) + self._features.centre) / 2)
        similarity = words @ (self._features.skills + self._features.labels).T / 2 + self._bonus
        by_name = softmax(np.asarray(similarity / _TEMPERATURE, np.float32))
        shares = users / np.maximum(users.sum(axis=1), 1e-9)[:, None]
        profiles = _TRUST * (shares @ self._profiles) + (1 - _TRUST) * by_name @ self._profiles
        return unit(np.hstack([_OWN_WORDS_OF_SKILL * words, profiles]))


def projection(sample: Floats) -> Floats:
    """From full-size vectors to the learnt dimensions. The last, for "no job", stays free."""
    sample = sample.astype(np.float32)
    variances, axes = (part[..., 1 - LEARNT :] for part in np.linalg.eigh(sample.T @ sample))
    # The floor matters only to a tiny catalog, which has fewer directions than dimensions.
    axes = axes * np.maximum(variances / variances[-1], 1e-3) ** _WHITENING
    # A random rotation spreads the variance evenly, which product quantisation needs.
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(LEARNT - 1, LEARNT - 1)))[0]
    return np.pad(axes @ rotation, ((0, 0), (0, 1))).astype(np.float32)


def by_counterpart(
    examples: Sequence[Example],
    english: Sequence[Example],
    targets: Floats,
    embed: Callable[[Sequence[Example]], Floats],
) -> Floats:
    """For titles with only an occupation: the targets of its English titles that they resemble.

    `targets` are those of `english`, and `embed` is a first model that has not seen `examples`.
    """
    theirs: dict[str | None, list[int]] = defaultdict(list)
    ours: dict[str | None, list[int]] = defaultdict(list)
    for groups, source in ((theirs, english), (ours, examples)):
        for index, example in enumerate(source):
            groups[example.occupation].append(index)
    known, new = embed(english), embed(examples)
    found = np.zeros((len(examples), targets.shape[1]), np.float32)
    for occupation, indices in ours.items():
        rows = theirs[occupation]
        shares = softmax(new[indices] @ known[rows].T / _MODEL_TEMPERATURE)
        found[indices] = _TRUST * shares @ targets[rows] + (1 - _TRUST) * targets[rows].mean(axis=0)
    return unit(found)


def by_first_model(
    examples: Sequence[Example], guesses: Floats, anchors: Floats, crosswalk: Crosswalk
) -> Floats:
    """For titles with only a coarse code: a first model's guess, pulled towards the code's."""
    groups = np.unique([example.group or "" for example in examples], return_inverse=True)[1]
    means = np.zeros((groups.max() + 1, guesses.shape[1]), np.float32)
    np.add.at(means, groups, guesses)
    guesses = unit(guesses + 0.7 * unit(means)[groups])
    guesses[:, -1] = 0
    for first in range(0, len(examples), _CHUNK):
        chunk = guesses[first : first + _CHUNK]
        similarity = chunk @ anchors.T
        for row, example in enumerate(examples[first : first + _CHUNK]):
            similarity[row] += crosswalk.bonus(example.group)
        chunk += softmax(similarity / _MODEL_TEMPERATURE) @ anchors
    return unit(guesses)
