"""`metier doctor`."""

from typing import Annotated

import typer

from metier.cli.shared import open_engine, show_json, show_table


def doctor(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Show what runs where, and try the models, a GPU, Redis and Gemini.

    Only fixed samples are sent. The exit status is 1 if a check fails.
    """
    with open_engine() as engine:
        found = engine.diagnose()
    if as_json:
        show_json(found)
    else:
        show_table(["Setup", ""], ((k.replace("_", " "), v) for k, v in found.setup.items()))
        if found.models:
            typer.echo()
            show_table(
                ["Model", "Version", "Device", "Precision", ""],
                ((k, m.model, m.device, m.precision, m.note) for k, m in found.models.items()),
            )
        typer.echo()
        show_table(["Check", "Result", ""], ((c.name, c.status, c.detail) for c in found.checks))
        if found.timings:
            typer.echo()
            show_table(
                ["Work", "GPU", "CPU"],
                ((t.work, f"{t.gpu_ms:,} ms", f"{t.cpu_ms:,} ms") for t in found.timings),
            )
    if not found.ok:
        raise typer.Exit(1)
