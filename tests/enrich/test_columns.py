import csv
import io

import pyarrow.parquet as pq
import pytest

from metier import MetierError
from metier.enrich import files
from metier.enrich.columns import ResultColumns
from metier.enrich.enricher import Enricher
from metier.enrich.job import Job
from metier.tables.table import Layout, column_key

ROLES = [
    {"id": "1", "title": "Cook", "occupation_id": "K1", "Job Family": "=Food", "grade": 7},
    {"id": "2", "title": "Baker", "occupation_id": "K2", "grade": "7a", "sites": ["Ulm"]},
]


def enriched(api, content, **fields):
    data = {"column": "title", "mode": "fast", **fields}
    response = api.post("/enrich", files={"file": ("a.csv", content)}, data=data)
    assert response.status_code == 200, response.text
    return response, list(csv.DictReader(io.StringIO(response.text)))


def test_new_columns_follow_the_released_ones():
    names = list(ResultColumns(Job("titles", "title"), ["family"]).types)
    assert " ".join(names[names.index("error") :]) == (
        "error model catalog core grade level onet_soc soc2018 kldb2010 family "
        "corrected review correction"
    )


def test_a_roles_columns_collide_with_nothing():
    headings = ["Level", "role level", "Job Family", "job_family", "=?", "correction", "model 2"]
    columns = ResultColumns(Job("titles", "title"), headings)
    assert " ".join(columns.of_roles.values()) == (
        "role_level role_level_2 job_family job_family_2 column role_correction role_model_2"
    )
    taken = ["Metier Job Family", "metier_model"]
    keys = [column_key(name) for name in [*taken, *columns.added_to(taken)]]
    assert len(set(keys)) == len(taken) + len(columns.types)


def test_a_roles_columns_are_text(metier, engine, api, name, tmp_path):
    metier.put_catalog(name, titles=ROLES, mode="fast")
    (source := tmp_path / "in.csv").write_text("title\nCook\nBaker\n")
    enricher = Enricher(engine, Job("titles", "title", catalog=name, mode="fast"))
    files.run(enricher, source, tmp_path / "out.parquet", Layout())
    table = pq.read_table(tmp_path / "out.parquet").to_pydict()
    assert table["metier_role_grade"] == ["7", "7a"]
    assert table["metier_sites"] == [None, '["Ulm"]']
    assert enriched(api, "title\nCook\n", catalog=name)[1][0]["metier_job_family"] == "'=Food"


@pytest.mark.parametrize("task", ["titles", "skills", "analyze"])
def test_rows_have_their_codes_and_are_marked_for_review(api, task):
    content = "id,title\n1,Software Developer\n2,\n3,12345\n"
    rows = enriched(api, content, task=task, review_below=0.1)[1]
    assert (rows[0]["metier_onet_soc"], rows[0]["metier_soc2018"]) == ("15-1252.00", "15-1252")
    assert [row["metier_review"] for row in rows] == ["False", "True", "True"]
    assert {(row["metier_corrected"], row["metier_correction"]) for row in rows} == {("False", "")}
    assert enriched(api, content, task=task, review_below=1)[1][0]["metier_review"] == "True"


def test_review_below_is_a_confidence():
    with pytest.raises(MetierError, match="from 0 to 1"):
        Job("titles", "title", review_below=70).check()


def test_a_second_run_keeps_the_one_column_for_corrections(api):
    first = enriched(api, "title\nCook\n")[0].text.rstrip() + "baker\r\n"
    response, (row,) = enriched(api, first)
    assert (row["metier_correction"], row["metier_occupation_id_2"]) == ("baker", "cook")
    assert list(row)[-1] == "metier_review_2"
    assert "earlier run" in response.headers["metier-notes"]


def test_a_row_shows_the_context_that_it_was_read_with(api):
    content = "title,unit,site\nCook,Canteen,Ulm\nCook,,\n"
    rows = enriched(api, content, context_column=["unit", "site"])[1]
    assert [row["metier_context"] for row in rows] == ["Canteen, Ulm", ""]
