"""Each pipeline for real, on one layer of the real base models and on little data."""

import csv
import json
import random
import shutil
from dataclasses import replace

import numpy as np
import pytest
from sentence_transformers import SentenceTransformer
from support import ROOT
from transformers import AutoModel, AutoTokenizer

from metier import Metier
from metier.ads.classifier import Classifier
from metier.ads.digest import digest
from metier.catalog import builtin
from metier.encoders import deltas
from metier.evaluation.labelled_ads import LabelledAd
from metier.runtime import hub
from metier.runtime.settings import Settings
from metier.training.ads import recipe as ad_recipe
from metier.training.experiment import plan, study, trial
from metier.training.titles import compose, paper, recipe, student

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def small_embedder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("embedder")
    model = SentenceTransformer(
        str(hub.fetch(hub.TITLE_BASE)), config_kwargs={"num_hidden_layers": 1}
    )
    model.prompts["query"] = "query: "
    model.save(str(folder), create_model_card=False)
    return str(folder)


@pytest.fixture(scope="module")
def small_distilbert(tmp_path_factory):
    folder, base = tmp_path_factory.mktemp("distilbert"), hub.fetch(hub.AD_BASE)
    AutoModel.from_pretrained(base, n_layers=1).save_pretrained(folder)
    AutoTokenizer.from_pretrained(base).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def small_catalog(monkeypatch, tmp_path):
    """Every twentieth built-in occupation, in a home of its own."""
    whole = builtin.load()
    occupations = [
        o
        for n, o in enumerate(whole.occupations)
        if n % 20 == 0 or o.id in ("head-chef", "general-manager")
    ]
    ids, skills = (
        {o.id for o in occupations},
        {s for o in occupations for s in (*o.essential, *o.optional)},
    )
    titles = [title for title in whole.titles if title.occupation_id in ids]
    small = replace(
        whole,
        version="small",
        titles=titles,
        occupations=occupations,
        skills=[s for s in whole.skills if s.id in skills],
    )
    monkeypatch.setattr(builtin, "load", lambda folder=None: small)
    monkeypatch.setenv("METIER_HOME", str(tmp_path / "home"))


def test_four_bits_keep_a_delta():
    delta = np.random.default_rng(0).normal(size=(8, 64)).astype(np.float32)
    assert np.linalg.norm(
        deltas.unpack(deltas.pack("w", delta), "w") - delta
    ) < 0.13 * np.linalg.norm(delta)


def test_the_title_model_trains_resumes_and_serves(
    esco, small_catalog, small_embedder, tmp_path, monkeypatch
):
    shutil.copytree(ROOT / "data/noise", tmp_path / "data/noise")
    # Beside so few titles, all the texts that are no job would be most of the samples.
    (tmp_path / "data/noise/not_jobs.tsv").write_text("language\ttext\nen\tretired\n")
    monkeypatch.setattr(compose, "_GIBBERISH_PER_EPOCH", 50)
    monkeypatch.setattr(student, "_CHECKPOINT_STEPS", 2)
    options = recipe.Recipe(small_embedder, small_embedder, 500, 0)

    def train(out):
        recipe.train(
            esco,
            tmp_path / "data/noise",
            tmp_path / "data",
            tmp_path / out,
            tmp_path / "work",
            options,
        )
        return (tmp_path / out / deltas.FILE).read_bytes()

    whole = train("whole")
    for checkpoint in (tmp_path / "work").glob("*/student-*"):
        checkpoint.unlink()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(
            student, "track", lambda steps, _: (step if step != 3 else 1 / 0 for step in steps)
        )
        train("resumed")
    assert train("resumed") == whole
    reply = Metier(title_model=tmp_path / "resumed").match_job_title(
        "Küchenchefin im Hotel", target_language="zh"
    )
    assert reply.occupation.id == "head-chef"


