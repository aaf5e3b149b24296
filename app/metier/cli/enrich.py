"""The `metier enrich` command, which adds results to a whole table."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from metier.cli import shared
from metier.enrich.job import REVIEW_BELOW, Job
from metier.errors import MetierError


def _only(values: list[str] | None, flag: str) -> str | None:
    """The one value of an option. Typer would keep the last of several without a word."""
    if values and len(set(values)) > 1:
        raise MetierError("invalid_field", f"{flag} takes one column. Run once for each column.")
    return values[0] if values else None


def enrich(
    source: Annotated[
        Path,
        typer.Argument(metavar="IN", help="CSV, TSV, XLSX, XLS, ODS, JSON (Lines) or Parquet."),
    ],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="Its ending chooses the format.")],
    column: Annotated[list[str], typer.Option(help="The column with the titles.")],
    text_column: Annotated[
        list[str] | None, typer.Option(help="The column with the ads' texts.")
    ] = None,
    context_column: Annotated[
        list[str] | None,
        typer.Option(
            help="A column that settles vague titles, such as the department. May repeat."
        ),
    ] = None,
    task: Literal["titles", "skills", "ads", "analyze"] = "titles",
    language: shared.Language = None,
    target_language: shared.TargetLanguage = None,
    top_k: Annotated[int | None, typer.Option(help="By default, one title or ten skills.")] = None,
    min_confidence: shared.MinConfidence = None,
    review_below: Annotated[
        float, typer.Option(help="Under this confidence, `metier_review` is true.")
    ] = REVIEW_BELOW,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    rerank: shared.Rerank = False,
    keep_layout: Annotated[
        bool, typer.Option("--keep-layout", help="Keep a workbook as it is, and only add columns.")
    ] = False,
    encoding: shared.Encoding = None,
    delimiter: shared.Delimiter = None,
    sheet: shared.Sheet = None,
    header_row: shared.HeaderRow = None,
    quoting: shared.Quoting = None,
    engine: Annotated[
        Literal["local", "ray"], typer.Option(help="`ray` takes Parquet folders.")
    ] = "local",
    ray_address: Annotated[
        str | None, typer.Option(help="By default, a local Ray is started.")
    ] = None,
    actors: Annotated[
        int | None, typer.Option(min=1, help="Ray actors; by default, by CPUs.")
    ] = None,
) -> None:
    """Add results to every row of a table. After a kill, the same command goes on."""
    from metier.enrich import files
    from metier.enrich.enricher import Enricher
    from metier.runtime.settings import load_settings
    from metier.tables.table import Layout

    if engine != "ray" and (ray_address or actors):
        raise MetierError("invalid_field", "--ray-address and --actors need --engine ray.")
    job = Job(
        task=task,
        column=_only(column, "--column") or "",
        text_column=_only(text_column, "--text-column"),
        catalog=catalog,
        mode=mode,
        language=language,
        target_language=target_language,
        top_k=top_k,
        rerank=rerank,
        context_columns=tuple(context_column or ()),
        min_confidence=min_confidence,
        review_below=review_below,
    )
    if engine == "ray":
        from metier.enrich import cluster

        summary = cluster.run(load_settings(), job, source, target, ray_address, actors)
    else:
        layout = Layout(encoding, delimiter, sheet, header_row, quoting=quoting)
        with shared.open_engine() as local:
            enricher = Enricher(local, job)
            summary = files.run(enricher, source, target, layout, keep_layout=keep_layout)
    shared.say_notes(summary.notes)
    resumed = f" {summary.resumed:,} were resumed from an earlier run." if summary.resumed else ""
    rows = shared.counted(summary.rows, "row")
    shared.say(f"Wrote {rows} to {target}, {summary.failed:,} with an error.{resumed}")
