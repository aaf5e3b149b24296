"""Finds the skills that a phrase may mean, with the evidence for each, in any catalog."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from metier.ads.spelling_index import SpellingIndex, hashed
from metier.ads.wordings import Wordings
from metier.encoders.profiles import TitleModel
from metier.runtime.cancellation import checkpoint
from metier.runtime.vectors import Floats, Indices, softmax, unit
from metier.search.skill_index import SkillGraph, SkillIndex
from metier.search.skill_names import spellings

# The skills that are weighed for each phrase.
CHOICES = 8
# Training fits `Wordings` with this temperature.
TEMPERATURE = 0.06
# In the first choice of skills, this much of the spelling's cosine is added to the vectors'.
_SPELLING_SHARE = 0.4
# An ad's occupation is taken as a blend of this many, since its skills rarely settle on one.
_OCCUPATIONS = 5
PHRASES_AT_ONCE = 64


def encode(model: TitleModel, texts: Sequence[str], language: str) -> Floats:
    """The title model's vectors of phrases, shaped (texts, dimensions)."""
    prepared = [model.base.prepare(model.normalize(text), language) for text in texts]
    # The speller knows the words of titles. In prose it would make "Reise" of "Reife".
    return model.base.encode(prepared, as_query=True, mends=False)


def name_index(index: SkillIndex) -> SpellingIndex:
    """All names of a catalog's skills, by spelling."""
    named = dict.fromkeys(
        (row, min(spellings(name), key=len))
        for row, skill in enumerate(index.skills)
        for names in skill.names.values()
        for name in names
    )
    owners = np.array([row for row, _ in named], np.intp)
    return SpellingIndex(hashed([name for _, name in named]), owners, len(index.skills))


class Targets:
    """A catalog's skills as phrases are linked to them.

    A skill that is also a built-in one takes over that one's wordings and occupations.
    """

    def __init__(
        self,
        index: SkillIndex,
        names: SpellingIndex,
        same: Indices,
        builtin: SkillIndex,
        wordings: Wordings,
    ) -> None:
        """`same` has each skill's row in `builtin`, or -1."""
        self.names, self.same = names, same
        known = {skill: row for row, skill in enumerate(wordings.skills)}
        unknown = len(known) + 1
        of_builtin = np.array(
            [*(known.get(skill.id, unknown) for skill in builtin.skills), unknown]
        )
        # Shaped (skills,): each one's column in the index of the wordings.
        self.columns: Indices = of_builtin[same]
        # Each is shaped (skills, dimensions): the names' vectors, then shifted, then offset too.
        self.plain = index.vectors
        self.shifted = wordings.adapt(index.vectors)
        offsets = np.pad(wordings.offsets, ((0, 2), (0, 0)))[self.columns]
        self.vectors = unit(self.shifted + offsets)
        phrases = np.bincount(wordings.owners, minlength=unknown + 1)[self.columns]
        self.demand: Floats = np.log1p(np.pad(wordings.counts, (0, 2))[self.columns])
        self.is_builtin = np.array(
            [
                row >= 0 and skill.esco_uri in (None, builtin.skills[row].esco_uri)
                for skill, row in zip(index.skills, same.tolist(), strict=True)
            ],
            np.float32,
        )
        tools = [skill.type == "tool" for skill in index.skills]
        # Shaped (skills, 4): what is known of each whatever the phrase.
        self.traits = np.column_stack([np.log1p(phrases), self.demand, tools, same >= 0])
        self.bytes = 2 * self.vectors.nbytes + self.traits.nbytes + names.bytes


@dataclass(frozen=True)
class Choices:
    """For each phrase, the likeliest skills of a catalog."""

    rows: Indices
    """Shaped (phrases, choices)."""
    evidence: Floats
    """Shaped (phrases, choices, features)."""


