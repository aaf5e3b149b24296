"""What indexing a catalog needs beside the catalog and the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from metier.runtime.machine import Hardware
from metier.search.queries import Queries

# Reads titles as a request's are read, in `fast` mode.
ReadTitles = Callable[[Sequence[str]], Queries]


@dataclass(frozen=True)
class IndexContext:
    """The surroundings in which one catalog is indexed."""

    hardware: Hardware
    read_titles: ReadTitles
    cache: Path | None = None
    """The folder for its vectors. Without one, none is kept."""
    on_growth: Callable[[], None] = lambda: None
    """Called after each new index."""
