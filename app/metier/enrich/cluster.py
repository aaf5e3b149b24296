"""Runs an enrichment job on Ray Data, from one Parquet folder to another."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

import pyarrow as pa
import pyarrow.dataset

from metier.engine import Engine
from metier.enrich.enricher import Enricher
from metier.enrich.files import Summary
from metier.enrich.inputs import InputColumns, row_results
from metier.enrich.job import Job
from metier.errors import MetierError
from metier.runtime import machine
from metier.runtime.files import UNFINISHED
from metier.runtime.settings import Settings
from metier.tables.table import Table, unreadable
from metier.tables.writing import check_row_count

_ARROW_TYPES = {str: pa.string(), float: pa.float64(), bool: pa.bool_()}
# A socket's path has at most 103 bytes on macOS, and Ray adds up to 83 to its folder's.
_MAX_RAY_FOLDER_BYTES = 20
_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Without aiohttp, Ray's threads for listing files race on a failing import, and one crashes.
    "RAY_DATA_LIST_FILES_THREADED_NUM_WORKERS": "1",
}


class _Actor:
    """Holds one engine. Ray starts another in its place if it dies, and repeats its work."""

    def __init__(
        self,
        settings: Settings,
        job: Job,
        columns: InputColumns,
        added: Mapping[str, type],
        model: str,
    ) -> None:
        self._enricher = Enricher(Engine(settings), job)
        self._columns = columns
        self._added = added
        if self._enricher.versions["model"] != model:
            detail = (
                "A Ray node has another version of Metier or its models. Install the same on all."
            )
            raise MetierError("model_mismatch", detail)

    def __call__(self, batch: Any) -> Any:
        """An Arrow table with the result columns appended."""
        rows = batch.select(list(dict.fromkeys(self._columns.names))).to_pylist()
        results = row_results(self._enricher, self._columns, rows)
        for index, (name, kind) in enumerate(self._added.items()):
            column = pa.array([cells[index] for cells in results], _ARROW_TYPES[kind])
            batch = batch.append_column(name, column)
        return batch


def _import_ray() -> Any:
    try:
        import ray
    except ImportError:
        detail = "Ray is not installed. Run: pip install 'metier[ray]'"
        raise MetierError("no_ray", detail) from None
    return ray


def _start_local(stack: ExitStack, home: Path, cpus: int) -> Any:
    """Starts a Ray that talks on loopback only, and whose files go when the stack closes."""
    home.mkdir(parents=True, exist_ok=True)
    folder = Path(stack.enter_context(TemporaryDirectory(prefix="ray-", dir=home))).absolute()
    if len(bytes(folder)) > _MAX_RAY_FOLDER_BYTES and os.name == "posix":
        link = Path(stack.enter_context(TemporaryDirectory(prefix="", dir="/tmp"))) / "r"
        link.symlink_to(folder)
        folder = link
    # Ray takes these settings from the environment only.
    environment = {
        "RAY_TMPDIR": str(folder),
        # Despite its name, this is the switch for a node that listens on loopback only.
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        # With no token, Ray would make one and store it in ~/.ray.
        "RAY_AUTH_TOKEN": secrets.token_hex(32),
    }
    stack.enter_context(mock.patch.dict(os.environ, environment))
    ray = _import_ray()
    stack.callback(ray.shutdown)
    # Even with the dashboard and usage statistics off, Ray starts the dashboard's process, which
    # asks the metadata services of three clouds where it runs. There is no option against that.
    with mock.patch("ray._private.node.Node.start_api_server"):
        ray.init("local", num_cpus=cpus, include_dashboard=False, _node_ip_address="127.0.0.1")
    return ray


@contextmanager
def _connected(address: str | None, home: Path, cpus: int) -> Iterator[Any]:
    """The `ray` module, connected to the cluster at `address` or to a new local one."""
    with ExitStack() as stack:
        stack.enter_context(mock.patch.dict(os.environ, _ENVIRONMENT))
        if address is None:
            ray = _start_local(stack, home, cpus)
        else:
            ray = _import_ray()
            stack.callback(ray.shutdown)
            try:
                ray.init(address)
            except (ConnectionError, ValueError) as error:
                detail = f"Cannot reach Ray at {address}. Check --ray-address."
                raise MetierError("no_ray", detail) from error
        yield ray


def _open_dataset(source: Path) -> tuple[Any, int]:
    """The Parquet files at a path, whatever their endings, and their number of rows."""
    try:
        dataset = pa.dataset.dataset(source.absolute(), format="parquet", partitioning="hive")
        columns = {frozenset(part.physical_schema.names) for part in dataset.get_fragments()}
        rows = dataset.count_rows()
    except (pa.ArrowException, OSError) as error:
        detail = f"--engine ray reads a Parquet file, or a folder with nothing else. {error}"
        raise unreadable(detail) from error
    if len(columns) > 1:
        raise unreadable(f"The files in {source} differ in their columns. Enrich them one by one.")
    if not rows:
        raise unreadable(f"{source} has no rows.")
    return dataset, rows


def node_settings(settings: Settings) -> Settings:
    """The settings of the driver and of every actor.

    An actor has one CPU and no GPU. A GPU computes in another precision, and so under another
    model version, so the driver must not use its own either.
    """
    return settings.model_copy(update={"device": "cpu"})


def run(
    settings: Settings,
    job: Job,
    source: Path,
    target: Path,
    address: str | None,
    actors: int | None,
) -> Summary:
    """Enriches the Parquet files at `source` into the new folder `target`.

    Both, and `METIER_HOME`, must be at the same paths on every node.
    """
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise unreadable(f"{target} exists. Name a new or empty folder.")
    dataset, rows = _open_dataset(source)
    table = Table("parquet", {name: name for name in dataset.schema.names}, lambda: iter(()))
    columns = InputColumns(table, job)
    settings = node_settings(settings)
    enricher = Enricher(Engine(settings), job)
    added = enricher.columns.added_to(table.headings)
    actor_settings = settings.model_copy(update={"threads": 1})
    arguments = (actor_settings, enricher.job, columns, added, enricher.versions["model"])

    draft = target.absolute().with_name(f".{target.name}{UNFINISHED}")
    shutil.rmtree(draft, ignore_errors=True)
    # One CPU beyond the actors' is left for reading and writing.
    with _connected(
        address, settings.home, (actors or settings.threads or machine.cpus()) + 1
    ) as ray:
        try:
            ray.data.DataContext.get_current().execution_options.preserve_order = True
            count = actors or max(1, int(ray.cluster_resources()["CPU"]) - 1)
            # By default, Ray skips the files whose names do not end in .parquet.
            ray.data.read_parquet(str(source.absolute()), file_extensions=None).map_batches(
                _Actor,
                fn_constructor_args=arguments,
                compute=ray.data.ActorPoolStrategy(size=count),
                batch_format="pyarrow",
                batch_size=enricher.batch_size,
                num_cpus=1,
            ).write_parquet(str(draft))
        except ray.exceptions.RayError as error:
            cause = str(error).strip().splitlines()[-1]
            raise MetierError("ray_failed", f"The job failed on Ray: {cause}") from error
    written = pa.dataset.dataset(draft, format="parquet")
    check_row_count(rows, written.count_rows())
    errors = pa.dataset.field(list(added)[list(enricher.columns.types).index("error")])
    failed = written.count_rows(filter=errors.is_valid())
    draft.replace(target)
    notes = tuple(enricher.columns.notes(table.headings))
    return Summary(rows=rows, failed=failed, resumed=0, notes=notes)
