from dataclasses import replace

import numpy as np
import pytest

from metier import MetierError
from metier.search.title_index import SearchOptions


@pytest.mark.filterwarnings("ignore:invalid value")
def test_a_search_for_nan_ends(resources):
    model = resources.models["fast"]
    queries = resources.reader.read(model, ["no such title"])
    broken = replace(queries, encoded={model.base.name: queries.vectors() * np.nan})
    index = resources.registry.get(None).titles(model).by_language["en"]
    assert index.search(broken, [0], SearchOptions(top_k=3)) == [[]]


def test_weights_that_give_nan_are_named(metier, resources, monkeypatch):
    table = resources.models["fast"].table
    monkeypatch.setattr(table, "_centroids", table._centroids * np.nan)
    with pytest.raises(MetierError, match="no numbers"):
        metier.match_job_title("Koch", mode="fast")
