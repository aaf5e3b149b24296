"""Skills with their vectors and names, and a catalog's links from occupations to them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from metier.catalog.types import Skill, pick_language
from metier.encoders.profiles import TitleModel
from metier.results import Relation
from metier.runtime.machine import Hardware
from metier.runtime.vectors import Floats, quantized_unit
from metier.search import vector_cache
from metier.search.occupation_index import OccupationIndex
from metier.search.skill_names import NameMatcher
from metier.search.vector_index import VectorIndex

# An essential skill weighs 1. These two were chosen on TalentCLEF's skill queries.
_OPTIONAL_WEIGHT = 0.55
# Where a catalog lists the most telling skills first, the last weighs this share less.
_LAST_SKILL_LOSS = 0.3
# ESCO has 14,000 skills, which an exact search handles in a few milliseconds.
_EXACT_UP_TO = 50_000
# A name's text and its part of the name matcher, as measured on ESCO; then each of its characters.
_NAME_BYTES, _CHARACTER_BYTES = 500, 50


class SkillIndex:
    """Finds skills by vector and by name. A skill's row is its position in the order of ids."""

    def __init__(
        self,
        skills: Sequence[Skill],
        model: TitleModel,
        hardware: Hardware,
        everyday_words: frozenset[str],
        cache: Path | None = None,
    ) -> None:
        """A skill's vector is the mean of its names. They are kept in `cache`, if that is given."""
        self.skills = sorted(skills, key=lambda skill: skill.id)
        self.rows = {skill.id: row for row, skill in enumerate(self.skills)}
        sums = np.zeros((len(skills), model.base.dimensions), np.float32)
        for part, encoder, chosen in (
            ("labels", model.base, slice(1)),
            ("aliases", model.alias_encoder, slice(1, None)),
        ):
            named = [
                (row, encoder.prepare(model.normalize(name), language))
                for row, skill in enumerate(self.skills)
                for language, names in skill.names.items()
                for name in names[chosen]
            ]
            if named:
                rows, texts = zip(*named, strict=True)
                vectors = vector_cache.cached(
                    cache, f"skill-{part}-{model.mode}", encoder, texts, model.threads
                )
                entries = (np.ones(len(texts), np.float32), (rows, np.arange(len(texts))))
                membership = sparse.csr_array(entries, (len(skills), len(texts)))
                sums += membership @ vectors.astype(np.float32)
        # Shaped (skills, dimensions).
        self.vectors = quantized_unit(sums)
        self.by_vector = VectorIndex(self.vectors, _EXACT_UP_TO, hardware)
        self.by_name = NameMatcher(self.skills, everyday_words)
        self.bytes = 2 * self.vectors.nbytes + sum(
            _NAME_BYTES + _CHARACTER_BYTES * len(name)
            for skill in skills
            for names in skill.names.values()
            for name in names
        )

    @cached_property
    def by_uri(self) -> dict[str, list[int]]:
        """Rows by ESCO URI. Several built-in skills may link to one of ESCO's."""
        rows: dict[str, list[int]] = {}
        for row, skill in enumerate(self.skills):
            if skill.esco_uri:
                rows.setdefault(skill.esco_uri, []).append(row)
        return rows

    def reply_fields(self, row: int, language: str) -> dict[str, Any]:
        """The fields of `results.SkillName` for a skill, in this language if it has that."""
        skill = self.skills[row]
        language = pick_language(skill.names, language)
        named = {"id": skill.id, "label": skill.names[language][0], "language": language}
        return {**named, "type": skill.type, "esco_uri": skill.esco_uri}


class SkillGraph:
    """Which occupations of a catalog need which of its skills."""

    def __init__(self, skills: SkillIndex, occupations: OccupationIndex, ranked: bool) -> None:
        """`ranked` says that each occupation lists its most telling skills first."""
        self.skills = skills
        self.occupations = occupations
        # For each occupation: the rows of its skills, and how it needs each.
        self.relations: list[dict[int, Relation]] = []
        weights, columns, starts = [], [], [0]
        for occupation in occupations.occupations:
            listed: dict[int, Relation] = {
                skills.rows[skill]: "essential" for skill in occupation.essential
            }
            listed |= {skills.rows[skill]: "optional" for skill in occupation.optional}
            self.relations.append(listed)
            for rank, (row, relation) in enumerate(listed.items()):
                loss = _LAST_SKILL_LOSS * rank / len(listed) if ranked else 0
                weights.append((1 if relation == "essential" else _OPTIONAL_WEIGHT) * (1 - loss))
                columns.append(row)
            starts.append(len(columns))
        shape = (len(self.relations), len(skills.skills))
        # Shaped (occupations, skills): how much each needs each, from 0 to 1.
        self.links = sparse.csr_array((np.array(weights, np.float32), columns, starts), shape)
        # Shaped (occupations, dimensions): the weighted sum of each one's skills.
        self.typical_skills: Floats = self.links @ skills.vectors
        self.bytes = 100 * len(columns) + self.typical_skills.nbytes
