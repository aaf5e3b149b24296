"""Finds the titles that are like a query, among a catalog's or a request's own."""

from collections.abc import Sequence

import numpy as np

from metier.catalog.types import Title
from metier.encoders.protocol import Encoder
from metier.results import Match
from metier.runtime.machine import Hardware
from metier.schemas.titles import HIGHEST_INEXACT_SCORE
from metier.search.occupation_index import OccupationIndex
from metier.search.queries import Queries
from metier.search.title_index import SearchOptions, TitleIndex
from metier.search.vector_index import VectorIndex
from metier.text.forms import Style, style
from metier.text.languages import ENGLISH
from metier.titles import coding


def index_candidates(
    ids: Sequence[str],
    candidates: Queries,
    encoder: Encoder,
    occupations: OccupationIndex,
    hardware: Hardware,
) -> TitleIndex:
    """An index of a request's own titles, which must be in the order of their `ids`."""
    model = candidates.model
    if encoder is model.job_detector:
        vectors, coded = candidates.vectors(encoder), coding.code(occupations, candidates)
        owners = np.where(coded.is_job, coded.chosen, -1)
    else:
        vectors = encoder.encode(candidates.prepared, as_query=False)
        # A fine-tune's vectors are in another space than the occupations'.
        in_space = encoder is model.base
        owners = occupations.nearest(vectors).best if in_space else np.full(len(ids), -1)
    rows = zip(ids, candidates.texts, candidates.languages, strict=True)
    return TitleIndex(
        encoder=encoder,
        titles=[Title(id=one, forms=(text,), language=language) for one, text, language in rows],
        vectors=VectorIndex(vectors, len(ids), hardware.cpu),
        keys=candidates.keys,
        occupations=owners,
        centroids=occupations.centroids,
    )


def _form(title: Title, queries: Queries, query: int, wanted: Style | None, is_exact: bool) -> str:
    """The query's own wording where the title has it, else the form in the `wanted` style."""
    text, forms = queries.texts[query], title.forms
    if wanted is None or len(forms) == 1:
        return forms[0]
    if is_exact:
        if text in forms:
            return text
        normalized = queries.normalized[query]
        forms = tuple(f for f in forms if queries.model.normalize(f) == normalized) or forms
    elif not any(wanted) or queries.languages[query] == ENGLISH:
        return forms[0]
    return min(forms, key=lambda form: style(form, title.language) != wanted)


def matches(
    indices: Sequence[TitleIndex],
    coded: coding.Coding,
    chosen: Sequence[int],
    options: SearchOptions,
) -> list[list[Match]]:
    """For each of the `chosen` queries, the best titles of all `indices` together."""
    queries, occupations = coded.queries, coded.index.occupations
    rankings = [index.search(queries, chosen, options, coded.neighbours.wider) for index in indices]
    answers = []
    for query, *found in zip(chosen, *rankings, strict=True):
        hits = [
            (score, index.titles[row], index.occupations.item(row))
            for index, ranking in zip(indices, found, strict=True)
            for score, row in ranking
        ]
        if len(indices) > 1:
            hits.sort(key=lambda hit: (-hit[0], hit[1].id))
            if options.one_per_occupation:
                firsts = {hit[2] if hit[2] >= 0 else hit[1].id: hit for hit in reversed(hits)}
                hits = sorted(firsts.values(), key=lambda hit: (-hit[0], hit[1].id))
        wanted = None
        if any(len(title.forms) > 1 for _, title, _ in hits):
            wanted = style(queries.texts[query], queries.languages[query])
        answers.append(
            [
                Match(
                    id=title.id,
                    title=_form(title, queries, query, wanted, score > HIGHEST_INEXACT_SCORE),
                    language=title.language,
                    score=score,
                    occupation=occupations[owner].as_result(title.language) if owner >= 0 else None,
                    metadata=title.metadata and dict(title.metadata),
                )
                for score, title, owner in hits[: options.top_k]
            ]
        )
    return answers
