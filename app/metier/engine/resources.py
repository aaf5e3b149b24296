"""What the jobs share: the settings, the models, the catalogs and the reranker."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from weakref import WeakKeyDictionary

from metier.ads.classifier import Classifier
from metier.ads.reader import AdReader
from metier.catalog import builtin
from metier.catalog.corrections import Corrections
from metier.encoders import profiles
from metier.encoders.profiles import parser_file
from metier.errors import MetierError
from metier.rerank.stage import RerankStage
from metier.runtime import machine
from metier.runtime.settings import Settings
from metier.schemas.base import Mode
from metier.search.candidate_cache import CandidateCache
from metier.search.open_catalog import OpenCatalog
from metier.search.registry import Registry
from metier.titles.corrections import CorrectionIndex
from metier.titles.reading import TitleReader


class Resources:
    """Everything that is loaded once. Threads share it, and only `engine/` sees it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.hardware = machine.hardware(settings.device, settings.threads)
        with ThreadPoolExecutor(1) as second_core:
            catalog = second_core.submit(builtin.load, settings.start_cache)
            self.models = profiles.load(settings, self.hardware)
        table = self.models["fast"].table
        self.reader = TitleReader(table, catalog.result(), parser_file(settings))
        self.read_quickly = partial(self.reader.read, self.models["fast"])
        self.candidates = CandidateCache()
        # A candidate list's index refers to a catalog, and would keep it in memory.
        self.registry = Registry(
            settings, self.hardware, self.read_quickly, self.candidates.entries.clear
        )
        self.correction_indices: WeakKeyDictionary[Corrections, CorrectionIndex] = (
            WeakKeyDictionary()
        )
        self.rerank = RerankStage(settings)
        self._classifier: Classifier | None = None
        self._ad_reader: AdReader | None = None
        self._lock = threading.Lock()
        # The reader's link is fitted on Metier's own title vectors. Of those, `paper` has `fast`'s.
        self.link_model = self.models["accurate" if settings.profile == "default" else "fast"]

    @property
    def ad_reader(self) -> AdReader:
        """Loaded on first use."""
        if self._ad_reader is None:
            with self._lock:
                self._ad_reader = self._ad_reader or AdReader(self.settings, self.hardware)
        return self._ad_reader

    @property
    def classifier(self) -> Classifier:
        """Loaded on first use, which spares a command that only matches titles."""
        if self.settings.ads == "off":
            detail = "The ad classifier is switched off. Unset METIER_ADS=off on the server."
            raise MetierError("ads_off", detail, status=503)
        reader = self.ad_reader.model
        with self._lock:
            self._classifier = self._classifier or Classifier(
                self.settings, self.hardware.device, self.hardware.threads, reader
            )
            return self._classifier

    def versions(self, opened: OpenCatalog, mode: Mode) -> dict[str, str]:
        """A reply's `model` and `catalog`. `model` also covers the catalog's lenders."""
        model = self.models[mode].info.model
        if lenders := [lender.catalog.reference for lender in opened.lenders]:
            digest = hashlib.sha256(" ".join([model, *lenders]).encode()).hexdigest()
            model = f"{model.rpartition('@')[0]}@{digest[:10]}"
        return {"model": model, "catalog": opened.catalog.reference}
