"""Fits the link from a phrase to a skill, on the taggers and the title model as they are served.

Three things are fitted, each on data that the one before has not seen. The wordings come from the
labelled phrases. The link's decision sees each ad with wordings from other ads only. The decision
whether the text asks for the skill sees the ads that were held out of the taggers' training.
"""

import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from metier.ads import candidates, decision, linking, reading
from metier.ads.candidates import Candidate
from metier.ads.decision import Decision
from metier.ads.linking import Choices, Linker, Targets
from metier.ads.reader import choices_of, title_weights
from metier.ads.reading import Reading
from metier.ads.spelling_index import SpellingIndex
from metier.ads.tagger import Tagger
from metier.catalog import builtin
from metier.engine.resources import Resources
from metier.runtime.progress import track
from metier.runtime.vectors import Floats
from metier.search.skill_index import SkillIndex
from metier.text.excerpt import Excerpt
from metier.text.markup import Page
from metier.training.reader.fitting import Wording, fit_decision, fit_wordings
from metier.training.reader.labels import Document

_FOLDS = 4
# A stand-in for a user's catalog has this share of the built-in skills, under one name each.
_USERS_SHARE = 0.35
# Hidden units and weight penalty of each decision, chosen by their loss on held-out ads.
_LINK, _ASKS = (32, 2e-5), (8, 1e-3)


@dataclass(frozen=True)
class _Linked:
    """An ad's candidates with their choices, and which of those the labels allow."""

    document: Document
    found: list[Candidate]
    choices: Choices
    labelled: NDArray[np.bool_]
    """Shaped (candidates,): it overlaps a labelled phrase."""
    right: NDArray[np.bool_]
    """Shaped (candidates, choices)."""


@dataclass(frozen=True)
class Texts:
    """What the link is fitted on."""

    seen: Sequence[Document]
    """The ads that the taggers were trained on."""
    held: Sequence[Document]
    composed: Sequence[Document]
    """Short texts, which have many more names that are no skill than whole ads have."""
    wordings: Sequence[Wording]


def _with_named_skills(index: SkillIndex, composed: Sequence[Document]) -> Iterator[Document]:
    """Those texts whose phrases are all names, labelled with the skills of those names."""
    for document in composed:
        pieces = [
            replace(one, skills=tuple(index.skills[n].id for n in index.by_name.named(one.text)))
            if one.kind and not one.skills
            else one
            for one in document.pieces
        ]
        if all(piece.skills for piece in pieces if piece.kind):
            yield replace(document, pieces=pieces)


def _read(tagger: Tagger, documents: Sequence[Document]) -> list[Reading]:
    pages = (Page(Excerpt.of(document.text)) for document in track(documents, "Reading"))
    return [reading.read(page, tagger.tag(page.text)) for page in pages]


def _allowed(document: Document, found: Sequence[Candidate]) -> list[set[str] | None]:
    """The skills of the labelled phrases that each candidate overlaps; None if there is none."""
    phrases = [(start, end, piece.skills) for start, end, piece in document.spans() if piece.kind]
    overlaps = ([ids for a, b, ids in phrases if a < one.end and one.start < b] for one in found)
    return [{skill for ids in groups for skill in ids} if groups else None for groups in overlaps]


def _fold(group: str) -> int:
    return zlib.crc32(group.encode()) % _FOLDS


class _Fitter:
    """Holds the title model, the built-in catalog, and the vectors of the phrases seen so far."""

    def __init__(self, resources: Resources, seed: int) -> None:
        self._model, self._seed = resources.link_model, seed
        self._catalog = resources.registry.get(builtin.NAME)
        self.graph = self._catalog.graph(self._model)
        self._vectors: dict[tuple[str, str], Floats] = {}

    def encode(self, texts: Sequence[str], language: str) -> Floats:
        new = [text for text in dict.fromkeys(texts) if (text, language) not in self._vectors]
        for text, row in zip(
            new, linking.encode(self._model, new, language) if new else (), strict=True
        ):
            self._vectors[text, language] = row
        return np.stack([self._vectors[text, language] for text in texts])

    def linker(self, phrases: Sequence[Wording], names: SpellingIndex) -> Linker:
        for language in {phrase.language for phrase in phrases}:
            self.encode([p.text for p in phrases if p.language == language], language)
        wordings = fit_wordings(
            phrases, self.graph.skills, lambda *key: self._vectors[key], self._seed
        )
        return Linker(wordings, self.graph, names)

    def users_catalog(self, linker: Linker, fold: int) -> tuple[SkillIndex, Targets]:
        """Some built-in skills with few names. Most of them are not known to be built-in ones."""
        rng, known = random.Random(self._seed + fold), self.graph.skills
        skills = []
        for skill in rng.sample(known.skills, round(_USERS_SHARE * len(known.skills))):
            language = rng.choice(["en", "en", *skill.names])
            skills.append(
                replace(skill, names={language: skill.names[language][: rng.choice([1, 9])]})
            )
        index = self._catalog.pool_of(skills, self._model).index
        same = np.array([known.rows[one.id] if rng.random() < 0.3 else -1 for one in index.skills])
        return index, linker.targets(index, linking.name_index(index), same)

    def link(
        self, linker: Linker, index: SkillIndex, targets: Targets, document: Document, read: Reading
    ) -> Iterator[_Linked]:
        """Nothing for an ad without a candidate."""
        mentions = index.by_name.find(document.text, document.language)
        if found := candidates.collect(read, mentions, with_phrases=True):
            choices = choices_of(
                linker, targets, found, lambda texts: self.encode(texts, document.language)
            )
            allowed = _allowed(document, found)
            right = [
                [index.skills[row].id in (ids or ()) for row in rows]
                for ids, rows in zip(allowed, choices.rows.tolist(), strict=True)
            ]
            labelled = np.array([ids is not None for ids in allowed])
            yield _Linked(document, found, choices, labelled, np.array(right))


