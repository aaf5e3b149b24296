"""The `metier` command. Each command imports what it needs, so that `--help` is quick."""

import os
import sys

import typer

from metier.cli import ads, ask, catalog, doctor, enrich, evaluate, shared, train
from metier.errors import MetierError
from metier.runtime.settings import load_settings

app = typer.Typer(
    help="Match job titles, predict skills and classify German job ads.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def serve(
    host: str = typer.Option("127.0.0.1", help="0.0.0.0 opens the server to the network."),
    port: int = typer.Option(8000, min=0, max=65535),
    workers: int = typer.Option(1, min=1, help="Processes, each with its own copy of the models."),
) -> None:
    """Serve the HTTP API, Swagger UI and the recruiter's page."""
    # The threads of numpy and FAISS would spin while ONNX Runtime needs the cores.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    from metier.api import server

    server.serve(load_settings(), host, port, workers)


app.add_typer(ask.app)
app.add_typer(ads.app)
app.command()(enrich.enrich)
app.command()(doctor.doctor)
app.add_typer(catalog.app, name="catalog")
app.add_typer(evaluate.app, name="eval")
app.add_typer(train.app, name="train")
app.add_typer(train.experiments, name="experiment")


def main() -> None:
    """Runs a command. A refusal ends it with one line, and no traceback."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    try:
        app()
    except MetierError as error:
        sys.exit(f"Error: {shared.with_flags(error.detail)}")
    except OSError as error:
        sys.exit(
            f"Error: {error.strerror or error}{f': {error.filename}' if error.filename else ''}"
        )
