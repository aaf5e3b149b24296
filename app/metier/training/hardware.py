"""Where and in what precision a training run computes."""

from functools import cache

import torch

from metier.runtime import machine
from metier.runtime.settings import load_settings


@cache
def device() -> torch.device:
    """The device that METIER_DEVICE asks for; by default a GPU where there is one."""
    return torch.device(machine.device(load_settings().device))


def has_bfloat16(kind: str | None = None) -> bool:
    """Whether a kind of device, by default the one in use, computes in bfloat16 natively.

    Emulated bfloat16 is several times slower than float32.
    """
    if (kind or device().type) == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def autocast(kind: str | None = None) -> torch.autocast:
    """A context in which matrix products use bfloat16, if that kind of device has it."""
    return torch.autocast(kind or device().type, torch.bfloat16, enabled=has_bfloat16(kind))
