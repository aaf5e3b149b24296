"""Metier matches job titles, predicts skills and classifies German job ads.

The public names are `Metier`, `Client`, `MetierError` and the types in `metier.results`.
"""

import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from metier.errors import MetierError

if TYPE_CHECKING:
    from metier.client import Client
    from metier.local import Metier

__all__ = ["Client", "Metier", "MetierError"]
_MODULES = {"Client": "metier.client", "Metier": "metier.local"}

# These libraries report usage to their makers unless told not to before they are imported. Every
# use of Metier runs this file first, and worker processes inherit the variables.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

if sys.platform == "darwin":
    # torch and FAISS each bring an OpenMP runtime. Two in one process are safe only on one thread.
    os.environ.setdefault("KMP_DUPLICATE_LIB_OK", "TRUE")
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def __getattr__(name: str) -> Any:
    """Imports `Metier` and `Client` on first use, so that a client loads no model library."""
    if name not in _MODULES:
        raise AttributeError(f"module 'metier' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
