"""What `/metrics` reports. No label ever holds a user's text."""

import os
from contextlib import suppress
from pathlib import Path

import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

# With this variable set, the workers of one server add up their figures through files.
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_OWN = CollectorRegistry()

REQUESTS = Counter("metier_requests", "HTTP requests", ["route", "method", "status"], registry=_OWN)
LATENCY = Histogram(
    "metier_request_seconds",
    "Time to answer",
    ["route"],
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10, 60),
    registry=_OWN,
)
BATCH_SIZE = Histogram(
    "metier_batch_size",
    "Titles or ads that went through a model together",
    ["job"],
    buckets=(1, 2, 4, 8, 16, 32, 128, 1000),
    registry=_OWN,
)
QUEUE = Gauge(
    "metier_queue_depth",
    "Requests that wait or run",
    ["lane"],
    multiprocess_mode="livesum",
    registry=_OWN,
)
GEMINI_CALLS = Counter("metier_gemini_calls", "Calls to Gemini", ["outcome"], registry=_OWN)
GEMINI_TOKENS = Counter(
    "metier_gemini_tokens", "Tokens that Gemini billed", ["kind"], registry=_OWN
)
_CACHE = Counter("metier_cache_lookups", "Cache look-ups", ["cache", "result"], registry=_OWN)


def count_cache(cache: str, *, hits: int = 0, misses: int = 0) -> None:
    """Counts look-ups in one of the caches."""
    for result, count in (("hit", hits), ("miss", misses)):
        if count:
            _CACHE.labels(cache, result).inc(count)


def render() -> bytes:
    """The figures of all workers, in Prometheus's text format."""
    if SHARED_FOLDER not in os.environ:
        return generate_latest(_OWN)
    # A worker that was killed leaves its last queue depth behind.
    for path in Path(os.environ[SHARED_FOLDER]).glob("gauge_live*_*.db"):
        if not psutil.pid_exists(pid := int(path.stem.rpartition("_")[2])):
            with suppress(FileNotFoundError):  # another worker has just done this
                mark_process_dead(pid)  # type: ignore[no-untyped-call]
    merged = CollectorRegistry()
    MultiProcessCollector(merged)  # type: ignore[no-untyped-call]
    return generate_latest(merged)
