import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from metier.encoders import deltas, spelling, table
from metier.encoders.config import TitleConfig
from metier.encoders.hybrid import HybridEncoder, TunedTransformer
from metier.runtime import hub
from metier.runtime.settings import WEIGHTS

SHIPPED = WEIGHTS / "titles"


def buckets(ngrams, text):
    return sorted(ngrams.features([text]).buckets)


@pytest.mark.slow
def test_a_folder_in_the_first_format_keeps_its_layers_spelling_and_weights(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"format": 1, "base": hub.TITLE_BASE}))
    for name in (table.FILE, spelling.FILE):
        shutil.copyfile(SHIPPED / name, tmp_path / name)
    head = {n: w for n, w in load_file(SHIPPED / deltas.FILE).items() if n.startswith("head.")}
    save_file(head, tmp_path / deltas.FILE)

    config, ngrams = TitleConfig.read(tmp_path), table.NgramTable(tmp_path)
    assert (config.table_weight, config.sketch_weight, config.no_job_threshold) == (0.9, 0.28, 0.38)
    assert buckets(ngrams, "baecker") == buckets(ngrams, "bäcker")
    tuned = TunedTransformer(tmp_path, "cpu", 1)
    assert (tuned.runtime.checkpoint.layers, tuned.runtime.checkpoint.word_deltas) == (None, None)
    vectors = HybridEncoder(tmp_path, ngrams, tuned).encode(["koch"], as_query=True)
    assert np.linalg.norm(vectors) == pytest.approx(1, abs=0.01)


def test_a_later_format_is_refused(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"format": 3, "base": hub.TITLE_BASE}))
    with pytest.raises(ValueError, match="format"):
        TitleConfig.read(tmp_path)
