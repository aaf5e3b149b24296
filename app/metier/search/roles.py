"""What Metier knows of a user's roles beyond their titles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from metier.results import Level
from metier.runtime.vectors import Floats, Indices, softmax, unit

# A title is described by this many built-in occupations.
_OCCUPATIONS = 4
# Of the softmax over their cosines, and the share of the chosen one: as for a title's skills.
_TEMPERATURE, _CHOSEN_SHARE = 0.05, 0.45
_RANKS = {"intern": 0, "junior": 1, "mid": 2, "senior": 3, "lead": 4, "executive": 5}


@dataclass(frozen=True)
class BuiltinMix:
    """Some titles or roles, each described as a mix of built-in occupations."""

    rows: Indices
    """Shaped (titles, 5): the chosen occupation, then the nearest ones, among which it may be."""
    shares: Floats
    """Shaped (titles, 5); each row sums to 1."""
    cosines: Floats
    """Shaped (titles,): the cosine of the nearest built-in title, or 1 for an exact match."""

    @classmethod
    def of(
        cls, chosen: Indices, cosines: Floats, near: Indices, near_cosines: Floats
    ) -> "BuiltinMix":
        """From each title's chosen occupation and the occupations with the nearest centroids."""
        shares = (1 - _CHOSEN_SHARE) * softmax(near_cosines[:, :_OCCUPATIONS] / _TEMPERATURE)
        return cls(
            rows=np.column_stack([chosen, near[:, :_OCCUPATIONS]]),
            shares=np.column_stack([np.full(len(chosen), _CHOSEN_SHARE, np.float32), shares]),
            cosines=cosines,
        )

    def vectors(self, centroids: Floats) -> Floats:
        """Shaped (titles, dimensions): the mean of each one's occupations."""
        total = np.zeros((len(self.rows), centroids.shape[1]), np.float32)
        for rows, shares in zip(self.rows.T, self.shares.T, strict=True):
            total += shares[:, None] * centroids[rows]
        return unit(total)


def level_ranks(levels: Sequence[Level | None]) -> tuple[Floats, NDArray[np.bool_]]:
    """Each level as a number that rises with it, and whether it is stated. None counts as `mid`."""
    ranks = np.array([_RANKS[level or "mid"] for level in levels], np.float32)
    return ranks, np.array([level is not None for level in levels])


@dataclass(frozen=True)
class RoleProfiles:
    """A user's roles, in the order of their `OccupationIndex`. Each is read by its first title."""

    vectors: Floats
    """Shaped (roles, dimensions): the mean of its titles, the first without its decorations."""
    cores: Sequence[str]
    """As the encoders read them."""
    levels: tuple[Floats, NDArray[np.bool_]]
    """As `level_ranks` gives them."""
    grades: Indices
    """Shaped (roles,): a hash of the grade, or 0."""
    mix: BuiltinMix
    mix_vectors: Floats
    """Shaped (roles, dimensions): the vectors of `mix`."""
    groups: Indices
    """Shaped (roles,): the row in `group_vectors` of each role's family, department and so on."""
    group_vectors: Floats
    """Shaped (groups, dimensions): the text of those columns. Zeros for a role without any."""

    @property
    def bytes(self) -> int:
        """An estimate of its memory."""
        return 2 * self.vectors.nbytes + self.group_vectors.nbytes + 250 * len(self.cores)


def grade_hashes(grades: Sequence[str | None]) -> Indices:
    """Equal for equal grades, and 0 for none."""
    return np.array([hash(grade.casefold()) if grade else 0 for grade in grades])
