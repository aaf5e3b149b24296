"""The ways in which an ad may reach the classifier, drawn afresh for each epoch."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence

from metier.ads.digest import LABELS, Digest, digest
from metier.evaluation.labelled_ads import LabelledAd
from metier.runtime.progress import track

_REGULAR = LABELS.index("regular")
# How often a view of an ad with a text has each trait. These are guesses at what people paste.
_IN_A_PAGE = 0.4
_TITLE_IN_TEXT = 0.3
_NO_TITLE = 0.2
_ONE_LINE = 0.25
# The reader has seen these menus and titles, and errs less than it will on others. So this share
# of the pasted views goes without it, as if it had found neither the title nor the menu.
_UNREAD = 0.15
# Regular ads are three in four, and long. An epoch reads this share of their texts and titles.
_REGULAR_TEXTS, _REGULAR_TITLES = 0.35, 0.6
# The share of titles without a text that are also shown within a page.
_BARE_IN_A_PAGE = 0.2
# Without its title, a scraped ad may give no sign of its class. Only these two mostly do.
_CLEAR_FROM_TEXT = (LABELS.index("apprenticeship"), _REGULAR)
_GENDER_TAG = re.compile(r" ?\(?\b[mwf] ?/ ?[mwf](?: ?/ ?[dx])?\b\)?")
_FIRST_LINES = re.compile(r"\n|(?<=\w{4}[.!?]) ")
_NEAR_THE_TOP = 300

# The digest of a title and a text, as the service makes it with the reader.
Read = Callable[[str, str], Digest]


class Views:
    """Draws an epoch's examples."""

    def __init__(self, read: Read, pages: Sequence[str], seed: int) -> None:
        """`pages` are menus, banners and footers."""
        self._read, self._pages = read, pages
        self._rng = random.Random(seed)

    def _happens(self, share: float) -> bool:
        return self._rng.random() < share

    def _pasted(self, title: str, text: str, in_a_page: bool) -> Digest:
        if in_a_page and self._pages:
            above = self._rng.choices(self._pages, k=self._rng.randint(1, 2))
            below = self._rng.choices(self._pages, k=self._rng.randint(0, 1))
            text = self._rng.choice(["\n", "\n\n"]).join([*above, text, *below])
        if self._happens(_ONE_LINE):
            text = " ".join(text.split())
        if (title and not in_a_page) or self._happens(_UNREAD):
            return digest(title, text)
        return self._read(title, text)

    def _with_text(self, ad: LabelledAd, written: bool) -> Digest:
        title, text, draw = ad.title, ad.text, self._rng.random()
        if draw < _TITLE_IN_TEXT:
            breaks = [match.end() for match in _FIRST_LINES.finditer(text[:_NEAR_THE_TOP])]
            at = self._rng.choice(breaks) if breaks and self._happens(0.3) else 0
            title, text = "", f"{text[:at]}\n{title}\n{text[at:]}"
        elif draw < _TITLE_IN_TEXT + _NO_TITLE and (written or ad.label in _CLEAR_FROM_TEXT):
            title = ""
        return self._pasted(title, text, self._happens(_IN_A_PAGE))

    def _title_alone(self, ad: LabelledAd) -> Digest:
        draw = self._rng.random()
        title = _GENDER_TAG.sub("", ad.title) if draw < 0.3 else ad.title
        return digest(title.lower() if draw < 0.05 else title.upper() if draw > 0.98 else title, "")

    def epoch(
        self, real: Sequence[LabelledAd], written: Sequence[LabelledAd]
    ) -> list[tuple[Digest, int]]:
        """Digests with their classes."""
        repeats = Counter(ad.title for ad in real)
        # A real text behind a title of another kind of ad teaches that the title counts as well.
        neutral = [ad.text[-500:] for ad in real if ad.text and ad.label == _REGULAR]
        ads = [(ad, False) for ad in real if self._happens(repeats[ad.title] ** -0.5)]
        examples = []
        for ad, is_written in track([*ads, *((ad, True) for ad in written)], "Reading"):
            common, views = ad.label == _REGULAR and not is_written, []
            if ad.text and (not common or self._happens(_REGULAR_TEXTS)):
                views.append(self._with_text(ad, is_written))
            # A model-written title over a text may be a bare trade, which alone says nothing.
            is_telling = ad.title and not (is_written and ad.text)
            if is_telling and (not common or self._happens(_REGULAR_TITLES)):
                views.append(self._title_alone(ad))
                if not ad.text and self._happens(_BARE_IN_A_PAGE):
                    views.append(self._pasted("", ad.title, in_a_page=True))
            if is_written and not ad.text and neutral and self._happens(0.2):
                views.append(digest(ad.title, self._rng.choice(neutral)))
            examples += [(view, ad.label) for view in views]
        return examples
