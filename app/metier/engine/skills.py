"""Predicts a job's skills, suggests jobs for skills, and compares two jobs."""

from collections import Counter
from collections.abc import Sequence

from metier.catalog.types import Skill
from metier.encoders.profiles import TitleModel
from metier.engine import ranking
from metier.engine.corrected import Corrected
from metier.engine.ranking import Candidate
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.rerank.stage import Ranked
from metier.results import OccupationsReply, Rerank, SkillGap, SkillsReply
from metier.runtime.cancellation import checkpoint
from metier.runtime.parallel import in_parts
from metier.schemas import limits
from metier.schemas.skills import OccupationsRequest, SkillGapRequest, SkillsBatchRequest
from metier.search.open_catalog import OpenCatalog
from metier.search.queries import Queries
from metier.search.skill_pool import SkillPool
from metier.skills import careers, prediction
from metier.text import language
from metier.text.languages import ENGLISH
from metier.titles import coding

# Tools have English names everywhere, so in a list of skills another language counts more.
_OTHER_LANGUAGE_VOTE = 1.5


def _candidate_pool(
    resources: Resources, opened: OpenCatalog, model: TitleModel, candidates: Sequence[Candidate]
) -> SkillPool:
    def build() -> tuple[SkillPool, int]:
        languages = resources.reader.languages([one.texts[0] for one in candidates])
        skills = [
            Skill(id=one.id, names={code: list(one.texts)}, esco_uri=one.esco_uri)
            for one, code in zip(candidates, languages, strict=True)
        ]
        pool = opened.pool_of(skills, model)
        for skill, same in zip(pool.index.skills, pool.own.same.tolist(), strict=True):
            skill.type = pool.own.graph.skills.skills[same].type if same >= 0 else None
        others = sum(len(one.id) + len(one.esco_uri or "") for one in candidates)
        return pool, pool.bytes + pool.index.bytes + 4 * others

    key = ("skills", resources.versions(opened, model.mode), [*map(tuple, candidates)])
    return resources.candidates.get(key, build)


def rank(resources: Resources, request: SkillsBatchRequest) -> Ranked[SkillsReply]:
    """Each title's occupation and skills, in Metier's own order."""
    batch = ranking.check_titles(resources, request)
    candidates = ranking.check_candidates(resources.settings, request)
    model, opened = resources.models[request.mode], resources.registry.get(request.catalog)
    available = None if candidates else opened.label_languages
    target = language.check_target(request.target_language, available)
    pool = opened.skills(model)
    if candidates:
        pool = _candidate_pool(resources, opened, model, candidates)

    shortlist = resources.rerank.candidates if request.rerank else 0
    aliases = {}
    if request.rerank and resources.rerank.shows_whole_list:
        skills = pool.index.skills
        shortlist = len(skills)
        aliases = {s.id: s.names.get(ENGLISH) or next(iter(s.names.values())) for s in skills}
        total = len(request.titles) * max(request.top_k, shortlist)
        limits.check_size(resources.settings, "max_results", total, "titles", "skills to rerank")
    if not batch.valid:
        return Ranked(batch.answer([]))

    def answer(given: Sequence[ranking.GivenTitle]) -> list[SkillsReply]:
        queries = ranking.read_titles(resources, request, opened, given, "skills")
        label_languages = [language.of_labels(target, code) for code in queries.languages]
        corrected, own = Corrected(resources, opened, queries), opened.titles(model).occupations
        predictor = prediction.predictor(pool, corrected.for_skills(queries))
        coded = predictor.coding if own is predictor.coding.index else coding.code(own, queries)
        versions = resources.versions(opened, request.mode)
        replies = []
        occupations = corrected.occupations(coded, label_languages, request.min_confidence)
        for query, occupation in enumerate(occupations):
            checkpoint()
            best = []
            if occupation or candidates:
                best = predictor.ranking(query, max(request.top_k, shortlist), request.min_score)
            replies.append(
                SkillsReply(
                    query=corrected.describe(query),
                    occupation=occupation,
                    skills=predictor.explain(query, best, label_languages[query]),
                    rerank=Rerank(status="off"),
                    **versions,
                )
            )
        return replies

    replies = [reply for part in in_parts(answer, batch.valid, model.threads) for reply in part]
    return Ranked(batch.answer(replies), shortlist=shortlist, top_k=request.top_k, aliases=aliases)


