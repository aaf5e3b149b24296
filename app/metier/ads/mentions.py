"""Gathers a text's links into the skills that it asks for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from metier.ads.reader import Link
from metier.ads.reading import Reading
from metier.runtime.vectors import Floats, Indices
from metier.schemas.ads import LIKELY, Requirement, Span

# A first choice that is less likely than this is ranked among the runners-up, which score under it.
RUNNER_UP = 0.25
# These only spread the runners-up's relevance over their scores, and change no order.
_EVEN, _STEEPNESS = 1.2, 4
# What `other_phrases` shows, the tagger is at least this sure of.
_SURE_PHRASE = 0.7


@dataclass(frozen=True)
class Asked:
    """A skill of the catalog that a text asks for."""

    row: int
    score: float
    requirement: Requirement | None
    spans: list[Span]


def span(read: Reading, source: str, start: int, end: int) -> Span:
    """A stretch of the page's text, as it stands in the text that was sent."""
    start, end = read.page.excerpt.source_span(start, end)
    return Span(start=start, end=end, text=source[start:end])


def _asked(read: Reading, source: str, row: int, links: list[Link]) -> Asked:
    """Of places that overlap, the skill's own name is kept, or else the likeliest."""
    likely = sorted(links, key=lambda link: (row not in link.candidate.named, -link.asked))
    taken: set[int] = set()
    kept = []
    for candidate in (link.candidate for link in likely):
        if taken.isdisjoint(stretch := range(candidate.start, candidate.end)):
            taken.update(stretch)
            kept.append(candidate)
    kinds = {candidate.kind for candidate in kept}
    requirements: tuple[Requirement, ...] = ("required", "preferred")
    return Asked(
        row=row,
        score=max(link.asked for link in links),
        requirement=next((kind for kind in requirements if kind in kinds), None),
        spans=[span(read, source, *edges) for edges in sorted((c.start, c.end) for c in kept)],
    )


def skills(read: Reading, source: str, links: Sequence[Link]) -> list[Asked]:
    """The skills that are some phrase's first choice and no mere runner-up, the likeliest first."""
    by_row: dict[int, list[Link]] = defaultdict(list)
    for link in links:
        if link.candidate.kind != "not_needed" and link.asked >= RUNNER_UP:
            by_row[link.rows.item(0)].append(link)
    found = (_asked(read, source, row, own) for row, own in by_row.items())
    return sorted(found, key=lambda one: (-one.score, one.row))


def runners_up(
    read: Reading,
    source: str,
    links: Sequence[Link],
    ranked: tuple[Floats, Indices],
    left_out: set[int],
    count: int,
) -> list[Asked]:
    """The most relevant other skills. `ranked` comes from `runners_up.relevance` for `links`."""
    relevance, nearest = ranked
    order = np.argsort(-relevance, kind="stable")[: count + len(left_out)].tolist()
    found = []
    for row in [row for row in order if row not in left_out][:count]:
        score = round(RUNNER_UP * expit(_STEEPNESS * (relevance.item(row) - _EVEN)).item(), 6)
        if (link := nearest.item(row)) >= 0:
            found.append(replace(_asked(read, source, row, [links[link]]), score=score))
        else:
            found.append(Asked(row=row, score=score, requirement=None, spans=[]))
    return found


def other_phrases(read: Reading, source: str, links: Sequence[Link]) -> list[Span]:
    """The phrases that read as skills, and in which no skill of the catalog was found."""
    linked = np.zeros(len(read.page.text), bool)
    for link in links:
        linked[link.candidate.start : link.candidate.end] |= link.asked >= LIKELY
    return [
        span(read, source, one.start, one.end)
        for one in (link.candidate for link in links)
        if one.tagged and one.inside >= _SURE_PHRASE and one.kind != "not_needed"
        if not linked[one.start : one.end].any()
    ]
