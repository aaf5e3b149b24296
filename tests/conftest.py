import copy
import os
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings as hypothesis_settings
from support import esco_archive, running

from metier import Metier
from metier.api.app import create_app
from metier.engine import catalogs
from metier.rerank.stage import RerankStage

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory, pytestconfig):
    """One home for the run. The built-in catalog's vectors are kept from run to run."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("METIER_") or name in ("GEMINI_API_KEY", "GOOGLE_API_KEY"):
                patch.delenv(name)
        folder = tmp_path_factory.mktemp("home")
        (folder / "cache").mkdir()
        (folder / "cache" / "builtin").symlink_to(pytestconfig.cache.mkdir("builtin-vectors"))
        patch.setenv("METIER_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def metier(home):
    with Metier() as engine:
        for mode in ("accurate", "fast"):
            engine._core.warm_up(mode)
        yield engine


@pytest.fixture(scope="session")
def core(metier):
    return metier._core


def _with(core, **settings):
    """The loaded models and catalogs under other settings."""
    other = copy.copy(core)
    other.settings = type(core.settings)(**{"allow_open_writes": True, **settings})
    other.rerank = RerankStage(other.settings)
    return other


@pytest.fixture(scope="session")
def api(core):
    with TestClient(create_app(_with(core))) as client:
        yield client


@pytest.fixture
def api_with(core):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            TestClient(create_app(_with(core, **settings)))
        )


@pytest.fixture(scope="session")
def server(metier):
    """The address of a real `metier serve`."""
    with running() as started:
        yield started.url


@pytest.fixture(scope="session")
def esco(core, tmp_path_factory):
    """A small catalog in ESCO's format, with the paths of its archives."""
    folder = tmp_path_factory.mktemp("esco")
    paths = [esco_archive(folder, language) for language in ("en", "de")]
    catalogs.import_esco(core, paths, "accurate")
    return paths


@pytest.fixture
def name(request, metier):
    """A catalog name of the test's own."""
    own = f"test-{abs(hash(request.node.nodeid))}"
    yield own
    if own in [info.name for info in metier.catalogs()]:
        metier.delete_catalog(own)
