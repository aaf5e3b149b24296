"""The ad reader: from an ad's text to its sections, its title and its skills."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file
from scipy.special import expit

from metier.ads import candidates, decision, linking, reading, requirements, tagger
from metier.ads.candidates import Candidate
from metier.ads.decision import Decision
from metier.ads.linking import Choices, Linker, Targets
from metier.ads.reading import Reading
from metier.ads.tagger import Tagger
from metier.ads.wordings import Wordings
from metier.encoders import deltas, table
from metier.encoders.profiles import TitleModel
from metier.errors import MetierError
from metier.results import ModelInfo
from metier.runtime.fingerprint import fingerprint
from metier.runtime.machine import Hardware
from metier.runtime.settings import WEIGHTS, Settings
from metier.runtime.vectors import Floats, Indices
from metier.schemas.base import Mode
from metier.search.skill_index import SkillIndex
from metier.search.skill_names import name_key
from metier.search.skill_pool import SkillPool
from metier.text.markup import Page

_SHAPING_CODE = ("ads", "text", "encoders")
# From this cosine on, a user's skill takes over the wordings of the nearest built-in one.
_SAME_SKILL = 0.85
# The log-odds of a link that is ruled out.
_NO_LINK = -10


@dataclass(frozen=True, slots=True)
class Link:
    """A stretch of the text, and the skills that it may mean, the likeliest first."""

    candidate: Candidate
    rows: Indices
    fits: Floats
    """For each skill: the probability that the phrase means it, if it is a skill at all."""
    asked: float
    """The probability that the text asks for the first of them here."""


def title_weights(settings: Settings) -> str:
    """A fingerprint of the title model's weights, on which the link is fitted."""
    folder = settings.title_model or WEIGHTS / "titles"
    return fingerprint(files=[folder / table.FILE, folder / deltas.FILE])


def choices_of(
    linker: Linker,
    targets: Targets,
    found: Sequence[Candidate],
    encode: Callable[[list[str]], Floats],
) -> Choices:
    """Each candidate's choices. A phrase that an ad repeats is linked once."""
    rows: dict[tuple[str, tuple[int, ...]], int] = {}
    places = [rows.setdefault((one.text, one.named), len(rows)) for one in found]
    texts = [text for text, _ in rows]
    choices = linker.choices(targets, texts, encode(texts), [named for _, named in rows])
    return Choices(rows=choices.rows[places], evidence=choices.evidence[places])


def _same_skills(pool: SkillPool) -> Indices:
    """Each skill's built-in row, or -1. One without a URI may also be that skill in other words."""
    cosines, rows = pool.builtin.graph.skills.by_vector.search(pool.index.vectors, 1)
    is_own = np.array([skill.esco_uri is None for skill in pool.index.skills])
    reworded = (pool.builtin.same < 0) & is_own & (cosines[:, 0] >= _SAME_SKILL)
    return np.where(reworded, rows[:, 0], pool.builtin.same)


def _only_share_a_word(
    index: SkillIndex, found: Sequence[Candidate], rows: Indices
) -> NDArray[np.bool_]:
    """Which choices have an everyday word as a name, where the phrase merely holds that word.

    "Swift replies" is no phrase for Swift. The word itself is a candidate of its own.
    """
    blocked = np.zeros(rows.shape, bool)
    for own, candidate, choices in zip(blocked, found, rows.tolist(), strict=True):
        words = set(name_key(candidate.text).split())
        for place, row in enumerate(choices):
            if len(words) > 1 and row not in candidate.named:
                own[place] = not words.isdisjoint(map(name_key, index.skills[row].ambiguous))
    return blocked


