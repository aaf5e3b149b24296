"""`metier train reader`: the two taggers, then the link from a phrase to a skill."""

import csv
import shutil
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch

from metier.ads import reading, tagger
from metier.ads.tagger import Tagger
from metier.catalog import builtin
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.runtime import hub, machine
from metier.runtime.files import atomic_folder
from metier.runtime.settings import Settings
from metier.schemas.base import Mode
from metier.text.excerpt import Excerpt
from metier.text.languages import LANGUAGES
from metier.text.markup import Page
from metier.training.reader import labels, link
from metier.training.reader.fitting import Wording
from metier.training.reader.labels import Document
from metier.training.reader.network import Network
from metier.training.reader.views import Material, Views

# One group of ads in this many is held out of the taggers' training.
_HELD_OUT = 6
_FEWEST_ADS = 12
_SPOKEN = ("english", "spanish", "german", "french", "italian")
# The second pass of a tagger's training runs at this share of the first one's learning rate.
_SECOND_RATE = 0.4


@dataclass(frozen=True)
class Sources:
    """Where the training data lies."""

    written: Path
    """The `data` folder of Metier's repository."""
    ads: Path | None = None
    """The real ads that `written` has labels for, as JSON Lines."""
    spans: Sequence[Path] = ()
    """Public English sentences with their skill phrases."""
    exclude: Sequence[Path] = ()
    """Evaluation sets. A training text that is in one of them is dropped."""


@dataclass(frozen=True)
class Recipe:
    """How the taggers are trained."""

    base: str = hub.TITLE_BASE
    layers: int = 6
    epochs: int = 5
    seed: int = 0


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def _wordings(written: Path) -> list[Wording]:
    return [
        Wording(row["phrase"], row["language"], () if row["skill"] == "-" else (row["skill"],))
        for path in sorted((written / "skills").glob("*.tsv"))
        for row in _rows(path)
    ]


def _material(
    written: Path, real_ads: Sequence[dict[str, Any]], public: Sequence[Document]
) -> Material:
    fillers: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    catalog = builtin.load()
    for skill in catalog.skills:
        for language, names in skill.names.items():
            fillers["tool" if skill.type == "tool" else "skill"][language] += names
            fillers["language"][language] += names[:1] if skill.id in _SPOKEN else []
    for wording in _wordings(written):
        fillers["wording"][wording.language] += [wording.text] if wording.skills else []
    for title in catalog.titles:
        fillers["title"][title.language].append(title.forms[0])
        fillers["job"][title.language].append(title.forms[-1].lower())
    for path in sorted((written / "titles").glob("*.tsv")):
        for row in _rows(path):
            for language in filter(row.get, LANGUAGES):
                fillers["title"][language].append(row[language])
    # Headlines as German ads have them, which are longer and often no plain job title.
    classed = [
        ad for path in sorted((written / "ads").glob("*.jsonl")) for ad in labels.json_lines(path)
    ]
    headlines = [ad["title"] for ad in [*real_ads, *classed] if ad.get("title")]
    fillers["title"]["de"] += 5 * list(dict.fromkeys(headlines))
    pages: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for page in labels.json_lines(written / "reader" / "pages.jsonl"):
        pages[page["position"]][page["language"]].append(page["text"])
    pages["top"]["de"] += [
        row["text"] for row in labels.json_lines(written / "ads" / "boilerplate.jsonl")
    ]
    sentences = defaultdict(list)
    for row in _rows(written / "reader" / "sentences.tsv"):
        sentences[row["language"]].append(labels.parse(row["sentence"].replace("\\n", "\n")))
    return Material(pages=pages, fillers=fillers, sentences=sentences, public=public)


