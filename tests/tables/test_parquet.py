import datetime as dt
import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
from sheets import cells

from metier.tables.reading import open_table

WITHOUT_PANDAS = """
import sys
from pathlib import Path

class NoPandas:
    def find_spec(self, name, *_):
        if name == "pandas":
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, NoPandas())
from metier.tables.reading import open_table
from metier.tables.writing import Shape, write_table

table = open_table(Path("in.parquet"), "title")
for name in ("out.parquet", "out.csv"):
    shape = Shape(dict(table.headings), source=table, rows=1)
    write_table(Path(name), shape, (row for _, row in table.rows()))
"""


def test_nanoseconds_survive_without_pandas(tmp_path):
    instant = pa.timestamp("ns")
    source = pa.table(
        {
            "title": ["Koch"],
            "at": pa.array([1_000_000_001], instant),
            "times": pa.array([[1]], pa.list_(instant)),
            "took": pa.array([1], pa.duration("ns")),
        }
    )
    pq.write_table(source, tmp_path / "in.parquet")
    subprocess.run([sys.executable, "-c", WITHOUT_PANDAS], cwd=tmp_path, check=True)
    assert pq.read_table(tmp_path / "out.parquet").equals(pq.read_table(tmp_path / "in.parquet"))
    assert cells(open_table(tmp_path / "out.csv", "title")) == [
        ["Koch", "1970-01-01 00:00:01.000000001", '["1970-01-01 00:00:00.000000001"]', "1"]
    ]


def test_whole_seconds_are_dates_and_repeated_names_stay_apart(tmp_path):
    columns = [pa.array(["Koch"]), pa.array([0], pa.timestamp("ns")), pa.array([2])]
    pq.write_table(pa.table(columns, names=["title", "x", "x"]), tmp_path / "in.parquet")
    assert cells(open_table(tmp_path / "in.parquet", "title")) == [
        ["Koch", dt.datetime(1970, 1, 1), 2]
    ]


def test_a_damaged_file_is_named(folder):
    assert "damaged" in folder.refusal(b"PAR1\x15 cut off", "in.parquet")
