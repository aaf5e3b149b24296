"""The ways in which a labelled ad may reach the tagger, drawn afresh for each epoch."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from metier.training.reader.labels import Document, Piece

# How often a view of a whole ad has each trait. These are guesses at what people paste.
_TITLE_ON_TOP = 0.5
_IN_A_PAGE = 0.25
_ONE_LINE = 0.3
_NO_BULLETS = 0.25
_SHUFFLED = 0.15
_NO_HEADINGS = 0.15
_LOWER_CASE = 0.03
_REMIXED = 0.4
# The share of phrases that give way to another skill's wording, which the tagger then has seen.
_SWAPPED = 0.12
# The share of long sections without skills that are cut short, to save training time.
_SHORTENED, _SHORT = 0.8, 200
# Further views for each ad: openings, excerpts, composed ads, and public sentences.
_EPOCH, _SHORT_TEXTS = (1.2, 0.8, 0.9, 1.5), (0.4, 0.8, 2.5, 0.0)

_BULLET = re.compile(r"(?<=\n)[-–•*·▪●✓] ?")
_LINE_BREAKS = re.compile(r"\s*\n\s*")
_HEADING = re.compile(r"^[^\n]{2,30}\n\s*")
_SENTENCE = re.compile(r"(?<=\n)|(?<=[。；])|(?<=\w{3}[.!?] )")
_ENTRY = re.compile(r"\n+| [|·>›»] ")
_SLOT = re.compile(r"<(\w+)>")
_GENDER_TAGS = {"de": (" (m/w/d)", " (w/m/d)", " m/w/d", "", ""), "es": (" (H/M)", "", "", "", "")}

ByLanguage = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Material:
    """What views are made of, besides the labelled ads."""

    pages: Mapping[str, ByLanguage]
    """Menus, banners and footers, by their position: `top` or `bottom`."""
    fillers: Mapping[str, ByLanguage]
    """For each kind of slot in `sentences`, its texts: `title`, `tool`, `skill`, `wording`."""
    sentences: Mapping[str, Sequence[list[Piece]]]
    public: Sequence[Document]


class Views:
    """Draws an epoch's documents."""

    def __init__(self, material: Material, seed: int) -> None:
        self._material = material
        self._rng = random.Random(seed)

    def _happens(self, share: float) -> bool:
        return self._rng.random() < share

    def _filler(self, slot: str, language: str) -> str:
        return self._rng.choice(self._material.fillers[slot][language])

    def _title(self, language: str) -> Piece:
        title = self._filler("title", language)
        if "/" not in title:
            title += self._rng.choice(_GENDER_TAGS.get(language, ("",)))
        return Piece(title.upper() if self._happens(0.05) else title, "title")

    def _page(self, language: str, position: str = "top") -> list[Piece]:
        """One or two menus or banners. A site in any language may have English ones."""
        position = "bottom" if self._happens(0.2) else position
        pages = self._material.pages[position].get("en" if self._happens(0.1) else language)
        count = self._rng.randint(1, 2) if pages else 0
        chosen = self._rng.choices(pages or "", k=count)
        return [Piece(f"\n{self._remixed(page, pages or ())}\n", "page") for page in chosen]

    def _remixed(self, page: str, pages: Sequence[str]) -> str:
        """Often a menu of entries from several, so that the tagger cannot learn menus by heart."""
        if not self._happens(_REMIXED):
            return page
        entries = [
            entry for one in [page, *self._rng.choices(pages, k=2)] for entry in _ENTRY.split(one)
        ]
        chosen = self._rng.sample(entries, self._rng.randint(1, min(9, len(entries))))
        return self._rng.choice(["\n", "\n", "\n", " | ", " ", " > ", " · "]).join(chosen)

    def _titled(self, pieces: list[Piece], title: Piece) -> list[Piece]:
        if pieces and pieces[0].section == "title":
            return pieces
        return [title, Piece(self._rng.choice(["\n", "\n\n"]), "title"), *pieces]

    def _formatted(self, document: Document, pieces: list[Piece]) -> Document:
        """With or without bullets, line breaks and capitals."""
        texts = [piece.text for piece in pieces]
        if self._happens(_NO_BULLETS):
            texts = [_BULLET.sub("", text) for text in texts]
        if self._happens(_ONE_LINE):
            gap = "" if self._happens(0.5 if document.language == "zh" else 0.12) else " "
            texts = [_LINE_BREAKS.sub(gap, text) for text in texts]
        elif self._happens(0.5):
            texts = [_LINE_BREAKS.sub("\n", text) for text in texts]
        if self._happens(_LOWER_CASE):
            texts = [text.lower() for text in texts]
        changed = [replace(piece, text=text) for piece, text in zip(pieces, texts, strict=True)]
        return replace(document, pieces=changed)

    def _varied(self, piece: Piece, language: str) -> Piece:
        if piece.kind and self._happens(_SWAPPED):
            slot = "wording" if len(piece.text) > (4 if language == "zh" else 12) else "skill"
            return replace(piece, text=self._filler(slot, language))
        is_spare = piece.section not in ("duties", "requirements", "title") and not piece.kind
        if is_spare and len(piece.text) > _SHORT and self._happens(_SHORTENED):
            sentences = _SENTENCE.split(piece.text)
            kept = [text for text in sentences[1:-1] if self._happens(_SHORT / len(piece.text))]
            return replace(piece, text="".join([sentences[0], *kept, *sentences[1:][-1:]]))
        return piece

    def _whole(self, document: Document) -> Document:
        language = document.language
        varied = (self._varied(piece, language) for piece in document.pieces)
        sections = [list(run) for _, run in groupby(varied, lambda piece: piece.section)]
        if self._happens(_NO_HEADINGS):
            for run in sections:
                if run[0].section in ("duties", "requirements", "benefits") and not run[0].kind:
                    run[0] = replace(run[0], text=_HEADING.sub("", run[0].text))
        if self._happens(_SHUFFLED):
            # Only sections of whole lines can change places.
            whole = [n for n, run in enumerate(sections) if n and run[-1].text.endswith("\n")]
            whole = [n for n in whole if sections[n - 1][-1].text.endswith("\n")]
            moved = self._rng.sample([sections[n] for n in whole], len(whole))
            for place, run in zip(whole, moved, strict=True):
                sections[place] = run
        pieces = [piece for run in sections for piece in run]
        if document.title and self._happens(_TITLE_ON_TOP):
            pieces = self._titled(pieces, Piece(document.title, "title"))
        if self._happens(_IN_A_PAGE):
            pieces = [*self._page(language), *pieces, *self._page(language, "bottom")[:1]]
        return self._formatted(document, pieces)

    def _opening(self, document: Document) -> Document:
        """The top of an ad under another title, mostly behind a menu."""
        title, room = self._title(document.language), self._rng.randint(40, 220)
        pieces = []
        for piece in [title] if self._happens(0.15) else document.pieces:
            if piece.section == "title":
                ending = piece.text[len(piece.text.rstrip()) :]
                pieces.append(replace(title, text=title.text + ending))
            elif piece.kind or room > len(piece.text):
                pieces.append(piece)
            else:
                pieces.append(replace(piece, text=piece.text[: max(room, 0)].rpartition(" ")[0]))
                break
            room -= len(piece.text)
        if self._happens(0.85):
            pieces = self._titled(pieces, title)
        page = self._page(document.language) if self._happens(0.8) else []
        footer = self._page(document.language, "bottom")[:1] if self._happens(0.15) else []
        return self._formatted(document, [*page, *pieces, *footer])

    def _excerpt(self, document: Document) -> Document:
        """One to three sentences, as someone sends them who has no whole ad."""
        sentences: list[list[Piece]] = [[]]
        for piece in document.pieces:
            for number, text in enumerate(
                [piece.text] if piece.kind else _SENTENCE.split(piece.text)
            ):
                sentences += [[]] if number else []
                sentences[-1].append(replace(piece, text=text))
        sentences = [run for run in sentences if "".join(piece.text for piece in run).strip()]
        weights = [4 if any(piece.kind for piece in run) else 1 for run in sentences]
        first = self._rng.choices(range(len(sentences)), weights)[0]
        chosen = sentences[first : first + self._rng.choice([1, 1, 2, 3])]
        return self._formatted(document, [piece for run in chosen for piece in run])

    def _composed(self, language: str) -> Document:
        gap = "" if language == "zh" else " "
        pieces = []
        for sentence in self._rng.choices(
            self._material.sentences[language], k=self._rng.randint(1, 4)
        ):
            for piece in sentence:
                filled = _SLOT.sub(lambda slot: self._filler(slot[1], language), piece.text)
                pieces.append(replace(piece, text=filled))
            pieces.append(Piece(self._rng.choice([gap, gap, "\n"]), sentence[-1].section))
        if self._happens(0.25):
            pieces = self._titled(pieces, self._title(language))
        return Document(language, pieces)

    def composed(self, count: int) -> list[Document]:
        """Short ads of a few model-written sentences, with their slots filled."""
        sentences = self._material.sentences
        languages = [language for language in sorted(sentences) for _ in sentences[language]]
        return [self._composed(self._rng.choice(languages)) for _ in range(count)]

    def _mix(
        self, whole: Sequence[Document], documents: Sequence[Document], shares: Sequence[float]
    ) -> list[Document]:
        openings, excerpts, composed, public = (round(one * len(documents)) for one in shares)
        views = [
            *map(self._whole, whole),
            *map(self._opening, self._rng.choices(documents, k=openings)),
            *map(self._excerpt, self._rng.choices(documents, k=excerpts)),
            *self.composed(composed),
            *self._rng.sample(self._material.public, min(public, len(self._material.public))),
        ]
        self._rng.shuffle(views)
        return views

    def epoch(self, documents: Sequence[Document]) -> list[Document]:
        """Each ad once as a whole, and shorter texts made from the ads and the material."""
        return self._mix(documents, documents, _EPOCH)

    def short(self, documents: Sequence[Document]) -> list[Document]:
        """Mostly short texts. The model-written ads stand for the whole ones, with a few real."""
        whole = [one for one in documents if self._happens(0.12 if one.real else 0.45)]
        return self._mix(whole, documents, _SHORT_TEXTS)