@pytest.mark.parametrize("lora", [False, True])
def test_the_papers_system(esco, small_catalog, small_embedder, tmp_path, lora):
    def serve():
        return Metier(
            profile="paper",
            paper_model=small_embedder,
            paper_fine_tunes=tmp_path / "out",
            ads="off",
        )

    def scores(engine, language):
        reply = engine.match_job_title(
            "grill cook", target_language=language, candidates=["baker", "pilot"]
        )
        return [match.score for match in reply.matches]

    untuned = serve()
    assert "en, es, de" in untuned.info().models["accurate"].note
    assert untuned.match_job_title("C++ Cook!").query.normalized == "c cook"
    for language, pairs in {
        "de": ["Koch\tKöchin", "Pilot\tFlieger"],
        "es": ["cocinero\tchef", "piloto\taviador"],
    }.items():
        (tmp_path / f"taskA_training_{language}.tsv").write_text(
            "".join(f"i\te\t{pair}\n" for pair in pairs)
        )
    paper.train(esco, tmp_path, tmp_path / "out", paper.Recipe(small_embedder, epochs=3, lora=lora))

    tuned = serve()
    assert tuned.info().models["accurate"].note is None
    assert len({tuple(scores(tuned, language)) for language in ("en", "es", "de", "zh")}) == 4
    assert scores(tuned, "zh") == scores(untuned, "zh")
    assert tuned.predict_skills("cook").skills == untuned.predict_skills("cook").skills
    assert tuned.match_job_title("Küchenchef", target_language="any").occupation.id == "head-chef"


def test_the_ad_classifier_trains_and_serves(small_distilbert, tmp_path):
    scores = ad_recipe.train(
        ROOT / "data/ads/titles.jsonl", None, tmp_path, small_distilbert, epochs=8
    )
    assert scores["accuracy"] > 0.5
    classifier = Classifier(Settings(ad_model=str(tmp_path)), "cpu", 1, reader="")
    found = classifier.classify(digest("Ausbildung zum Maurer", ""), None, "de")
    assert found.label == "apprenticeship"


def test_the_search_is_seeded_and_the_presets_are_the_papers():
    search = plan.trials("search", {}, None, None, 1)
    assert (len(search), search[:5]) == (100, plan.trials("search", {}, 5, None, 1))
    assert search != plan.trials("search", {}, None, None, 2)
    final = plan.trials("final", {}, None, None, 0)
    assert [(p.size, p.ratio, p.learning_rate, p.epochs) for p in final] == [
        (10_000, 0.5, 1e-4, 4)
    ] * 13


@pytest.mark.parametrize("balance", ["none", "oversample", "downsample"])
def test_composing_keeps_test_ads_out_and_holds_the_ratio(balance):
    scraped, clean = (
        [LabelledAd(f"{s}{n}", "", f"{s} {n}", min(n % 5, 3), s, "") for n in range(60)]
        for s in "sc"
    )
    test = [scraped[0], LabelledAd("other-id", "", "C  1", 0, "t", "")]
    (parameters,) = plan.trials("final", {"size": [1000], "balance": [balance]}, 1, 1, 0)
    training, validation = trial.Data(scraped, clean, test, test).compose(
        parameters, random.Random(0)
    )
    texts = [text for text, _ in training + validation]
    assert not {"s 0", "c 1"} & set(texts)
    assert not set(training) & set(validation)
    if balance == "none":
        assert (len(training), sum(text[0] == "s" for text in texts), len(texts)) == (83, 59, 118)
    else:
        assert len(set(np.bincount([label for _, label in training]))) == 1


def test_a_study_records_a_failure_goes_on_and_resumes(small_distilbert, tmp_path):
    ads = ROOT / "data/ads/titles.jsonl"
    (test := tmp_path / "test.jsonl").write_text("\n".join(ads.read_text().splitlines()[::15]))
    values = {"model": [small_distilbert], "size": [24], "ratio": [0], "epochs": [1]}
    good = plan.trials("final", values, 1, 2, 0)
    trials = [good[0].model_copy(update={"model": str(tmp_path)}), *good]
    study.run((None, ads), test, trials[:2], tmp_path / "out", 0)
    done = sorted((tmp_path / "out/trials").iterdir())[1]
    done.write_text(json.dumps(json.loads(done.read_text()) | {"test_f1": 0.1234}))

    study.run((None, ads), test, trials, tmp_path / "out", 0)
    rows = list(csv.DictReader((tmp_path / "out/results.csv").read_text().splitlines()))
    assert [row["status"] for row in rows] == ["failed", "ok", "ok"]
    assert (rows[1]["test_f1"], rows[2]["training_ads"]) == ("0.1234", "17")
    assert (tmp_path / "out/parameters.png").read_bytes().startswith(b"\x89PNG")
