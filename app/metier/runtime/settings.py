"""Every setting, read from `METIER_*` variables. docs/settings.md is generated from this file."""

from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import (
    AliasChoices,
    Field,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from metier.errors import MetierError

_PACKAGE = Path(__file__).parents[1]
# The shipped weights: metier/weights in a wheel, and models/ at the top of a checkout.
WEIGHTS = (
    _PACKAGE / "weights" if (_PACKAGE / "weights").is_dir() else _PACKAGE.parents[1] / "models"
)
_MB = 1_000_000


class Settings(BaseSettings):
    """The settings of one engine. They never change once they are read."""

    model_config = SettingsConfigDict(
        env_prefix="METIER_",
        env_ignore_empty=True,
        use_attribute_docstrings=True,
        validate_by_name=True,
        hide_input_in_errors=True,
        frozen=True,
    )

    home: Path = Field(default_factory=lambda: user_data_path("metier"))
    """The folder for catalogs and caches. By default, the platform's user data folder."""
    default_catalog: str = "builtin"
    """The catalog of a request that names none, and the source of what another catalog lacks."""
    catalog_memory_mb: PositiveInt = 2000
    """Loaded catalogs above this total are dropped, the least recently used first."""
    esco_url: str = "https://ec.europa.eu/esco/download/"
    """Where `metier catalog pull esco` finds the archives."""

    profile: Literal["default", "paper"] = "default"
    """`paper` serves the published TalentCLEF system in place of Metier's own models."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """`auto` takes a GPU where torch can use one."""
    threads: PositiveInt | None = None
    """Threads for model work in each worker. By default, the CPUs that the process may use."""
    title_model: Path | None = None
    """A folder that `metier train titles` wrote, in place of the shipped title model."""
    reader_model: Path | None = None
    """A folder that `metier train reader` wrote, in place of the shipped ad reader."""
    paper_model: str = "Snowflake/snowflake-arctic-embed-l-v2.0"
    """The sentence-transformers model of the `paper` profile: a Hub name or a folder."""
    paper_fine_tunes: Path | None = None
    """What `metier train titles --preset paper` wrote. By default, `models/paper` in the home."""
    ads: Literal["on", "off"] = "on"
    """`off` leaves the ad classifier unloaded."""
    ad_model: str | None = None
    """Another four-class ad classifier: a Hub name, or a folder with a checkpoint or an adapter."""

    api_keys: Annotated[tuple[SecretStr, ...], NoDecode] = ()
    """Comma-separated keys. With any, a request needs `Authorization: Bearer KEY`."""
    read_keys: Annotated[tuple[SecretStr, ...], NoDecode] = ()
    """More keys, which may ask and enrich, but cannot change a catalog or its corrections."""
    allow_open_writes: bool | None = None
    """Whether anyone may change catalogs on a server without keys. By default, only on loopback
    and without `METIER_ROOT_PATH`. Behind a proxy, set keys or `false`."""
    root_path: Annotated[str, Field(pattern=r"^(/[\w.~-]+)*$")] = ""
    """The path prefix under which a proxy offers the service, such as `/metier`."""
    body_timeout_s: PositiveFloat = 10
    """A request whose body stalls for this long gets 408."""
    job_expiry_s: Annotated[int, Field(gt=0, le=10**9)] = 86_400
    """How long a job of `/enrich` keeps its upload and its results once it has ended."""
    cors_origins: Annotated[tuple[str, ...], NoDecode] = ()
    """Comma-separated origins whose pages may call the service."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """`info` logs a line for each request. No level logs a title or an ad."""

    gemini_api_key: SecretStr | None = Field(None, validation_alias=AliasChoices("GEMINI_API_KEY"))
    """Google's key. Without it, `rerank` is refused."""
    gemini_model: str = "gemini-3.5-flash-lite"
    """The model that reranks."""
    gemini_base_url: str | None = None
    """Another address for the Gemini API, such as a proxy."""
    gemini_timeout_s: PositiveFloat = 10
    """The most that a request or a batch waits for Gemini, retries included."""
    gemini_concurrency: PositiveInt = 8
    """Calls to Gemini at one time, for each worker."""
    gemini_pause_s: PositiveFloat = 30
    """How long calls pause once Gemini has failed five times in a row."""
    rerank_variant: Literal["retrieved", "scores", "whole_list"] = "retrieved"
    """`scores` also shows the similarities. `whole_list` shows all skills with their aliases."""
    rerank_candidates: PositiveInt | None = None
    """How many results Gemini sees. By default 50, and 500 in the `paper` profile."""
    rerank_max_calls: PositiveInt = 100
    """A batch that needs more calls is refused."""
    rerank_cache_s: PositiveInt = 604_800
    """How long a ranking stays in the cache."""
    redis_url: SecretStr | None = None
    """The shared cache of rankings. Without it, each worker keeps its own."""

    max_title_chars: PositiveInt = 500
    """The length of a title, a candidate or a skill name."""
    max_ad_chars: PositiveInt = 200_000
    """The length of an ad."""
    max_batch: PositiveInt = 1000
    """Titles or ads in a batch."""
    max_candidates: PositiveInt = 10_000
    """Candidates in a request."""
    max_candidate_labels: PositiveInt = 200_000
    """Labels of all skill candidates in a request."""
    max_top_k: PositiveInt = 10_000
    """The largest `top_k`."""
    max_results: PositiveInt = 500_000
    """Titles times results in a batch."""
    max_body_bytes: PositiveInt = 20 * _MB
    """A JSON body."""
    max_upload_bytes: PositiveInt = 100 * _MB
    """A catalog or a spreadsheet that is uploaded. It may unpack to five times as much."""
    max_catalog_rows: PositiveInt = 1_000_000
    """Rows in a catalog."""
    max_corrections: PositiveInt = 100_000
    """Corrections of a catalog."""
    max_enrich_rows: PositiveInt = 20_000
    """Rows in a sheet sent to `/enrich`. The command has no limit."""
    max_jobs: PositiveInt = 200
    """Jobs of `/enrich` that are kept at one time, by all workers together."""
    max_jobs_bytes: PositiveInt = 2000 * _MB
    """The disk space of those jobs."""
    max_queue: PositiveInt = 256
    """Single requests that may wait; a sixteenth as many batches and files. More get 429."""

    @field_validator("api_keys", "read_keys", "cors_origins", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if parts := [part.strip() for part in value.split(",") if part.strip()]:
            return parts
        raise ValueError("it has no entries; unset it or name one")

    @field_validator("profile", "device", "ads", "log_level", "rerank_variant", mode="before")
    @classmethod
    def _lower(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("root_path", mode="before")
    @classmethod
    def _with_one_slash(cls, value: Any) -> Any:
        return f"/{value.strip('/ ')}".rstrip("/") if isinstance(value, str) else value

    @field_validator("home", "title_model", "paper_fine_tunes")
    @classmethod
    def _absolute(cls, value: Path | None) -> Path | None:
        return value and value.expanduser().absolute()

    @property
    def start_cache(self) -> Path:
        """Beside the catalogs' vectors, under a name that no catalog can have."""
        return self.home / "cache" / "_start"

    @property
    def reader_folder(self) -> Path:
        """Where the ad reader's weights are."""
        return self.reader_model or WEIGHTS / "reader"

    @property
    def paper_folder(self) -> Path:
        return self.paper_fine_tunes or self.home / "models" / "paper"


def variable(name: str) -> str:
    """The environment variable behind a setting."""
    return "GEMINI_API_KEY" if name == "gemini_api_key" else f"METIER_{name.upper()}"


def load_settings(**overrides: Any) -> Settings:
    """The settings from the environment, with these in their place."""
    try:
        return Settings(**overrides)
    except ValidationError as error:
        first = error.errors()[0]
        detail = f"{variable(str(first['loc'][0]))} is wrong: {first['msg']}."
        raise MetierError("bad_setting", detail) from None
