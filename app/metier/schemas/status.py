"""What a running Metier says about itself."""

from dataclasses import dataclass
from typing import Annotated, Any

from metier.schemas.base import Model, about
from metier.schemas.catalogs import CatalogInfo

# The replies, which `metier.results` makes public.
__all__ = ["Info", "ModelInfo"]


@dataclass
class ModelInfo:
    """A loaded model, and where it runs."""

    model: Model
    device: str
    precision: str
    note: str | None = None


@dataclass
class Info:
    """What this Metier runs, and its limits."""

    version: str
    profile: str
    models: dict[str, ModelInfo]
    index_device: Annotated[str, about("Where the exact FAISS indices are.")]
    default_catalog: str
    catalogs: list[CatalogInfo]
    rerank: dict[str, Any]
    limits: dict[str, int]
