import shutil
import threading
from contextlib import ExitStack, closing

import pytest
from rerank.servers import KEY, RedisServer, StandIn, answer
from support import loopback

from metier.rerank.prompt import Candidate, Prompt
from metier.rerank.reranker import Reranker
from metier.runtime.settings import Settings


@pytest.fixture
def gemini():
    with loopback(StandIn) as server:
        server.calls, server.replies = [], [answer('{"ranking": [12, 3, 3, 999, 0, -1]}')]
        server.times = []
        server.open = threading.Event()
        server.open.set()
        yield server
        server.open.set()


@pytest.fixture
def redis_server():
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed, so the shared cache is not tested")
    server = RedisServer()
    yield server
    server.stop()


@pytest.fixture
def ranker(gemini):
    """Makes a `Reranker` with some settings, as a function from a title to its `rerank` field."""
    candidates = [Candidate(f"Title {number}", 0.5) for number in range(20)]

    def make(**overrides):
        settings = Settings(gemini_base_url=gemini.url, **overrides)
        reranker = stack.enter_context(closing(Reranker(settings, KEY)))

        def rank(title="Nurse"):
            prompt = Prompt.of("titles", title, candidates, settings.gemini_model, "retrieved")
            return reranker.submit([prompt], lambda outcomes: outcomes[0][1]).result()

        return rank

    with ExitStack() as stack:
        yield make
