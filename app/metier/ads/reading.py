"""Turns the tagger's labels into an ad's sections, its title and its skill phrases."""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise

import numpy as np

from metier.ads.tagger import BEGINS, CONTINUES, OUTSIDE, SECTIONS, Tags
from metier.ads.words import AFTER_SENTENCE, STARTS_LINE, Words
from metier.runtime.vectors import Floats
from metier.schemas.ads import Section
from metier.text.markup import Page

_TITLE, _PAGE = SECTIONS.index("title"), SECTIONS.index("page")
# What a change of section costs, in log-probability: at a new line, after a sentence, elsewhere.
_CHANGE_COSTS = (1.0, 2.0, 3.0)
# Outside a page's main content, a word is this many times as likely to be part of a menu.
_MARGIN_ODDS = 20
# Low, since the link decision weighs the tagger's doubt and drops what it should.
_IN_PHRASE, _BRIDGE = 0.25, 0.1
# A word at a phrase's edge stays if it has this share of the probability of the surest word.
_EDGE_SHARE = 0.5
# No label of the training ads is longer, in words.
_LONGEST_PHRASE = 24
_LONGEST_TITLE = 200
# Where no title was found, a word that is one with this probability is taken.
_SHORT_TITLE = 0.4
# A title's score falls by this much for each title before it, and rises so if it is the <h1>.
_LATER_TITLE, _HEADING = 0.12, 0.5
_LEADING_WORDS, _MENU_SEPARATORS = 3, frozenset("|·›»>/")
_OPENING_BRACKETS, _CLOSING_BRACKETS = "(（[【", ")）]】"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A stretch of the text that seems to name a skill."""

    start: int
    end: int


@dataclass(frozen=True)
class Reading:
    """What the tagger found in a page. All offsets point into `page.text`."""

    page: Page
    tags: Tags
    sections: list[Section]
    title: str | None
    phrases: list[Phrase]

    def words_of(self, start: int, end: int) -> slice:
        """The rows of `tags` that a stretch of the text touches; none where it was not read."""
        words = self.tags.words
        return slice(words.ends.searchsorted(start, "right"), words.starts.searchsorted(end))

    def text_of(self, *kinds: str) -> str:
        """The sections of these kinds, a line break between two."""
        return "\n".join(self.page.text[s.start : s.end] for s in self.sections if s.kind in kinds)

    def own_text(self) -> str:
        """The text without menus, banners and footers; all of it where nothing else is left."""
        text, menus = self.page.text, [one for one in self.sections if one.kind == "page"]
        starts, ends = [0, *(menu.end for menu in menus)], [*(menu.start for menu in menus), None]
        return "\n".join(text[a:b] for a, b in zip(starts, ends, strict=True)).strip() or text


def _likeliest_path(probabilities: Floats, costs: list[float]) -> list[int]:
    """Viterbi's algorithm: each word's label, where changing it before a word has that cost."""
    totals = [0.0] * probabilities.shape[1]
    steps = []
    for row, cost in zip(np.log(probabilities + 1e-6).tolist(), costs, strict=True):
        best = max(totals)
        steps.append((totals, totals.index(best), best - cost))
        totals = [max(total, best - cost) + gain for total, gain in zip(totals, row, strict=True)]
    label, path = totals.index(max(totals)), []
    for before, leader, after_change in reversed(steps):
        path.append(label)
        if before[label] < after_change:
            label = leader
    return path[::-1]


def _with_whole_title_lines(text: str, words: Words, path: list[int]) -> list[int]:
    """A menu does not end within a short line: "Ausbildung 2027: Koch" is the title as a whole."""
    firsts = np.flatnonzero(words.shapes[:, STARTS_LINE]).tolist()
    for first, last in pairwise([*firsts, len(path)]):
        line = path[first:last]
        if first and _TITLE in line and set(line[: (lead := line.index(_TITLE))]) == {_PAGE}:
            before = text[words.starts[first] : words.starts[first + lead]]
            if lead <= _LEADING_WORDS and not _MENU_SEPARATORS & set(before):
                path[first : first + lead] = [_TITLE] * lead
    return path


def _with_short_title(shares: Floats, path: list[int]) -> list[int]:
    """A title of a word or two within a sentence cannot pay for two changes of section."""
    if _TITLE not in path and shares.max(initial=0) >= _SHORT_TITLE:
        first = last = int(shares.argmax())
        floor = _EDGE_SHARE * shares[first]
        while first and shares[first - 1] >= floor:
            first -= 1
        while last + 1 < len(path) and shares[last + 1] >= floor:
            last += 1
        path[first : last + 1] = [_TITLE] * (last + 1 - first)
    return path


def _section_rows(text: str, tags: Tags) -> list[tuple[int, slice]]:
    """Each section's label and words."""
    shapes = tags.words.shapes
    breaks = [shapes[:, STARTS_LINE] > 0, shapes[:, AFTER_SENTENCE] > 0]
    costs = np.select(breaks, _CHANGE_COSTS[:2], _CHANGE_COSTS[2])
    path = _with_whole_title_lines(text, tags.words, _likeliest_path(tags.sections, costs.tolist()))
    path = _with_short_title(tags.sections[:, _TITLE], path)
    found, first = [], 0
    for label, run in groupby(path):
        last = first + len(list(run))
        found.append((label, slice(first, last)))
        first = last
    return found


