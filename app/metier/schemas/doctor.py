"""What `metier doctor` reports."""

from dataclasses import dataclass, field
from typing import Literal

from metier.schemas.status import ModelInfo


@dataclass
class Check:
    """One thing that was tried. `detail` says what was found or, on a failure, what to do."""

    name: str
    status: Literal["ok", "failed", "skipped"]
    detail: str


@dataclass
class Timing:
    """The same work on the GPU and on the CPU."""

    work: str
    gpu_ms: float
    cpu_ms: float


@dataclass
class Diagnosis:
    """What runs where on this machine, and whether it works."""

    ok: bool
    """No check failed."""
    setup: dict[str, str]
    """Versions, hardware, folders and caches, as text for people."""
    models: dict[str, ModelInfo]
    checks: list[Check]
    timings: list[Timing] = field(default_factory=list)
    """Empty without a GPU."""
