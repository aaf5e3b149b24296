"""`metier catalog`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import typer

from metier.cli import shared
from metier.results import CatalogInfo, Catalogs
from metier.runtime.settings import load_settings

app = typer.Typer(help="Manage catalogs.", no_args_is_help=True)


def _show(infos: list[CatalogInfo]) -> None:
    rows = ((i.name, i.version, " ".join(i.languages), *vars(i.counts).values()) for i in infos)
    shared.show_table(("Name", "Version", "Languages", "Titles", "Occupations", "Skills"), rows)


@app.command("list")
def list_catalogs(json: shared.Json = False) -> None:
    """List the catalogs."""
    from metier.catalog.store import Store

    infos = Store(load_settings().home).infos()
    return shared.show_json(Catalogs(infos)) if json else _show(infos)


@app.command("import-esco")
def import_esco(
    paths: Annotated[
        list[Path], typer.Argument(exists=True, help="CSV archives or their folders.")
    ],
    mode: shared.IndexMode = "accurate",
) -> None:
    """Store ESCO as the catalog `esco`, in the languages that you give."""
    from metier.engine import catalogs
    from metier.engine.core import Core

    _show([catalogs.import_esco(Core(load_settings()), paths, mode)])
    shared.say("This service uses the ESCO classification of the European Commission.")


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
    from metier.catalog import esco
    from metier.text.language import primary

    languages = dict.fromkeys(
        primary(tag) for tags in language or ["en,es,de"] for tag in tags.split(",")
    )
    with TemporaryDirectory(prefix=f"metier-{name}-") as folder:
        import_esco(
            esco.download(list(languages), Path(folder), load_settings().esco_url, release), mode
        )


@app.command("import")
def import_catalog(
    name: str,
    file: Annotated[
        Path, typer.Argument(help="A table with the columns `id` and `title` or `skill`.")
    ],
    mode: shared.IndexMode = "accurate",
    encoding: shared.Encoding = None,
    delimiter: shared.Delimiter = None,
    sheet: shared.Sheet = None,
    header_row: shared.HeaderRow = None,
    quoting: shared.Quoting = None,
) -> None:
    """Create or replace a catalog of your own."""
    from metier.engine import catalogs
    from metier.engine.core import Core
    from metier.tables.table import Layout

    layout = Layout(encoding, delimiter, sheet, header_row, quoting=quoting)
    _show([catalogs.put(Core(load_settings()), name, (file, layout), mode, None)[0]])


@app.command()
def export(
    name: str, file: Annotated[Path, typer.Argument(help="Its ending chooses the format.")]
) -> None:
    """Write a catalog's rows to a file."""
    from metier.catalog import exchange
    from metier.catalog.store import Store

    rows = exchange.stored_rows(Store(load_settings().home), name)[1]
    exchange.write(file, rows)
    shared.say(f"Wrote {len(rows):,} rows to {file}.")


@app.command()
def remove(name: str) -> None:
    """Remove a catalog and its caches."""
    from metier.engine import catalogs
    from metier.engine.library import Library

    catalogs.delete(Library(load_settings(), "cpu"), name, None)
    shared.say(f"Removed {name}.")
