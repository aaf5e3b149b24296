"""Text that remembers where each of its characters came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from metier.runtime.vectors import Indices

# A text, and the stretch of another that it stands for. Of equal length, they map one to one.
Part = tuple[str, int, int]


@dataclass(frozen=True)
class Excerpt:
    """Text derived from a source, in any number of steps."""

    text: str
    starts: Indices
    """Shaped (characters,): where each begins in the source."""
    ends: Indices

    @classmethod
    def of(cls, source: str) -> "Excerpt":
        """The source itself."""
        return cls(source, np.arange(len(source)), np.arange(1, len(source) + 1))

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """The span in the source of a span of the text that is not empty."""
        return int(self.starts[start]), int(self.ends[end - 1])

    def rebuilt(self, parts: Iterable[Part]) -> "Excerpt":
        """A new text of these parts, each of which stands for a stretch of this one."""
        texts: list[str] = []
        firsts: list[int] = []
        lasts: list[int] = []
        for text, start, end in parts:
            texts.append(text)
            same = len(text) == end - start
            firsts += range(start, end) if same else [start] * len(text)
            lasts += range(start, end) if same else [max(start, end - 1)] * len(text)
        starts = self.starts.take(np.array(firsts, np.intp), mode="clip")
        return Excerpt(
            "".join(texts), starts, self.ends.take(np.array(lasts, np.intp), mode="clip")
        )

    def replaced(self, pattern: re.Pattern[str], replacement: Callable[[str], str]) -> "Excerpt":
        """The text with each match of `pattern` replaced."""
        parts, end = [], 0
        for match in pattern.finditer(self.text):
            parts.append((self.text[end : match.start()], end, match.start()))
            parts.append((replacement(match[0]), *match.span()))
            end = match.end()
        return self.rebuilt([*parts, (self.text[end:], end, len(self.text))]) if parts else self

    def cut(self, start: int, end: int) -> "Excerpt":
        """A stretch of the text."""
        return Excerpt(self.text[start:end], self.starts[start:end], self.ends[start:end])


def joined(excerpts: list[Excerpt]) -> Excerpt:
    """Excerpts of one source, none of them empty, each followed by a line break."""
    return Excerpt(
        "".join(f"{one.text}\n" for one in excerpts),
        np.concatenate([np.append(one.starts, one.ends[-1]) for one in excerpts]),
        np.concatenate([np.append(one.ends, one.ends[-1]) for one in excerpts]),
    )
