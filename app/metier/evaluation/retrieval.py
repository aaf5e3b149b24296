"""Measures title matching and skill prediction on TalentCLEF's layouts, through the engine."""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from metier import Metier
from metier.evaluation import rankings
from metier.evaluation.rankings import Run, Scores
from metier.results import Failure, MatchReply
from metier.runtime.progress import track
from metier.tables.table import unreadable

_LANGUAGES = {"english": "en", "spanish": "es", "german": "de", "chinese": "zh"}
# Within the default limits on results and on calls to Gemini, for up to 10,000 candidates.
_BATCH = 50


@dataclass(frozen=True)
class Measured:
    name: str
    scores: Scores
    run: Run


def ranked(
    ask: Callable[[list[str]], Sequence[Any]], queries: Sequence[Sequence[str]]
) -> Iterator[tuple[str, Any]]:
    """`queries` are ids and titles. A query that cannot be served has a `Failure`."""
    for first in track(range(0, len(queries), _BATCH), "Queries"):
        batch = queries[first : first + _BATCH]
        yield from zip(
            (query for query, _ in batch), ask([title for _, title in batch]), strict=True
        )


def _measure(
    name: str, folder: Path, queries: Path, ask: Callable[[list[str]], Sequence[Any]]
) -> Measured:
    judgements = rankings.read_judgements(folder / "qrels.tsv")
    run: Run = {}
    not_reranked = 0
    for query, reply in ranked(ask, rankings.read_columns(queries, "q_id", "jobtitle")):
        run[query] = []
        if not isinstance(reply, Failure):
            results = reply.matches if isinstance(reply, MatchReply) else reply.skills
            run[query] = [(result.id, result.score) for result in results]
            not_reranked += reply.rerank.status == "failed"
    scores = rankings.score(run, judgements)
    return Measured(name, scores | ({"rerank failed": not_reranked} if not_reranked else {}), run)


def titles(metier: Metier, path: Path, **options: Any) -> Iterator[Measured]:
    """`path` is one language's folder, or the folder above several."""
    folders = (
        [path]
        if (path / "queries").exists()
        else sorted(found.parent for found in path.glob("*/queries"))
    )
    for folder in folders or [path]:
        corpus = rankings.read_columns(folder / "corpus_elements", "c_id", "jobtitle")
        candidates = [{"id": identifier, "title": title} for identifier, title in corpus]
        # Only the paper profile needs the corpus's language, to choose its embedder.
        asked = {**options, "candidates": candidates, "top_k": len(corpus)}
        asked["target_language"] = _LANGUAGES.get(folder.name)

        def ask(batch: list[str], asked: dict[str, Any] = asked) -> Sequence[Any]:
            return metier.match_job_title_batch(batch, **asked)

        native = _measure(folder.name, folder, folder / "queries", ask)
        if (folder / "gender_pairs.tsv").exists():
            pairs = rankings.read_columns(folder / "gender_pairs.tsv", "q_id", "other_q_id")
            native.scores["gender overlap@10"] = rankings.shared_in_top_ten(native.run, pairs)
        yield native
        if (folder / "queries_en").exists():
            yield _measure(f"en-{folder.name}", folder, folder / "queries_en", ask)


def _aliases(cell: str) -> list[str]:
    try:
        return [str(alias) for alias in ast.literal_eval(cell)] if cell.startswith("[") else [cell]
    except (ValueError, SyntaxError):
        raise unreadable(
            f"`skill_aliases` must be a list such as ['a', 'b'], not {cell[:60]}."
        ) from None


def skills(metier: Metier, folder: Path, **options: Any) -> Iterator[Measured]:
    """Once with the candidates' ESCO URIs, and once without."""
    corpus = rankings.read_columns(folder / "corpus_elements", "c_id", "esco_uri", "skill_aliases")
    for name, with_uris in (("skills", True), ("without-uri", False)):
        candidates = [
            {
                "id": identifier,
                "labels": _aliases(aliases),
                "esco_uri": uri if with_uris and uri else None,
            }
            for identifier, uri, aliases in corpus
        ]

        def ask(batch: list[str], candidates: list[dict[str, Any]] = candidates) -> Sequence[Any]:
            return metier.predict_skills_batch(
                batch, candidates=candidates, top_k=len(corpus), **options
            )

        measured = _measure(name, folder, folder / "queries", ask)
        measured.scores["top ten shared"] = (
            rankings.shared_in_top_ten(measured.run, combinations(measured.run, 2)) / 10
        )
        yield measured
