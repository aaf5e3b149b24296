"""Runs the same job on Ray Data, from one Parquet folder to another."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.dataset

from metier.engine.core import Core
from metier.enrich.files import Summary
from metier.enrich.job import Enricher, Job
from metier.errors import MetierError
from metier.runtime.files import UNFINISHED
from metier.runtime.settings import Settings
from metier.tables.table import Table, cell_text, unreadable

_ARROW = {str: pa.string(), float: pa.float64(), bool: pa.bool_()}


class _Actor:
    """Holds one engine. Ray starts another in its place if it dies, and repeats its work."""

    def __init__(
        self, settings: Settings, job: Job, columns: Sequence[str], names: Sequence[str], model: str
    ) -> None:
        self._enricher = Enricher(Core(settings), job)
        self._columns = columns
        self._names = names
        if self._enricher.versions["model"] != model:
            detail = (
                "A Ray node has another version of Metier or its models. Install the same on all."
            )
            raise MetierError("model_mismatch", detail)

    def __call__(self, batch: Any) -> Any:
        cells = [map(cell_text, batch[column].to_pylist()) for column in self._columns]
        rows = self._enricher.results(
            [(title, "".join(text)) for title, *text in zip(*cells, strict=True)]
        )
        for place, (name, kind) in enumerate(
            zip(self._names, self._enricher.types.values(), strict=True)
        ):
            batch = batch.append_column(name, pa.array([row[place] for row in rows], _ARROW[kind]))
        return batch


def _connect(address: str | None, cpus: int) -> Any:
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if address is None:
        # Despite its name, this is Ray's switch for a node that listens on loopback only.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    try:
        import ray
    except ImportError:
        raise MetierError(
            "no_ray", "Ray is not installed. Run: pip install 'metier[ray]'"
        ) from None
    try:
        if address is None:
            ray.init("local", num_cpus=cpus, include_dashboard=False, _node_ip_address="127.0.0.1")
        else:
            ray.init(address)
    except (ConnectionError, ValueError) as error:
        raise MetierError(
            "no_ray", f"Cannot reach Ray at {address}. Check --ray-address."
        ) from error
    return ray


def run(
    core: Core, job: Job, source: Path, target: Path, address: str | None, actors: int | None
) -> Summary:
    """Both folders, and `METIER_HOME`, must be at the same paths on every node."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise MetierError("bad_file", f"{target} exists. Name a new or empty folder.")
    try:
        dataset = pa.dataset.dataset(source, format="parquet", partitioning="hive")
    except (pa.ArrowException, OSError) as error:
        raise unreadable(
            f"--engine ray reads Parquet, and {source} is no such file or folder."
        ) from error
    table = Table("parquet", {name: name for name in dataset.schema.names}, lambda: iter(()))
    columns = [table.column(name) for name in (job.column, job.text_column) if name]
    if not dataset.count_rows():
        raise unreadable(f"{source} has no rows.")
    enricher = Enricher(core, job)
    names = enricher.names(table.headings)

    draft = target.absolute().with_name(f".{target.name}{UNFINISHED}")
    shutil.rmtree(draft, ignore_errors=True)
    # The one more leaves room for reading and writing.
    ray = _connect(address, (actors or core.threads) + 1)
    try:
        ray.data.DataContext.get_current().execution_options.preserve_order = True
        count = actors or max(1, int(ray.cluster_resources()["CPU"]) - 1)
        settings = core.settings.model_copy(update={"threads": 1})
        ray.data.read_parquet(str(source.absolute())).map_batches(
            _Actor,
            fn_constructor_args=(
                settings,
                enricher.job,
                columns,
                names,
                enricher.versions["model"],
            ),
            compute=ray.data.ActorPoolStrategy(size=count),
            batch_format="pyarrow",
            batch_size=enricher.batch_size,
            num_cpus=1,
        ).write_parquet(str(draft))
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise MetierError("ray_failed", f"The job failed on Ray: {cause}") from error
    finally:
        ray.shutdown()
    draft.replace(target)
    written = pa.dataset.dataset(target, format="parquet")
    errors = pa.dataset.field(names[list(enricher.types).index("error")])
    return Summary(written.count_rows(), written.count_rows(filter=errors.is_valid()), 0)
