"""Loads the encoders of a profile, and says which one serves which mode and language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from safetensors import SafetensorError

from metier.encoders.hybrid import HybridEncoder, TunedTransformer
from metier.encoders.protocol import Encoder
from metier.encoders.table import NgramTable
from metier.errors import MetierError
from metier.results import ModelInfo
from metier.runtime.fingerprint import fingerprint
from metier.runtime.machine import Device
from metier.runtime.settings import WEIGHTS, Settings
from metier.text.normalize import normalize, paper_normalize


@dataclass(frozen=True)
class TitleModel:
    """All that one `mode` runs."""

    mode: str
    info: ModelInfo
    # Detects the language, and whether a text is a job title at all.
    reader: HybridEncoder
    # Serves skills, occupations, and the languages that have no fine-tune.
    base: Encoder
    # Encodes the many aliases of skills, in the space of `base`.
    quick: Encoder
    fine_tunes: Mapping[str, Encoder] = field(default_factory=dict)
    normalize: Callable[[str], str] = normalize

    @property
    def as_published(self) -> bool:
        """Whether results follow from plain similarity, as in the paper."""
        return self.base is not self.reader

    def encoder(self, language: str) -> Encoder:
        return self.fine_tunes.get(language, self.base)


def _name(*encoders: Encoder) -> str:
    """The ranking code shapes an answer as much as the weights do."""
    shaping = fingerprint("titles", "skills", "catalog", extra=" ".join(e.model for e in encoders))
    return f"{encoders[0].model.rpartition('@')[0]}@{shaping}"


def _paper(settings: Settings, fast: HybridEncoder, device: Device, threads: int) -> TitleModel:
    from metier.encoders import pretrained

    base, tuned = pretrained.load(settings.paper_model, settings.paper_folder, device, threads)
    missing = ", ".join(
        language for language in pretrained.TUNED_LANGUAGES if language not in tuned
    )
    note = (
        f"The base model serves {missing}: `metier train titles --preset paper` makes fine-tunes."
    )
    precision = "float16" if device == "cuda" else "float32"
    info = ModelInfo(
        _name(base, fast, *tuned.values()), device, precision, (missing and note) or None
    )
    return TitleModel("accurate", info, fast, base, base, tuned, paper_normalize)


def load(settings: Settings, device: Device, threads: int) -> dict[str, TitleModel]:
    folder = settings.title_model or WEIGHTS / "titles"
    try:
        table = NgramTable(folder)
        fast = HybridEncoder(folder, table, None)
        tuned = TunedTransformer(folder, device, threads) if settings.profile == "default" else None
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise MetierError(
            "model_unavailable",
            f"Cannot load the title model in {folder} ({type(error).__name__}). Set "
            "METIER_TITLE_MODEL to a folder from `metier train titles`, or reinstall Metier.",
            status=503,
        ) from error
    models = {"fast": TitleModel("fast", ModelInfo(_name(fast), "cpu", "pq32"), fast, fast, fast)}
    if tuned is None:
        return {"accurate": _paper(settings, fast, device, threads), **models}
    both = HybridEncoder(folder, table, tuned)
    info = ModelInfo(_name(both), device, tuned.runtime.precision)
    return {"accurate": TitleModel("accurate", info, both, both, fast), **models}
