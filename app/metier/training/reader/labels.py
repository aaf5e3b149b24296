"""Reads the reader's training data. `data/README.md` describes the formats."""

import gzip
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from metier.ads.tagger import SECTIONS, PhraseKind
from metier.errors import MetierError
from metier.schemas.ads import SectionKind

_KINDS: dict[str, PhraseKind] = {"d": "duty", "r": "required", "p": "preferred", "n": "not_needed"}
_HEADER = re.compile(r"^=== (\w+) ?(\S*).*\n", re.MULTILINE)
_MARK = re.compile(r"\{\{(\w+)\}\}|\[\[([^|\]]+)\|([drpn])\|([^\]]*)\]\]")
# Two texts are the same ad if they share this much of the shorter one's runs of eight words.
_RUN, _SHARED = 8, 0.5


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of an ad with one set of labels."""

    text: str
    section: SectionKind | None
    kind: PhraseKind | None = None
    """Set where the piece is a skill phrase."""
    skills: tuple[str, ...] = ()
    """The built-in skills that the phrase may mean."""


@dataclass(frozen=True)
class Document:
    """A labelled text."""

    language: str
    pieces: list[Piece]
    title: str = ""
    """A real ad's headline, which its text may lack."""
    group: str = ""
    """Documents of one group stay on one side of a split."""
    real: bool = False
    public: bool = False
    """From a public data set, whose phrases follow other rules and have no kind."""

    @property
    def text(self) -> str:
        """The pieces end to end."""
        return "".join(piece.text for piece in self.pieces)

    def spans(self) -> Iterator[tuple[int, int, Piece]]:
        """Each piece with its offsets in `text`."""
        start = 0
        for piece in self.pieces:
            yield start, start + len(piece.text), piece
            start += len(piece.text)


def json_lines(path: Path) -> list[dict[str, Any]]:
    """The objects of a JSON Lines file, which may be gzipped."""
    data = path.read_bytes()
    lines = (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def parse(marked: str) -> list[Piece]:
    """The pieces of a text with `{{section}}` and `[[phrase|kind|skills]]` marks."""
    pieces: list[Piece] = []
    section, end = None, 0
    for mark in _MARK.finditer(marked):
        pieces.append(Piece(marked[end : mark.start()], section))
        end = mark.end()
        if not mark[1]:
            skills = tuple(skill for skill in mark[4].split(",") if skill != "-")
            pieces.append(Piece(mark[2], section, _KINDS[mark[3]], skills))
        elif (section := next((kind for kind in SECTIONS if kind == mark[1]), None)) is None:
            raise MetierError("bad_row", f"{mark[0]} is no section. Use one of {SECTIONS}.")
    return [piece for piece in [*pieces, Piece(marked[end:], section)] if piece.text]


def written_ads(folder: Path) -> list[Document]:
    """The model-written ads."""
    documents = []
    for path in sorted(folder.glob("*.txt")):
        parts = _HEADER.split(path.read_text(encoding="utf-8"))
        for number, (language, text) in enumerate(zip(parts[1::3], parts[3::3], strict=True)):
            documents.append(
                Document(language, parse(text.rstrip()), group=f"{path.name}:{number}")
            )
    return documents


def _pieces(text: str, sections: list[list[Any]], phrases: list[list[Any]]) -> list[Piece]:
    """Where two phrases overlap, the first is kept."""
    kept: dict[int, list[Any]] = {}
    covered = 0
    for phrase in sorted(phrases):
        if phrase[0] >= covered:
            kept[phrase[0]], covered = phrase, phrase[1]
    cuts = {0, len(text), *(edge for phrase in kept.values() for edge in phrase[:2])}
    cuts |= {s[0] for s in sections if not any(p[0] < s[0] < p[1] for p in kept.values())}
    pieces = []
    for start, end in pairwise(sorted(cuts)):
        section = next((kind for first, _, kind in reversed(sections) if first <= start), None)
        _, _, kind, skills = kept.get(start, (0, 0, "", ()))
        pieces.append(Piece(text[start:end], section, _KINDS.get(kind), tuple(skills)))
    return pieces


def real_ads(folder: Path, ads: Sequence[dict[str, Any]]) -> list[Document]:
    """Those of `ads` that have labels in `folder`."""
    by_id = {ad.get("id"): ad for ad in ads}
    documents = []
    for path in sorted(folder.glob("*.jsonl")):
        for row in json_lines(path):
            if ad := by_id.get(row["id"]):
                pieces = _pieces(ad["text"], sorted(row["sections"]), row["phrases"])
                group = ad.get("group") or row["id"]
                documents.append(Document("de", pieces, ad.get("title", ""), group, real=True))
    return documents


def public_sentences(path: Path) -> list[Document]:
    """English sentences with `spans`. Those without a phrase are kept too."""
    documents = []
    for row in json_lines(path):
        spans = [[start, end, "d", ()] for start, end, _ in row["spans"]]
        pieces = [
            # These sets put a space around each punctuation mark, as real text does not.
            Piece(re.sub(r" (?=[,.;:!?)])|(?<=\() ", "", piece.text), None, piece.kind)
            for piece in _pieces(row["text"], [], spans)
        ]
        documents.append(Document("en", pieces, public=True))
    return documents


def _runs(text: str) -> set[int]:
    words = re.findall(r"\w+", text.lower())
    return {hash(tuple(words[at : at + _RUN])) for at in range(max(1, len(words) - _RUN + 1))}


def without(documents: Sequence[Document], excluded: Sequence[str]) -> list[Document]:
    """The documents that are none of the `excluded` texts, nor near copies of one."""
    others = [_runs(text) for text in excluded if text]
    anywhere = set().union(*others)

    def is_copy(runs: set[int]) -> bool:
        shared = runs & anywhere
        return bool(shared) and any(
            len(shared & other) >= _SHARED * min(len(runs), len(other)) for other in others
        )

    return [document for document in documents if not is_copy(_runs(document.text))]
