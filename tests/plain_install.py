"""Checks an install with no extras. `make test-install` runs this in a clean environment.

It is a script, since pytest and the other test packages would hide a missing dependency.
"""

import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

import metier


def check_the_environment():
    """Metier comes from the wheel, and no package of the test environment is here."""
    assert Path(metier.__file__).is_relative_to(sys.prefix), metier.__file__
    assert [name for name in ("pandas", "ray", "pytest") if find_spec(name)] == []


def check_the_three_jobs():
    with metier.Metier() as engine:
        assert engine.match_job_title("Zahnärztin").occupation.isco08 == "2261"
        assert "Java" in [skill.label for skill in engine.predict_skills("Java Developer").skills]
        assert engine.classify_ad(title="Ausbildung zur Köchin").label == "apprenticeship"


def check_that_the_server_and_reranking_can_be_imported():
    import metier.api.app
    import metier.rerank.reranker  # noqa: F401


def check_enrich_on_parquet_with_nanoseconds():
    """Without pandas, pyarrow cannot turn such a timestamp into a Python object."""
    posted = pa.array([1_700_000_000_123_456_789, None], pa.timestamp("ns"))
    table = pa.table({"title": ["Koch", "Dentist"], "posted": posted})
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.parquet"), Path(folder, "out.parquet")
        pq.write_table(table, source)
        command = Path(sys.executable).with_name("metier")
        subprocess.run([command, "enrich", source, target, "--column", "title"], check=True)
        enriched = pq.read_table(target)
    assert enriched.select(table.column_names).equals(table)
    assert enriched["metier_isco08"].to_pylist() == ["5120", "2261"]


if __name__ == "__main__":
    check_the_environment()
    check_the_three_jobs()
    check_that_the_server_and_reranking_can_be_imported()
    check_enrich_on_parquet_with_nanoseconds()
    print("The plain install works.")
