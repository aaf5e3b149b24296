import os
import signal
import subprocess
from pathlib import Path

import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import COMMAND, cli, wait_for

from metier import MetierError
from metier.enrich import cluster
from metier.enrich.job import Job
from metier.runtime.settings import Settings


def command_lines(process):
    """The command line of each process that `process` has started."""
    found = {}
    for child in psutil.Process(process.pid).children(recursive=True):
        try:
            found[child] = " ".join(child.cmdline())
        except psutil.Error:
            continue
    return found


def test_ray_gives_the_same_rows_though_a_worker_is_killed(metier, home, tmp_path):
    titles = [f"Baker {n}" if n % 500 else None for n in range(12_000)]
    table = pa.table({"n": range(len(titles)), "title": titles})
    for name in ("parts", "user", "tmp"):
        (tmp_path / name).mkdir()
    for part, name in enumerate(["0.parquet", "1", "2.pq"]):
        pq.write_table(table.slice(part * 4000, 4000), tmp_path / "parts" / name)
    pq.write_table(table, tmp_path / "in.parquet")
    options = ["--column", "title", "--mode", "fast"]
    elsewhere = {
        "HOME": str(tmp_path / "user"),
        "TMPDIR": str(tmp_path / "tmp"),
        "HF_HOME": os.environ.get("HF_HOME", str(Path.home() / ".cache/huggingface")),
        # Actors have no GPU, so the run fails if this setting reaches them.
        "METIER_DEVICE": "cuda",
    }
    folders = [tmp_path / "parts", tmp_path / "out"]
    process = subprocess.Popen(
        [*COMMAND, "enrich", *folders, *options, "--engine", "ray", "--actors", "1"],
        env=os.environ | elsewhere,
    )

    def busy_actor():
        assert process.poll() is None
        running = command_lines(process)
        # The dashboard's process is the one that calls out.
        assert not any("dashboard.py" in line for line in running.values())
        return next(
            (p for p, line in running.items() if "_Actor" in line and "submit" in line), None
        )

    os.kill(wait_for(busy_actor).pid, signal.SIGKILL)
    assert process.wait() == 0
    cli("enrich", tmp_path / "in.parquet", tmp_path / "one.parquet", *options, METIER_DEVICE="cpu")
    assert (
        pq.read_table(tmp_path / "out").to_pylist()
        == pq.read_table(tmp_path / "one.parquet").to_pylist()
    )
    left = [*(tmp_path / "user").glob(".ray"), *(tmp_path / "tmp").glob("ray*"), *home.glob("ray*")]
    assert left == []


def test_files_with_different_columns_are_refused(tmp_path):
    pq.write_table(pa.table({"title": ["Cook"]}), tmp_path / "1.parquet")
    pq.write_table(pa.table({"title": ["Cook"], "pay": [1]}), tmp_path / "2.parquet")
    with pytest.raises(MetierError, match="differ in their columns"):
        cluster.run(Settings(), Job("titles", "title"), tmp_path, tmp_path / "out", None, None)
