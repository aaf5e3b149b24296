"""Finds an ad's title and the skills that its text names."""

import re
from collections import defaultdict
from collections.abc import Iterator

from metier.ads import passages
from metier.results import Span
from metier.search.skill_names import Mention, NameMatcher
from metier.text import wordlists
from metier.text.markup import Page


def _heading(name: str) -> re.Pattern[str]:
    """At the start of a line or a sentence."""
    words = wordlists.any_of(name).pattern
    return re.compile(
        rf"(?:^|(?<=[.!?。；;]))[ \t#*¿•【]{{0,6}}(?:{words})(?![a-zäöü])", re.I | re.M
    )


_BENEFITS, _JOB = _heading("benefit_headings"), _heading("job_headings")
_TITLE_LEAD = wordlists.any_of("title_leads", re.IGNORECASE)
_TITLE_END = re.compile(
    r"(?<=\w{3})[.,;!?](?: |$)|[，。；！]| (?:to|who|with|for|in|at|mit|für|bei|ab|am|zum nächst\w+"
    r"|con|para|que|en) |(?<=[dx]\))"
)
# "Ausbildung zum Koch" names the occupation cook.
_TRAINING_FOR = re.compile(
    r"^\W*(?:(?:berufs)?ausbildung(?:splatz|sstelle)?|lehre|lehrstelle|azubi|auszubildende[\w/*:()-]*"
    r"|lernende[\w/*:()-]*|lehrling)(?:\W+(?:20\d\d|\(?[mwd]/[mwd]/[mwdx]\)?))*\W+"
    r"(?:(?:zu[mr](?:[/*:]\w+)?|als|für)\s+)?(?=\w{3})",
    re.IGNORECASE,
)
_OPENING_PASSAGES = 12
_LONGEST_TITLE = 100
# A doubtful name counts within this many characters of a sure one.
_COMPANY = 60
_LISTED = re.compile(r" ?(?:[,/;、)\n]|$|and\b|or\b|und\b|oder\b|y\b|o\b)")


def trade_of(title: str) -> str:
    """The part of a title that names the occupation."""
    return _TRAINING_FOR.sub("", title)


def possible_titles(page: Page) -> Iterator[tuple[str, float]]:
    """Pieces of the text that may be its title, each with how much its place speaks for it."""
    if page.heading:
        yield page.heading[:_LONGEST_TITLE], 0.25
    opening = [passage.text for passage in passages.of(page.text)[:_OPENING_PASSAGES]]
    for place, text in enumerate(opening):
        for lead in _TITLE_LEAD.finditer(text):
            if named := _TITLE_END.split(text[lead.end() :], 1)[0].strip(" :：*"):
                yield named[:_LONGEST_TITLE], 0.15 - 0.01 * place
        if len(text) <= _LONGEST_TITLE and not _BENEFITS.match(text) and not _JOB.match(text):
            is_sentence = text[-1] in ".!?。:" or _TITLE_LEAD.search(text)
            yield text.strip(" #*"), (-0.1 if is_sentence else 0.17) - 0.03 * place


def _about_the_job(text: str) -> str:
    """The text with its benefits, menus and banners blanked out, at the same length."""
    kept = ["\0"] * len(text)
    for passage in passages.of(text):
        kept[passage.start : passage.start + len(passage.text)] = passage.text
    marks = [
        (m.start(), pattern is _JOB)
        for pattern in (_BENEFITS, _JOB)
        for m in pattern.finditer(text)
    ]
    marks.sort()
    for (start, about_job), (end, _) in zip(marks, [*marks[1:], (len(text), True)], strict=False):
        if not about_job:
            # An ad that opens with the employer's portrait may never get to a heading of the job.
            only_heading = not start and end == len(text) and "\n\n" in text
            end = text.index("\n\n") if only_heading else end
            kept[start:end] = "\0" * (end - start)
    return "".join(kept).replace("\0", "\n")


def _believable(mention: Mention, text: str, sure: list[Mention]) -> bool:
    """Whether a name such as "Go" stands as a skill here."""
    before = text[max(0, mention.start - 3) : mention.start].rstrip(" ")
    opens_sentence = not before or before[-1] in ".!?\n•*-"
    hyphenated = text[mention.end : mention.end + 2].lower() in ("-t", "-g", "-l", "&d", " &")
    if (
        not mention.as_spelt
        or hyphenated
        or (opens_sentence and not _LISTED.match(text, mention.end))
    ):
        return False
    return any(
        other.start - _COMPANY < mention.end and mention.start < other.end + _COMPANY
        for other in sure
    )


def named_skills(page: Page, source: str, finder: NameMatcher) -> dict[int, list[Span]]:
    """By the skill's place, in the order of the text."""
    text = _about_the_job(page.text)
    found = finder.find(text)
    spans = defaultdict(list)
    for place, mention in enumerate(found):
        around = [other for other in found[max(0, place - 4) : place + 5] if not other.doubtful]
        if not mention.doubtful or _believable(mention, text, around):
            start, end = page.source_span(mention.start, mention.end)
            spans[mention.skills[0]].append(Span(start, end, source[start:end]))
    return spans
