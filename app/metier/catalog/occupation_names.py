"""Finds the occupation that a person means by an id or a name."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property

from metier.catalog.corrections import plain
from metier.catalog.types import Catalog
from metier.errors import MetierError

# What a person writes where none of the catalog's occupations fits.
NONE = "none"
_SHOWN = 5


def _by_text(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    ids = defaultdict(set)
    for text, occupation_id in pairs:
        ids[plain(text)].add(occupation_id)
    return dict(ids)


class OccupationNames:
    """The ids, labels and titles of one catalog's occupations."""

    def __init__(self, catalog: Catalog, also_ids: Iterable[str] = ()) -> None:
        """`also_ids` are taken as they are, although the catalog lacks them."""
        self._catalog = catalog
        self._ids = {one.id for one in catalog.occupations}.union(also_ids)

    @cached_property
    def _lookups(self) -> list[dict[str, set[str]]]:
        """In the order in which they are tried."""
        occupations, titles = self._catalog.occupations, self._catalog.titles
        return [
            _by_text((one.id, one.id) for one in occupations),
            _by_text((label, one.id) for one in occupations for label in one.labels.values()),
            # A spreadsheet turns a typed 007 into 7.
            _by_text((one.id.lstrip("0"), one.id) for one in occupations if one.id.isdecimal()),
            _by_text(
                (form, title.occupation_id)
                for title in titles
                if title.occupation_id and not title.ambiguous
                for form in title.forms
            ),
        ]

    def find(self, written: str) -> str | None:
        """The id that a text means, or None for `none`. Refuses one that means none or several."""
        text, shown = plain(written), repr(written.strip()[:100])
        if text == NONE:
            return None
        if written.strip() in self._ids:
            return written.strip()
        ids = sorted(next((lookup[text] for lookup in self._lookups if text in lookup), ()))
        if len(ids) > 1:
            detail = f"{shown} names several roles. Write one's id: {', '.join(ids[:_SHOWN])}."
            raise MetierError("ambiguous_occupation", detail)
        if not ids:
            close = get_close_matches(text, self._lookups[1], n=1, cutoff=0.75)
            fix = f"Do you mean {close[0]!r}?" if close else f"Write an id, a name or `{NONE}`."
            detail = f"{self._catalog.name!r} has no role or occupation {shown}. {fix}"
            raise MetierError("unknown_occupation", detail)
        return ids[0]
