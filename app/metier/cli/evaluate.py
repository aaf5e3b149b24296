"""`metier eval`."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import metier
from metier.cli import shared
from metier.errors import MetierError

if TYPE_CHECKING:
    from metier.evaluation.checked_sample import Report
    from metier.evaluation.retrieval import Measured

app = typer.Typer(help="Measure quality on labelled data.", no_args_is_help=True)

Data = Annotated[Path, typer.Argument(exists=True, help="See docs/evaluation.md for the layout.")]
RunFile = Annotated[
    Path | None,
    typer.Option("--run", help="Write a TREC run. Further sets get their name added to it."),
]
Header = Annotated[
    bool, typer.Option("--header", help="Start the run with TalentCLEF's header line.")
]


def _show(sets: Mapping[str, Mapping[str, float]], json: bool) -> None:
    if json:
        return shared.show_json(sets)
    measures = dict.fromkeys(name for scores in sets.values() for name in scores)
    return shared.show_table(
        ("", *sets), ((name, *(s.get(name) for s in sets.values())) for name in measures)
    )


def _show_sample(report: "Report", json: bool) -> None:
    if json:
        return shared.show_json(report)
    shared.say(report.read_as)
    shares = {
        "Right, where one fits": report.right_where_one_fits,
        "None, where none fits": report.none_where_none_fits,
        "Right in all": report.right,
        "Decided by a correction": report.corrected,
    }
    shared.show_table(("", "Share", "Of rows"), ((n, s.share, s.of) for n, s in shares.items()))
    shared.say("")
    return shared.show_table(
        ("Confidence from", "Accuracy", "Coverage", "Rows"),
        ((f"{t.confidence:.1f}", t.accuracy, t.coverage, t.rows) for t in report.thresholds),
    )


def _report(measured: Iterable["Measured"], run: Path | None, header: bool, json: bool) -> None:
    from metier.evaluation.rankings import write_run

    sets: dict[str, dict[str, float]] = {}
    for one in measured:
        if run:
            write_run(run.with_stem(f"{run.stem}-{one.name}") if sets else run, one.run, header)
        sets[one.name] = one.scores
    _show(sets, json)


@app.command()
def titles(
    path: Data,
    run: RunFile = None,
    header: Header = False,
    mode: shared.Mode = "accurate",
    rerank: shared.Rerank = False,
    json: shared.Json = False,
) -> None:
    """Rank a corpus of titles for each query."""
    from metier.evaluation import retrieval

    with metier.Metier() as engine:
        _report(retrieval.titles(engine, path, mode=mode, rerank=rerank), run, header, json)


@app.command()
def skills(
    path: Data,
    run: RunFile = None,
    header: Header = False,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    rerank: shared.Rerank = False,
    json: shared.Json = False,
) -> None:
    """Rank a corpus of skills for each title."""
    from metier.evaluation import retrieval

    with metier.Metier() as engine:
        _report(
            retrieval.skills(engine, path, catalog=catalog, mode=mode, rerank=rerank),
            run,
            header,
            json,
        )


@app.command()
def occupations(
    path: Data,
    run: RunFile = None,
    header: Header = False,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    rerank: shared.Rerank = False,
    calibrate: Annotated[
        bool, typer.Option("--calibrate", help="Fit the confidence instead.")
    ] = False,
    column: Annotated[str, typer.Option(help="In your own sample: the titles.")] = "title",
    label_column: Annotated[
        str | None, typer.Option(help="The right roles or ISCO codes; by default `role_id`.")
    ] = None,
    context_column: Annotated[
        list[str] | None, typer.Option(help="May repeat. By default `department` and `context`.")
    ] = None,
    no_context: Annotated[bool, typer.Option("--no-context", help="Use no context.")] = False,
    encoding: shared.Encoding = None,
    delimiter: shared.Delimiter = None,
    sheet: shared.Sheet = None,
    header_row: shared.HeaderRow = None,
    quoting: shared.Quoting = None,
    json: shared.Json = False,
) -> None:
    """Code titles whose role, ISCO code or ESCO occupation is known."""
    from metier.evaluation import calibration, checked_sample, occupations
    from metier.tables.table import Layout

    columns = checked_sample.Columns(
        title=column, label=label_column, contexts=() if no_context else context_column
    )
    layout = Layout(encoding, delimiter, sheet, header_row, quoting=quoting)
    with shared.open_engine() as local:
        if label_column or not occupations.has_esco_labels(path):
            if run or rerank or calibrate:
                detail = "--run, --rerank and --calibrate need a file with the column `esco_uri`."
                raise MetierError("invalid_field", detail)
            sample = checked_sample.read(local, path, layout, columns, catalog)
            return _show_sample(checked_sample.measure(local, sample, catalog, mode), json)
        if calibrate:
            return shared.show_json(calibration.fit(local, path, catalog, mode))
        codes = occupations.isco_codes(local)
    with metier.Metier() as engine:
        measured = occupations.measure(
            engine, path, codes, catalog=catalog, mode=mode, rerank=rerank
        )
        return _report(measured, run, header, json)


@app.command("posted-titles")
def posted_titles(
    path: Data,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    json: shared.Json = False,
) -> None:
    """Code noisy titles whose ISCO minor group and level are known."""
    from metier.evaluation import posted_titles

    with metier.Metier() as engine:
        _show(posted_titles.measure(engine, path, catalog=catalog, mode=mode), json)


@app.command()
def ads(
    path: Data,
    run: RunFile = None,
    prefix: Annotated[
        typer.FileText | None,
        typer.Option(encoding="utf-8-sig", help="A menu or banner to put before each text."),
    ] = None,
    menus: Annotated[
        Path | None,
        typer.Option(
            exists=True, help="Put each title into its text, behind one of these `text`s."
        ),
    ] = None,
    json: shared.Json = False,
) -> None:
    """Classify labelled ads."""
    from metier.evaluation import ads, rankings

    with metier.Metier() as engine:
        sets, classes = ads.measure(engine, path, prefix.read() + "\n" if prefix else "", menus)
    if run:
        rankings.write_run(run, classes, header=False)
    _show(sets, json)


@app.command("ad-skills")
def ad_skills(
    path: Data,
    known_ids: Annotated[
        Path | None, typer.Option(exists=True, help="The skills that existed for the labels.")
    ] = None,
    mode: shared.Mode = "accurate",
    json: shared.Json = False,
) -> None:
    """Extract the skills of ads whose phrases are labelled."""
    from metier.evaluation import reader

    with metier.Metier() as engine:
        _show(reader.ad_skills(engine, path, known_ids, mode), json)


@app.command("linked-skills")
def linked_skills(
    path: Data,
    catalog: Annotated[str, typer.Option(help="A catalog whose skills have ESCO URIs.")] = "esco",
    mode: shared.Mode = "accurate",
    json: shared.Json = False,
) -> None:
    """Rank ESCO's skills for sentences of ads."""
    from metier.evaluation import reader

    with metier.Metier() as engine:
        _show(reader.linked_skills(engine, path, catalog, mode), json)


@app.command("ad-occupations")
def ad_occupations(
    path: Data,
    catalog: shared.CatalogName = None,
    mode: shared.Mode = "accurate",
    json: shared.Json = False,
) -> None:
    """Code whole ads whose ISCO group is known, and their titles alone."""
    from metier.evaluation import reader

    with metier.Metier() as engine:
        _show(reader.ad_occupations(engine, path, catalog, mode), json)
