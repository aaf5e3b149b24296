"""The centre of Metier. Front ends call `Engine` with the types named here, and nothing below."""

from metier.catalog.store import Precondition
from metier.engine.catalogs import CatalogFile, Stored
from metier.engine.corrections import CorrectedSheet
from metier.engine.engine import Engine
from metier.rerank.stage import Ranked
from metier.search.open_catalog import Part

__all__ = ["CatalogFile", "CorrectedSheet", "Engine", "Part", "Precondition", "Ranked", "Stored"]
