"""The result columns of each task: their names, their types and their order."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import get_args

from metier.enrich.job import Job, Task
from metier.results import AdLabel
from metier.tables.table import column_key, free_name

_OCCUPATION = {
    "occupation": str,
    "occupation_id": str,
    "isco08": str,
    "esco_uri": str,
    "confidence": float,
}
_QUERY = {"seniority": str, "language": str}
_CLASS = {"label": str, "is_apprenticeship": bool}
_FIRST: dict[Task, dict[str, type]] = {
    "titles": {**_OCCUPATION, "match": str, "match_id": str, "score": float, **_QUERY},
    "skills": {"skills": str, "skill_ids": str, **_OCCUPATION, **_QUERY},
    "ads": {
        **_CLASS,
        **{f"p_{label}": float for label in get_args(AdLabel)},
        "truncated": bool,
        "warnings": str,
    },
    "analyze": {
        **{"title": str, **_CLASS, **_OCCUPATION, **_QUERY},
        **{"mentioned_skills": str, "implied_skills": str, "truncated": bool, "warnings": str},
    },
}
_STATUS = ("rerank", "error", "model", "catalog")
# These follow the error and the versions, so that released columns keep their places.
_CODES: dict[str, type] = {"onet_soc": str, "soc2018": str, "kldb2010": str}
_TITLE_PARTS: dict[str, type] = {"core": str, "grade": str, "level": str}
_MENTIONS: dict[str, type] = dict.fromkeys(
    ("mentioned_skill_ids", "required_skills", "preferred_skills", "other_phrases"), str
)
_LATER: dict[Task, dict[str, type]] = {
    "titles": _TITLE_PARTS | _CODES,
    "skills": _TITLE_PARTS | _CODES,
    "ads": {"title": str},
    "analyze": {"level": str, **_CODES, **_MENTIONS},
}
# `metier catalog correct` reads this, so that a correction holds for the row's context.
_CONTEXT = {"context": str}
_REVIEW = {"corrected": bool, "review": bool, "correction": str}
# A role's column takes none of these names, so that it has the same name in every task.
_RESERVED = {
    column_key(name)
    for names in (*_FIRST.values(), _STATUS, *_LATER.values(), _CONTEXT, _REVIEW)
    for name in names
}
# A catalog in JSON may have other keys in every row, and each would widen the whole sheet.
_MAX_ROLE_COLUMNS = 100
_MAX_NAME_CHARS = 60


def _role_names(headings: Iterable[str]) -> dict[str, str]:
    """A name for each column of the roles: `Job Family` is `job_family`, `Level` `role_level`."""
    named: dict[str, str] = {}
    for heading in headings:
        words = re.sub(r"\W+", "_", unicodedata.normalize("NFC", heading).lower())
        name = words[:_MAX_NAME_CHARS].strip("_") or "column"
        # With a number, such as `level_2`, it would pass for the result of a second run.
        if column_key(name).rstrip("0123456789") in _RESERVED or column_key(name) in _RESERVED:
            name = f"role_{name}"
        named[heading] = free_name(name, named.values())
    return named


class ResultColumns:
    """The columns that one job adds. They are known before its first row is read."""

    def __init__(self, job: Job, role_headings: Sequence[str]) -> None:
        """`role_headings` are the other columns of the catalog's roles, such as `family`."""
        # Each role column's heading in the catalog, and its name among the results.
        self.of_roles = _role_names(role_headings[:_MAX_ROLE_COLUMNS])
        self._has_all_roles = len(role_headings) <= _MAX_ROLE_COLUMNS
        has_occupation = job.task != "ads"
        unused = {"rerank": not job.rerank, "catalog": not has_occupation}
        # Each column's name without `metier_`, and the type of its cells, in order.
        self.types: dict[str, type] = {
            **_FIRST[job.task],
            **{name: str for name in _STATUS if not unused.get(name)},
            **_LATER[job.task],
            **dict.fromkeys(self.of_roles.values(), str),
            **(_CONTEXT if job.context_columns else {}),
            **(_REVIEW if has_occupation else {"review": bool}),
        }

    def added_to(self, headings: Iterable[str]) -> dict[str, type]:
        """The new headings of a table that has these, with their types. They overwrite none.

        A table keeps its one `metier_correction`, with what a person wrote there. That column is
        the last of `types`, so a row's new cells are always the first of its results.
        """
        taken = list(headings)
        has_correction = column_key("metier_correction") in map(column_key, taken)
        added: dict[str, type] = {}
        for name, kind in self.types.items():
            if name != "correction" or not has_correction:
                added[free_name(f"metier_{name}", [*taken, *added])] = kind
        return added

    def notes(self, headings: Iterable[str]) -> list[str]:
        """What the user should know about the columns that a table with these headings gets."""
        notes = []
        named = dict(zip(self.types, self.added_to(headings), strict=False))
        if numbered := [heading for name, heading in named.items() if heading != f"metier_{name}"]:
            notes.append(
                "The sheet has results of an earlier run, which stay as they are. "
                f"The new ones have a number, such as {numbered[0]}."
            )
        if not self._has_all_roles:
            notes.append(f"Only the first {_MAX_ROLE_COLUMNS} columns of your roles are added.")
        return notes
