import json

from typer.testing import CliRunner

from metier.cli import app


def test_a_failed_check_ends_with_status_1_in_both_formats(tmp_path):
    broken = {"METIER_TITLE_MODEL": str(tmp_path)}
    text, data = (CliRunner().invoke(app, ["doctor", *a], env=broken) for a in ([], ["--json"]))
    assert (text.exit_code, data.exit_code) == (1, 1)
    assert ["Models", "failed"] in [line.split()[:2] for line in text.stdout.splitlines()]
    report = json.loads(data.stdout)
    assert report["ok"] is False
    assert [c["name"] for c in report["checks"] if c["status"] == "failed"] == ["Models"]


def test_a_sound_install_ends_with_status_0(engine_with, monkeypatch):
    monkeypatch.setattr("metier.engine.Engine", lambda settings: engine_with(device="cpu"))
    done = CliRunner().invoke(app, ["doctor"])
    assert done.exit_code == 0, done.stdout
    [row] = [line.split() for line in done.stdout.splitlines() if line.startswith("accurate")]
    assert row[2:4] == ["cpu", "int8"]
