"""One title."""

from typing import Annotated

import typer

import metier
from metier.cli import shared
from metier.results import MatchReply, SkillsReply

app = typer.Typer()

Title = Annotated[str, typer.Argument(help="A job title, in quotes.")]
Context = Annotated[
    str | None, typer.Option(help="A department or an industry, which settles a vague title.")
]
MinScore = Annotated[float | None, typer.Option(help="Leave out results that score lower.")]


def _introduce(reply: MatchReply | SkillsReply, min_confidence: float | None) -> None:
    if found := reply.occupation:
        shared.say(f"Occupation: {shared.describe_occupation(found)}")
    elif min_confidence:
        shared.say(f"No occupation has a confidence of {min_confidence} or more.")
    else:
        shared.say("This does not look like a job title.")
    query = reply.query
    parts = {
        "Core": query.core != query.text and query.core,
        "Grade": query.grade,
        "Level": query.level,
    }
    for name, value in parts.items():
        if value:
            shared.say(f"{name}: {value}")
    if reply.rerank.status == "failed":
        shared.say(f"Not reranked: {reply.rerank.detail}")


@app.command()
def match(
    title: Title,
    language: shared.Language = None,
    target_language: shared.TargetLanguage = None,
    top_k: int = 10,
    min_score: MinScore = None,
    context: Context = None,
    min_confidence: shared.MinConfidence = None,
    catalog: shared.CatalogName = None,
    one_per_occupation: Annotated[bool, typer.Option("--one-per-occupation")] = False,
    exclude_query: Annotated[bool, typer.Option("--exclude-query")] = False,
    mode: shared.Mode = "accurate",
    rerank: shared.Rerank = False,
    json: shared.Json = False,
) -> None:
    """Find a title's occupation, and the titles that mean the same."""
    with metier.Metier() as engine:
        reply = engine.match_job_title(
            title,
            language=language,
            target_language=target_language,
            top_k=top_k,
            min_score=min_score,
            context=context,
            min_confidence=min_confidence,
            catalog=catalog,
            one_per_occupation=one_per_occupation,
            exclude_query=exclude_query,
            mode=mode,
            rerank=rerank,
        )
    if json:
        return shared.show_json(reply)
    _introduce(reply, min_confidence)
    rows = (
        (m.score, m.title, m.language, m.occupation and m.occupation.label) for m in reply.matches
    )
    return shared.show_table(("Score", "Title", "Language", "Occupation"), rows)


@app.command()
def skills(
    title: Title,
    language: shared.Language = None,
    target_language: shared.TargetLanguage = None,
    top_k: int = 20,
    min_score: MinScore = None,
    context: Context = None,
    min_confidence: shared.MinConfidence = None,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    rerank: shared.Rerank = False,
    json: shared.Json = False,
) -> None:
    """List the skills that a job needs."""
    with metier.Metier() as engine:
        reply = engine.predict_skills(
            title,
            top_k=top_k,
            min_score=min_score,
            context=context,
            min_confidence=min_confidence,
            language=language,
            target_language=target_language,
            catalog=catalog,
            mode=mode,
            rerank=rerank,
        )
    if json:
        return shared.show_json(reply)
    _introduce(reply, min_confidence)
    rows = ((s.score, s.label, s.type, s.relation) for s in reply.skills)
    return shared.show_table(("Score", "Skill", "Type", "Relation"), rows)
