"""The official classifications that people report in.

`isco08.tsv` has the ILO's group names, as the European Commission publishes them with ESCO v1.2.0.
`kldb2010.txt` has the codes of the Bundesagentur für Arbeit's KldB 2010, in its first edition.
"""

import csv
from functools import cache
from pathlib import Path

from metier.results import IscoGroup, Seniority
from metier.text.languages import ENGLISH
from metier.text.work_level import work_levels

_FOLDER = Path(__file__).parent


@cache
def isco_names() -> dict[str, dict[str, str]]:
    """The names of ISCO-08's groups at all four levels, by code and language."""
    with (_FOLDER / "isco08.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {row.pop("code"): row for row in rows}


def isco_groups(code: str, language: str) -> list[IscoGroup]:
    """The groups that a code belongs to, from the major group down. Chinese gets English names."""
    prefixes = (code[:length] for length in range(1, len(code) + 1))
    return [
        IscoGroup(code=prefix, label=names.get(language, names[ENGLISH]))
        for prefix in prefixes
        if (names := isco_names().get(prefix))
    ]


@cache
def kldb_codes() -> frozenset[str]:
    """Every five-digit code of KldB 2010."""
    return frozenset((_FOLDER / "kldb2010.txt").read_text().split())


def _kldb_at_level(code: str, level: str) -> str:
    """An occupation's KldB code for a title of this level, where KldB has one. Else `code`.

    The first three digits are the field. A fourth digit of 9 means supervision, and the fifth is
    the level: 1 helper, 2 skilled, 3 specialist, 4 expert.
    """
    field, speciality = code[:3], code[:4]
    supervises, is_expert = code[3:4] == "9", code.endswith("4")
    if level == "apprentice":
        wanted = [f"{field}02"] if supervises else [f"{speciality}2"]
    elif level == "helper":
        wanted = [f"{speciality}1", f"{field}01", f"{code[:2]}101"]
    elif level == "master":
        wanted = [f"{field}93"]
    elif supervises:
        wanted = []
    elif level == "executive" or is_expert:
        wanted = [f"{field}94", f"{field}93"]
    else:
        wanted = [f"{field}93", f"{field}94"]
    return next((other for other in wanted if other in kldb_codes()), code)


def kldb_for_title(
    code: str | None, title: str, language: str, seniority: Seniority | None
) -> str | None:
    """The KldB code of a lower-case title whose occupation has `code`.

    A helper, a master craftsman and a leader each have their own code in their field. An
    apprentice has that of the trade.
    """
    levels = work_levels(title, language)
    if seniority == "intern":
        levels = [level for level in levels if level == "apprentice"]
    else:
        # "Ausbildung" names an apprenticeship only where the level agrees.
        levels = [level for level in levels if level != "apprentice"]
        levels += [seniority] if seniority in ("lead", "executive") else []
    return _kldb_at_level(code, levels[0]) if code and levels else code
