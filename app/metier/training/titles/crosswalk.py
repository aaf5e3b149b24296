"""Says which occupations the code of a public vocabulary points to."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from metier.catalog.types import Occupation
from metier.runtime.vectors import Floats
from metier.training.titles.sources import read_tsv

# What each agreeing code adds to the cosine of a title and an occupation. It makes the occupation
# six to twelve times as likely.
_BONUS = 0.1
# KldB's minor group counts twice, then its unit group and the whole code with the level.
_KLDB_PREFIXES = (3, 3, 4, 5)


class Crosswalk:
    """From an `Example.group` to rows of `occupations`. A row stands once for each agreement."""

    def __init__(self, vocab: Path, occupations: Sequence[Occupation]) -> None:
        self._count = len(occupations)
        by_code: dict[str, list[int]] = defaultdict(list)
        for row, occupation in enumerate(occupations):
            by_code[f"isco:{occupation.isco08}"].append(row)
            by_code[occupation.esco_uri or ""].append(row)
            if occupation.onet_soc:
                by_code[f"onet:{occupation.onet_soc}"] += [row, row]
            if occupation.kldb2010:
                for length in set(_KLDB_PREFIXES):
                    by_code[f"kldb{length}:{occupation.kldb2010[:length]}"].append(row)
        for line in read_tsv(vocab / "es_cuoc_denominaciones.tsv.gz"):
            by_code[f"cuoc:{line['cuoc']}"] = by_code[f"isco:{line['ciuo08ac']}"]
        for line in read_tsv(vocab / "de_ba_gesamtberufsliste.tsv.gz"):
            code = line["kldb"]
            by_code[f"kldb:{code}"] = [
                row for length in _KLDB_PREFIXES for row in by_code[f"kldb{length}:{code[:length]}"]
            ]
        through_esco = defaultdict(set)
        for line in read_tsv(vocab / "onet_to_esco.tsv.gz"):
            uri = line["esco_or_isco_uri"]
            rows = by_code[uri] or by_code[f"isco:{uri.rpartition('/C')[2]}"]
            through_esco[f"onet:{line['onet_code']}"].update(rows)
        for group, linked in through_esco.items():
            by_code[group] += sorted(linked)
        self._rows = dict(by_code)

    def rows(self, group: str | None) -> list[int]:
        """The occupations that a group points to; none for a group without a crosswalk."""
        return self._rows.get(group, []) if group else []

    def bonus(self, group: str | None) -> Floats:
        """(occupations,): what to add to the similarities of a title of this group."""
        counts = np.bincount(np.array(self.rows(group), np.intp), minlength=self._count)
        return (_BONUS * counts).astype(np.float32)
