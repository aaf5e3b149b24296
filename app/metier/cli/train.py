"""`metier train` and `metier experiment`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from metier.cli import shared
from metier.errors import MetierError
from metier.runtime import hub
from metier.runtime.settings import load_settings

app = typer.Typer(help="Train a model.", no_args_is_help=True)
experiments = typer.Typer(help="Repeat a published study.", no_args_is_help=True)

_ADS = "A table with `label`, and `title`, `text` or both."


@app.command()
def titles(
    esco: Annotated[list[Path], typer.Option(exists=True, help="ESCO's archives or their folder.")],
    vocab: Annotated[Path, typer.Option(exists=True, help="The folder of public vocabularies.")],
    written: Annotated[Path, typer.Option(help="The `data` folder of Metier's repository.")] = Path(
        "data"
    ),
    out: Annotated[
        Path | None, typer.Option(help="By default, under `models` in METIER_HOME.")
    ] = None,
    preset: Literal["default", "paper"] = "default",
    base: Annotated[
        str | None, typer.Option(help="The model to start from: a Hub name or a folder.")
    ] = None,
    teacher: Annotated[
        str, typer.Option(help="Default preset: an English encoder.")
    ] = hub.TITLE_TEACHER,
    samples: Annotated[
        int,
        typer.Option(
            "--samples", "--showings", min=100, help="Default preset: texts for the transformer."
        ),
    ] = 330_000,
    layers: Annotated[int, typer.Option(min=1, help="Default preset: the layers to keep.")] = 6,
    pairs: Annotated[int, typer.Option(min=2, help="Paper preset: for each language.")] = 15_000,
    epochs: Annotated[int, typer.Option(min=1, help="Paper preset.")] = 5,
    lora: Annotated[bool, typer.Option("--lora", help="Paper preset: train adapters.")] = False,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train the title model. After a kill, the same command goes on."""
    settings = load_settings()
    if preset == "paper":
        from metier.training.titles import paper

        out = out or settings.paper_folder
        paper.train(
            esco, vocab, out, paper.Recipe(base or settings.paper_model, pairs, epochs, lora, seed)
        )
        return shared.say(f"Serve it with METIER_PROFILE=paper METIER_PAPER_FINE_TUNES={out}")
    from metier.training.titles import recipe

    out = out or settings.home / "models" / "titles"
    plan = recipe.Recipe(base or hub.TITLE_BASE, teacher, samples, seed, layers)
    recipe.train(esco, vocab, written, out, settings.home / "training", plan)
    return shared.say(f"Serve it with METIER_TITLE_MODEL={out}")