@contextmanager
def _loading(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        detail = (
            f"Cannot load the ad reader in {folder} ({type(error).__name__}). Set "
            "METIER_READER_MODEL to a folder from `metier train reader`, or reinstall Metier."
        )
        raise MetierError("model_unavailable", detail, status=503) from error


class AdReader:
    """Reads each text alone, so no answer depends on its batch. Its parts load on first use."""

    def __init__(self, settings: Settings, hardware: Hardware) -> None:
        self._folder = settings.reader_folder
        self._hardware, self._cache = hardware, settings.start_cache
        self._taggers: dict[Mode, Tagger] = {}
        self._linker: Linker | None = None
        self._targets: WeakKeyDictionary[SkillPool, Targets] = WeakKeyDictionary()
        self._tagger_lock, self._linker_lock = threading.Lock(), threading.RLock()
        with _loading(self._folder):
            tensors = load_file(self._folder / decision.FILE)
            self.is_fitted = tensors["title_weights"].tobytes().decode() == title_weights(settings)
            self._wordings = Wordings.from_tensors(tensors, with_vectors=self.is_fitted)
            self._link = Decision.from_tensors(tensors, "link")
            self._asks = {mode: Decision.from_tensors(tensors, mode) for mode in tagger.FILES}
            shaping = fingerprint(*_SHAPING_CODE, files=[self._folder], extra=hardware.device)
        self.model = f"metier-reader@{shaping}"

    @property
    def info(self) -> ModelInfo:
        """What `/info` shows."""
        note = "Its link fits another title model. Run `metier train reader --link-only`."
        return ModelInfo(
            model=self.model,
            device=self._hardware.device,
            precision=self.tagger("accurate").precision,
            note=None if self.is_fitted else note,
        )

    def tagger(self, mode: Mode) -> Tagger:
        """The tagger of a mode."""
        with self._tagger_lock, _loading(self._folder):
            if mode not in self._taggers:
                self._taggers[mode] = Tagger(self._folder, mode, self._hardware, self._cache)
            return self._taggers[mode]

    def read(self, page: Page, mode: Mode, *, with_requirements: bool = False) -> Reading:
        """A page's sections, title and phrases.

        With `with_requirements`, `accurate` mode reads doubtful sentences a second time, to tell
        required skills from preferred ones. A caller that needs no skills spares that time.
        """
        tag = self.tagger(mode).tag
        tags = tag(page.text)
        if with_requirements and mode == "accurate":
            tags = requirements.reread(page.text, tags, tag)
        return reading.read(page, tags)

    def prepare(self, pool: SkillPool) -> tuple[Linker, Targets]:
        """Indexes a catalog's skills for linking, once for as long as it is open."""
        if self._linker and (targets := self._targets.get(pool)):
            return self._linker, targets
        with self._linker_lock:
            builtin = pool.builtin.graph
            if self._linker is None:
                self._linker = Linker(self._wordings, builtin, linking.name_index(builtin.skills))
            if pool.index is builtin.skills:
                self._targets[pool] = self._linker.builtin
            elif pool not in self._targets:
                names = linking.name_index(pool.index)
                self._targets[pool] = self._linker.targets(pool.index, names, _same_skills(pool))
                pool.bytes += self._targets[pool].bytes
            return self._linker, self._targets[pool]

    def link_names(self, read: Reading, language: str, pool: SkillPool) -> list[Link]:
        """`fast` mode: the skills' names in a text, each with how likely the text asks for it."""
        mentions = pool.index.by_name.find(read.page.text, language)
        if not (found := candidates.collect(read, mentions, with_phrases=False)):
            return []
        evidence = decision.asking_evidence(found, np.zeros(len(found), np.float32))
        asked = expit(self._asks["fast"].logits(evidence)).astype(float).round(4).tolist()
        return [
            Link(candidate=one, rows=np.array(one.named[:1]), fits=np.ones(1, np.float32), asked=p)
            for one, p in zip(found, asked, strict=True)
        ]

    def link(self, read: Reading, language: str, pool: SkillPool, model: TitleModel) -> list[Link]:
        """Each phrase and name in a text, with the skills that it may mean."""
        mentions = pool.index.by_name.find(read.page.text, language)
        every = candidates.collect(read, mentions, with_phrases=True)
        if not (found := [one for one in every if not candidates.is_lookalike(one, language)]):
            return []
        linker, targets = self.prepare(pool)
        choices = choices_of(
            linker, targets, found, lambda texts: linking.encode(model, texts, language)
        )
        logits = decision.link_logits(self._link, found, choices)
        logits[_only_share_a_word(pool.index, found, choices.rows)] = _NO_LINK
        order = np.lexsort((choices.rows, -logits))
        rows = np.take_along_axis(choices.rows, order, 1)
        logits = np.take_along_axis(logits, order, 1)
        asked = expit(self._asks["accurate"].logits(decision.asking_evidence(found, logits[:, 0])))
        return [
            Link(candidate=one, rows=rows[n], fits=expit(logits[n]), asked=round(asked.item(n), 4))
            for n, one in enumerate(found)
        ]
