import json

import pytest

from metier import MetierError
from metier.evaluation import ads, reader


def write(path, *rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_ad_skills(metier, tmp_path):
    text = "You must know Python, SQL and Docker. We sell gnomes."

    def phrase(words, skill, requirement="required"):
        start = text.index(words)
        span = {"start": start, "end": start + len(words)}
        return {**span, "ids": [skill], "must": True, "requirement": requirement}

    skills = [phrase("Python", "python"), phrase("SQL", "sql", "preferred")]
    skills += [phrase("Docker", "kubernetes"), phrase("gnomes", "gnome-sales")]
    path = write(tmp_path / "ads.jsonl", {"language": "en", "text": text, "skills": skills})
    assert reader.ad_skills(metier, path, None, "accurate")["en"] == pytest.approx(
        {"ads": 1, "precision": 2 / 3, "recall": 0.5, "requirement": 0.5, "preferred alone": 0}
    )
    (tmp_path / "known.txt").write_text("python\nsql\nkubernetes\n")
    assert reader.ad_skills(metier, path, tmp_path / "known.txt", "fast")["all"]["precision"] == 1


def test_linked_skills(metier, tmp_path):
    text = "You must know Python."
    uri = metier.extract_skills(text).skills[0].esco_uri
    write(tmp_path / "set.jsonl", {"text": text, "esco_uris": [uri, "http://example.org/none"]})
    assert reader.linked_skills(metier, tmp_path, "builtin", "accurate")["mean"] == {"RP@5": 0.5}


def test_ad_occupations(metier, tmp_path):
    ad = {"title": "Cook", "text": "You must be on time.", "isco08": "5120"}
    scores = reader.ad_occupations(metier, write(tmp_path / "ads.jsonl", ad), None, "accurate")
    assert [one["ISCO minor group"] for one in scores.values()] == [1, 1, 0]


def test_a_file_without_the_columns_is_refused(metier, tmp_path):
    with pytest.raises(MetierError, match="needs"):
        reader.ad_skills(metier, write(tmp_path / "ads.jsonl", {"text": "x"}), None, "fast")


def test_titles_behind_menus(metier, tmp_path):
    ad = {"title": "Ausbildung zum Koch (m/w/d)", "text": "", "label": "apprenticeship"}
    menus = write(tmp_path / "menus.jsonl", {"text": "Start\nKarriere\nPraktikum\nKontakt"})
    scores = ads.measure(metier, write(tmp_path / "ads.jsonl", ad), menus=menus)[0]
    assert scores["all"]["accuracy"] == 1
