import csv
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from metier import MetierError
from metier.search.title_index import SearchOptions


@pytest.mark.filterwarnings("ignore:invalid value")
def test_a_search_for_nan_ends(resources):
    model = resources.models["fast"]
    queries = resources.reader.read(model, ["no such title"])
    broken = replace(queries, encoded={model.base.name: queries.vectors() * np.nan})
    titles = resources.registry.get(None).titles(model)
    index, near = titles.by_language["en"], titles.occupations.nearest(broken.vectors()).wider
    assert index.search(broken, [0], SearchOptions(top_k=3), near) == [[]]


def test_weights_that_give_nan_are_named(metier, resources, monkeypatch):
    table = resources.models["fast"].table
    monkeypatch.setattr(table, "_centroids", table._centroids * np.nan)
    with pytest.raises(MetierError, match="no numbers"):
        metier.match_job_title("Koch", mode="fast")


@pytest.mark.parametrize("depth", [13, 100])
def test_the_nearest_occupations_hold_the_nearest_titles(resources, depth):
    model = resources.models["fast"]
    with (Path(__file__).parents[1] / "fixtures/posted_titles.tsv").open(encoding="utf-8") as file:
        texts = [row["title"] for row in csv.DictReader(file, delimiter="\t")]
    queries, titles = (
        resources.reader.read(model, texts),
        resources.registry.get(None).titles(model),
    )
    vectors, index = queries.vectors()[queries.looks_like_job], titles.by_language["en"].vectors
    found = index.search(vectors, depth, titles.occupations.nearest(vectors).wider)[0]
    exact = index.search(vectors, index.size)[0][:, :depth]
    assert np.mean(found >= exact[:, -1:]) >= 0.98
