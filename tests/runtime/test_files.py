import pytest

from metier.runtime.files import atomic_folder


def contents(folder):
    return {p.name: p.read_text() for p in folder.rglob("*") if p.is_file()}


def test_a_folder_is_replaced_whole_and_keeps_other_files(tmp_path):
    model = tmp_path / "models" / "titles"
    with atomic_folder(model) as draft:
        (draft / "weights").write_text("old")
        assert not model.exists()
    (model / "README.md").write_text("card")
    with atomic_folder(model) as draft:
        (draft / "weights").write_text("new")
        assert (model / "weights").read_text() == "old"
    assert contents(tmp_path) == contents(model) == {"weights": "new", "README.md": "card"}


def test_a_failed_write_leaves_the_old_folder(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "weights").write_text("old")
    with pytest.raises(OSError, match="full"), atomic_folder(tmp_path / "model") as draft:
        (draft / "config").write_text("new")
        raise OSError("the disk is full")
    assert contents(tmp_path) == {"weights": "old"}
