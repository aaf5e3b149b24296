"""The title recipe's data, noise and crosswalk. No model runs here."""

import gzip
import random

import numpy as np
import pytest
import torch
from support import ROOT

from metier.catalog import builtin
from metier.catalog.types import Codes, Occupation
from metier.errors import MetierError
from metier.runtime import machine
from metier.runtime.vectors import unit
from metier.training import hardware
from metier.training.titles.crosswalk import Crosswalk
from metier.training.titles.noise import Noise
from metier.training.titles.patterns import composed_titles
from metier.training.titles.sources import Example, read_tsv
from metier.training.titles.training_set import TrainingSet


@pytest.fixture(scope="module")
def noise():
    return Noise.read(ROOT / "data/noise")


def test_every_written_title_has_four_languages_and_a_built_in_occupation():
    known = {occupation.id for occupation in builtin.load().occupations}
    rows = [row for path in (ROOT / "data/titles").glob("boards-*.tsv") for row in read_tsv(path)]
    assert {row["occupation"] for row in rows} - known == set()
    assert all(len(row) == 5 and all(row.values()) for row in rows)


@pytest.mark.parametrize(
    ("language", "title", "wanted"),
    [
        ("en", "financial analyst", "fin anlst"),
        ("en", "assistant controller", "assistant ctrlr"),
        ("en", "senior software engineer", "senior swe"),
        ("es", "técnico de mantenimiento", "téc mtto"),
        ("de", "sachbearbeiter debitoren", "sachb debit"),
        ("de", "bäcker", "baecker"),
        ("en", "nurse", "nurse iii"),
    ],
)
def test_the_noise_writes_titles_as_hr_systems_do(noise, language, title, wanted):
    rng = random.Random(0)
    seen = [noise.apply(title, title, language, rng) for _ in range(3000)]
    assert wanted in seen
    assert seen.count(title) > len(seen) / 2


def test_a_role_and_a_field_make_a_title_in_each_language(tmp_path):
    header = "kinds\ten\tes\tde\tzh\n"
    (tmp_path / "roles.tsv").write_text(
        f"{header}office\t{{}} Manager\tJefe de {{}}\t{{}}leiter\t{{}}经理\n", encoding="utf-8"
    )
    (tmp_path / "fields.tsv").write_text(
        f"{header}office\tSales\tventas\tVertrieb\t销售\nschool\tArt\tarte\tKunst\t美术\n",
        encoding="utf-8",
    )
    assert {(e.text, e.english) for e in composed_titles(tmp_path, seed=0)} == {
        (text, "Sales Manager")
        for text in ("Sales Manager", "Jefe de ventas", "Vertriebsleiter", "销售经理")
    }


def test_a_closer_code_gives_a_larger_bonus(tmp_path):
    with gzip.open(tmp_path / "de_ba_gesamtberufsliste.tsv.gz", "wt") as file:
        file.write("kldb\n43414\n")
    occupations = [
        Occupation(id=code, labels={}, codes=Codes(kldb2010=code, onet_soc=f"15-{code}"))
        for code in ("43414", "43412", "43423", "81302")
    ]
    crosswalk = Crosswalk(tmp_path, occupations)
    same, other_level, same_group, unrelated = crosswalk.bonus("kldb:43414")
    assert same > other_level > same_group > unrelated == 0
    assert np.flatnonzero(crosswalk.bonus("onet:15-81302")).tolist() == [3]
    assert not crosswalk.bonus(None).any()


def test_the_loss_has_the_gradient_of_cross_entropy_and_cosine(noise, tmp_path):
    rng = np.random.default_rng(0)
    targets, anchors = (unit(rng.normal(size=(n, 16)).astype(np.float32)) for n in (3, 20))
    examples = [Example(text, "de", "written") for text in ("Koch", "Köchin", "Pilot")]
    TrainingSet.of(examples, targets, anchors, noise).save(tmp_path / "set")
    data = TrainingSet.load(tmp_path / "set")
    assert (data.texts, data.noise) == (["koch", "pilot"], noise)

    outputs = torch.tensor(rng.normal(size=(2, 16)), dtype=torch.float32, requires_grad=True)
    vectors, wanted = torch.nn.functional.normalize(outputs), torch.from_numpy(data.targets)
    scaled = torch.from_numpy(anchors).T / 0.1
    plain = torch.nn.functional.cross_entropy(vectors @ scaled, (wanted @ scaled).softmax(1))
    plain = plain + 8 * (1 - (vectors * wanted).sum(dim=1)).mean()
    (expected,) = torch.autograd.grad(plain, outputs)
    (found,) = torch.autograd.grad(data.loss(outputs, np.arange(2)), outputs)
    assert (found - expected).norm() < 0.05 * expected.norm()


def test_training_runs_on_the_device_that_is_set(monkeypatch):
    monkeypatch.setattr(machine, "_has_gpu", lambda: True)
    monkeypatch.setenv("METIER_DEVICE", "cpu")
    assert hardware.device.__wrapped__().type == "cpu"
    monkeypatch.setattr(machine, "_has_gpu", lambda: False)
    monkeypatch.setenv("METIER_DEVICE", "cuda")
    with pytest.raises(MetierError, match="finds no GPU"):
        hardware.device.__wrapped__()