def _tagger_scores(model: Tagger, documents: Sequence[Document]) -> dict[str, float]:
    """Sections by characters; phrases by overlap."""
    counts: Counter[str] = Counter()
    for document in documents:
        read = reading.read(Page(Excerpt.of(document.text)), model.tag(document.text))
        tagged, labelled = np.zeros((2, len(document.text)), bool)
        for phrase in read.phrases:
            tagged[phrase.start : phrase.end] = True
        for start, end, piece in document.spans():
            labelled[start:end] = bool(piece.kind)
            counts["phrases"] += bool(piece.kind)
            counts["found"] += bool(piece.kind and tagged[start:end].any())
            for section in read.sections:
                shared = max(0, min(end, section.end) - max(start, section.start))
                counts["characters"] += shared
                counts["in their section"] += shared * (section.kind == piece.section)
        counts["tagged"] += len(read.phrases)
        counts["right"] += sum(bool(labelled[p.start : p.end].any()) for p in read.phrases)
    return {
        "section accuracy": counts["in their section"] / max(1, counts["characters"]),
        "phrase precision": counts["right"] / max(1, counts["tagged"]),
        "phrase recall": counts["found"] / max(1, counts["phrases"]),
    }


class Training:
    """One run's data, split into the ads that the taggers see and those that are held out."""

    def __init__(self, settings: Settings, sources: Sources, recipe: Recipe) -> None:
        self._settings, self._sources, self._recipe = settings, sources, recipe
        self._hardware = machine.hardware(settings.device, settings.threads)
        torch.set_num_threads(self._hardware.threads)
        self._real_ads = labels.json_lines(sources.ads) if sources.ads else []
        self._excluded = [
            row["text"] for path in sources.exclude for row in labels.json_lines(path)
        ]
        ads = labels.real_ads(sources.written / "reader" / "labels", self._real_ads)
        ads += labels.written_ads(sources.written / "reader" / "written")
        self.seen: list[Document] = []
        self.held: list[Document] = []
        for ad in labels.without(ads, self._excluded):
            (self.seen if zlib.adler32(ad.group.encode()) % _HELD_OUT else self.held).append(ad)
        if not self.held or len(self.seen) < _FEWEST_ADS:
            detail = f"{sources.written} has too few labelled ads. Give Metier's `data` folder."
            raise MetierError("too_few_ads", detail)

    @cached_property
    def _material(self) -> Material:
        public = [one for path in self._sources.spans for one in labels.public_sentences(path)]
        public = labels.without(public, self._excluded)
        return _material(self._sources.written, self._real_ads, public)

    def _network(self, mode: Mode) -> Network:
        torch.manual_seed(self._recipe.seed)
        return Network(hub.fetch(self._recipe.base), self._recipe.layers * (mode == "accurate"))

    def _first_pass(self, mode: Mode, file: Path) -> None:
        network, views = self._network(mode), Views(self._material, self._recipe.seed)
        network.fit([view for _ in range(self._recipe.epochs) for view in views.epoch(self.seen)])
        network.save(file)

    def _second_pass(self, mode: Mode, file: Path) -> None:
        """Mostly short texts, where no heading and no neighbour says what a sentence is."""
        network = self._network(mode)
        network.load(file)
        network.fit(Views(self._material, self._recipe.seed + 1).short(self.seen), _SECOND_RATE)
        network.save(file)

    def train_taggers(self, out: Path) -> dict[str, float]:
        """Writes both taggers to `out`, and gives their scores on the held-out ads."""
        scores: dict[str, float] = {}
        with atomic_folder(out) as draft:
            config = tagger.Config(base=self._recipe.base, layers=self._recipe.layers)
            (draft / tagger.CONFIG).write_text(config.model_dump_json(indent=2) + "\n")
            for mode, file in tagger.FILES.items():
                self._first_pass(mode, draft / file)
                self._second_pass(mode, draft / file)
                measured = _tagger_scores(Tagger(draft, mode, self._hardware), self.held)
                scores |= {f"{mode} {name}": value for name, value in measured.items()}
        return scores

    def fit_link(self, taggers: Path, out: Path) -> dict[str, float]:
        """Writes a whole reader to `out`: the taggers of a folder, and a link that fits them."""
        with atomic_folder(out) as draft:
            for name in (tagger.CONFIG, *tagger.FILES.values()):
                shutil.copyfile(taggers / name, draft / name)
            resources, written = Resources(self._settings), _wordings(self._sources.written)
            composed = Views(self._material, self._recipe.seed + 2).composed(len(self.seen))
            texts = link.Texts(seen=self.seen, held=self.held, composed=composed, wordings=written)
            return link.fit(resources, draft, texts, self._recipe.seed)
