"""One ad, from a file."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

import metier
from metier.cli import shared
from metier.errors import MetierError
from metier.results import Notice
from metier.runtime.settings import load_settings
from metier.schemas.ads import LIKELY

app = typer.Typer()

AdPath = Annotated[
    Path, typer.Argument(help="The ad as text, HTML, Word or PDF; - reads standard input.")
]
Headline = Annotated[str | None, typer.Option(help="The ad's headline.")]


def _read(file: Path, encoding: str | None) -> str:
    from metier.documents.reading import read_ad_file

    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
        return read_ad_file(source, load_settings().max_ad_chars, encoding).text


def _warn(warnings: Iterable[Notice]) -> None:
    for warning in warnings:
        shared.say(f"Warning: {warning.detail}")


@app.command()
def classify(
    file: AdPath,
    title: Headline = None,
    encoding: shared.Encoding = None,
    json: shared.Json = False,
) -> None:
    """Tell whether a German ad offers an apprenticeship."""
    text = _read(file, encoding)
    with metier.Metier() as engine:
        reply = engine.classify_ad(text, title=title)
    if json:
        return shared.show_json(reply)
    shared.say(f"Label: {reply.label}")
    _warn(reply.warnings)
    return shared.show_table(("Class", "Probability"), reply.probabilities.items())


@app.command()
def analyze(
    file: AdPath,
    title: Headline = None,
    language: shared.Language = None,
    target_language: shared.TargetLanguage = None,
    top_k: Annotated[int, typer.Option(help="How many implied skills you want.")] = 20,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    encoding: shared.Encoding = None,
    json: shared.Json = False,
) -> None:
    """Find an ad's occupation, level and skills, and the class of a German one."""
    text = _read(file, encoding)
    with metier.Metier() as engine:
        reply = engine.analyze_ad(
            text,
            title=title,
            language=language,
            target_language=target_language,
            top_k=top_k,
            catalog=catalog,
            mode=mode,
        )
    if json:
        return shared.show_json(reply)
    facts = {
        "Title": reply.title,
        "Occupation": reply.occupation and shared.describe_occupation(reply.occupation),
        "Level": reply.level,
        "Label": reply.classification and reply.classification.label,
    }
    for name, value in facts.items():
        if value:
            shared.say(f"{name}: {value}")
    _warn(reply.warnings)
    mentioned = [
        (skill.label, skill.requirement or "mentioned", "; ".join(s.text for s in skill.spans))
        for skill in reply.mentioned_skills
    ]
    implied = [(skill.label, "implied", "") for skill in reply.implied_skills]
    return shared.show_table(("Skill", "Need", "In the ad"), [*mentioned, *implied])


@app.command()
def extract(
    file: Annotated[
        Path | None, typer.Argument(help="Text, HTML, Word or PDF; - reads standard input.")
    ] = None,
    text: Annotated[str | None, typer.Option(help="The text itself, in place of a file.")] = None,
    language: shared.Language = None,
    target_language: shared.TargetLanguage = None,
    top_k: int = 100,
    min_score: Annotated[float, typer.Option(help="Leave out skills that score lower.")] = LIKELY,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    encoding: shared.Encoding = None,
    json: shared.Json = False,
) -> None:
    """List the skills that a text asks for."""
    if (file is None) == (text is None):
        raise MetierError("missing_field", "Give either a file or --text.")
    given = _read(file, encoding) if file else text or ""
    with metier.Metier() as engine:
        reply = engine.extract_skills(
            given,
            language=language,
            target_language=target_language,
            top_k=top_k,
            min_score=min_score,
            catalog=catalog,
            mode=mode,
        )
    if json:
        return shared.show_json(reply)
    _warn(reply.warnings)
    if reply.other_phrases:
        shared.say(f"Not in the catalog: {'; '.join(span.text for span in reply.other_phrases)}")
    rows = (
        (skill.score, skill.label, skill.requirement, "; ".join(span.text for span in skill.spans))
        for skill in reply.skills
    )
    return shared.show_table(("Score", "Skill", "Requirement", "In the text"), rows)
