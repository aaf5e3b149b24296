"""Ads with their right class, for training and measuring."""

from dataclasses import dataclass
from pathlib import Path

from metier.errors import MetierError
from metier.schemas.ads import LABELS
from metier.tables.reading import open_table
from metier.tables.table import cell_text


@dataclass(frozen=True, slots=True)
class LabelledAd:
    id: str
    title: str
    text: str
    # The position in LABELS.
    label: int
    source: str
    # Ads of one employer stay on one side of a split.
    employer: str


def read_ads(path: Path) -> list[LabelledAd]:
    """A table with `label`, `title` or `text`, and optionally `id`, `source` and `group`."""
    table = open_table(path, "label")
    columns = [
        table.find(name) or "" for name in ("id", "title", "text", "label", "source", "group")
    ]
    ads = []
    for number, row in table.rows():
        name, title, text, label, source, group = (cell_text(row.get(c)) for c in columns)
        label = label.strip().lower().replace(" ", "_")
        if label not in LABELS:
            detail = f"Row {number} of {path.name} has the label {label!r}. Use one of {LABELS}."
            raise MetierError("bad_row", detail)
        if not (title + text).strip():
            raise MetierError("bad_row", f"Row {number} of {path.name} has no title and no text.")
        name = name or f"{path.name}:{number}"
        ads.append(
            LabelledAd(name, title, text, LABELS.index(label), source or path.stem, group or name)
        )
    if not ads:
        raise MetierError("bad_file", f"{path.name} has no ads.")
    return ads
