"""Measures occupations and levels on titles as employers post them."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

from metier import Metier
from metier.evaluation import rankings
from metier.evaluation.rankings import Scores
from metier.evaluation.retrieval import ranked
from metier.results import MatchReply

# In a list of acceptable answers, this stands for no occupation or no level.
_NONE = "none"


def _answers(cell: str) -> list[str]:
    return cell.replace("|", " ").split() or [_NONE]


def _outcomes(reply: MatchReply | None, groups: list[str], levels: list[str]) -> dict[str, bool]:
    """Whether a reply is right, by each measure that applies to it. A failure is wrong."""
    measure = "no level where none is stated" if _NONE in levels else "level where one is stated"
    if reply is None:
        return {"right ISCO minor group": False, measure: False}
    group = (reply.occupation.isco08 or "")[:3] if reply.occupation else _NONE
    # Labels without `mid` are those of `seniority`.
    level = reply.query.level if "mid" in levels else reply.query.seniority
    return {"right ISCO minor group": group in groups, measure: (level or _NONE) in levels}


def measure(metier: Metier, path: Path, **options: Any) -> dict[str, Scores]:
    """The scores of all titles, and of each language's.

    The table has `language`, `title`, and the acceptable `isco` minor groups and `seniority`
    values, separated by spaces or `|`. The language only groups the scores: Metier is not told it.
    """
    rows = rankings.read_columns(path, "language", "title", "isco", "seniority")
    titles = [(str(number), row[1]) for number, row in enumerate(rows)]
    replies = dict(
        ranked(lambda batch: metier.match_job_title_batch(batch, top_k=1, **options), titles)
    )
    outcomes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for number, (language, _, groups, levels) in enumerate(rows):
        reply = replies.get(str(number))
        answer = reply if isinstance(reply, MatchReply) else None
        found = _outcomes(answer, _answers(groups), _answers(levels))
        for name, is_right in found.items():
            outcomes["all"][name].append(is_right)
            outcomes[language][name].append(is_right)
    return {
        group: {name: fmean(values) for name, values in sorted(measures.items(), reverse=True)}
        | {"titles": len(measures["right ISCO minor group"])}
        for group, measures in outcomes.items()
    }
