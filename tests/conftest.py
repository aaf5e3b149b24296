import copy
import os
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings as hypothesis_settings
from support import esco_archive, running

from metier import Metier
from metier.api.app import create_app
from metier.rerank.stage import RerankStage
from metier.runtime.settings import Settings

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Whatever needs the models is slow, and `make test-quick` leaves it out."""
    for item in items:
        if "metier" in item.fixturenames:
            item.add_marker("slow")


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
    with Metier() as loaded:
        for mode in ("accurate", "fast"):
            loaded._engine.warm_up(mode)
        yield loaded


@pytest.fixture(scope="session")
def engine(metier):
    return metier._engine


@pytest.fixture(scope="session")
def resources(engine):
    return engine._resources


def _with(engine, **settings):
    """An engine with the loaded models and catalogs, under other settings."""
    other = copy.copy(engine)
    other.settings = Settings(**{"allow_open_writes": True, **settings})
    other._resources = other._loaded = resources = copy.copy(engine._resources)
    resources.settings, resources.rerank = other.settings, RerankStage(other.settings)
    return other


@pytest.fixture
def engine_with(engine):
    return lambda **settings: _with(engine, **settings)


@pytest.fixture(scope="session")
def api(engine):
    with TestClient(create_app(_with(engine))) as client:
        yield client


@pytest.fixture
def api_with(engine_with):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            TestClient(create_app(engine_with(**settings)))
        )


@pytest.fixture(scope="session")
def server(metier):
    """The address of a real `metier serve`."""
    with running() as started:
        yield started.url


@pytest.fixture(scope="session")
def esco(engine, tmp_path_factory):
    """A small catalog in ESCO's format, with the paths of its archives."""
    folder = tmp_path_factory.mktemp("esco")
    paths = [esco_archive(folder, language) for language in ("en", "de")]
    engine.import_esco(paths)
    return paths


@pytest.fixture
def name(request, metier):
    """A catalog name of the test's own."""
    own = f"test-{abs(hash(request.node.nodeid))}"
    yield own
    if own in [info.name for info in metier.catalogs()]:
        metier.delete_catalog(own)
