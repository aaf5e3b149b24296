"""Matches and completes job titles."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from metier.engine import ranking
from metier.engine.corrected import Corrected
from metier.engine.ranking import Candidate
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.rerank.stage import Ranked
from metier.results import Completions, Match, MatchReply, Occupation, Rerank
from metier.runtime.parallel import in_parts
from metier.runtime.vectors import Floats
from metier.schemas import limits
from metier.schemas.base import Mode
from metier.schemas.titles import CompletionRequest, MatchBatchRequest
from metier.search.open_catalog import OpenCatalog
from metier.search.queries import Queries
from metier.search.title_index import SearchOptions, TitleIndex
from metier.text import language
from metier.text.language import ANY
from metier.text.languages import ENGLISH
from metier.titles import coding, matching

# A candidate's `Title` and its id, beside its characters.
_CANDIDATE_BYTES = 300


def _searched_language(
    opened: OpenCatalog, available: Collection[str], target: str | None, query_language: str
) -> str:
    """The language whose titles a query is matched with, or `any`."""
    if target == ANY or (target is None and opened.catalog.kind == "user"):
        return ANY
    return next((code for code in (target or query_language, ENGLISH) if code in available), ANY)


def _candidate_index(
    resources: Resources,
    opened: OpenCatalog,
    queries: Queries,
    candidates: Sequence[Candidate],
    searched: str,
) -> TitleIndex:
    model = queries.model
    encoder = model.encoder(searched)
    ids, texts = [one.id for one in candidates], [one.texts[0] for one in candidates]

    def build() -> tuple[TitleIndex, int]:
        read, occupations = resources.reader.read(model, texts), opened.titles(model).occupations
        index = matching.index_candidates(ids, read, encoder, occupations, resources.hardware)
        size = _CANDIDATE_BYTES * len(ids) + 4 * sum(map(len, ids + texts))
        return index, index.bytes + size

    key = ("titles", resources.versions(opened, model.mode), encoder.name, ids, texts)
    return resources.candidates.get(key, build)


def _matches(
    resources: Resources,
    opened: OpenCatalog,
    coded: coding.Coding,
    candidates: Sequence[Candidate],
    target: str | None,
    options: SearchOptions,
) -> list[list[Match]]:
    """Each query's best titles. Queries that search the same language go together."""
    queries = coded.queries
    titles = opened.titles(queries.model)
    groups = defaultdict(list)
    for query, query_language in enumerate(queries.languages):
        if candidates:
            wanted = language.of_labels(target, query_language)
            searched = wanted if wanted in queries.model.fine_tunes else ANY
        else:
            searched = _searched_language(opened, titles.by_language, target, query_language)
        groups[searched].append(query)
    found: dict[int, list[Match]] = {}
    for searched, chosen in groups.items():
        if candidates:
            indices = [_candidate_index(resources, opened, queries, candidates, searched)]
        else:
            indices = [one for code, one in titles.by_language.items() if searched in (code, ANY)]
        lists = matching.matches(indices, coded, chosen, options)
        found.update(zip(chosen, lists, strict=True))
    return [found[query] for query in range(len(queries))]


def rank(resources: Resources, request: MatchBatchRequest) -> Ranked[MatchReply]:
    """Each title's occupation and its nearest titles, in Metier's own order."""
    batch = ranking.check_titles(resources, request)
    candidates = ranking.check_candidates(resources.settings, request)
    opened = resources.registry.get(request.catalog)
    if not candidates and not opened.catalog.titles:
        detail = f"The catalog {opened.catalog.name!r} has only skills. Name one with titles."
        raise MetierError("no_titles", detail, field="catalog")
    titles = opened.titles(resources.models[request.mode])
    available = None if candidates else titles.by_language
    target = language.check_target(request.target_language, available)
    if not batch.valid:
        return Ranked(batch.answer([]))

    shortlist = resources.rerank.candidates if request.rerank else 0
    options = SearchOptions(
        top_k=max(request.top_k, shortlist),
        min_score=request.min_score,
        one_per_occupation=request.one_per_occupation,
        exclude_query=request.exclude_query,
    )

    def answer(given: Sequence[ranking.GivenTitle]) -> list[MatchReply]:
        queries = ranking.read_titles(resources, request, opened, given, "titles")
        coded = coding.code(titles.occupations, queries)
        matches = _matches(resources, opened, coded, candidates, target, options)
        label_languages = [language.of_labels(target, code) for code in queries.languages]
        corrected = Corrected(resources, opened, queries)
        occupations = corrected.occupations(coded, label_languages, request.min_confidence)
        versions = resources.versions(opened, request.mode)
        return [
            MatchReply(
                query=corrected.describe(query),
                occupation=occupations[query],
                matches=matches[query],
                rerank=Rerank(status="off"),
                **versions,
            )
            for query in range(len(queries))
        ]

    # The parts of a batch would each index the candidates.
    threads = 1 if candidates else resources.models[request.mode].threads
    replies = [reply for part in in_parts(answer, batch.valid, threads) for reply in part]
    return Ranked(batch.answer(replies), shortlist=shortlist, top_k=request.top_k)


def coding_evidence(
    resources: Resources, texts: Sequence[str], catalog: str | None, mode: Mode
) -> tuple[list[Occupation], Floats]:
    """Each title's likeliest occupation, and the evidence that its confidence comes from."""
    model = resources.models[mode]
    index = resources.registry.get(catalog).titles(model).occupations
    coded = coding.code(index, resources.reader.read(model, texts))
    return [index.occupations[row].as_result(ENGLISH) for row in coded.chosen], coded.evidence


def complete(resources: Resources, request: CompletionRequest) -> Completions:
    """The catalog's titles that start like the typed text."""
    opened = resources.registry.get(request.catalog)
    code = None if request.language is None else language.primary(request.language)
    limits.check_title(resources.settings, request.q, "q")
    return Completions(
        suggestions=opened.completer().complete(request.q, code, request.top_k),
        catalog=opened.catalog.reference,
    )
