"""The commands of `metier catalog` that save, list and remove corrections."""

from pathlib import Path
from typing import Annotated

import typer

from metier.cli import shared
from metier.errors import MetierError
from metier.results import Corrections
from metier.schemas.catalogs import CorrectedTitle, CorrectionsChange, SheetColumns


def warn_of_missing(found: Corrections) -> None:
    """Says how many corrections name a role that has left the catalog."""
    if missing := sum(one.missing for one in found.corrections):
        shared.say(
            f"Warning: the role of {missing:,} of the corrections has gone. They are kept, and "
            "have no effect until it is back. `metier catalog corrections` marks them."
        )


def correct(
    name: str,
    file: Annotated[
        Path,
        typer.Argument(help="A sheet with a role's id, its name or `none` in `metier_correction`."),
    ],
    column: Annotated[
        str | None, typer.Option(help="The column with the titles, if the sheet does not show it.")
    ] = None,
    context_column: Annotated[
        list[str] | None, typer.Option(help="As for `enrich`. By default, `metier_context`.")
    ] = None,
    no_context: Annotated[
        bool, typer.Option("--no-context", help="Let the corrections hold in every context.")
    ] = False,
    encoding: shared.Encoding = None,
    delimiter: shared.Delimiter = None,
    sheet: shared.Sheet = None,
    header_row: shared.HeaderRow = None,
    quoting: shared.Quoting = None,
) -> None:
    """Save the corrections that a person has written into an enriched sheet."""
    from metier.engine import CorrectedSheet
    from metier.tables.table import Layout

    layout = Layout(encoding, delimiter, sheet, header_row, quoting=quoting)
    columns = SheetColumns(
        column=column, context_columns=context_column or [], no_context=no_context
    )
    with shared.open_engine() as engine:
        saved = engine.import_corrections(name, CorrectedSheet(file, layout, columns))
    shared.say_notes(saved.notes)
    total = len(saved.corrections.corrections)
    count = shared.counted(saved.count, "correction")
    shared.say(f"Saved {count}; {saved.corrections.catalog} has {total:,}.")
    warn_of_missing(saved.corrections)


def list_corrections(
    name: str,
    export: Annotated[
        Path | None, typer.Option(help="Write them to a sheet that `correct` reads.")
    ] = None,
    json: shared.Json = False,
) -> None:
    """List or export a catalog's corrections."""
    with shared.open_engine() as engine:
        if export:
            count = engine.export_corrections(name, export)
            return shared.say(f"Wrote {shared.counted(count, 'correction')} to {export}.")
        found = engine.corrections(name)
    if json:
        return shared.show_json(found)
    rows = (
        (
            one.title,
            one.context,
            one.occupation_id or "none",
            "(has gone)" if one.missing else one.occupation_label,
        )
        for one in found.corrections
    )
    shared.show_table(("Title", "Context", "Id", "Occupation"), rows)
    return warn_of_missing(found)


def uncorrect(
    name: str,
    title: Annotated[str | None, typer.Argument(help="As `corrections` lists it.")] = None,
    context: Annotated[str | None, typer.Option(help="If the correction has one.")] = None,
    missing: Annotated[
        bool, typer.Option("--missing", help="Remove those whose role has gone.")
    ] = False,
    every: Annotated[bool, typer.Option("--all", help="Remove all of them.")] = False,
) -> None:
    """Remove corrections."""
    if (title is not None) + missing + every != 1:
        raise MetierError("invalid_field", "Give one of a title, --missing and --all.")
    with shared.open_engine() as engine:
        before = engine.corrections(name).corrections
        chosen = [(one.title, one.context) for one in before if every or one.missing]
        delete = [
            CorrectedTitle(title=text, context=within)
            for text, within in (chosen if title is None else [(title, context)])
        ]
        after = engine.patch_corrections(name, CorrectionsChange(delete=delete)).corrections
    if title is not None and len(after) == len(before):
        detail = (
            "No correction has this title and context. `metier catalog corrections` lists them."
        )
        raise MetierError("unknown_correction", detail)
    removed = shared.counted(len(before) - len(after), "correction")
    shared.say(f"Removed {removed}, which leaves {len(after):,}.")
