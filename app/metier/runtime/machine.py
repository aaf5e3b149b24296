"""What the machine offers."""

import ctypes
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.metadata import distributions
from pathlib import Path
from typing import Literal

from metier.errors import MetierError

Device = Literal["cpu", "cuda"]


@dataclass(frozen=True)
class Hardware:
    """Where an engine computes, and on how many CPU threads."""

    device: Device
    threads: int

    @property
    def cpu(self) -> "Hardware":
        """The same threads without a GPU, for work that is too small for one."""
        return replace(self, device="cpu")


def cpus() -> int:
    """The CPUs that this process may use, under its affinity and its container's limit."""
    from joblib import cpu_count

    return int(cpu_count())


def return_free_memory() -> None:
    """glibc keeps what loading and indexing have freed. Other C libraries lack this call."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)


def _has_gpu() -> bool:
    # Importing torch takes seconds and memory, so first look for signs of a driver and a build.
    driver = any(Path(sign).exists() for sign in ("/dev/nvidiactl", "/dev/dxg"))
    if not driver or all("+cpu" in found.version for found in distributions(name="torch")):
        return False
    import torch

    return torch.cuda.is_available()


def device(wanted: str) -> Device:
    """The device for a value of `METIER_DEVICE`."""
    if wanted != "cpu" and _has_gpu():
        return "cuda"
    if wanted == "cuda":
        raise MetierError(
            "no_gpu",
            "METIER_DEVICE is cuda, but torch finds no GPU. Install a CUDA build of torch and "
            "give the process a GPU, or set METIER_DEVICE=cpu.",
            status=503,
        )
    return "cpu"


def hardware(wanted: str, threads: int | None) -> Hardware:
    """The hardware for the values of `METIER_DEVICE` and `METIER_THREADS`."""
    return Hardware(device(wanted), threads or cpus())
