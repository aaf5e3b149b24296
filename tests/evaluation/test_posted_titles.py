from pathlib import Path

import pytest

from metier.evaluation import posted_titles

# Model-written, and used to choose nothing.
TITLES = Path(__file__).parents[1] / "fixtures" / "posted_titles.tsv"


@pytest.mark.parametrize("mode", ["accurate", "fast"])
def test_quality_on_posted_titles_keeps_its_floor(metier, mode):
    scores = posted_titles.measure(metier, TITLES, mode=mode)["all"]
    assert scores["right ISCO minor group"] >= 0.9
    assert scores["level where one is stated"] >= 0.9
    assert scores["no level where none is stated"] >= 0.95


def test_wrong_answers_and_failures_count_against_each_measure(metier, tmp_path):
    rows = [
        "language\ttitle\tisco\tseniority",
        "en\tSenior Dentist\t221|226\tsenior lead",
        "en\tDentist\t911\tsenior",
        "de\tZahnarzt II\t226\tnone",
        f"de\t{'x' * 5000}\t226\tnone",
    ]
    (path := tmp_path / "titles.tsv").write_text("\n".join(rows), encoding="utf-8")
    assert posted_titles.measure(metier, path, mode="fast")["all"] == {
        "right ISCO minor group": 0.5,
        "no level where none is stated": 0.5,
        "level where one is stated": 0.5,
        "titles": 4,
    }
