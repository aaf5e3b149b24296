"""From skills to the occupations that need them, and from one job to another."""

import re
from dataclasses import dataclass

import numpy as np

from metier.results import LinkedSkill, MatchedSkill, Skill, SuggestedOccupation
from metier.search.queries import Queries
from metier.search.skill_index import SkillGraph, SkillIndex
from metier.search.skill_names import spellings
from metier.skills.prediction import Predictor

_SEPARATOR = re.compile(r"[,;\n，、；]")
# A user's wording may stand for this many of the catalog's skills.
_NEAREST = 5
# The share of a score that comes from how well all the skills together point at the occupation.
# It orders occupations that list the same skills.
_OVERALL_SHARE = 0.25


@dataclass(frozen=True)
class RecognizedSkill:
    """A skill in a user's wording, and the catalog's skills that it may mean."""

    text: str
    weights: dict[int, float]
    """By the skill's row: 1 for its very name, and less for a similar one. Empty if unknown."""


def split(text: str) -> list[str]:
    """The skills in one text that lists them with commas or line breaks."""
    return [part.strip() for part in _SEPARATOR.split(text) if part.strip()] or [text]


def recognize(index: SkillIndex, skills: Queries) -> list[RecognizedSkill]:
    """Looks each text up by name, then by vector. One that names several skills gives several."""
    vectors = skills.vectors() * skills.looks_like_job[:, None]
    least = skills.model.scoring.skills.same_skill_cosine
    found = []
    hits = zip(skills.texts, *index.by_vector.search(vectors, _NEAREST), strict=True)
    for text, cosines, rows in hits:
        if named := [row for spelling in spellings(text) for row in index.by_name.named(spelling)]:
            found.append(RecognizedSkill(text, dict.fromkeys(sorted(named), 1.0)))
            continue
        similar = {int(r): float(c) ** 2 for r, c in zip(rows, cosines, strict=True) if c > least}
        mentions = [m for m in index.by_name.find(text) if m.as_spelt or not m.doubtful]
        if len(mentions) > 1 or (mentions and not similar):
            found += [RecognizedSkill(text, dict.fromkeys(m.skills, 1.0)) for m in mentions]
        else:
            mentioned = {row: 1.0 for mention in mentions for row in mention.skills}
            found.append(RecognizedSkill(text, similar | mentioned))
    return found


def best_meanings(recognized: list[RecognizedSkill]) -> set[int]:
    """The rows of the skills that a user has. Of several similar ones, only the closest counts."""
    return {
        row
        for skill in recognized
        for row, weight in skill.weights.items()
        if weight == max(skill.weights.values())
    }


def _suggestion(
    graph: SkillGraph, row: int, score: float, skills: list[RecognizedSkill], language: str
) -> SuggestedOccupation:
    listed, fields = graph.relations[row], graph.skills.reply_fields
    matched = {}
    for skill in skills:
        if common := [meant for meant in skill.weights if meant in listed]:
            matched[max(common, key=skill.weights.__getitem__)] = skill.text
    return SuggestedOccupation(
        **vars(graph.occupations.occupations[row].as_result(language)),
        score=score,
        matched_skills=[
            MatchedSkill(**fields(one, language), relation=listed[one], input=text)
            for one, text in matched.items()
        ],
        missing_skills=[
            LinkedSkill(**fields(one, language), relation=relation)
            for one, relation in listed.items()
            if relation == "essential" and one not in matched
        ],
    )


def occupations_for(
    graph: SkillGraph, recognized: list[RecognizedSkill], language: str, top_k: int
) -> list[SuggestedOccupation]:
    """The occupations that list most of these skills. A skill that few list counts more."""
    skills = list({tuple(one.weights): one for one in recognized if one.weights}.values())
    if not skills:
        return []
    links = graph.links.tocsc()
    covered, total = np.zeros(links.shape[0]), 0.0
    for skill in skills:
        needs = links[:, list(skill.weights)].toarray()
        fit = (needs**0.5 * list(skill.weights.values())).max(axis=1)
        rarity = np.log(2 + len(fit) / (1 + np.count_nonzero(fit)))
        covered += rarity * fit
        total += rarity
    centre = graph.skills.vectors[[next(iter(skill.weights)) for skill in skills]].sum(axis=0)
    overall = np.clip(graph.occupations.centroids @ centre / np.linalg.norm(centre), 0, 1)
    scores = np.round((1 - _OVERALL_SHARE) * covered / total + _OVERALL_SHARE * overall, 6)
    occupations = graph.occupations.occupations
    best = sorted(np.flatnonzero(covered).tolist(), key=lambda r: (-scores[r], occupations[r].id))
    return [_suggestion(graph, row, float(scores[row]), skills, language) for row in best[:top_k]]


def gap(
    predictor: Predictor, new_job: int, has: set[int], top_k: int, language: str
) -> tuple[list[Skill], list[Skill]]:
    """The top skills of the title `new_job` that are among the rows in `has`, and the others."""
    needs = predictor.ranking(new_job, top_k)
    shared = predictor.explain(new_job, [one for one in needs if one[0] in has], language)
    missing = predictor.explain(new_job, [one for one in needs if one[0] not in has], language)
    return shared, missing
