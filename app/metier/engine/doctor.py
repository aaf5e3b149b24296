"""Says what runs where, and tries each part with fixed samples. One failure hides no other."""

import asyncio
import platform
from collections.abc import Callable
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

import faiss
import psutil
from huggingface_hub import constants as hub_constants

from metier.engine import gpu_check
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.results import ModelInfo
from metier.runtime import caches, machine
from metier.runtime.settings import Settings
from metier.schemas.ads import AnalysisRequest
from metier.schemas.base import Mode
from metier.schemas.doctor import Check, Diagnosis, Timing
from metier.schemas.skills import SkillsRequest
from metier.search.vector_index import index_device

if TYPE_CHECKING:
    from metier.engine.engine import Engine

_MB = 1_000_000
_SAMPLE_TITLE = "Registered Nurse"


def _check(name: str, attempt: Callable[[], str]) -> Check:
    """Runs an attempt, which returns what it found or raises."""
    try:
        return Check(name=name, status="ok", detail=attempt())
    except MetierError as error:
        detail = error.detail
    except Exception as error:  # drivers and native libraries raise errors of their own
        detail = f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0]}"
    return Check(name=name, status="failed", detail=detail)


def _skipped(name: str, reason: str) -> Check:
    return Check(name=name, status="skipped", detail=reason)


def _megabytes(folder: Path) -> str:
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    return f"{size / _MB:,.0f} MB"


def _gpu_name() -> str:
    import torch

    card = torch.cuda.get_device_properties(0)
    return f"{card.name}, {card.total_memory / _MB:,.0f} MB, CUDA {torch.version.cuda}"


def _setup(settings: Settings, has_gpu: bool) -> dict[str, str]:
    search_device = index_device("cuda" if has_gpu else "cpu")
    return {
        "metier": f"{version('metier')}, profile {settings.profile}",
        "python": f"{platform.python_version()} on {platform.system()} {platform.machine()}",
        "threads": f"{settings.threads or machine.cpus()}, on {machine.cpus()} CPUs",
        "memory": f"{psutil.virtual_memory().available / _MB:,.0f} MB available",
        "gpu": _gpu_name() if has_gpu else "none in use",
        "onnxruntime": version("onnxruntime"),
        "torch": version("torch"),
        "faiss": f"{faiss.__version__}, on {search_device}",
        "home": str(settings.home),
        "vector_cache": f"{settings.home / 'cache'}, {_megabytes(settings.home / 'cache')}",
        "model_cache": hub_constants.HF_HUB_CACHE,
        "memory_caches": f"up to {caches.TOTAL_BYTES // _MB} MB",
        "open_catalogs": f"up to {settings.catalog_memory_mb:,} MB",
    }


def _try_home(home: Path) -> str:
    try:
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=home, buffering=0) as file:
            file.write(b"ok")
    except OSError as error:
        detail = f"Cannot write to {home} ({error.strerror}). Mend that, or change METIER_HOME."
        raise MetierError("check_failed", detail) from None
    return f"Writable, with {psutil.disk_usage(str(home)).free / _MB:,.0f} MB free."


def _try_catalogs(engine: "Engine") -> str:
    listed = engine.catalogs()
    if damaged := [info.error.detail for info in listed if info.error]:
        raise MetierError("check_failed", " ".join(damaged))
    default = engine.catalog(engine.settings.default_catalog.partition("@")[0])
    return f"{len(listed)} can be read. The default is {default.name}."


def _try_title(engine: "Engine", mode: Mode) -> str:
    reply = engine.predict_skills(SkillsRequest(title=_SAMPLE_TITLE, mode=mode).as_batch()).only()
    occupation = reply.occupation.id if reply.occupation else "no occupation"
    return f"{_SAMPLE_TITLE!r} gives {occupation}, and {len(reply.skills)} skills."


def _try_ad(engine: "Engine") -> str:
    reply = engine.analyze_ads(AnalysisRequest(text=gpu_check.GERMAN_ADS[0]).as_batch()).only()
    label = reply.classification.label if reply.classification else "no class"
    return f"A cook's apprenticeship gives {label}, and {len(reply.mentioned_skills)} skills."


def gpu_checks(resources: Resources) -> tuple[list[Check], list[Timing]]:
    """Compares the models on the GPU with a second set on the CPU, if there is a GPU."""
    if resources.hardware.device != "cuda":
        if resources.settings.device == "cpu":
            return [_skipped("GPU", "METIER_DEVICE is cpu.")], []
        return [_skipped("GPU", f"torch {version('torch')} has no GPU to use.")], []
    checks, timings = [], []

    def compare() -> str:
        cpu = Resources(resources.settings.model_copy(update={"device": "cpu"}))
        with closing(cpu.rerank):
            for check, timing in gpu_check.compare(resources, cpu):
                checks.append(check)
                timings.append(timing)
        return "Each model ran on the GPU and on the CPU."

    return [_check("GPU", compare), *checks], timings


def service_checks(settings: Settings) -> list[Check]:
    """Tries Redis and Gemini, each only if it is set."""
    from metier.rerank.checks import try_gemini, try_redis

    redis = _skipped("Redis", "METIER_REDIS_URL is not set.")
    if url := settings.redis_url:
        redis = _check("Redis", lambda: asyncio.run(try_redis(settings, url.get_secret_value())))
    gemini = _skipped("Gemini", "GEMINI_API_KEY is not set.")
    if secret := settings.gemini_api_key:
        key = secret.get_secret_value().strip()
        gemini = _check("Gemini", lambda: asyncio.run(try_gemini(settings, key)))
    return [redis, gemini]


def examine(engine: "Engine", load: Callable[[], Resources]) -> Diagnosis:
    """The whole report. `load` gives the engine's resources, or raises why it cannot."""
    settings = engine.settings
    models: dict[str, ModelInfo] = {}
    timings: list[Timing] = []

    def try_models() -> str:
        models.update(engine.info().models)
        return f"{len(models)} are loaded."

    checks = [
        _check("Home", partial(_try_home, settings.home)),
        _check("Catalogs", partial(_try_catalogs, engine)),
        _check("Models", try_models),
    ]
    jobs = {
        "Titles, accurate": partial(_try_title, engine, "accurate"),
        "Titles, fast": partial(_try_title, engine, "fast"),
        "Ads": partial(_try_ad, engine),
    }
    if models:
        on_gpu, timings = gpu_checks(load())
        checks += [*(_check(name, job) for name, job in jobs.items()), *on_gpu]
    else:
        checks += [_skipped(name, "The models are not loaded.") for name in (*jobs, "GPU")]
    checks += service_checks(settings)
    return Diagnosis(
        ok=all(check.status != "failed" for check in checks),
        setup=_setup(settings, has_gpu=any(info.device == "cuda" for info in models.values())),
        models=models,
        checks=checks,
        timings=timings,
    )
