"""Loads a profile: for each mode, the encoders and the scoring that every request then uses."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from safetensors import SafetensorError

from metier.encoders import scoring
from metier.encoders.hybrid import HybridEncoder, TunedTransformer
from metier.encoders.protocol import Encoder
from metier.encoders.scoring import EscoScoring, Scoring
from metier.encoders.table import NgramTable
from metier.errors import MetierError
from metier.results import ModelInfo
from metier.runtime.fingerprint import fingerprint
from metier.runtime.machine import Hardware
from metier.runtime.settings import WEIGHTS, Settings
from metier.schemas.base import Mode
from metier.text.normalize import normalize, paper_normalize

# Titles in one language above which search is approximate; docs/performance.md has the timings.
_EXACT_UP_TO = {"accurate": 50_000, "fast": 4_000}
# The code that ranks shapes an answer as much as the weights do.
_RANKING_CODE = ("text", "search", "titles", "skills", "catalog", "engine")
PARSER_FILE = "parser.safetensors"


@dataclass(frozen=True)
class TitleModel:
    """All that one `mode` runs on titles and skill names."""

    mode: Mode
    info: ModelInfo
    table: NgramTable
    """Detects a title's language."""
    job_detector: HybridEncoder
    """Tells whether a text is a job title at all. By default it is `base` itself."""
    base: Encoder
    """Encodes skills, occupations, and titles in languages that have no fine-tune."""
    alias_encoder: Encoder
    """Encodes the many other names of skills, in the space of `base`."""
    scoring: Scoring
    exact_search_up_to: int
    searches_by_occupation: bool = True
    """Whether the titles of `builtin` and ESCO are looked for only in the nearest occupations."""
    threads: int = 1
    """How many parts of a long batch run at one time."""
    skill_scorer: Literal["evidence", "cosine"] = "evidence"
    fine_tunes: Mapping[str, Encoder] = field(default_factory=dict)
    normalize: Callable[[str], str] = normalize
    """Gives `query.normalized`, which decides whether two titles are equal."""

    def encoder(self, language: str) -> Encoder:
        """The encoder that searches the titles of a language."""
        return self.fine_tunes.get(language, self.base)


def parser_file(settings: Settings) -> Path:
    """The parser's weights: those in the title model's folder, if it has any, else Metier's."""
    own = settings.title_model and settings.title_model / PARSER_FILE
    return own if own and own.exists() else WEIGHTS / "titles" / PARSER_FILE


def _name(settings: Settings, numbers: Scoring, *encoders: Encoder) -> str:
    """The first encoder's name, with a fingerprint of all that shapes an answer."""
    parts = [numbers.model_dump_json(), *(encoder.model for encoder in encoders)]
    shaping = fingerprint(*_RANKING_CODE, files=[parser_file(settings)], extra=" ".join(parts))
    return f"{encoders[0].model.rpartition('@')[0]}@{shaping}"


def _own(
    mode: Mode, encoder: HybridEncoder, fast: HybridEncoder, numbers: Scoring, info: ModelInfo
) -> TitleModel:
    return TitleModel(
        mode=mode,
        info=info,
        table=encoder.table,
        job_detector=encoder,
        base=encoder,
        alias_encoder=fast,
        scoring=numbers,
        exact_search_up_to=_EXACT_UP_TO[mode],
    )


def _paper(settings: Settings, fast: TitleModel, hardware: Hardware) -> TitleModel:
    """The published system, which ranks by plain similarity in exact indices."""
    from metier.encoders import pretrained

    base, tuned = pretrained.load(
        settings.paper_model, settings.paper_folder, hardware.device, hardware.threads
    )
    unchanged = EscoScoring(centroid_shift=0, builtin_weight=0, unlinked_scale=1)
    numbers = fast.scoring.model_copy(update={"centroid_shift": 0, "esco": unchanged})
    missing = ", ".join(code for code in pretrained.TUNED_LANGUAGES if code not in tuned)
    note = (
        f"The base model serves {missing}: `metier train titles --preset paper` makes fine-tunes."
    )
    return TitleModel(
        mode="accurate",
        info=ModelInfo(
            model=_name(settings, numbers, base, fast.base, *tuned.values()),
            device=hardware.device,
            precision="float16" if hardware.device == "cuda" else "float32",
            note=note if missing else None,
        ),
        table=fast.table,
        job_detector=fast.job_detector,
        base=base,
        alias_encoder=base,
        scoring=numbers,
        exact_search_up_to=sys.maxsize,
        searches_by_occupation=False,
        skill_scorer="cosine",
        fine_tunes=tuned,
        normalize=paper_normalize,
    )


def load(settings: Settings, hardware: Hardware) -> dict[Mode, TitleModel]:
    """The models of `METIER_PROFILE`, by mode. `fast` is the same in both profiles."""
    folder = settings.title_model or WEIGHTS / "titles"
    try:
        numbers = scoring.load(folder)
        table = HybridEncoder(folder, NgramTable(folder), None)
        tuned = None
        if settings.profile == "default":
            tuned = TunedTransformer(
                folder, hardware.device, hardware.threads, settings.start_cache
            )
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise MetierError(
            "model_unavailable",
            f"Cannot load the title model in {folder} ({type(error).__name__}). Set "
            "METIER_TITLE_MODEL to a folder from `metier train titles`, or reinstall Metier.",
            status=503,
        ) from error
    info = ModelInfo(model=_name(settings, numbers, table), device="cpu", precision="pq32")
    fast = _own("fast", table, table, numbers, info)
    if tuned is None:
        return {"accurate": _paper(settings, fast, hardware), "fast": fast}
    both = HybridEncoder(folder, table.table, tuned, table.speller)
    info = ModelInfo(
        model=_name(settings, numbers, both),
        device=hardware.device,
        precision=tuned.runtime.precision,
    )
    accurate = _own("accurate", both, table, numbers, info)
    threads = hardware.threads if hardware.device == "cpu" else 1
    return {"accurate": replace(accurate, threads=threads), "fast": fast}