def _scores(name: str, logits: Floats, right: NDArray[np.bool_]) -> dict[str, float]:
    """Precision at a probability of one half, and the share of the right links that are kept."""
    kept = int((right & (logits >= 0)).sum())
    return {
        f"{name} precision": kept / max(1, int((logits >= 0).sum())),
        f"{name} right links kept": kept / max(1, int(right.sum())),
    }


def _fit_asks(
    link: Decision, ads: Sequence[_Linked], seed: int
) -> tuple[Decision, dict[str, float]]:
    parts, rights = [], []
    for ad in ads:
        logits = decision.link_logits(link, ad.found, ad.choices)
        parts.append(decision.asking_evidence(ad.found, logits.max(axis=1)))
        rights.append(ad.right[np.arange(len(logits)), logits.argmax(axis=1)])
    evidence, right = np.concatenate(parts), np.concatenate(rights)
    asks = fit_decision(evidence, right.tolist(), *_ASKS, seed)
    # The composed texts have no group. The taggers know their patterns, so they are not scored.
    held = np.concatenate([np.full(len(ad.found), bool(ad.document.group)) for ad in ads])
    first = right[held & np.concatenate([ad.labelled for ad in ads])].mean()
    scores = _scores("accurate", asks.logits(evidence[held]), right[held])
    return asks, {"right skill first": float(first), **scores}


def _fit_names(
    index: SkillIndex, documents: Sequence[Document], readings: Sequence[Reading], seed: int
) -> tuple[Decision, dict[str, float]]:
    found: list[Candidate] = []
    right, held = [], []
    for document, read in zip(documents, readings, strict=True):
        mentions = index.by_name.find(document.text, document.language)
        named = candidates.collect(read, mentions, with_phrases=False)
        allowed = zip(named, _allowed(document, named), strict=True)
        right += [index.skills[one.named[0]].id in (ids or ()) for one, ids in allowed]
        held += [bool(document.group)] * len(named)
        found += named
    evidence = decision.asking_evidence(found, np.zeros(len(found), np.float32))
    asks = fit_decision(evidence, right, *_ASKS, seed)
    return asks, _scores("fast", asks.logits(evidence[held]), np.array(right)[held])


def fit(resources: Resources, folder: Path, texts: Texts, seed: int) -> dict[str, float]:
    """Writes the link beside the taggers in `folder`."""
    fitter, everything = _Fitter(resources, seed), [*texts.seen, *texts.held]
    index = fitter.graph.skills
    phrases = [phrase for phrase in texts.wordings if set(phrase.skills) <= index.rows.keys()]
    for document in everything:
        for piece in document.pieces:
            if skills := tuple(skill for skill in piece.skills if skill in index.rows):
                phrases.append(Wording(piece.text, document.language, skills, document.group))
    tagger = Tagger(folder, "accurate", resources.hardware)
    readings = _read(tagger, everything)
    by_fold = defaultdict(list)
    for document, read in zip(everything, readings, strict=True):
        by_fold[_fold(document.group)].append((document, read))

    names = linking.name_index(index)
    own: list[_Linked] = []
    users: list[_Linked] = []
    for fold, pairs in track(sorted(by_fold.items()), "Linking"):
        linker = fitter.linker([p for p in phrases if not p.group or _fold(p.group) != fold], names)
        users_catalog = fitter.users_catalog(linker, fold)
        for document, read in pairs:
            own += fitter.link(linker, index, linker.builtin, document, read)
            users += fitter.link(linker, *users_catalog, document, read)
    evidence = np.concatenate([ad.choices.evidence[ad.labelled] for ad in own + users])
    right = np.concatenate([ad.right[ad.labelled] for ad in own + users])
    link = fit_decision(np.concatenate(evidence), right.ravel().tolist(), *_LINK, seed)

    linker, unseen = fitter.linker(phrases, names), {document.group for document in texts.held}
    short = list(_with_named_skills(index, texts.composed))
    ads = [ad for ad in own if ad.document.group in unseen]
    for document, read in zip(short, _read(tagger, short), strict=True):
        ads += fitter.link(linker, index, linker.builtin, document, read)
    asks, scores = _fit_asks(link, ads, seed)
    named = [*texts.held, *short]
    fast_readings = _read(Tagger(folder, "fast", resources.hardware), named)
    fast, fast_scores = _fit_names(index, named, fast_readings, seed)
    tensors = {
        "title_weights": np.frombuffer(title_weights(resources.settings).encode(), np.uint8),
        **linker.wordings.tensors(),
        **link.tensors("link"),
        **asks.tensors("accurate"),
        **fast.tensors("fast"),
    }
    save_file(tensors, folder / decision.FILE)
    return scores | fast_scores
