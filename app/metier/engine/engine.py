"""`Engine`: one typed method for each job."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from metier.catalog import builtin, esco, exchange
from metier.catalog.store import UNCONDITIONAL, Precondition, Store
from metier.engine import ads, catalogs, corrections, doctor, occupations, skills, titles
from metier.engine.catalogs import CatalogFile, Stored
from metier.engine.corrections import CorrectedSheet, SavedSheet
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.rerank.stage import Ranked, Reply
from metier.results import (
    Analysis,
    Batch,
    CatalogInfo,
    CatalogRows,
    CatalogVersions,
    Classification,
    Completions,
    Corrections,
    Extraction,
    Info,
    MatchReply,
    Occupation,
    OccupationDetails,
    Occupations,
    OccupationsReply,
    SkillGap,
    SkillsReply,
)
from metier.runtime.settings import Settings
from metier.runtime.vectors import Floats
from metier.schemas.ads import (
    AdsRequest,
    AnalysisBatchRequest,
    ClassifyRequest,
    ExtractionBatchRequest,
)
from metier.schemas.base import Mode
from metier.schemas.catalogs import CatalogChange, CatalogContent, CorrectionsChange
from metier.schemas.doctor import Diagnosis
from metier.schemas.occupations import OccupationRequest, OccupationSearch
from metier.schemas.skills import OccupationsRequest, SkillGapRequest, SkillsBatchRequest
from metier.schemas.titles import CompletionRequest, MatchBatchRequest
from metier.search.open_catalog import Part
from metier.search.vector_index import index_device
from metier.text.language import primary


class Engine:
    """Runs every job of Metier. Threads may share one, and each method blocks until it is done.

    A job on titles or ads takes a batch; a single one is `request.as_batch()`. A refusal is a
    `MetierError`. The models load on first use, so listing or removing catalogs loads none.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._store = Store(settings.home)
        self._loaded: Resources | None = None
        self._lock = Lock()

    @cached_property
    def _resources(self) -> Resources:
        with self._lock:
            self._loaded = self._loaded or Resources(self.settings)
            return self._loaded

    # Titles and skills

    def match_titles(self, request: MatchBatchRequest) -> Batch[MatchReply]:
        """Each title's occupation, and the titles that mean the same."""
        return self.rerank(self.rank_titles(request))

    def predict_skills(self, request: SkillsBatchRequest) -> Batch[SkillsReply]:
        """Each title's occupation and skills."""
        return self.rerank(self.rank_skills(request))

    def rank_titles(self, request: MatchBatchRequest) -> Ranked[MatchReply]:
        """The first step of `match_titles`, which is all its work on this machine."""
        return titles.rank(self._resources, request)

    def rank_skills(self, request: SkillsBatchRequest) -> Ranked[SkillsReply]:
        """The first step of `predict_skills`, which is all its work on this machine."""
        return skills.rank(self._resources, request)

    def rerank(self, ranked: Ranked[Reply]) -> Batch[Reply]:
        """The second step: waits for Gemini's order, if the request asked for that."""
        return self._resources.rerank.apply(ranked)

    async def rerank_async(self, ranked: Ranked[Reply]) -> Batch[Reply]:
        """As `rerank`, but holds no thread while it waits."""
        return await self._resources.rerank.apply_async(ranked)

    def suggest_occupations(self, request: OccupationsRequest) -> OccupationsReply:
        """The occupations that fit some skills."""
        return skills.suggest_occupations(self._resources, request)

    def skill_gap(self, request: SkillGapRequest) -> SkillGap:
        """What a move to another job takes."""
        return skills.skill_gap(self._resources, request)

    def complete_title(self, request: CompletionRequest) -> Completions:
        """The titles that start like a typed text."""
        return titles.complete(self._resources, request)

    def occupations(self, request: OccupationSearch) -> Occupations:
        """One page of a catalog's occupations, or of those that fit a search."""
        return occupations.find(self._resources, request)

    def occupation(self, request: OccupationRequest) -> OccupationDetails:
        """One occupation with its description, ISCO groups, titles and skills."""
        return occupations.describe(self._resources, request)

    def role_columns(self, catalog: str | None) -> list[str]:
        """The other columns that a catalog's roles have, such as `family`."""
        return occupations.role_columns(self._resources, catalog)

    def coding_evidence(
        self, texts: Sequence[str], catalog: str | None, mode: Mode
    ) -> tuple[list[Occupation], Floats]:
        """For calibration: each title's likeliest occupation, and its row of `Coding.evidence`."""
        return titles.coding_evidence(self._resources, texts, catalog, mode)

    # Ads

    def classify_ads(self, request: AdsRequest) -> Batch[Classification]:
        """The class of each German ad."""
        return ads.classify(self._resources, request)

    def analyze_ads(self, request: AnalysisBatchRequest) -> Batch[Analysis]:
        """Each ad's class, occupation, level and skills."""
        return ads.analyze(self._resources, request)

    def extract_skills(self, request: ExtractionBatchRequest) -> Batch[Extraction]:
        """The skills that each text asks for."""
        return ads.extract(self._resources, request)

    # Catalogs

    def catalogs(self) -> list[CatalogInfo]:
        """Every catalog, damaged ones too."""
        return self._store.infos()

    def catalog(self, name: str) -> CatalogInfo:
        """One catalog's version and size."""
        return self._store.info(name)

    def isco_codes(self, catalog: str) -> dict[str, str]:
        """The ISCO-08 codes of a catalog's occupations, by their ESCO URI."""
        listed = self._store.load(catalog).occupations
        return {one.esco_uri: one.isco08 for one in listed if one.esco_uri and one.isco08}

    def catalog_rows(self, name: str) -> tuple[str, CatalogRows]:
        """A catalog's version, and its rows in the shape that `put_catalog` takes."""
        current, rows = exchange.stored_rows(self._store, name)
        return current, CatalogRows(
            titles=[row.cells for row in rows if row.kind == "title"],
            skills=[row.cells for row in rows if row.kind == "skill"],
        )

    def export_catalog(self, name: str, file: Path) -> int:
        """Writes a catalog's rows to a table, and returns their number."""
        rows = exchange.stored_rows(self._store, name)[1]
        exchange.write(file, (row.cells for row in rows))
        return len(rows)

    def put_catalog(
        self,
        name: str,
        content: CatalogContent | CatalogFile,
        mode: Mode = "accurate",
        expected: Precondition = UNCONDITIONAL,
    ) -> Stored:
        """Creates or replaces a catalog, and indexes it for `mode`."""
        return catalogs.put(self._resources, name, content, mode, expected)

    def patch_catalog(
        self,
        name: str,
        change: CatalogChange,
        mode: Mode = "accurate",
        expected: Precondition = UNCONDITIONAL,
    ) -> CatalogInfo:
        """Adds, replaces and removes rows of a catalog."""
        return catalogs.patch(self._resources, name, change, mode, expected)

    def delete_catalog(self, name: str, expected: Precondition = UNCONDITIONAL) -> None:
        """Removes a catalog with all that is stored about it."""
        self._store.check_exists(name)
        if name == self.settings.default_catalog != builtin.NAME:
            detail = f"{name!r} is the default catalog. Change METIER_DEFAULT_CATALOG first."
            raise MetierError("catalog_in_use", detail, status=409, field="name")
        with self._store.writing(name, expected):
            self._store.remove(name)
        if self._loaded:
            self._loaded.registry.evict(name)

    def catalog_versions(self, name: str) -> CatalogVersions:
        """A catalog's current version, and the earlier ones that are kept."""
        return CatalogVersions(versions=self._store.versions(name))

    def restore_catalog(
        self,
        name: str,
        version: str,
        mode: Mode = "accurate",
        expected: Precondition = UNCONDITIONAL,
    ) -> CatalogInfo:
        """Makes an earlier version's rows current again."""
        return catalogs.restore(self._resources, name, version, mode, expected)

    def import_esco(self, paths: Sequence[Path], mode: Mode = "accurate") -> CatalogInfo:
        """Stores ESCO's CSV archives as the catalog `esco`."""
        return catalogs.import_esco(self._resources, paths, mode)

    def pull_esco(self, languages: Sequence[str], release: str, mode: Mode) -> CatalogInfo:
        """Downloads ESCO in these languages, and imports it."""
        codes = list(dict.fromkeys(map(primary, languages)))
        with TemporaryDirectory(prefix="metier-esco-") as folder:
            paths = esco.download(codes, Path(folder), self.settings.esco_url, release)
            return self.import_esco(paths, mode)

    # Corrections

    def corrections(self, name: str) -> Corrections:
        """All the corrections of a catalog."""
        return corrections.listed(self._resources, name)

    def patch_corrections(
        self, name: str, change: CorrectionsChange, expected: Precondition = UNCONDITIONAL
    ) -> Corrections:
        """Saves and removes corrections. They hold at once, and nothing is indexed again."""
        return corrections.patch(self._resources, name, change, expected)

    def import_corrections(
        self, name: str, sheet: CorrectedSheet, expected: Precondition = UNCONDITIONAL
    ) -> SavedSheet:
        """Saves the corrections that a person has written into a sheet: all of them, or none."""
        return corrections.import_sheet(self._resources, name, sheet, expected)

    def export_corrections(self, name: str, file: Path) -> int:
        """Writes a sheet that `import_corrections` reads, and returns the number of its rows."""
        return corrections.export(self._resources, name, file)

    def occupation_finder(self, catalog: str | None) -> Callable[[str], str | None]:
        """A function from what a person wrote (an id, a name or `none`) to an occupation's id."""
        return corrections.names(self._resources, catalog).find

    # The engine itself

    def is_prepared(self, catalog: str | None, part: Part, mode: Mode) -> bool:
        """Whether a job on this part of a catalog can start at once. Loads no catalog."""
        registry = self._resources.registry
        with suppress(MetierError):
            opened = registry.peek(registry.name_of(catalog))
            return opened is not None and opened.is_ready(part, mode)
        return True  # there is no such catalog, and the job says so at once

    def prepare(self, catalog: str | None, part: Part, mode: Mode) -> None:
        """Loads a catalog and indexes this part, which the first job on it would else do."""
        opened, model = self._resources.registry.get(catalog), self._resources.models[mode]
        if part == "completions":
            opened.completer()
        elif part == "titles":
            opened.titles(model)
        else:
            opened.skills(model)

    def load_models(self) -> None:
        """Loads the title models now, so that a wrong setting shows before the first job."""
        _ = self._resources

    def warm_up(self, mode: Mode) -> None:
        """Indexes the default catalog, and runs each of a mode's models once."""
        titles = ["Köchin (m/w/d)", "Jefa de cocina", "Head Chef", "軟體工程師"]
        with ThreadPoolExecutor(1) as second_core:
            reading = second_core.submit(self._warm_up_on_ads, mode)
            self.prepare(None, "titles", mode)
            self.predict_skills(SkillsBatchRequest(titles=[*titles], mode=mode))
            reading.result()

    def warm_up_the_rest(self) -> None:
        """What a server does once it is ready: completions, `fast` mode, and common words."""
        self.prepare(None, "completions", "fast")
        self.warm_up("fast")
        self._resources.models["accurate"].job_detector.read_ahead()

    def _warm_up_on_ads(self, mode: Mode) -> None:
        if self.settings.ads == "on" and mode == "accurate":
            self.classify_ads(ClassifyRequest(title="Ausbildung zum Koch").as_batch())
        self.extract_skills(ExtractionBatchRequest(texts=["You know Excel."], mode=mode))

    def versions(self, catalog: str | None, mode: Mode) -> dict[str, str]:
        """The `model` and `catalog` that a reply would have now."""
        return self._resources.versions(self._resources.registry.get(catalog), mode)

    def reader_version(self) -> str:
        """The version of the ad reader."""
        return self._resources.ad_reader.model

    def classifier_version(self) -> str:
        """The `model` that an ad's class would have."""
        return self._resources.classifier.info.model

    def info(self) -> Info:
        """The models, catalogs and limits."""
        resources = self._resources
        models = {str(mode): model.info for mode, model in resources.models.items()}
        models["reader"] = resources.ad_reader.info
        if self.settings.ads == "on":
            models["ads"] = resources.classifier.info
        return Info(
            version=version("metier"),
            profile=self.settings.profile,
            models=models,
            index_device=index_device(resources.hardware.device),
            default_catalog=self.settings.default_catalog,
            catalogs=self.catalogs(),
            rerank=resources.rerank.describe(),
            limits={name: value for name, value in self.settings if name.startswith("max_")},
        )

    def diagnose(self) -> Diagnosis:
        """Says what runs where, and tries each part. A failure is a finding, and not raised."""
        return doctor.examine(self, lambda: self._resources)

    def close(self) -> None:
        """Ends the connections to Gemini and Redis."""
        if self._loaded:
            self._loaded.rerank.close()
