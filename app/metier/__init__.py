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
    from metier.engine.local import Metier

__all__ = ["Client", "Metier", "MetierError"]
_HOMES = {"Client": "metier.client", "Metier": "metier.engine.local"}

if sys.platform == "darwin":
    # torch and FAISS each bring an OpenMP runtime. Two in one process are safe only on one thread.
    os.environ.setdefault("KMP_DUPLICATE_LIB_OK", "TRUE")
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def __getattr__(name: str) -> Any:
    """Imports late, so that a client loads no model library."""
    if name not in _HOMES:
        raise AttributeError(f"module 'metier' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
