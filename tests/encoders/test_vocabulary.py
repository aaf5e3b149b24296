import numpy as np
from safetensors.numpy import save_file

from metier.encoders.vocabulary import WordRows


def test_rows_are_read_as_they_are_needed(tmp_path):
    words = np.arange(40, dtype=np.float32).reshape(10, 4)
    tensors = {"a.bias": np.ones(3, np.float32), "bert.embeddings.word_embeddings.weight": words}
    save_file(tensors, tmp_path / "model.safetensors", {"format": "pt"})
    rows = WordRows(tmp_path / "model.safetensors")
    for tokens in ([7, 2, 7], [2, 9, 0]):
        assert rows[np.array(tokens)].tolist() == words[tokens].tolist()
    assert (rows.shape, rows._filled) == ((10, 4), 4)
