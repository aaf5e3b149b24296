import shutil

import pytest
import torch
from support import ROOT

from metier.ads.reader import AdReader
from metier.catalog import builtin
from metier.runtime import hub
from metier.runtime.settings import Settings
from metier.text import markup
from metier.training.reader import fitting, labels, link, network, recipe


def test_marks_become_pieces():
    pieces = labels.parse("{{title}}Cook{{duties}}\nYou [[bake|d|baking,-]].")
    assert [(p.text, p.section, p.kind, p.skills) for p in pieces] == [
        ("Cook", "title", None, ()),
        ("\nYou ", "duties", None, ()),
        ("bake", "duties", "duty", ("baking",)),
        (".", "duties", None, ()),
    ]


def test_the_written_ads_name_only_built_in_skills():
    ads = labels.written_ads(ROOT / "data/reader/written")
    named = {skill for ad in ads for piece in ad.pieces for skill in piece.skills}
    assert named <= {skill.id for skill in builtin.load().skills}
    assert not [ad.group for ad in ads if "[[" in ad.text or "{{" in ad.text]


def test_a_near_copy_of_an_excluded_text_is_dropped():
    texts = [" ".join(f"{letter}{n}" for n in range(40)) for letter in "ab"]
    documents = [labels.Document("en", [labels.Piece(text, None)]) for text in texts]
    assert labels.without(documents, [f"Now hiring: {texts[0].upper()}"]) == documents[1:]


@pytest.mark.slow
def test_the_quick_forward_pass_is_berts():
    bert = network.Network(hub.fetch(hub.TITLE_BASE), layers=2).encoder
    windows = [[0, 581, 4420, 83, 2], [0, 35378, 2]]
    device = bert.device
    expected = [bert(torch.tensor([one], device=device)).last_hidden_state[0] for one in windows]
    assert torch.allclose(network._encode(bert, windows), torch.cat(expected), atol=0.1)


def test_a_small_reader_trains_and_serves(metier, resources, tmp_path, monkeypatch):
    data = tmp_path / "data"
    for name in ("reader/pages.jsonl", "reader/sentences.tsv", "ads/boilerplate.jsonl"):
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "data" / name, data / name)
    for name in ("reader/written/en-01.txt", "skills/office.tsv"):
        (data / name).parent.mkdir()
        shutil.copy(ROOT / "data" / name, data / name)
    monkeypatch.setattr(fitting, "_DECISION_STEPS", 200)
    monkeypatch.setattr(link, "_FOLDS", 2)
    monkeypatch.setattr(link, "_USERS_SHARE", 0.05)
    monkeypatch.setattr(recipe, "Resources", lambda settings: resources)
    run = recipe.Training(Settings(), recipe.Sources(data), recipe.Recipe(layers=1, epochs=4))
    out = tmp_path / "reader"
    scores = run.train_taggers(out) | run.fit_link(out, out)
    assert scores["accurate phrase recall"] > 0.5 and scores["right skill first"] > 0.4

    reader = AdReader(Settings(reader_model=out), resources.hardware)
    read = reader.read(markup.read("You must know Python."), "accurate")
    pool = resources.registry.get("builtin").skills(resources.link_model)
    links = reader.link(read, "en", pool, resources.link_model)
    assert "python" in [pool.index.skills[one.rows[0]].id for one in links]
