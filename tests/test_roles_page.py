"""Runs the commands of docs/roles.md, in this process and on the engine that is already loaded."""

import re
import shlex
from contextlib import nullcontext

import openpyxl
import pytest
from support import ROOT
from typer.testing import CliRunner

from metier.cli import app, shared
from metier.tables.reading import open_table

PAGE = (ROOT / "docs/roles.md").read_text(encoding="utf-8")


@pytest.fixture
def run(engine, name, tmp_path, monkeypatch):
    monkeypatch.setattr(shared, "open_engine", lambda: nullcontext(engine))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "docs").symlink_to(ROOT / "docs")

    def command(line):
        done = CliRunner().invoke(
            app, shlex.split(line.replace("acme", name))[1:], catch_exceptions=False
        )
        assert done.exit_code == 0, done.output
        return done.output

    return command


def people(path):
    return {row["Position"]: row for _, row in open_table(path, "Position").rows()}


def test_the_page_does_what_it_says(run, metier, name, tmp_path):
    commands = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)).splitlines()
    output = "".join(map(run, commands))
    first, second = people(tmp_path / "first.xlsx"), people(tmp_path / "second.xlsx")
    assert set(re.findall(r"`(metier_\w+)`", PAGE)) <= set(second["SWE L4"])
    assert first["Sr. Accountant"]["metier_family"] == "Finance"
    expected = {
        "Floor Captain": "OPS-3",
        "FLOOR CAPTAIN (m/f/d)": "OPS-3",
        "Last Mile Hero": "OPS-2",
        "Happiness Engineer": "SAL-2",
        "Site Engineer": None,
    }
    for title, row in second.items():
        role = expected.get(title, first[title]["metier_occupation_id"])
        assert (row["metier_occupation_id"] or None) == (role or None), title
        if title in expected:
            assert (row["metier_corrected"], row["metier_review"]) == (True, False), title
    assert "Saved 4 corrections" in output
    assert re.search(r"None, where none fits +[\d.]+ +3", output)
    assert "Removed 1 correction, which leaves 3" in output
    assert f"{metier.catalog(name).version} " in output

    # The export reads back, and so does the real sheet once a person has written in it.
    assert "has 4." in run("metier catalog correct acme corrections.csv")
    book = openpyxl.load_workbook(tmp_path / "first.xlsx")
    headings = [cell.value for cell in book.active[1]]
    book.active.cell(2, headings.index("metier_correction") + 1, "Recruiter")
    book.save(tmp_path / "first.xlsx")
    run("metier catalog correct acme first.xlsx")
    saved = metier.corrections(name).corrections[-1]
    assert (saved.title, saved.context, saved.occupation_id) == (
        "Sr. Accountant",
        "Finance",
        "HR-1",
    )

    version = metier.catalog(name).version
    options = "--roles --number-rows --title-column Position"
    replaced = run(f"metier catalog import acme docs/samples/people.csv {options}")
    assert "the role of 4 of the corrections has gone" in replaced
    assert "gone" not in run(f"metier catalog restore acme {version}")
    assert "which leaves 0" in run("metier catalog uncorrect acme --all")
