import json
import random

import pytest
from support import URI, cli

from metier.evaluation import ads, calibration, occupations, rankings, retrieval


def write(folder, **files):
    folder.mkdir(exist_ok=True)
    for name, rows in files.items():
        (folder / name.replace("_tsv", ".tsv")).write_text(
            "".join("\t".join(row) + "\n" for row in rows)
        )
    return folder


def test_scores_agree_with_ranx(tmp_path, monkeypatch):
    # Compiling ranx takes longer than these few queries.
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    import ranx

    rng = random.Random(0)
    documents = [f"d{n}" for n in range(30)]
    judgements = {f"q{n}": set(rng.sample(documents, rng.randint(1, 9))) for n in range(12)}
    # Scores tie in threes, and some relevant documents are not retrieved.
    run = {
        q: [(d, 1 - rank // 3 / 10) for rank, d in enumerate(rng.sample(documents, 20))]
        for q in judgements
    }
    rankings.write_run(tmp_path / "run.trec", run, header=False)
    qrels = ranx.Qrels({query: dict.fromkeys(found, 1) for query, found in judgements.items()})
    names = ["map", "mrr", "precision@1", "precision@5", "precision@10"]
    theirs = ranx.evaluate(qrels, ranx.Run.from_file(str(tmp_path / "run.trec")), names)
    assert list(rankings.score(run, judgements).values())[1:] == pytest.approx(
        list(theirs.values())
    )


def test_titles_through_the_command(metier, tmp_path):
    write(
        tmp_path / "german",
        queries=[("q_id", "jobtitle"), ("1", "koch"), ("2", "köchin")],
        queries_en=[("q_id", "jobtitle"), ("1", "cook")],
        corpus_elements=[("c_id", "jobtitle"), ("a", "pilot"), ("b", "beikoch")],
        qrels_tsv=[("1", "0", "b", "1"), ("2", "0", "a", "1")],
        gender_pairs_tsv=[("q_id", "other_q_id"), ("1", "2")],
    )
    scores = json.loads(
        cli("eval", "titles", tmp_path, "--json", "--run", tmp_path / "run.trec").stdout
    )
    assert (
        scores["german"]["MAP"],
        scores["german"]["gender overlap@10"],
        scores["en-german"]["MAP"],
    ) == (0.75, 2, 1)
    assert (tmp_path / "run.trec").read_text().startswith("1 Q0 b 1 0.")


def test_skills(metier, tmp_path):
    corpus = [
        ("c_id", "esco_uri", "skill_aliases"),
        ("a", "u1", "['welding', '']"),
        ("b", "u2", '"[""cook\'s knives""]"'),
    ]
    write(
        tmp_path,
        queries=[("q_id", "jobtitle"), ("1", "cook")],
        corpus_elements=corpus,
        qrels_tsv=[("1", "0", "b", "1")],
    )
    assert [one.scores["MAP"] for one in retrieval.skills(metier, tmp_path)] == [1, 1]


def test_occupations(metier, engine, esco, tmp_path):
    write(
        tmp_path,
        gold_tsv=[
            ("title", "esco_uri"),
            ("sous chef", f"{URI}/cook"),
            ("programmer", f"{URI}/cook"),
        ],
    )
    codes = occupations.isco_codes(engine)
    (measured,) = occupations.measure(metier, tmp_path, codes, catalog="esco")
    assert (measured.scores["P@1"], measured.scores["right ISCO minor group"]) == (0.5, 0.5)
    assert len(calibration.fit(engine, tmp_path, "esco", "accurate")) == 4


def test_ads(metier, tmp_path):
    (tmp_path / "ads.csv").write_text(
        "title,label\nAusbildung zum Koch,apprenticeship\nAzubi Maler,Regular\nBuchhalter,regular\n"
    )
    scores = ads.measure(metier, tmp_path / "ads.csv")[0]["all"]
    assert (scores["apprenticeship precision"], scores["balanced binary accuracy"]) == (0.5, 0.75)