@app.command()
def parser(
    vocab: Annotated[Path, typer.Option(exists=True, help="The folder of public vocabularies.")],
    out: Annotated[Path, typer.Option(help="A title model's folder, to add the parser to.")],
    written: Annotated[
        Path, typer.Option(exists=True, help="The `data` folder of Metier's repository.")
    ] = Path("data"),
    titles: Annotated[int, typer.Option(min=1000, help="Noisy titles to generate.")] = 500_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train the parser, which finds a title's core, and score it on cores that it has not seen."""
    from metier.training.parser import recipe

    shared.show_table(("", "held out"), recipe.train(vocab, written, out, titles, seed).items())


@app.command()
def ads(
    data: Annotated[Path, typer.Argument(exists=True, help=_ADS)],
    written: Annotated[
        Path | None, typer.Option(exists=True, help="`data/ads` of Metier's repository.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="By default, `models/ads` in METIER_HOME.")
    ] = None,
    base: Annotated[str, typer.Option(help="A DistilBERT: a Hub name or a folder.")] = hub.AD_BASE,
    epochs: Annotated[int, typer.Option(min=1)] = 3,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train the ad classifier, and score it on employers that it has not seen."""
    from metier.training.ads import recipe

    out = out or load_settings().home / "models" / "ads"
    shared.show_table(
        ("", "validation"), recipe.train(data, written, out, base, epochs, seed).items()
    )
    shared.say(f"Serve it with METIER_AD_MODEL={out}")


@app.command()
def roles(
    esco: Annotated[list[Path], typer.Option(exists=True, help="ESCO's archives or their folder.")],
    vocab: Annotated[Path, typer.Option(exists=True, help="The folder of public vocabularies.")],
    out: Annotated[Path, typer.Option(help="The folder of the title model in use.")],
    written: Annotated[
        Path, typer.Option(exists=True, help="The `data` folder of Metier's repository.")
    ] = Path("data"),
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Fit how the title model chooses among a user's roles, and score it on unseen catalogs."""
    from metier.training.roles import recipe

    report = recipe.train(load_settings(), esco, vocab, written, out, seed)
    measures = list(next(iter(report.values())))
    shared.show_table(("", *measures), ((name, *row.values()) for name, row in report.items()))


@app.command()
def reader(
    ads: Annotated[
        Path | None, typer.Option(exists=True, help="The real ads that have labels, as JSON Lines.")
    ] = None,
    spans: Annotated[
        list[Path] | None, typer.Option(exists=True, help="Public sentences with skill phrases.")
    ] = None,
    exclude: Annotated[
        list[Path] | None, typer.Option(exists=True, help="Texts never to train on, as JSON Lines.")
    ] = None,
    written: Annotated[
        Path, typer.Option(exists=True, help="The `data` folder of Metier's repository.")
    ] = Path("data"),
    out: Annotated[
        Path | None, typer.Option(help="By default, `models/reader` in METIER_HOME.")
    ] = None,
    link_only: Annotated[
        bool,
        typer.Option(
            "--link-only", help="Keep the served taggers; fit the link to the title model."
        ),
    ] = False,
    layers: Annotated[int, typer.Option(min=1, max=12, help="Of the base model.")] = 6,
    epochs: Annotated[int, typer.Option(min=1)] = 5,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train the ad reader, and score it on ads that its taggers have not seen."""
    from metier.training.reader import recipe

    settings = load_settings()
    out = out or settings.home / "models" / "reader"
    sources = recipe.Sources(written=written, ads=ads, spans=spans or (), exclude=exclude or ())
    run = recipe.Training(settings, sources, recipe.Recipe(layers=layers, epochs=epochs, seed=seed))
    scores = {} if link_only else run.train_taggers(out)
    scores |= run.fit_link(settings.reader_folder if link_only else out, out)
    shared.show_table(("", "validation"), scores.items())
    shared.say(f"Serve it with METIER_READER_MODEL={out}")


@experiments.command("ads")
def experiment(
    test: Annotated[Path, typer.Option(exists=True, help=_ADS)],
    out: Annotated[Path, typer.Option(help="The folder for results.csv and parameters.png.")],
    scraped: Annotated[Path | None, typer.Option(exists=True, help="Ads with boilerplate.")] = None,
    clean: Annotated[Path | None, typer.Option(exists=True, help="Ads without.")] = None,
    preset: Annotated[
        Literal["search", "final"], typer.Option(help="The paper's space or recipe.")
    ] = "search",
    trials: Annotated[int | None, typer.Option(min=1, help="Configurations to draw.")] = None,
    repeats: Annotated[int | None, typer.Option(min=1, help="Runs of each.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    model: list[str] | None = None,
    size: list[int] | None = None,
    ratio: Annotated[list[float] | None, typer.Option(help="The share of scraped ads.")] = None,
    labels: Annotated[list[str] | None, typer.Option(help="binary or four.")] = None,
    balance: Annotated[
        list[str] | None, typer.Option(help="oversample, downsample or none.")
    ] = None,
    learning_rate: list[float] | None = None,
    epochs: list[int] | None = None,
    warmup_steps: list[int] | None = None,
) -> None:
    """Repeat the Ausklasser study. Give a parameter once to fix it, or more often to search it."""
    from metier.training.experiment import plan, study

    given = (model, size, ratio, labels, balance, learning_rate, epochs, warmup_steps)
    values = dict(zip(plan.Parameters.model_fields, given, strict=True))
    planned = plan.trials(preset, values, trials, repeats, seed)
    if any((one.ratio > 0 and not scraped) or (one.ratio < 1 and not clean) for one in planned):
        raise MetierError("missing_field", "Give --scraped and --clean, or fix --ratio at 1 or 0.")
    results = study.run((scraped, clean), test, planned, out, seed)
    columns = ("trial", "status", "test_accuracy", "test_f1", "error")
    shared.show_table(columns, ([result.get(column) for column in columns] for result in results))
    if all(result["status"] == "failed" for result in results):
        raise MetierError(
            "trials_failed", f"Every trial failed. To try again, empty {out / 'trials'}."
        )
    shared.say(f"Wrote results.csv and parameters.png to {out}.")
