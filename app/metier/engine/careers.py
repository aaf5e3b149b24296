"""Suggests occupations for skills, and compares two jobs."""

from collections import Counter

from metier.engine.core import Core, label_language, target_language
from metier.errors import MetierError
from metier.results import OccupationsReply, SkillGap
from metier.schemas import limits
from metier.schemas.requests import OccupationsRequest, SkillGapRequest
from metier.skills import careers
from metier.skills.prediction import Predictor
from metier.titles.queries import Queries


def suggest_occupations(core: Core, request: OccupationsRequest) -> OccupationsReply:
    texts = request.skills
    if isinstance(texts, str):
        limits.check_size(core.settings, "max_ad_chars", len(texts), "skills", "characters")
        texts = careers.split(texts)
    limits.check_lists(core.settings, {"skills": texts})
    limits.check_results(core.settings, [request], request.top_k, None)
    for place, text in enumerate(texts):
        limits.check_title(core.settings, text, f"skills[{place}]")
    model, opened = core.models[request.mode], core.library.get(request.catalog)
    target = target_language(request.target_language, opened.label_languages)
    skills = Queries(model, texts)
    # Tools have English names everywhere, so another language weighs more.
    spoken = Counter(skills.languages)
    main = max(spoken, key=lambda one: spoken[one] * (1 if one == "en" else 1.5))
    found = careers.occupations_for(
        opened.graph(model), skills, label_language(target, main), request.top_k
    )
    return OccupationsReply(*found, model.info.model, opened.catalog.reference)


def skill_gap(core: Core, request: SkillGapRequest) -> SkillGap:
    titles = {"from_title": request.from_title, "to_title": request.to_title}
    for field, title in titles.items():
        limits.check_title(core.settings, title, field)
    limits.check_results(core.settings, [request], request.top_k, None)
    model, opened = core.models[request.mode], core.library.get(request.catalog)
    queries = Queries(model, list(titles.values()))
    target = target_language(request.target_language, opened.label_languages)
    language = label_language(target, queries.languages[0])
    coder = opened.titles(model).coder
    old, new = coder.answers(coder.code(queries), [language] * 2)
    if old is None or new is None:
        field = "to_title" if old else "from_title"
        raise MetierError(
            "no_job_title", f"`{field}` does not look like a job title. Give one.", field=field
        )
    shared, missing = careers.gap(Predictor(opened.skills(model), queries), request.top_k, language)
    return SkillGap(old, new, shared, missing, model.info.model, opened.catalog.reference)
