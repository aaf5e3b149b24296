"""A whole table."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from metier.cli import shared
from metier.errors import MetierError


def enrich(
    source: Annotated[
        Path, typer.Argument(metavar="IN", help="CSV, TSV, XLSX, JSON Lines or Parquet.")
    ],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="Its ending chooses the format.")],
    column: Annotated[str, typer.Option(help="The column with the titles.")],
    text_column: Annotated[str | None, typer.Option(help="The column with the ads' texts.")] = None,
    task: Literal["titles", "skills", "ads", "analyze"] = "titles",
    language: shared.Language = None,
    target_language: shared.TargetLanguage = None,
    top_k: Annotated[int | None, typer.Option(help="By default, one title or ten skills.")] = None,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    rerank: shared.Rerank = False,
    encoding: shared.Encoding = None,
    delimiter: shared.Delimiter = None,
    sheet: shared.Sheet = None,
    header_row: shared.HeaderRow = None,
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
    from metier.engine.core import Core
    from metier.enrich import files
    from metier.enrich.job import Enricher, Job
    from metier.runtime.settings import load_settings
    from metier.tables.table import Layout

    if engine != "ray" and (ray_address or actors):
        raise MetierError("invalid_field", "--ray-address and --actors need --engine ray.")
    job = Job(task, column, text_column, catalog, mode, language, target_language, top_k, rerank)
    core = Core(load_settings())
    if engine == "ray":
        from metier.enrich import cluster

        summary = cluster.run(core, job, source, target, ray_address, actors)
    else:
        summary = files.run(
            Enricher(core, job), source, target, Layout(encoding, delimiter, sheet, header_row)
        )
    core.rerank.close()
    resumed = f" {summary.resumed:,} were resumed from an earlier run." if summary.resumed else ""
    shared.say(
        f"Wrote {summary.rows:,} rows to {target}; {summary.failed:,} have an error.{resumed}"
    )
