import pytest

from metier.runtime.start_cache import kept


def test_it_builds_once_for_each_key(tmp_path):
    path = tmp_path / "new" / "graph.onnx"
    assert kept(path, "a", lambda: b"first\n") == b"first\n"
    assert kept(path, "a", lambda: b"second") == b"first\n"
    assert kept(path, "b", lambda: b"third") == b"third"
    assert kept(path, "b", lambda: b"fourth") == b"third"


@pytest.mark.parametrize(
    "damage", [lambda old: b"", lambda old: old[:-1], lambda old: old[:-1] + b"?"]
)
def test_a_damaged_file_is_built_again(tmp_path, damage):
    path = tmp_path / "graph.onnx"
    kept(path, "a", lambda: b"first")
    path.write_bytes(damage(path.read_bytes()))
    assert kept(path, "a", lambda: b"second") == b"second"
    assert kept(path, "a", lambda: b"third") == b"second"


def test_a_folder_that_cannot_be_written_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    assert kept(tmp_path / "file" / "graph.onnx", "a", lambda: b"built") == b"built"
