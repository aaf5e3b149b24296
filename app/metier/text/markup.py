"""The text that a reader sees in plain text or HTML, and where each character came from."""

import html
import re
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser

_MARKUP = re.compile(r"</[a-z][a-z0-9]*\s*>|<(?:br|p|li|div|h[1-6]|html|body)\b|&#?\w{2,8};", re.I)
_ENTITY_OR_SPACE = re.compile(r"(&#?\w{2,8};|[\r\n]\s*)")
_UNSEEN = frozenset({"script", "style", "noscript", "template", "svg", "select"})
_FURNITURE = frozenset({"nav", "footer"})
_INLINE = frozenset({"a", "b", "strong", "i", "em", "u", "span", "font", "small", "mark", "abbr"})
_BLOCK = re.compile(r"<(?:br|p|li|div)\b", re.I)


@dataclass
class Page:
    text: str = ""
    # The text of the first <h1>.
    heading: str = ""
    # For each piece of the text: where it starts in the text, and its span in the source.
    pieces: list[tuple[int, int, int]] = field(default_factory=list)

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """The span in the source of a span of the text."""
        first, last = (
            bisect_right(self.pieces, place, key=lambda piece: piece[0]) - 1
            for place in (start, end - 1)
        )
        offset, source_start, source_end = self.pieces[last]
        following = self.pieces[last + 1][0] if last + 1 < len(self.pieces) else len(self.text)
        return (
            self.pieces[first][1] + start - self.pieces[first][0],
            source_end if end == following else source_start + end - offset,
        )


class _Reader(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.source = source
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", source))]
        # Where tags make the lines, a line break in the source is only a space.
        self.line_break = " " if _BLOCK.search(source) else "\n"
        self.hidden: list[str] = []
        self.page = Page()
        self.parts: list[str] = []
        self.length = 0
        self.heading_start: int | None = None

    def place(self) -> int:
        line, column = self.getpos()
        return self.line_starts[line - 1] + column

    def add(self, text: str, start: int, end: int) -> None:
        if text and not self.hidden:
            self.page.pieces.append((self.length, start, end))
            self.parts.append(text)
            self.length += len(text)

    def add_source(self, start: int, end: int) -> None:
        for count, raw in enumerate(_ENTITY_OR_SPACE.split(self.source[start:end])):
            special = html.unescape(raw) if raw.startswith("&") else self.line_break
            self.add(special if count % 2 else raw, start, start + len(raw))
            start += len(raw)

    def handle_data(self, data: str) -> None:
        start = self.place()
        end = self.source.find("<", start + 1) if data != "<" else start + 1
        self.add_source(start, len(self.source) if end < 0 else end)

    def separate(self, tag: str) -> None:
        # Links side by side are separate words, but "<b>Aus</b>bildung" is one.
        gap = "\n" if tag not in _INLINE else " " if tag == "a" else ""
        self.add(gap, self.place(), self.place())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("main", "h1"):  # a menu that was never closed ends here
            self.hidden.clear()
        if tag in _UNSEEN or tag in _FURNITURE:
            self.hidden.append(tag)
        if tag == "h1" and not self.page.heading:
            self.heading_start = len(self.parts)
        self.separate(tag)

    def handle_endtag(self, tag: str) -> None:
        if self.hidden and self.hidden[-1] == tag:
            self.hidden.pop()
        if tag == "h1" and self.heading_start is not None:
            self.page.heading = " ".join("".join(self.parts[self.heading_start :]).split())
            self.heading_start = None
        self.separate(tag)


def read(source: str) -> Page:
    """Lines of text, without scripts, styles and navigation."""
    if not _MARKUP.search(source):
        return Page(source, pieces=[(0, 0, len(source))])
    reader = _Reader(source)
    # What the parser holds back or gives up on is taken as text. `close` would parse it, in
    # quadratic time on older Pythons.
    with suppress(AssertionError, ValueError):
        reader.feed(source)
    reader.add_source(reader.place(), len(source))
    reader.page.text = "".join(reader.parts)
    return reader.page
