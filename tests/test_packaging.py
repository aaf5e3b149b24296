"""The wheel, the sdist, the Makefile's install step and the Compose files."""

import os
import subprocess
import sys
import tomllib

import pytest
import yaml
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from support import ROOT

from metier.runtime.settings import WEIGHTS


@pytest.mark.parametrize(
    ("builder", "package", "weights"),
    [(WheelBuilder, "metier", "metier/weights"), (SdistBuilder, "app/metier", "models")],
)
def test_a_distribution_carries_the_weights_without_a_symlink(builder, package, weights):
    models = ROOT / "models"
    files = {file.distribution_path for file in builder(str(ROOT)).recurse_included_files()}
    expected = {f"{weights}/{path.relative_to(models)}" for path in models.glob("*/*.*")}
    assert f"{weights}/titles/config.json" in expected
    assert expected | {f"{package}/__init__.py"} <= files
    assert [path for path in (ROOT / "app").rglob("*") if path.is_symlink()] == []


def test_a_checkout_finds_its_weights():
    assert WEIGHTS.samefile(ROOT / "models")


@pytest.mark.parametrize(
    ("package", "too_old"),
    # uvicorn 0.36 lacks `timeout_worker_healthcheck`, and Typer 0.18 takes no `Literal`.
    [("uvicorn", "0.36.1"), ("typer", "0.18.0")],
)
def test_a_version_that_lacks_what_metier_uses_is_ruled_out(package, too_old):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (wanted,) = [one for one in map(Requirement, project["dependencies"]) if one.name == package]
    assert too_old not in wanted.specifier


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a CUDA build to avoid")
@pytest.mark.slow
def test_make_stops_rather_than_fall_back_to_the_cuda_build(tmp_path):
    # A pip with no sources at all, so that nothing is downloaded even if this test fails.
    offline = {"PATH": os.environ["PATH"], "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
    command = ["make", f"{tmp_path}/.torch", f"PYTHON={sys.executable}"]
    command += [f"TORCH_INDEX={tmp_path.as_uri()}"]
    done = subprocess.run(command, cwd=ROOT, env=offline, capture_output=True, text=True)
    assert done.returncode != 0 and "make TORCH_INDEX=" in done.stdout
    assert done.stderr.count("No matching distribution") == 1


def test_compose_passes_any_setting_and_keeps_the_two_images_apart():
    cpu, gpu = (
        yaml.safe_load((ROOT / file).read_text())["services"]["metier"]
        for file in ("docker-compose.yml", "docker-compose.gpu.yml")
    )
    assert cpu["env_file"] == [{"path": ".env", "required": False}]
    assert cpu["image"] != gpu["image"]
    dockerfile = (ROOT / "Dockerfile").read_text()
    assert "TORCH_CUDA" in gpu["build"]["args"]
    for argument in gpu["build"]["args"]:
        assert f"ARG {argument}=" in dockerfile and f"${{{argument}}}" in dockerfile
