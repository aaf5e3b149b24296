import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import PLAIN, ROLES, ROOT, titles

from metier import MetierError
from metier.catalog.store import Store


def test_a_full_disk_leaves_the_old_catalog(metier, name, monkeypatch):
    metier.put_catalog(name, PLAIN)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(MetierError, match="No space"):
        patch.setattr(os, "fsync", full)
        metier.put_catalog(name, ROLES)
    assert sorted(titles(metier, name)) == ["Krankenpfleger", "Truck Driver"]


def test_a_kill_in_mid_write_leaves_the_old_catalog(metier, name, home):
    metier.put_catalog(name, PLAIN)
    script = f"""
import os, pathlib
from metier.catalog.store import Store
store = Store(pathlib.Path({str(home)!r}))
class Lines(list):
    def __iter__(self):
        yield b"x" * 100_000
        os.kill(os.getpid(), 9)
with store.writing({name!r}):
    store.write(store.load({name!r}), Lines())
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    assert metier.catalog_rows(name).titles == PLAIN
    metier.put_catalog(name, ROLES)
    assert not list((home / "catalogs").glob("*.unfinished"))


def test_format_1_opens(metier, home, name):
    stored = home / "catalogs" / f"{name}.jsonl"
    stored.parent.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/format-1/rows.jsonl", stored)
    assert metier.catalog_rows(name).titles == ROLES
    assert metier.match_job_title("Programmierer", catalog=name).matches[0].id == "008"
    assert metier.predict_skills("Developer", catalog=name).skills[0].label == "C++"
    shutil.copy(ROOT / "tests/fixtures/format-1/entries.jsonl", stored)
    assert metier.predict_skills("Köchin", catalog=name).skills[0].label == "Küchenmesser benutzen"


def test_a_newer_or_cut_file_is_named(tmp_path):
    (tmp_path / "catalogs").mkdir()
    lines = (ROOT / "tests/fixtures/format-1/rows.jsonl").read_text().splitlines(keepends=True)
    for content, message in (('{"format": 2}\n', "Upgrade"), ("".join(lines[:-1]), "damaged")):
        (tmp_path / "catalogs" / "x.jsonl").write_text(content)
        with pytest.raises(MetierError, match=message):
            Store(tmp_path).load("x")


@pytest.mark.parametrize(
    ("fixture", "old", "new"),
    [
        ("rows", '"title":"Programmiererin"', '"title":5'),
        ("rows", '"id":"008"', '"id":null'),
        ("rows", '"row":"title"', '"row":"job"'),
        ("rows", '"language":"de"', '"language":["de"]'),
        ("entries", '"essential":["knives"]', '"essential":["forks"]'),
        ("entries", '"occupation_id":"cook"', '"occupation_id":"baker"'),
        ("entries", '"forms":["cook"]', '"forms":[]'),
        ("entries", '"forms":["cook"]', '"forms":[1]'),
    ],
)
def test_a_file_broken_by_hand_is_named(tmp_path, fixture, old, new):
    content = (ROOT / f"tests/fixtures/format-1/{fixture}.jsonl").read_text()
    assert old in content
    (tmp_path / "catalogs").mkdir()
    (tmp_path / "catalogs" / "x.jsonl").write_text(content.replace(old, new))
    with pytest.raises(MetierError, match="damaged"):
        Store(tmp_path).load("x")


@pytest.mark.parametrize("header", ["", "{", "[]", '{"format": 1, "version": 5}'])
def test_a_catalog_with_a_damaged_header_stays_in_the_list(tmp_path, header):
    (tmp_path / "catalogs").mkdir()
    (tmp_path / "catalogs" / "x.jsonl").write_text(header)
    listed = Store(tmp_path).infos()
    assert [(one.name, one.error and one.error.code) for one in listed] == [
        ("builtin", None),
        ("x", "damaged_catalog"),
    ]


def test_a_writer_does_not_wait_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr("metier.catalog.store.LOCK_TIMEOUT_S", 0.05)
    with Store(tmp_path).writing("x"), ThreadPoolExecutor(1) as pool:
        second = pool.submit(Store(tmp_path).writing("x").__enter__)
        assert second.exception().code == "busy"
