"""Decides where in the shared space each training text belongs.

A title's target joins what the teacher makes of its own words with the profiles of the occupations
that it probably names. A title in another language takes the target of its English counterpart.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import torch
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from metier.encoders.hybrid import LEARNT
from metier.runtime.progress import track
from metier.runtime.vectors import Floats, softmax, unit
from metier.training import hardware
from metier.training.titles.profiles import Parts
from metier.training.titles.sources import Example
from metier.training.titles.teacher import Teacher

# The parts of a profile, chosen on the English validation titles.
_WEIGHTS = {"labels": 0.5, "about": 0.4, "skills": 0.6, "isco": 0.15}
# ESCO's skill topics, and the built-in catalog's.
_TOPIC_WEIGHTS = (0.5, 1.0)
_OWN_WORDS = 0.8
# A skill is mostly what its name says.
_OWN_WORDS_OF_SKILL = 1.1
_PROFILE_DIMENSIONS = 640

_TEMPERATURE = 0.045
# The built-in catalog describes today's jobs, so it explains a title that both could.
_BUILTIN_BONUS = 0.08
_GROUP_BONUS = 0.08
# The share of a title's posterior that goes to the occupation that its source names.
_TRUST = 0.6
_CHUNK = 4096


class Space:
    def __init__(self, parts: Parts, teacher: Teacher, named: Sequence[Example]) -> None:
        """`named` are English titles with an occupation."""
        self._parts = parts
        self._teacher = teacher
        self.places = {occupation.id: place for place, occupation in enumerate(parts.occupations)}
        weighted = [weight * getattr(parts, name) for name, weight in _WEIGHTS.items()]
        weighted += [w * topics for w, topics in zip(_TOPIC_WEIGHTS, parts.topics, strict=True)]
        size = min(_PROFILE_DIMENSIONS, len(self.places))
        left, strengths, _ = randomized_svd(np.hstack(weighted), size, n_iter=2, random_state=0)
        self._profiles: Floats = left * strengths
        self._bonus = np.zeros(len(self.places), np.float32)
        self._bonus[parts.links[0].shape[0] :] = _BUILTIN_BONUS
        self._named = self._words([example.text for example in named])
        self._owners = np.array([self.places[example.occupation or ""] for example in named])

    def _words(self, texts: Sequence[str]) -> Floats:
        return unit(self._teacher.encode(texts) - self._parts.centre)

    def _nearness(self, words: Floats, is_named: list[bool]) -> Floats:
        """To each occupation: to its nearest title, and to its titles as a whole."""
        with torch.autocast("cpu", torch.bfloat16, enabled=hardware.has_bfloat16()):
            cosines = torch.from_numpy(words) @ torch.from_numpy(self._named).T
        # A title that is among the named ones would find only itself.
        cosines.masked_fill_((cosines > 0.99) & torch.tensor(is_named)[:, None], 0)
        owners = torch.from_numpy(self._owners).expand(len(words), -1)
        best = cosines.new_zeros(len(words), len(self.places)).scatter_reduce_(
            1, owners, cosines, "amax"
        )
        nearness: Floats = 0.6 * best.float().numpy() + 0.4 * words @ self._parts.labels.T
        return nearness + self._bonus

    def of_english(self, examples: Sequence[Example], members: Mapping[str, list[int]]) -> Floats:
        """Full-size vectors of titles that have an English wording."""
        keys: dict[tuple[str, str | None, str | None], int] = {}
        rows = [
            keys.setdefault((e.english or "", e.occupation, e.group), len(keys)) for e in examples
        ]
        distinct, vectors = list(keys), []
        for first in track(range(0, len(distinct), _CHUNK), "Targets"):
            chunk = distinct[first : first + _CHUNK]
            words = self._words([text for text, _, _ in chunk])
            nearness = self._nearness(words, [bool(key[1]) for key in chunk])
            for row, (_, _, group) in enumerate(chunk):
                nearness[row, members.get(group or "", [])] += _GROUP_BONUS
            posterior = softmax(nearness / _TEMPERATURE)
            for row, (_, occupation, _) in enumerate(chunk):
                if occupation:
                    posterior[row] *= 1 - _TRUST
                    posterior[row, self.places[occupation]] += _TRUST
            vectors.append(unit(np.hstack([_OWN_WORDS * words, posterior @ self._profiles])))
        return np.concatenate(vectors)[rows]

    def of_skills(self, names: Sequence[str], users: sparse.csr_array) -> Floats:
        """Full-size vectors of skills. `users` is skills by the occupations that need them."""
        words = self._teacher.encode(names)
        words = unit(words - (words.mean(axis=0) + self._parts.centre) / 2)
        nearness = words @ (self._parts.skills + self._parts.labels).T / 2 + self._bonus
        sounding = softmax(np.asarray(nearness / _TEMPERATURE, np.float32))
        shares = users / np.maximum(users.sum(axis=1), 1e-9)[:, None]
        profiles = _TRUST * (shares @ self._profiles) + (1 - _TRUST) * sounding @ self._profiles
        return unit(np.hstack([_OWN_WORDS_OF_SKILL * words, profiles]))


def projection(sample: Floats) -> Floats:
    """From full-size vectors to the learnt dimensions. The last, for "no job", stays free."""
    sample = sample.astype(np.float32)
    axes = np.linalg.eigh(sample.T @ sample)[1][:, ::-1][:, : LEARNT - 1]
    # A random rotation spreads the variance evenly, which product quantisation needs.
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(LEARNT - 1, LEARNT - 1)))[0]
    return np.pad(axes @ rotation, ((0, 0), (0, 1))).astype(np.float32)


def by_counterpart(
    examples: Sequence[Example],
    english: Sequence[Example],
    targets: Floats,
    embed: Callable[[Sequence[str]], Floats],
) -> Floats:
    """For titles with only an occupation: the targets of its English titles that they resemble.

    `targets` are those of `english`, and `embed` is a first model that has not seen `examples`.
    """
    theirs: dict[str | None, list[int]] = defaultdict(list)
    ours: dict[str | None, list[int]] = defaultdict(list)
    for groups, source in ((theirs, english), (ours, examples)):
        for place, example in enumerate(source):
            groups[example.occupation].append(place)
    known, new = (
        unit(embed([example.text for example in source])) for source in (english, examples)
    )
    found = np.zeros((len(examples), targets.shape[1]), np.float32)
    for occupation, places in ours.items():
        rows = theirs[occupation]
        shares = softmax(new[places] @ known[rows].T / _TEMPERATURE)
        found[places] = _TRUST * shares @ targets[rows] + (1 - _TRUST) * targets[rows].mean(axis=0)
    return unit(found)


def by_first_model(
    examples: Sequence[Example], guesses: Floats, anchors: Floats, members: Mapping[str, list[int]]
) -> Floats:
    """For titles with only a coarse code: a first model's guess, pulled towards the code's."""
    groups = np.unique([example.group or "" for example in examples], return_inverse=True)[1]
    means = np.zeros((groups.max() + 1, guesses.shape[1]), np.float32)
    np.add.at(means, groups, guesses)
    guesses = unit(guesses + 0.7 * unit(means)[groups])
    guesses[:, -1] = 0
    for first in range(0, len(examples), _CHUNK):
        chunk = guesses[first : first + _CHUNK]
        nearness = chunk @ anchors.T
        for row, example in enumerate(examples[first : first + _CHUNK]):
            nearness[row, members.get(example.group or "", [])] += _GROUP_BONUS
        chunk += softmax(nearness / (_TEMPERATURE / 1.5)) @ anchors
    return unit(guesses)
