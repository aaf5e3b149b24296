"""Matches titles and predicts skills, for a batch. A single title is a batch of one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from metier.catalog.types import FALLBACK_LANGUAGE, Skill
from metier.encoders.models import TitleModel
from metier.engine.core import Core, Intake, label_language, target_language
from metier.engine.opened import OpenCatalog
from metier.errors import MetierError
from metier.rerank.stage import Pending, finished
from metier.results import Failure, Match, MatchReply, Rerank, SkillsReply
from metier.runtime import metrics
from metier.schemas import limits
from metier.schemas.requests import BatchTitle, MatchOptions, SkillOptions, TitleCandidate
from metier.search import vector_cache
from metier.skills.index import SkillIndex
from metier.skills.pool import Pool
from metier.skills.prediction import Predictor
from metier.text.language import ANY, primary
from metier.titles import indexing, matching
from metier.titles.index import TitleIndex, Wanted
from metier.titles.queries import Queries

Titles = Sequence[str | BatchTitle]
# A candidate's id, its texts and its ESCO URI.
Candidates = tuple[tuple[str, tuple[str, ...], str | None], ...]


def _candidates(core: Core, options: MatchOptions | SkillOptions) -> Candidates:
    found: list[tuple[str, tuple[str, ...], str | None]] = []
    for place, one in enumerate(options.candidates or ()):
        if isinstance(one, str):
            found.append((str(place), (one,), None))
        else:
            given = [one.title] if isinstance(one, TitleCandidate) else one.labels
            # Exported lists of aliases often have an empty one.
            texts = tuple(text for text in given if text.strip()) or ("",)
            found.append((one.id, texts, getattr(one, "esco_uri", None)))
        for text in found[-1][1]:
            limits.check_title(core.settings, text, f"candidates[{place}]")
    if repeated := [key for key, count in Counter(one[0] for one in found).items() if count > 1]:
        detail = f"Several candidates have the id {repeated[0]!r}. Give each its own."
        raise MetierError("duplicate_id", detail, field="candidates")
    names = sum(len(texts) for _, texts, _ in found)
    limits.check_size(core.settings, "max_candidate_labels", names, "candidates", "labels")
    return tuple(found)


def _intake(
    core: Core, titles: Titles, options: MatchOptions | SkillOptions
) -> Intake[tuple[str, str | None]]:
    limits.check_lists(core.settings, {"titles": titles, "candidates": options.candidates})
    limits.check_results(core.settings, titles, options.top_k, options.candidates)
    shared = None if options.language is None else primary(options.language)

    def accept(item: str | BatchTitle) -> tuple[str, str | None]:
        text, own = (item, None) if isinstance(item, str) else (item.title, item.language)
        limits.check_title(core.settings, text)
        return text, shared if own is None else primary(own)

    intake = Intake(titles, [getattr(item, "id", None) for item in titles], accept)
    if options.rerank:
        core.rerank.check(len(set(intake.accepted)))
    return intake


def _queries(model: TitleModel, accepted: Sequence[tuple[str, str | None]], job: str) -> Queries:
    metrics.BATCH_SIZE.labels(job).observe(len(accepted))
    return Queries(model, [text for text, _ in accepted], [language for _, language in accepted])


def _searched(
    opened: OpenCatalog, available: Sequence[str], target: str | None, spoken: str
) -> str:
    """The language whose titles a query is matched with, or `any`."""
    if target == ANY or (target is None and opened.catalog.is_users):
        return ANY
    return next((one for one in (target or spoken, FALLBACK_LANGUAGE) if one in available), ANY)


def match(core: Core, titles: Titles, options: MatchOptions) -> Future[list[MatchReply | Failure]]:
    intake, candidates = _intake(core, titles, options), _candidates(core, options)
    model, opened = core.models[options.mode], core.library.get(options.catalog)
    if not candidates and not opened.catalog.titles:
        detail = f"The catalog {opened.catalog.name!r} has only skills. Name one with titles."
        raise MetierError("no_titles", detail, field="catalog")
    catalog = opened.titles(model)
    available = list(catalog.by_language)
    target = target_language(options.target_language, None if candidates else available)
    if not intake.accepted:
        return finished(intake.answers([]))
    queries = _queries(model, intake.accepted, "titles")
    labels = [label_language(target, spoken) for spoken in queries.languages]

    groups = defaultdict(list)
    for place, spoken in enumerate(queries.languages):
        if candidates:
            groups[labels[place] if labels[place] in model.fine_tunes else ANY].append(place)
        else:
            groups[_searched(opened, available, target, spoken)].append(place)
    depth = max(options.top_k, core.rerank.candidates if options.rerank else 0)
    wanted = Wanted(depth, options.min_score, options.one_per_occupation, options.exclude_query)
    found: dict[int, list[Match]] = {}
    for language, places in groups.items():
        indices: list[TitleIndex]
        if candidates:
            encoder, pairs = model.encoder(language), [(one[0], one[1][0]) for one in candidates]
            build = partial(indexing.of_candidates, pairs, model, encoder, catalog.coder)
            key = ("titles", opened.catalog.reference, encoder.name, candidates)
            indices = [core.library.remembered(key, len(candidates), build)]
        else:
            indices = [
                index for own, index in catalog.by_language.items() if language in (own, ANY)
            ]
        found.update(
            zip(
                places,
                matching.matches(indices, catalog.coder, queries, places, wanted),
                strict=True,
            )
        )

    occupations = catalog.coder.answers(catalog.coder.code(queries), labels)
    versions = (model.info.model, opened.catalog.reference)
    replies = [
        MatchReply(queries.describe(place), occupation, found[place], Rerank("off"), *versions)
        for place, occupation in enumerate(occupations)
    ]
    if not options.rerank:
        return finished(intake.answers(replies))
    pending = Pending(replies, options.top_k, core.rerank.candidates)
    return core.rerank.apply(pending, intake.answers(replies))


def _candidate_pool(
    core: Core, candidates: Candidates, model: TitleModel, opened: OpenCatalog
) -> Pool:
    labels = [texts[0] for _, texts, _ in candidates]
    spoken = Queries(core.models["fast"], labels).languages
    skills = [
        Skill(identifier, {language: list(texts)}, esco_uri=uri)
        for (identifier, texts, uri), language in zip(candidates, spoken, strict=True)
    ]
    index = SkillIndex(
        skills, model, lambda _, encoder, texts: vector_cache.encode(encoder, texts), "cpu"
    )
    pool = opened.pool_of(index, model)
    for skill, same in zip(index.skills, pool.own.same.tolist(), strict=True):
        skill.type = pool.own.graph.index.skills[same].type if same >= 0 else None
    return pool


def predict(
    core: Core, titles: Titles, options: SkillOptions
) -> Future[list[SkillsReply | Failure]]:
    intake, candidates = _intake(core, titles, options), _candidates(core, options)
    model, opened = core.models[options.mode], core.library.get(options.catalog)
    target = target_language(
        options.target_language, None if candidates else opened.label_languages
    )
    pool = opened.skills(model)
    if candidates:
        key = ("skills", opened.catalog.reference, model.mode, candidates)
        pool = core.library.remembered(
            key, len(candidates), partial(_candidate_pool, core, candidates, model, opened)
        )
    whole = options.rerank and core.rerank.shows_whole_list
    shown = len(pool.index.skills) if whole else core.rerank.candidates
    depth = max(options.top_k, shown if options.rerank else 0)
    if whole:
        limits.check_size(
            core.settings, "max_results", len(titles) * depth, "titles", "skills to rerank"
        )
    if not intake.accepted:
        return finished(intake.answers([]))

    queries = _queries(model, intake.accepted, "skills")
    labels = [label_language(target, spoken) for spoken in queries.languages]
    predictor, coder = Predictor(pool, queries), opened.titles(model).coder
    coding = predictor.coding if coder is pool.own.graph.coder else coder.code(queries)
    versions = (model.info.model, opened.catalog.reference)
    replies = []
    for place, occupation in enumerate(coder.answers(coding, labels)):
        ranking = (
            predictor.ranking(place, depth, options.min_score) if occupation or candidates else []
        )
        skills = predictor.skills(place, ranking, labels[place])
        replies.append(
            SkillsReply(queries.describe(place), occupation, skills, Rerank("off"), *versions)
        )
    if not options.rerank:
        return finished(intake.answers(replies))
    aliases = {
        s.id: s.names.get("en") or next(iter(s.names.values())) for s in pool.index.skills if whole
    }
    return core.rerank.apply(
        Pending(replies, options.top_k, shown, aliases), intake.answers(replies)
    )
