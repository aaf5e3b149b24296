"""Scores of the ad reader: an ad's skills, a sentence's ESCO skills, and an ad's occupation."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from metier import Metier, MetierError
from metier.results import Extraction, Failure, MentionedSkill
from metier.runtime.progress import track
from metier.schemas.base import Mode
from metier.tables.reading import open_table

T = TypeVar("T")
Scores = dict[str, dict[str, float]]

# RP@5 looks at this many skills.
_RANKS = 5
# The digits of an ISCO-08 minor group.
_MINOR_GROUP = 3


def _rows(path: Path, *columns: str) -> list[dict[str, Any]]:
    rows = [dict(row) for _, row in open_table(path, columns[0]).rows()]
    if not rows or not all(column in row for row in rows for column in columns):
        raise MetierError("bad_file", f"Each row of {path.name} needs {', '.join(columns)}.")
    return rows


def _served(replies: Sequence[T | Failure]) -> T:
    if isinstance(reply := replies[0], Failure):
        raise MetierError(reply.error.code, reply.error.detail)
    return reply


def _count(ad: dict[str, Any], reply: Extraction, known: set[str] | None) -> Iterator[str]:
    """One word for each thing that is counted."""

    def fits(skill: MentionedSkill, phrase: dict[str, Any]) -> bool:
        overlaps = any(s.start < phrase["end"] and phrase["start"] < s.end for s in skill.spans)
        return overlaps and (
            skill.id in phrase["ids"] or (known is not None and skill.id not in known)
        )

    for skill in reply.skills:
        yield "skills"
        if any(fits(skill, phrase) for phrase in ad["skills"]):
            yield "right"
    for phrase in ad["skills"]:
        found = [skill for skill in reply.skills if fits(skill, phrase)]
        if phrase["must"] and phrase["ids"]:
            yield from ["phrases", "found"] if found else ["phrases"]
        if found and (stated := phrase["requirement"]):
            for kind in ("stated", stated):
                yield from [kind, f"{kind} right"] if found[0].requirement == stated else [kind]


def ad_skills(metier: Metier, path: Path, known_ids: Path | None, mode: Mode) -> Scores:
    """Precision, recall and the requirement's accuracy, by language.

    A skill is right where it overlaps a labelled phrase that allows it. One that the labels could
    not know, since it is not among `known_ids`, only has to overlap a phrase.
    """
    known = set(known_ids.read_text(encoding="utf-8").split()) if known_ids else None
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for ad in track(_rows(path, "text", "language", "skills"), "Ads"):
        counted = ["ads", *_count(ad, metier.extract_skills(ad["text"], mode=mode), known)]
        for name in ("all", ad["language"]):
            counts[name].update(counted)
    shares = {
        "precision": ("right", "skills"),
        "recall": ("found", "phrases"),
        "requirement": ("stated right", "stated"),
        "preferred alone": ("preferred right", "preferred"),
    }
    return {
        name: {"ads": count["ads"]}
        | {measure: count[a] / count[b] for measure, (a, b) in shares.items() if count[b]}
        for name, count in counts.items()
    }


def linked_skills(metier: Metier, path: Path, catalog: str, mode: Mode) -> Scores:
    """RP@5 for each file of sentences with their `esco_uris`, and the files' mean."""
    scores: Scores = {}
    for file in sorted(path.glob("*.jsonl*")) if path.is_dir() else [path]:
        shares = []
        for row in track(_rows(file, "text", "esco_uris"), file.name):
            reply = metier.extract_skills(
                row["text"], catalog=catalog, mode=mode, top_k=_RANKS, min_score=0
            )
            right = set(row["esco_uris"])
            found = right & {skill.esco_uri for skill in reply.skills}
            shares.append(len(found) / max(1, min(_RANKS, len(right))))
        scores[file.name.partition(".")[0]] = {"RP@5": sum(shares) / len(shares)}
    if not scores:
        raise MetierError("bad_file", f"{path} has no .jsonl file.")
    return scores | {"mean": {"RP@5": sum(one["RP@5"] for one in scores.values()) / len(scores)}}


def ad_occupations(metier: Metier, path: Path, catalog: str | None, mode: Mode) -> Scores:
    """How often an ad's ISCO minor group is right: from its title, from all, and from its text."""
    rows = _rows(path, "title", "text", "isco08")
    right: Counter[str] = Counter()
    for row in track(rows, "Ads"):
        views = {"title alone": ["title"], "whole ad": ["title", "text"], "text alone": ["text"]}
        for name, fields in views.items():
            ad = {field: row[field] for field in fields}
            reply = _served(metier.analyze_ad_batch([ad], catalog=catalog, mode=mode, top_k=1))
            code = (reply.occupation and reply.occupation.isco08) or ""
            right[name] += code[:_MINOR_GROUP] == str(row["isco08"])[:_MINOR_GROUP]
    return {
        name: {"ads": len(rows), "ISCO minor group": n / len(rows)} for name, n in right.items()
    }
