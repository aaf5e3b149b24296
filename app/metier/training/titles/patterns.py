"""Composes titles in four languages from a role and a field: "Leiter {}" and "Einkauf".

They teach what the role and the field each add to a title, and the many ways in which Spanish and
German say one English title.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from metier.text.languages import LANGUAGES
from metier.training.titles.sources import Example, read_tsv

# How many wordings of a pair each language gets. English has the most titles from other sources.
_WORDINGS = {"en": 1, "es": 3, "de": 3, "zh": 1}
# A German word with such an ending takes an s in a compound: "Vertriebsleiter".
_TAKES_S = re.compile(r"(?:ung|heit|keit|ion|tät|schaft|trieb|kauf|recht|verkehr|handel)$")


def _join(pattern: str, field: str, language: str) -> str:
    if language == "de" and re.search(r"\{\}[a-zäöü]", pattern):
        if " " in field or field.isupper():
            return pattern.format(f"{field}-")
        return pattern.format(f"{field}s" if _TAKES_S.search(field) else field)
    return pattern.format(field)


def composed_titles(folder: Path, seed: int) -> Iterator[Example]:
    """Titles from `roles.tsv` and `fields.tsv`, whose cells list wordings with `|` between them.

    A role fits a field if they share one of their `kinds`.
    """
    roles = list(read_tsv(folder / "roles.tsv"))
    for field in read_tsv(folder / "fields.tsv"):
        for role in roles:
            # A seed for each pair keeps the others as they are when a row is added.
            rng = random.Random(f"{seed} {role['en']} {field['en']}")
            if set(role["kinds"].split()).isdisjoint(field["kinds"].split()):
                continue
            english = None
            for language in LANGUAGES:
                for _ in range(_WORDINGS[language]):
                    pattern, words = (rng.choice(row[language].split("|")) for row in (role, field))
                    text = _join(pattern, words, language)
                    english = english or text
                    yield Example(text, language, "composed", english=english)
