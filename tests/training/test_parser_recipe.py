from pathlib import Path

import pytest

from metier.encoders.profiles import PARSER_FILE
from metier.titles.parser import TitleParser
from metier.training.parser import recipe


@pytest.mark.slow
def test_a_short_run_learns_to_cut_noise(tmp_path):
    scores = recipe.train(tmp_path, Path(__file__).parents[2] / "data", tmp_path, 20_000, seed=0)
    assert min(scores.values()) > 0.6
    assert TitleParser(tmp_path / PARSER_FILE).parse(["Koch (m/w/d)"])[0].core == "Koch"
