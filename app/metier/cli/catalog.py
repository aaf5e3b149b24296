"""`metier catalog`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from metier.cli import corrections, shared
from metier.results import CatalogInfo, Catalogs
from metier.schemas.catalogs import ImportOptions

app = typer.Typer(help="Manage catalogs.", no_args_is_help=True)

_ESCO_CREDIT = "This service uses the ESCO classification of the European Commission."


def _show(infos: list[CatalogInfo]) -> None:
    rows = ((i.name, i.version, " ".join(i.languages), *vars(i.counts).values()) for i in infos)
    shared.show_table(("Name", "Version", "Languages", "Titles", "Occupations", "Skills"), rows)
    for error in (info.error for info in infos if info.error):
        shared.say(f"Warning: {error.detail}")


@app.command("list")
def list_catalogs(json: shared.Json = False) -> None:
    """List the catalogs."""

    with shared.open_engine() as engine:
        infos = engine.catalogs()
    return shared.show_json(Catalogs(infos)) if json else _show(infos)


@app.command("import-esco")
def import_esco(
    paths: Annotated[
        list[Path], typer.Argument(exists=True, help="CSV archives or their folders.")
    ],
    mode: shared.IndexMode = "accurate",
) -> None:
    """Store ESCO as the catalog `esco`, in the languages that you give."""

    with shared.open_engine() as engine:
        _show([engine.import_esco(paths, mode)])
    shared.say(_ESCO_CREDIT)


@app.command()
def pull(
    name: Annotated[Literal["esco"], typer.Argument()],
    language: Annotated[
        list[str] | None, typer.Option(help="Repeat it. By default en, es and de.")
    ] = None,
    release: str = "v1.2.0",
    mode: shared.IndexMode = "accurate",
) -> None:
    """Download ESCO from the European Commission, and import it."""

    languages = [tag for tags in language or ["en,es,de"] for tag in tags.split(",")]
    with shared.open_engine() as engine:
        _show([engine.pull_esco(languages, release, mode)])
    shared.say(_ESCO_CREDIT)


@app.command("import")
def import_catalog(
    name: str,
    file: Annotated[
        Path, typer.Argument(help="A table with the columns `id` and `title` or `skill`.")
    ],
    id_column: Annotated[str | None, typer.Option(help="If it is not called `id`.")] = None,
    title_column: Annotated[str | None, typer.Option(help="If it is not called `title`.")] = None,
    roles: Annotated[bool, typer.Option("--roles", help="Each row is a role.")] = False,
    number_rows: Annotated[
        bool, typer.Option("--number-rows", help="The file has no ids, so number its rows.")
    ] = False,
    mode: shared.IndexMode = "accurate",
    encoding: shared.Encoding = None,
    delimiter: shared.Delimiter = None,
    sheet: shared.Sheet = None,
    header_row: shared.HeaderRow = None,
    quoting: shared.Quoting = None,
) -> None:
    """Create or replace a catalog of your own."""
    from metier.engine import CatalogFile
    from metier.tables.table import Layout

    layout = Layout(encoding, delimiter, sheet, header_row, quoting=quoting)
    options = ImportOptions(
        id_column=id_column, title_column=title_column, roles=roles, number_rows=number_rows
    )
    with shared.open_engine() as engine:
        had_roles = any(one.name == name and one.counts.occupations for one in engine.catalogs())
        info = engine.put_catalog(name, CatalogFile(file, layout, options), mode).info
        _show([info])
        if had_roles and not info.counts.occupations:
            shared.say(
                f"Warning: {name} had roles and now has none, so it answers with the default "
                "catalog's occupations. If each row is a role, import the file again with --roles."
            )
        corrections.warn_of_missing(engine.corrections(name))


@app.command()
def export(
    name: str, file: Annotated[Path, typer.Argument(help="Its ending chooses the format.")]
) -> None:
    """Write a catalog's rows to a file."""

    with shared.open_engine() as engine:
        shared.say(f"Wrote {shared.counted(engine.export_catalog(name, file), 'row')} to {file}.")


@app.command()
def remove(name: str) -> None:
    """Remove a catalog with its corrections, earlier versions and caches."""

    with shared.open_engine() as engine:
        engine.delete_catalog(name)
    shared.say(f"Removed {name}.")


@app.command()
def versions(name: str, json: shared.Json = False) -> None:
    """List a catalog's current version and the five before it."""
    with shared.open_engine() as engine:
        saved = engine.catalog_versions(name)
    rows = (
        (one.version, one.saved_at, *vars(one.counts).values(), "current" if one.current else "")
        for one in saved.versions
    )
    headings = ("Version", "Saved", "Titles", "Occupations", "Skills", "")
    return shared.show_json(saved) if json else shared.show_table(headings, rows)


@app.command()
def restore(name: str, version: str, mode: shared.IndexMode = "accurate") -> None:
    """Make an earlier version current again. The corrections stay as they are."""
    with shared.open_engine() as engine:
        _show([engine.restore_catalog(name, version, mode)])
        corrections.warn_of_missing(engine.corrections(name))


app.command()(corrections.correct)
app.command("corrections")(corrections.list_corrections)
app.command()(corrections.uncorrect)
