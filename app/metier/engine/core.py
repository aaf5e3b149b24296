"""What every job shares: the settings, the models, the catalogs and the reranker."""

import threading
from collections.abc import Callable, Collection, Sequence
from importlib.metadata import version
from typing import Generic, TypeVar

from metier.ads.classifier import Classifier
from metier.ads.digest import digest
from metier.encoders import models
from metier.engine.library import Library
from metier.errors import MetierError
from metier.rerank.stage import RerankStage
from metier.results import Failure, Info, Item, Notice
from metier.runtime import machine
from metier.runtime.settings import Settings
from metier.search.vector_index import Threads, index_device
from metier.text import language
from metier.titles.queries import Queries

Given = TypeVar("Given")
Accepted = TypeVar("Accepted")
Reply = TypeVar("Reply", bound=Item)


class Core:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.device = machine.device(settings.device)
        self.threads = settings.threads or machine.cpus()
        Threads.limit = self.threads
        self.models = models.load(settings, self.device, self.threads)
        self.library = Library(settings, self.device)
        self.rerank = RerankStage(settings)
        self._classifier: Classifier | None = None
        self._lock = threading.Lock()

    @property
    def classifier(self) -> Classifier:
        """Loaded on first use, which spares a command that only matches titles."""
        if self.settings.ads == "off":
            detail = "The ad classifier is switched off. Unset METIER_ADS=off on the server."
            raise MetierError("ads_off", detail, status=503)
        with self._lock:
            self._classifier = self._classifier or Classifier(
                self.settings, self.device, self.threads
            )
            return self._classifier

    def warm_up(self, mode: str) -> None:
        """Builds the default catalog's indices for a mode, and runs each model once."""
        opened, model = self.library.get(None), self.models[mode]
        opened.skills(model)
        opened.titles(model).coder.code(Queries(model, ["Köchin (m/w/d)", "軟體工程師"]))
        opened.completer()
        if self.settings.ads == "on":
            self.classifier.classify([digest("Ausbildung zum Koch", "")], ["de"])

    def info(self) -> Info:
        loaded = {mode: model.info for mode, model in self.models.items()}
        if self.settings.ads == "on":
            loaded["ads"] = self.classifier.info
        limits = {name: value for name, value in self.settings if name.startswith("max_")}
        return Info(
            version=version("metier"),
            profile=self.settings.profile,
            models=loaded,
            index_device=index_device(self.device),
            default_catalog=self.settings.default_catalog,
            catalogs=self.library.store.infos(),
            rerank=self.rerank.describe(),
            limits=limits,
        )


class Intake(Generic[Accepted]):
    """Sorts a batch into what can be served and what cannot, and puts it together again."""

    def __init__(
        self, items: Sequence[Given], ids: Sequence[str | None], accept: Callable[[Given], Accepted]
    ) -> None:
        self.accepted: list[Accepted] = []
        self._ids = ids
        self._failures: dict[int, Failure] = {}
        for place, item in enumerate(items):
            try:
                self.accepted.append(accept(item))
            except MetierError as error:
                self._failures[place] = Failure(Notice(error.code, error.detail, error.field))

    def answers(self, replies: Sequence[Reply]) -> list[Reply | Failure]:
        served = iter(replies)
        answers = [self._failures.get(place) or next(served) for place in range(len(self._ids))]
        for answer, identifier in zip(answers, self._ids, strict=True):
            if identifier is not None:
                answer.id = identifier
        return answers


def only(answers: Sequence[Reply | Failure]) -> Reply:
    """The answer to a batch of one."""
    if isinstance(answer := answers[0], Failure):
        raise MetierError(answer.error.code, answer.error.detail, field=answer.error.field)
    return answer


def target_language(asked: str | None, available: Collection[str] | None) -> str | None:
    """A core language may be asked of any catalog, since results then fall back to English."""
    if asked is None:
        return None
    if asked.strip().lower() == language.ANY:
        return language.ANY
    code = language.primary(asked, "target_language")
    if available is None or code in available or (code in language.CORE and "en" in available):
        return code
    detail = (
        f"The catalog has nothing in {code}. Set `target_language` to any, {', '.join(available)}."
    )
    raise MetierError("unknown_language", detail, field="target_language")


def label_language(target: str | None, spoken: str) -> str:
    return spoken if target in (None, language.ANY) else str(target)
