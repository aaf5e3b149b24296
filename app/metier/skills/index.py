"""Skills with their vectors and names, and a catalog's links from occupations to them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from metier.catalog.types import Skill, pick_language
from metier.encoders.models import TitleModel
from metier.encoders.protocol import Encoder
from metier.results import Relation
from metier.runtime.machine import Device
from metier.runtime.vectors import Floats, on_grid
from metier.search.vector_index import VectorIndex
from metier.skills.mentions import Finder
from metier.titles.coding import Coder

# Gives the vectors of prepared texts; the first argument names their part of the cache.
Encode = Callable[[str, Encoder, Sequence[str]], Floats]

_OPTIONAL = 0.55
# Where a catalog lists the most telling skills first, the last counts this much less.
_FADE = 0.3
_EXACT_UP_TO = 50_000


class SkillIndex:
    def __init__(
        self, skills: Sequence[Skill], model: TitleModel, encode: Encode, device: Device
    ) -> None:
        self.skills = sorted(skills, key=lambda skill: skill.id)
        self.places = {skill.id: place for place, skill in enumerate(self.skills)}
        sums = np.zeros((len(skills), model.base.dimensions), np.float32)
        for part, encoder, names in (
            ("labels", model.base, slice(1)),
            ("aliases", model.quick, slice(1, None)),
        ):
            each = [
                [name for group in s.names.values() for name in group[names]] for s in self.skills
            ]
            texts = [encoder.prepare(name) for group in each for name in group]
            if texts:
                owners = np.repeat(np.arange(len(each)), [len(group) for group in each])
                members = (np.ones(len(texts), np.float32), (owners, np.arange(len(texts))))
                found = encode(f"skill-{part}-{model.mode}", encoder, texts).astype(np.float32)
                sums += sparse.csr_array(members, (len(each), len(texts))) @ found
        self.vectors = on_grid(sums)
        self.nearest = VectorIndex(self.vectors, _EXACT_UP_TO, device)
        self.finder = Finder(self.skills)
        self.bytes = 2 * self.vectors.nbytes + 1000 * sum(
            len(g) for s in skills for g in s.names.values()
        )

    @cached_property
    def by_uri(self) -> dict[str, int]:
        return {s.esco_uri: place for place, s in enumerate(self.skills) if s.esco_uri}

    def shown(self, place: int, language: str) -> dict[str, Any]:
        """The fields of `results.SkillName`."""
        skill = self.skills[place]
        language = pick_language(skill.names, language)
        named = {"id": skill.id, "label": skill.names[language][0], "language": language}
        return {**named, "type": skill.type, "esco_uri": skill.esco_uri}


class SkillGraph:
    """Which occupations need which skills."""

    def __init__(self, index: SkillIndex, coder: Coder, ranked: bool) -> None:
        """`ranked` says that each occupation lists its most telling skills first."""
        self.index = index
        self.coder = coder
        self.relations: list[dict[int, Relation]] = []
        weights, columns, starts = [], [], [0]
        for occupation in coder.occupations:
            listed: dict[int, Relation] = {
                index.places[s]: "essential" for s in occupation.essential
            }
            listed |= {index.places[s]: "optional" for s in occupation.optional}
            self.relations.append(listed)
            for rank, (place, relation) in enumerate(listed.items()):
                fade = _FADE * rank / len(listed) if ranked else 0
                weights.append((1 if relation == "essential" else _OPTIONAL) * (1 - fade))
                columns.append(place)
            starts.append(len(columns))
        shape = (len(coder.occupations), len(index.skills))
        self.links = sparse.csr_array((np.array(weights, np.float32), columns, starts), shape)
