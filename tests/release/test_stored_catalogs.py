"""Catalog files that release 0.1.0 wrote open whole."""

import json
import shutil
from dataclasses import asdict

import pytest
from support import ROOT

STORED = ROOT / "tests" / "fixtures" / "format-1"


@pytest.fixture
def restore(home, name):
    """Puts a stored file into the home, and returns its header and its records."""

    def copy(file):
        (home / "catalogs").mkdir(exist_ok=True)
        shutil.copy(STORED / file, home / "catalogs" / f"{name}.jsonl")
        header, *records = map(json.loads, (STORED / file).read_text("utf-8").splitlines())
        return header, records

    return copy


@pytest.mark.parametrize("file", ["rows.jsonl", "entries.jsonl"])
def test_version_languages_and_counts_stay_and_the_file_is_not_rewritten(
    metier, home, name, restore, file
):
    header, _ = restore(file)
    info = metier.catalog(name)
    assert (info.version, info.languages) == (header["version"], header["languages"])
    assert header["counts"].items() <= asdict(info.counts).items()
    pinned = f"{name}@{header['version']}"
    assert metier.match_job_title("Programmierer", catalog=pinned).catalog == pinned
    assert (home / "catalogs" / f"{name}.jsonl").read_bytes() == (STORED / file).read_bytes()


def test_a_users_rows_come_back_cell_for_cell_and_are_searched(metier, name, restore):
    _, records = restore("rows.jsonl")
    rows = metier.catalog_rows(name)
    assert rows.titles == [one["cells"] for one in records if one["row"] == "title"]
    assert rows.skills == [one["cells"] for one in records if one["row"] == "skill"]
    matches = metier.match_job_title("Programmierer", catalog=name).matches
    assert {one.id: (one.occupation.id, one.metadata) for one in matches} == {
        "007": ("eng", {"grade": "B"}),
        "008": ("eng", None),
        "009": ("hr", {"grade": "A"}),
    }
    assert [one.label for one in metier.predict_skills("Developer", catalog=name).skills] == ["C++"]


def test_an_imported_taxonomy_keeps_every_title_occupation_skill_and_link(metier, name, restore):
    _, records = restore("entries.jsonl")
    titles, occupations, skills = (
        [record[kind] for record in records if kind in record]
        for kind in ("title", "occupation", "skill")
    )
    assert (len(titles), len(occupations), len(skills)) == (11, 3, 5)
    matches = metier.match_job_title("cook", catalog=name, target_language="any", top_k=99).matches
    assert {(one.id, one.language, one.occupation.id) for one in matches} == {
        (one["id"], one["language"], one["occupation_id"]) for one in titles
    }
    for stored in occupations:
        reply = metier.predict_skills(stored["labels"]["en"], catalog=name)
        coded = reply.occupation
        assert (coded.id, coded.isco08, coded.esco_uri) == (
            stored["id"],
            stored["isco08"],
            stored["esco_uri"],
        )
        assert {(one.id, one.label, one.type, one.esco_uri) for one in reply.skills} == {
            (one["id"], one["names"]["en"][0], one["type"], one["esco_uri"]) for one in skills
        }
        for relation in ("essential", "optional"):
            assert [one.id for one in reply.skills if one.relation == relation] == stored[relation]
