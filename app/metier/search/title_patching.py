"""Makes the title indices of a catalog's next version from those of the last, for a small change.

Indexing 100,000 titles again takes many seconds, even with their vectors cached.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from metier.catalog.types import Title
from metier.encoders.profiles import TitleModel
from metier.search.occupation_index import OccupationIndex
from metier.search.title_index import TitleIndex
from metier.search.title_indexing import LanguageTitles, TitleIndices

# Each search looks past the removed rows and through the added ones. With more of them than this,
# an approximate index would scan everything, so it is built anew.
MOST_CHANGED_ROWS = 200


def _patch(
    index: TitleIndex,
    removed: Sequence[Title],
    added: list[Title],
    language: str,
    model: TitleModel,
    occupations: OccupationIndex,
) -> TitleIndex:
    """`added` are in the order of their ids, as the index's titles are."""

    def row_of(titles: Sequence[Title], title: Title) -> int:
        return bisect_left(titles, title.id, key=lambda other: other.id)

    titles, is_kept = list(index.titles), np.ones(len(index.titles), bool)
    for row in sorted((row_of(index.titles, title) for title in removed), reverse=True):
        is_kept[row] = False
        del titles[row]
    added_rows = np.array([row_of(titles, t) + n for n, t in enumerate(added)], np.intp)
    for row, title in zip(added_rows.tolist(), added, strict=True):
        titles.insert(row, title)
    # For each old row: the new one, or -1.
    moved = np.full(len(is_kept), -1)
    moved[is_kept] = np.delete(np.arange(len(titles)), added_rows)

    new = LanguageTitles(language, added, model, None)
    new.borrow_occupations(occupations, model.base)
    owners = np.empty(len(titles), np.intp)
    owners[moved[is_kept]], owners[added_rows] = index.occupations[is_kept], new.occupations
    vectors = new.vectors if index.encoder is model.base else new.encode(index.encoder)
    return replace(
        index,
        titles=titles,
        vectors=index.vectors.patched(moved, vectors, added_rows),
        keys=index.keys.patched(moved, new.keys, added_rows),
        occupations=owners,
    )


def patched(
    old: TitleIndices, removed: Sequence[Title], added: Sequence[Title], model: TitleModel
) -> TitleIndices | None:
    """The indices after the change, or None where they have to be built anew.

    The catalog must borrow its occupations: a role's titles all move when one of them changes.
    """
    indices = dict(old.by_language)
    for language in {title.language for title in (*removed, *added)}:
        gone = [title for title in removed if title.language == language]
        new = sorted((t for t in added if t.language == language), key=lambda title: title.id)
        index = indices.get(language)
        if not index or len(gone) == len(index.titles):
            return None
        if index.vectors.changed_rows + len(gone) + len(new) > MOST_CHANGED_ROWS:
            return None
        indices[language] = _patch(index, gone, new, language, model, old.occupations)
    return replace(old, by_language=indices)