def _with_closed_bracket(text: str, start: int, end: int) -> str:
    """The stretch without a bracket that opens at its end, and with one that closes behind it."""
    stretch = text[start:end].rstrip(_OPENING_BRACKETS + " ")
    opened = sum(map(stretch.count, _OPENING_BRACKETS)) > sum(map(stretch.count, _CLOSING_BRACKETS))
    return (
        stretch + text[end : end + 1]
        if opened and text[end : end + 1] in _CLOSING_BRACKETS
        else stretch
    )


def _title(page: Page, tags: Tags, sections: list[tuple[int, slice]]) -> str | None:
    """The surest line of the title sections; of two alike, the earlier."""
    lines, scored = [], []
    for rows in (rows for label, rows in sections if label == _TITLE):
        breaks = rows.start + np.flatnonzero(tags.words.shapes[rows, STARTS_LINE])
        lines += [slice(*edges) for edges in pairwise(sorted({rows.start, *breaks, rows.stop}))]
    for number, rows in enumerate(lines):
        start, end = tags.words.starts[rows.start], tags.words.ends[rows.stop - 1]
        stretch = _with_closed_bracket(page.text, start, end)
        title = " ".join(stretch.split()).strip(' #*":：,，;.。|-–')[:_LONGEST_TITLE]
        if any(map(str.isalpha, title)):
            sureness = tags.sections[rows, _TITLE].mean() + _HEADING * (title in page.heading)
            scored.append((sureness - _LATER_TITLE * number, title))
    return max(scored)[1] if scored else None


def _phrases(text: str, tags: Tags) -> list[Phrase]:
    shares = 1 - tags.phrases[:, OUTSIDE]
    begins = tags.phrases[:, BEGINS] > tags.phrases[:, CONTINUES]
    inside = shares >= _IN_PHRASE
    # One doubtful word does not cut a phrase that seems to go on behind it: "repairs to boilers".
    goes_on = tags.phrases[2:, CONTINUES] >= _IN_PHRASE
    bridges = 1 + np.flatnonzero(inside[:-2] & ~inside[1:-1] & (shares[1:-1] >= _BRIDGE) & goes_on)
    inside[bridges], begins[bridges], begins[bridges + 1] = True, False, False
    starts, ends = tags.words.starts.tolist(), tags.words.ends.tolist()
    runs: list[list[int]] = []
    for row in np.flatnonzero(inside).tolist():
        joins = runs and runs[-1][-1] == row - 1 and len(runs[-1]) < _LONGEST_PHRASE
        if joins and not begins[row] and not tags.words.shapes[row, STARTS_LINE]:
            runs[-1].append(row)
        else:
            runs.append([row])
    phrases = []
    for run in runs:
        # A phrase neither begins nor ends with punctuation, but for that of C++, C# and .NET.
        floor = _EDGE_SHARE * shares[run].max()
        sure = (row for row in run if shares[row] >= floor)
        if lettered := [n for n in sure if any(map(str.isalnum, text[starts[n] : ends[n]]))]:
            first, last = lettered[0], lettered[-1]
            while last < run[-1] and text[starts[last + 1]] in "+#)）":
                last += 1
            if first and text[starts[first - 1] : ends[first]] == ".NET":
                first -= 1
            phrases.append(Phrase(start=starts[first], end=ends[last]))
    return phrases


def _with_margins(page: Page, tags: Tags) -> Tags:
    """Evidence rather than a cut, since main content that is found by its tags may lack a part."""
    odds = tags.sections.copy()
    for span in page.margins:
        odds[slice(*tags.words.starts.searchsorted(span)), _PAGE] *= _MARGIN_ODDS
    return replace(tags, sections=odds / odds.sum(axis=1, keepdims=True))


def read(page: Page, tags: Tags) -> Reading:
    """Decodes the tags of `page.text`."""
    tags = _with_margins(page, tags)
    rows = _section_rows(page.text, tags)
    starts, ends = tags.words.starts.tolist(), tags.words.ends.tolist()
    return Reading(
        page=page,
        tags=tags,
        sections=[
            Section(kind=SECTIONS[label], start=starts[run.start], end=ends[run.stop - 1])
            for label, run in rows
        ],
        title=page.title[:_LONGEST_TITLE] or _title(page, tags, rows),
        phrases=_phrases(page.text, tags),
    )
