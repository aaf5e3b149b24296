from dataclasses import astuple

import pytest
from sheets import Folder, workbook

from metier import MetierError
from metier.catalog import correction_sheet, rows
from metier.catalog.occupation_names import OccupationNames
from metier.catalog.rows import Row
from metier.results import Correction
from metier.runtime.settings import Settings
from metier.schemas.catalogs import SheetColumns
from metier.tables.table import Layout

ROLES = [("007", "Agent"), ("hr", "Recruiter"), ("a1", "Analyst"), ("a2", "Analyst")]
ROWS = [Row("title", {"id": i, "title": title, "occupation_id": i}, "en") for i, title in ROLES]
NAMES = OccupationNames(rows.as_catalog("acme", "1", ROWS))


def read(path, **columns):
    found = correction_sheet.read(path, Layout(), SheetColumns(**columns), NAMES, Settings())
    return [astuple(entry) for entry in found.entries]


@pytest.fixture
def saved(tmp_path):
    return lambda content, name="in.csv": Folder(tmp_path).save(content, name)


def test_a_role_is_given_by_id_or_name_and_a_blank_changes_nothing(saved):
    cells = (["A", 7], ["B", " recruiter "], ["C", "HR"], ["D", "None"], ["E", " "], ["a", "007"])
    assert read(saved(workbook(["Job Title", "metier_correction"], *cells), "in.xlsx")) == [
        ("A", None, "007"),
        ("B", None, "hr"),
        ("C", None, "hr"),
        ("D", None, None),
    ]


def test_an_enriched_sheet_shows_its_titles_and_contexts(saved):
    path = saved(
        "Title;Stelle;Abteilung;metier_core;metier_context;metier_correction\n"
        "Dr.;Scout (m/w/d);Personal;Scout;Personal;hr\n"
        "Ms;Koch;Küche;Koch;Küche;\n"
    )
    assert read(path) == [("Scout (m/w/d)", "Personal", "hr")]
    assert read(path, no_context=True) == [("Scout (m/w/d)", None, "hr")]
    assert read(path, column="title", context_columns=["Stelle", "Abteilung"]) == [
        ("Dr.", "Scout (m/w/d), Personal", "hr")
    ]


def test_in_a_sheet_that_was_enriched_twice_the_later_context_holds(saved):
    path = saved("title,metier_context,metier_correction,metier_context_2\nA,Bonn,hr,Sales\n")
    assert read(path) == [("A", "Sales", "hr")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title,metier_correction\nA,Recruter\nB,x\n", "Row 2: .* mean 'recruiter'.* Row 3"),
        ("title,metier_correction\nA,Analyst\n", "Row 2: .* a1, a2"),
        ("title,metier_correction\nA,hr\na,none\n", "Rows 2 and 3 .* `context_column`"),
        ("title,metier_correction\n,hr\n", "Row 2: `title` is empty"),
        ("title,metier_correction\nA,#N/A\n", "Row 2: .* #N/A"),
        ("title,metier_correction\nA, Senior,hr\n", "Row 2 has more cells"),
        ("Job,Unit,metier_correction\nA,B,hr\n", "`column` to one of: 'Job', 'Unit'"),
        ("title,role\nA,hr\n", "no column 'metier_correction'"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_the_cause(saved, content, message):
    with pytest.raises(MetierError, match=message):
        read(saved(content))


@pytest.mark.parametrize("ending", ["csv", "xlsx", "jsonl", "parquet"])
def test_an_export_reads_back(tmp_path, ending):
    entries = [("=Scout", "+Ops, Bonn", "007"), ("Köchin", None, None)]
    path = tmp_path / f"out.{ending}"
    correction_sheet.write(path, [Correction(*entry, None, False) for entry in entries])
    assert read(path) == entries
