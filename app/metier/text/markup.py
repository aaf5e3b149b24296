"""The text that a person sees in plain text or HTML, and where each character came from."""

import html
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser

from metier.text import job_posting
from metier.text.excerpt import Excerpt, Part, joined

_TAG = re.compile(r"</[a-z][a-z0-9]*+\s*+>|<(?:br|p|li|div|h[1-6]|html|body)(?=[\s/>])", re.I)
_BLOCK = re.compile(r"<(?:br|p|li|div)\b", re.I)
_WHOLE_PAGE = re.compile(r"<(?:html|body)\b", re.I)
_ENTITY = re.compile(r"&#?\w{2,8};")
_LINE = re.compile(r"[^\n]+")
_BLANKS = re.compile(r"\s{2,}|[^\S \n]")
# Soft hyphens, characters of no width, controls, halves of a character, and a letter's loose marks.
_IRREGULAR = re.compile(
    r"[^\W\d][\u0300-\u036f]{1,3}|[\xad\u200b-\u200f\u2060\ufeff\x00-\x08\x0e-\x1b\ud800-\udfff]"
)
_UNSEEN = frozenset({"script", "style", "noscript", "template", "svg", "select", "nav", "footer"})
_INLINE = frozenset({"a", "b", "strong", "i", "em", "u", "span", "font", "small", "mark", "abbr"})
# Feeds escape an ad's HTML once or twice.
_ESCAPINGS = 3
# A posting's text that is shorter, and that the page shows too, is a teaser for the page.
_TEASER = 400
# trafilatura's time grows faster than the number of tags. Career pages have up to about 2,000.
_MOST_TAGS = 4_000


@dataclass(frozen=True)
class Page:
    """An ad's visible text, with single blanks and at most one empty line in a row."""

    excerpt: Excerpt
    title: str = ""
    """The title of the page's `JobPosting`."""
    heading: str = ""
    """The text of the first <h1>."""
    margins: list[tuple[int, int]] = field(default_factory=list)
    """The lines of `text` that seem to lie outside a whole page's main content."""

    @property
    def text(self) -> str:
        """The text itself."""
        return self.excerpt.text


class _Parser(HTMLParser):
    """Collects the visible parts of HTML with their offsets, which no library keeps."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self._source = source
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", source))]
        # Where tags make the lines, a line break in the source is only a space.
        self._line_break = " " if _BLOCK.search(source) else "\n"
        self._hidden: list[str] = []
        self._heading_start: int | None = None
        self._added_up_to = 0
        self.parts: list[Part] = []
        self.scripts: list[tuple[int, int]] = []
        self.heading = ""
        # What the parser holds back or gives up on is taken as text. `close` would parse it, in
        # quadratic time on older Pythons.
        with suppress(AssertionError, ValueError):
            self.feed(source)
        self._add(self._offset(), len(source))

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _add(self, start: int, end: int) -> None:
        # The parser reports a broken tag as text, and then the text behind it again.
        start, self._added_up_to = max(start, self._added_up_to), max(end, self._added_up_to)
        if not self._hidden and start < end:
            text = self._source[start:end].replace("\r", " ").replace("\n", self._line_break)
            self.parts.append((text, start, end))

    def _separate(self, tag: str) -> None:
        # Links side by side are separate words, but "<b>Aus</b>bildung" is one.
        if not self._hidden and (tag == "a" or tag not in _INLINE):
            self.parts.append((" " if tag == "a" else "\n", self._offset(), self._offset()))

    def handle_data(self, data: str) -> None:
        start = self._offset()
        if self._hidden[-1:] == ["script"] and "JobPosting" in data:
            self.scripts.append((start, start + len(data)))
        end = self._source.find("<", start + 1) if data != "<" else start + 1
        self._add(start, len(self._source) if end < 0 else end)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("main", "h1"):  # a menu that was never closed ends here
            self._hidden.clear()
        if tag in _UNSEEN:
            self._hidden.append(tag)
        if tag == "h1" and not self.heading:
            self._heading_start = len(self.parts)
        self._separate(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._hidden[-1:] == [tag]:
            self._hidden.pop()
        if tag == "h1" and self._heading_start is not None:
            text = "".join(part[0] for part in self.parts[self._heading_start :])
            self.heading, self._heading_start = " ".join(html.unescape(text).split()), None
        self._separate(tag)


def _single_blank(blanks: str) -> str:
    lines = len(f"{blanks}.".splitlines())
    return "\n" * min(lines - 1, 2) or " "


def _regular(characters: str) -> str:
    return unicodedata.normalize("NFC", characters) if len(characters) > 1 else ""


def _visible(excerpt: Excerpt) -> tuple[Excerpt, str, list[Excerpt]]:
    """The text without tags and entities, its first heading, and scripts that may be postings."""
    heading, scripts = "", []
    for _ in range(_ESCAPINGS):
        if _TAG.search(excerpt.text):
            parser = _Parser(excerpt.text)
            scripts += [excerpt.cut(start, end) for start, end in parser.scripts]
            excerpt, heading = excerpt.rebuilt(parser.parts), heading or parser.heading
        excerpt = excerpt.replaced(_ENTITY, html.unescape)
    return excerpt.replaced(_IRREGULAR, _regular).replaced(_BLANKS, _single_blank), heading, scripts


def _margins(source: str, text: str, heading: str) -> list[tuple[int, int]]:
    if not _WHOLE_PAGE.search(source) or source.count("<") > _MOST_TAGS:
        return []
    import trafilatura  # takes a third of a second, and most ads are no whole page

    main = trafilatura.extract(source, fast=True, favor_recall=True, include_comments=False) or ""
    kept = {"".join(line.lstrip("- ").split()) for line in [heading, *main.splitlines()]}
    lines = list(_LINE.finditer(text))
    inside = [n for n, line in enumerate(lines) if "".join(line[0].split()) in kept]
    if not main or not inside:
        return []
    return [line.span() for line in lines[: inside[0]] + lines[inside[-1] + 1 :]]


def plain(source: str) -> str:
    """A short text, such as a title, on one line and without markup."""
    return " ".join(_visible(Excerpt.of(source))[0].text.split())


def read(source: str) -> Page:
    """The ad in plain text or HTML: a page's `JobPosting` where it has one, else what it shows."""
    shown, heading, scripts = _visible(Excerpt.of(source))
    title = ""
    if posting := next(filter(None, map(job_posting.find, scripts)), None):
        title = plain(posting.title)
        texts = [text for text, _, _ in map(_visible, posting.texts) if text.text.strip()]
        if texts:
            whole = joined(texts).replaced(_BLANKS, _single_blank)
            opening = " ".join(whole.text.split()[:-1][:8])
            if len(whole.text) > _TEASER or not opening or opening not in shown.text:
                return Page(excerpt=whole, title=title)
    margins = _margins(source, shown.text, heading)
    return Page(excerpt=shown, title=title, heading=heading, margins=margins)
