"""The ways in which an ad may reach the classifier, drawn afresh for each epoch."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from metier.ads.digest import Digest, digest
from metier.evaluation.labelled_ads import LabelledAd
from metier.schemas.ads import LABELS

_REGULAR = LABELS.index("regular")
# How often a view of an ad with a text has each trait.
_WITH_BOILERPLATE = 0.35
_TITLE_IN_TEXT = 0.2
_NO_TITLE = 0.25
# Regular ads are three in four, and long. An epoch reads this share of their texts.
_REGULAR_TEXTS = 0.4
# Without its title, a scraped ad may give no sign of its class. Only these two mostly do.
_CLEAR_FROM_TEXT = (LABELS.index("apprenticeship"), _REGULAR)
_TRIMMINGS = re.compile(r"\s*\(?\b[mwf] ?/ ?[mwf](?: ?/ ?[dx])?\b\)?")


def _text_view(ad: LabelledAd, written: bool, pages: Sequence[str], rng: random.Random) -> Digest:
    title, text = ad.title, ad.text
    draw = rng.random()
    if draw < _TITLE_IN_TEXT:
        title, text = "", f"{title}\n{text}"
    elif draw < _TITLE_IN_TEXT + _NO_TITLE and (written or ad.label in _CLEAR_FROM_TEXT):
        title = ""
    if pages and rng.random() < _WITH_BOILERPLATE:
        gap = rng.choice(["\n", "\n\n", " "])
        text = gap.join([*rng.choices(pages, k=rng.randint(1, 2)), text])
        text += rng.choice(["", gap + rng.choice(pages)])
    return digest(title, text)


def _title_view(ad: LabelledAd, rng: random.Random) -> Digest:
    draw = rng.random()
    title = _TRIMMINGS.sub("", ad.title) if draw < 0.3 else ad.title
    return digest(title.lower() if draw < 0.05 else title.upper() if draw > 0.98 else title, "")


def draw_epoch(
    real: Sequence[LabelledAd], written: Sequence[LabelledAd], pages: Sequence[str], seed: int
) -> list[tuple[Digest, int]]:
    """`pages` are menus and banners."""
    rng = random.Random(seed)
    repeats = Counter(ad.title for ad in real)
    # A real text behind a title of another kind of ad teaches that the title counts as well.
    neutral = [ad.text for ad in real if ad.text and ad.label == _REGULAR]
    views = []
    for is_written, ads in ((False, real), (True, written)):
        for ad in ads:
            if not is_written and rng.random() > repeats[ad.title] ** -0.5:
                continue
            common = ad.label == _REGULAR and not is_written
            if ad.text and (not common or rng.random() < _REGULAR_TEXTS):
                views.append((_text_view(ad, is_written, pages, rng), ad.label))
            # A model-written title over a text may be a bare trade, which alone says nothing.
            if ad.title and not (is_written and ad.text) and (not common or rng.random() < 0.6):
                views.append((_title_view(ad, rng), ad.label))
            if is_written and not ad.text and pages and neutral and rng.random() < 0.3:
                tail = rng.choice(neutral)[-500:] if rng.random() < 0.5 else rng.choice(pages)
                views.append((digest(ad.title, tail), ad.label))
    return views
