"""From skills to the occupations that need them, and from one job to another."""

import re

import numpy as np

from metier.results import LinkedSkill, MatchedSkill, Skill, SuggestedOccupation
from metier.skills.index import SkillGraph
from metier.skills.mentions import spellings
from metier.skills.prediction import Predictor
from metier.titles.queries import Queries

_BREAK = re.compile(r"[,;\n，、；]")
_NEAREST = 5
# A catalog's skill with a lower cosine is not what was meant.
_MEANT = 0.72
# The share of a score that comes from how well all the skills together point at the occupation.
_OVERALL = 0.25


def split(text: str) -> list[str]:
    return [part.strip() for part in _BREAK.split(text) if part.strip()] or [text]


def _meanings(graph: SkillGraph, skills: Queries) -> list[tuple[str, dict[int, float]]]:
    """Each skill that a text names, as the catalog's skills that it may be, with their weights."""
    finder, texts = graph.index.finder, skills.texts
    vectors = skills.vectors(skills.model.base) * skills.like_a_job[:, None]
    meanings = []
    for text, cosines, rows in zip(
        texts, *graph.index.nearest.search(vectors, _NEAREST), strict=True
    ):
        similar = {
            int(row): float(cosine) ** 2
            for row, cosine in zip(rows, cosines, strict=True)
            if cosine > _MEANT
        }
        if named := [place for spelling in spellings(text) for place in finder.named(spelling)]:
            meanings.append((text, dict.fromkeys(sorted(named), 1.0)))
            continue
        mentions = [m for m in finder.find(text) if m.as_spelt or not m.doubtful]
        if len(mentions) > 1 or (mentions and not similar):
            meanings += [(text, dict.fromkeys(mention.skills, 1.0)) for mention in mentions]
        else:
            meanings.append((text, similar | {place: 1.0 for m in mentions for place in m.skills}))
    return meanings


def occupations_for(
    graph: SkillGraph, skills: Queries, language: str, top_k: int
) -> tuple[list[SuggestedOccupation], list[str]]:
    """The occupations that list most of these skills, and the texts that name no known skill."""
    meanings = _meanings(graph, skills)
    unknown = [text for text, meant in meanings if not meant]
    meanings = list({tuple(meant): (text, meant) for text, meant in meanings if meant}.values())
    if not meanings:
        return [], unknown
    links = graph.links.tocsc()
    covered, total = np.zeros(links.shape[0]), 0.0
    for _, meant in meanings:
        fit = (links[:, list(meant)].toarray() ** 0.5 * list(meant.values())).max(axis=1)
        # A skill that few occupations list says more.
        rarity = np.log(2 + len(fit) / (1 + np.count_nonzero(fit)))
        covered += rarity * fit
        total += rarity
    centre = graph.index.vectors[[next(iter(meant)) for _, meant in meanings]].sum(axis=0)
    overall = np.clip(graph.coder.centroids @ centre / np.linalg.norm(centre), 0, 1)
    scores = np.round((1 - _OVERALL) * covered / total + _OVERALL * overall, 6)

    occupations = graph.coder.occupations
    best = sorted(
        np.flatnonzero(covered).tolist(), key=lambda at: (-scores[at], occupations[at].id)
    )
    suggestions = []
    for place in best[:top_k]:
        listed = graph.relations[place]
        matched = {}
        for text, meant in meanings:
            if common := [skill for skill in meant if skill in listed]:
                matched[max(common, key=meant.__getitem__)] = text
        suggestions.append(
            SuggestedOccupation(
                **vars(occupations[place].shown(language)),
                score=float(scores[place]),
                matched_skills=[
                    MatchedSkill(
                        **graph.index.shown(skill, language), relation=listed[skill], input=text
                    )
                    for skill, text in matched.items()
                ],
                missing_skills=[
                    LinkedSkill(**graph.index.shown(skill, language), relation=relation)
                    for skill, relation in listed.items()
                    if relation == "essential" and skill not in matched
                ],
            )
        )
    return suggestions, unknown


def gap(predictor: Predictor, top_k: int, language: str) -> tuple[list[Skill], list[Skill]]:
    """The skills of the predictor's second title that its first shares, and those that it lacks."""
    has = {row for row, _ in predictor.ranking(0, top_k, None)} | predictor.listed(0)
    needs = predictor.ranking(1, top_k, None)
    shared, missing = (
        [one for one in needs if (one[0] in has) == wanted] for wanted in (True, False)
    )
    return predictor.skills(1, shared, language), predictor.skills(1, missing, language)
