"""A title model's `config.json`: its base, and the numbers that were fitted for its weights."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, PositiveInt

FILE = "config.json"


class TitleConfig(BaseModel):
    """The defaults are those of format 1, whose files state only `format` and `base`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    # Format 1 reads ae, oe and ue as a, o and u, in every language. Format 2 tells them apart.
    format: Literal[1, 2]
    # The transformer that the stored weights are differences from: a Hub name or a folder.
    base: str
    # How many of its lowest layers run. None is all.
    layers: PositiveInt | None = None
    # The table's weight beside the transformer's 1. It grows from nothing to this value while the
    # share of a title's features that the table knows goes through `coverage`.
    table_weight: float = 0.9
    coverage: tuple[float, float] = (0.3, 0.85)
    # The weight of the spelling's sketch, which keeps apart what the model never saw.
    sketch_weight: float = 0.28
    # With this much of its vector on the "no job" axis, a text is no job title.
    no_job_threshold: float = 0.38

    @classmethod
    def read(cls, folder: Path) -> "TitleConfig":
        """The configuration of the model in `folder`. A bad one raises a `ValueError`."""
        return cls.model_validate_json((folder / FILE).read_bytes())

    def write(self, folder: Path) -> None:
        """Store it beside the weights in `folder`."""
        (folder / FILE).write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")