class Linker:
    """Gathers the evidence that a phrase means a skill. A trained network then weighs it."""

    def __init__(self, wordings: Wordings, builtin: SkillGraph, names: SpellingIndex) -> None:
        """`names` is the `name_index` of the built-in skills."""
        self.wordings = wordings
        self._by_spelling = wordings.index()
        self._graph = builtin
        everyone = np.arange(len(builtin.skills.skills))
        self.builtin = Targets(builtin.skills, names, everyone, builtin.skills, wordings)
        # A skill that few occupations need says more about the occupation.
        rarity = 1 / np.sqrt(1 + builtin.links.sum(axis=0))
        self._telling = sparse.csr_array(builtin.links * rarity[None, :])

    def targets(self, index: SkillIndex, names: SpellingIndex, same: Indices) -> Targets:
        """Another catalog's skills. `same` has each one's row among the built-in ones, or -1."""
        return Targets(index, names, same, self._graph.skills, self.wordings)

    def _occupation(self, adapted: Floats) -> tuple[Floats, Floats]:
        """Each phrase's best cosine with a built-in skill, and how the ad's occupation needs each.

        The occupation follows from the phrases, so that it is the same with and without a title.
        """
        best, asked = [], np.zeros(len(self.builtin.vectors), np.float32)
        for first in range(0, len(adapted), PHRASES_AT_ONCE):
            cosines = adapted[first : first + PHRASES_AT_ONCE] @ self.builtin.vectors.T
            best.append(cosines.max(axis=1))
            np.maximum.at(asked, cosines.argmax(axis=1), best[-1] ** 2)
        fits = self._telling @ asked
        likely = np.argsort(-fits, kind="stable")[:_OCCUPATIONS]
        shares = fits[likely] ** 2 / (np.square(fits[likely]).sum() + 1e-6)
        return np.concatenate(best), np.append(shares @ self._graph.links[likely], 0)

    def choices(
        self,
        targets: Targets,
        texts: Sequence[str],
        vectors: Floats,
        named: Sequence[Sequence[int]],
    ) -> Choices:
        """For the distinct phrases of one ad, with their title vectors and the skills they name."""
        adapted, features = self.wordings.adapt(vectors), hashed(texts)
        builtin_best, need = self._occupation(adapted)
        # Each phrase's context is the sum of the others. One phrase alone has none.
        others = unit(vectors.sum(axis=0) - vectors)
        count = min(CHOICES, len(targets.vectors))
        all_rows, all_evidence = [], []
        for first in range(0, len(texts), PHRASES_AT_ONCE):
            checkpoint()
            part = slice(first, first + PHRASES_AT_ONCE)
            cosines = adapted[part] @ targets.vectors.T
            by_name = targets.names.compare(features[part])
            by_wording = self._by_spelling.compare(features[part])
            spelt = np.maximum(by_name.cosine, by_wording.cosine[:, targets.columns])
            ranks: Floats = cosines + _SPELLING_SHARE * spelt
            exact = np.zeros(ranks.shape, np.float32)
            for phrase, skills in enumerate(named[part]):
                exact[phrase, list(skills)] = 1 / np.arange(1, len(skills) + 1)
            rows = np.argpartition(-(ranks + exact), count - 1)[:, :count]
            at = (np.arange(len(rows))[:, None], rows)
            of_wording = (at[0], targets.columns[rows])
            plain = targets.plain[rows]
            compared = np.stack(
                [
                    *(cosines[at], ranks[at], np.einsum("pd,pcd->pc", vectors[part], plain)),
                    *(exact[at], by_name.cosine[at], by_name.contained[at]),
                    *(by_wording.cosine[of_wording], by_wording.contained[of_wording]),
                    np.log1p(by_wording.votes[of_wording]),
                    *(np.einsum("pd,pcd->pc", others[part], plain), need[targets.same[rows]]),
                ],
                axis=-1,
            )
            # The built-in skills compete too, or the nearest of ten skills would always lead.
            rival = np.maximum(builtin_best[part], cosines.max(axis=1))[:, None]
            of_phrase = [
                rival[:, 0],
                by_wording.cosine[:, :-2].max(axis=1, initial=0),
                by_wording.cosine[:, -2],  # the look-alikes
                np.log1p(np.diff(features[part].indptr)),
                np.full(len(rows), np.log(min(len(texts), 30))),
            ]
            evidence = [
                compared,
                compared - compared.max(axis=1, keepdims=True),
                np.stack([cosines[at] - rival, softmax(ranks[at] / TEMPERATURE)], axis=-1),
                targets.traits[rows],
                np.repeat(np.stack(of_phrase, axis=-1)[:, None], count, axis=1),
            ]
            all_rows.append(rows)
            all_evidence.append(np.concatenate(evidence, axis=-1, dtype=np.float32))
        return Choices(rows=np.concatenate(all_rows), evidence=np.concatenate(all_evidence))
