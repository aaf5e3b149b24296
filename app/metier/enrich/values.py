"""Flattens the engine's replies into cells, by the names of the result columns."""

from collections.abc import Iterable, Mapping
from typing import Any

import orjson

from metier import results as rs
from metier.schemas.titles import HIGHEST_INEXACT_SCORE
from metier.tables.table import cell_text

Values = dict[str, Any]


def joined(texts: Iterable[str]) -> str | None:
    """A list in one cell."""
    return " | ".join(texts) or None


def _role_cell(value: object) -> str | None:
    """Always text: one column may hold the grades 7 and "7a", and Parquet takes one type."""
    is_nested = isinstance(value, dict | list)
    text = orjson.dumps(value).decode() if is_nested else cell_text(value)
    return text or None


def _occupation(found: rs.CodedOccupation | None, role_names: Mapping[str, str]) -> Values:
    if found is None:
        return {}
    metadata = found.metadata or {}
    return {
        **vars(found),
        **vars(found.codes),
        **{name: _role_cell(metadata.get(heading)) for heading, name in role_names.items()},
        "occupation": found.label,
        "occupation_id": found.id,
        "label": None,
    }


def _class(found: rs.Classification | None) -> Values:
    if found is None:
        return {}
    return {**vars(found), **{f"p_{name}": p for name, p in found.probabilities.items()}}


def _mentions(reply: rs.Analysis) -> Values:
    skills = reply.mentioned_skills
    return {
        "mentioned_skills": joined(skill.label for skill in skills),
        "mentioned_skill_ids": joined(skill.id for skill in skills),
        "required_skills": joined(s.label for s in skills if s.requirement == "required"),
        "preferred_skills": joined(s.label for s in skills if s.requirement == "preferred"),
        "other_phrases": joined(dict.fromkeys(span.text for span in reply.other_phrases)),
    }


def shown_matches(reply: rs.MatchReply) -> list[rs.Match]:
    """The matches worth showing. A status such as "vacant" keeps only exact ones."""
    if reply.query.core or reply.occupation:
        return reply.matches
    return [match for match in reply.matches if match.score > HIGHEST_INEXACT_SCORE]


def of_reply(reply: rs.Item, role_names: Mapping[str, str]) -> Values:
    """At least the task's columns. `role_names` names the column of each heading of the roles."""
    if isinstance(reply, rs.Failure):
        return {"error": reply.error.detail}
    if isinstance(reply, rs.Classification):
        return _class(reply) | {"warnings": joined(w.code for w in reply.warnings)}
    if isinstance(reply, rs.Analysis):
        return {
            **vars(reply),
            "occupation": None,
            **_occupation(reply.occupation, role_names),
            **_class(reply.classification),
            **_mentions(reply),
            "implied_skills": joined(skill.label for skill in reply.implied_skills),
            "warnings": joined(warning.code for warning in reply.warnings),
        }
    assert isinstance(reply, rs.MatchReply | rs.SkillsReply)
    # The query comes last: it alone knows of a correction that says "none".
    values = _occupation(reply.occupation, role_names) | vars(reply.query)
    values["rerank"] = reply.rerank.status
    if isinstance(reply, rs.SkillsReply):
        values["skills"] = joined(skill.label for skill in reply.skills)
        values["skill_ids"] = joined(skill.id for skill in reply.skills)
    elif matches := shown_matches(reply):
        values["match"] = joined(match.title for match in matches)
        values["match_id"] = joined(match.id for match in matches)
        values["score"] = matches[0].score
    return values


def confidence(values: Values) -> float | None:
    """How sure a row's occupation is, or in the task `ads` its class. None without an answer."""
    found: float | None = values.get("confidence", values.get(f"p_{values.get('label')}"))
    return found


def needs_review(values: Values, review_below: float) -> bool:
    """Whether a person should look at a row. One that a person has corrected needs no more."""
    sure = confidence(values)
    return not values.get("corrected") and (sure is None or sure < review_below)
