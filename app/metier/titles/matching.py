"""Turns the rankings of one or more indices into matches."""

from collections.abc import Sequence

from metier.catalog.types import Title
from metier.results import Match
from metier.text.normalize import style
from metier.titles.coding import Coder
from metier.titles.index import TitleIndex, Wanted
from metier.titles.queries import Queries


def _form(title: Title, queries: Queries, place: int, exact: bool) -> str:
    """The query's own wording where the title has it, else the form in its gender and script."""
    if exact:
        for form in title.forms:
            if form == queries.texts[place]:
                return form
    wanted = style(queries.texts[place])
    if exact:
        equal = [f for f in title.forms if queries.model.normalize(f) == queries.normalized[place]]
        return min(equal or title.forms, key=lambda form: style(form) != wanted)
    if not any(wanted) or queries.languages[place] == "en":
        return title.forms[0]
    return min(title.forms, key=lambda form: style(form) != wanted)


def matches(
    indices: Sequence[TitleIndex],
    coder: Coder,
    queries: Queries,
    places: Sequence[int],
    wanted: Wanted,
) -> list[list[Match]]:
    """The best titles of `indices` together, for the queries at `places`."""
    rankings = [index.search(queries, places, wanted) for index in indices]
    answers = []
    for place, *found in zip(places, *rankings, strict=True):
        hits = [
            (score, index.titles[row], index.occupations.item(row))
            for index, ranking in zip(indices, found, strict=True)
            for score, row in ranking
        ]
        if len(indices) > 1:
            hits.sort(key=lambda hit: (-hit[0], hit[1].id))
            if wanted.one_per_occupation:
                firsts = {hit[2] if hit[2] >= 0 else hit[1].id: hit for hit in reversed(hits)}
                hits = sorted(firsts.values(), key=lambda hit: (-hit[0], hit[1].id))
        answers.append(
            [
                Match(
                    title.id,
                    _form(title, queries, place, score > 0.99)
                    if title.forms[1:]
                    else title.forms[0],
                    title.language,
                    score,
                    coder.occupations[owner].shown(title.language) if owner >= 0 else None,
                    title.metadata and dict(title.metadata),
                )
                for score, title, owner in hits[: wanted.top_k]
            ]
        )
    return answers