def _read_skills(
    resources: Resources, model: TitleModel, given: str | list[str], field: str
) -> Queries:
    """Checks and encodes a user's skills, which come as a list or as one text with commas."""
    settings = resources.settings
    if isinstance(given, str):
        limits.check_size(settings, "max_ad_chars", len(given), field, "characters")
        given = careers.split(given)
    limits.check_size(settings, "max_batch", len(given), field, "items")
    for position, text in enumerate(given):
        limits.check_title(settings, text, f"{field}[{position}]")
    return resources.reader.read(model, given, parse=False)


def suggest_occupations(resources: Resources, request: OccupationsRequest) -> OccupationsReply:
    """The occupations that need most of the given skills."""
    model = resources.models[request.mode]
    limits.check_results(resources.settings, [request], request.top_k, None)
    skills = _read_skills(resources, model, request.skills, "skills")
    opened = resources.registry.get(request.catalog)
    target = language.check_target(request.target_language, opened.label_languages)
    votes = Counter(skills.languages)
    main = max(votes, key=lambda one: votes[one] * (1 if one == ENGLISH else _OTHER_LANGUAGE_VOTE))
    graph = opened.graph(model)
    recognized = careers.recognize(graph.skills, skills)
    return OccupationsReply(
        occupations=careers.occupations_for(
            graph, recognized, language.of_labels(target, main), request.top_k
        ),
        unrecognized=[skill.text for skill in recognized if not skill.weights],
        **resources.versions(opened, request.mode),
    )


def skill_gap(resources: Resources, request: SkillGapRequest) -> SkillGap:
    """The new job's skills that the old job or the given skills cover, and the others."""
    if request.from_title is None and request.from_skills is None:
        detail = "`from_title` is missing. Add it, or `from_skills`."
        raise MetierError("missing_field", detail, field="from_title")
    given = {"from_title": request.from_title, "to_title": request.to_title}
    titles = {field: title for field, title in given.items() if title is not None}
    for field, title in titles.items():
        limits.check_title(resources.settings, title, field)
    limits.check_results(resources.settings, [request], request.top_k, None)
    model, opened = resources.models[request.mode], resources.registry.get(request.catalog)
    queries = resources.reader.read(model, list(titles.values()))
    target = language.check_target(request.target_language, opened.label_languages)
    label_language = language.of_labels(target, queries.languages[0])
    coded = coding.code(opened.titles(model).occupations, queries)
    corrected = Corrected(resources, opened, queries)
    occupations, languages = {}, [label_language] * len(titles)
    for field, found in zip(titles, corrected.occupations(coded, languages), strict=True):
        if found is None:
            detail = f"`{field}` does not look like a job title. Give one."
            raise MetierError("no_job_title", detail, field=field)
        occupations[field] = found

    pool = opened.skills(model)
    predictor = prediction.predictor(pool, corrected.for_skills(queries))
    has: set[int] = set()
    if request.from_title is not None:
        has = {row for row, _ in predictor.ranking(0, request.top_k)} | predictor.listed(0)
    recognized = []
    if request.from_skills is not None:
        skills = _read_skills(resources, model, request.from_skills, "from_skills")
        recognized = careers.recognize(pool.index, skills)
        has |= careers.best_meanings(recognized)
    shared, missing = careers.gap(predictor, len(titles) - 1, has, request.top_k, label_language)
    return SkillGap(
        from_occupation=occupations.get("from_title"),
        to_occupation=occupations["to_title"],
        shared_skills=shared,
        missing_skills=missing,
        unrecognized=[skill.text for skill in recognized if not skill.weights],
        **resources.versions(opened, request.mode),
    )
