import pytest
from sheets import Folder, workbook

from metier import MetierError
from metier.evaluation import checked_sample, occupations
from metier.evaluation.checked_sample import Columns, Share
from metier.tables.table import Layout


def measured(engine, path, catalog=None, **columns):
    sample = checked_sample.read(engine, path, Layout(), Columns(**columns), catalog)
    return checked_sample.measure(engine, sample, catalog, "fast")


def test_roles_are_scored_by_id_or_name_and_in_their_context(engine, metier, name, tmp_path):
    roles = [{"id": key, "title": key.title(), "occupation_id": key} for key in ("cook", "welder")]
    metier.put_catalog(name, roles, mode="fast")
    answers = {"A": "cook", "B": "welder", "C": "welder", "D": None, "E": "cook"}
    upsert = [{"title": t, "context": "Works", "occupation_id": r} for t, r in answers.items()]
    metier.patch_corrections(name, upsert=upsert)
    rows = "A\tWorks\tcook\nB\tWorks\tWelder\nC\tWorks\tcook\nD\tWorks\t\nE\tWorks\tnone\n"
    path = Folder(tmp_path).save(f"title\tdepartment\trole_id\n{rows}", "sample.tsv")
    assert not occupations.has_esco_labels(path)
    report = measured(engine, path, name)
    assert report.right_where_one_fits == Share(2 / 3, 3)
    assert report.none_where_none_fits == Share(1 / 2, 2)
    assert (report.right, report.corrected) == (Share(3 / 5, 5), Share(1, 5))
    assert {(one.accuracy, one.coverage) for one in report.thresholds} == {(2 / 4, 4 / 5)}
    assert measured(engine, path, name, contexts=()).corrected == Share(0, 5)


def test_an_isco_code_may_be_a_group(engine, tmp_path):
    rows = (["Software Developer", 2512], ["Welder", 72], ["Welder", 2512])
    path = Folder(tmp_path).save(workbook(["Job", "ISCO-08"], *rows), "sample.xlsx")
    assert not occupations.has_esco_labels(path)
    report = measured(engine, path, title="Job")
    assert (report.right, report.none_where_none_fits) == (Share(2 / 3, 3), Share(None, 0))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title,role_id\nKoch,qqqq\n", "Row 2: .* no role"),
        ("title,isco08\nKoch,cook\n", "Row 2: .* no ISCO code"),
        ("title,answer\nKoch,5120\n", "--label-column"),
        ("title,isco08\n", "no rows"),
    ],
)
def test_a_label_that_means_nothing_is_refused(engine, tmp_path, content, message):
    with pytest.raises(MetierError, match=message):
        measured(engine, Folder(tmp_path).save(content, "sample.csv"))
