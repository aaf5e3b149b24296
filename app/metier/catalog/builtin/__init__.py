"""The model-written catalog that ships with Metier; docs/builtin-catalog.md has its format."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from metier.catalog.types import Catalog, Occupation, Skill, Title, title_id
from metier.results import Codes
from metier.text.forms import plain_form
from metier.text.languages import LANGUAGES

NAME = "builtin"
_FOLDER = Path(__file__).parent
_AMBIGUOUS = " *"


def _entries(kind: str) -> Iterator[dict[str, Any]]:
    for path in sorted((_FOLDER / kind).glob("*.yaml")):
        # Entries are flat, and their values are text, also "No". Reading the parser's events is
        # three times as quick as having it build them.
        texts: list[str] = []
        for event in yaml.parse(path.read_bytes(), Loader=yaml.CBaseLoader):
            if isinstance(event, yaml.ScalarEvent):
                texts.append(event.value)
            elif isinstance(event, yaml.MappingEndEvent):
                yield dict(zip(texts[::2], texts[1::2], strict=True))
                texts.clear()


def _split(value: str, separator: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in value.split(separator) if part.strip())


def _skill(entry: dict[str, Any]) -> Skill:
    names = {language: _split(entry[language], "|") for language in LANGUAGES}
    marked = {name for group in names.values() for name in group if name.endswith(_AMBIGUOUS)}
    return Skill(
        id=entry["id"],
        names={key: [n.removesuffix(_AMBIGUOUS) for n in group] for key, group in names.items()},
        type=entry["type"],
        esco_uri=entry.get("esco"),
        ambiguous=tuple(sorted(name.removesuffix(_AMBIGUOUS) for name in marked)),
    )


def _titles(entry: dict[str, Any], language: str) -> Iterable[Title]:
    """Wordings that differ only in script, gender or abbreviation are forms of one title."""
    titles: dict[str, Title] = {}
    for written in _split(entry[language], "|"):
        forms = _split(written.removesuffix(_AMBIGUOUS), "~")
        plain = tuple(plain_form(form, language) for form in forms)
        if first := titles.get(plain[0].canonical):
            both = dict(zip(first.forms + forms, first.known_plain_forms + plain, strict=True))
            first.forms, first.known_plain_forms = tuple(both), tuple(both.values())
        else:
            titles[plain[0].canonical] = Title(
                id=title_id(entry["id"], language, forms[0]),
                forms=forms,
                language=language,
                occupation_id=entry["id"],
                ambiguous=written.endswith(_AMBIGUOUS),
                known_plain_forms=plain,
            )
    return titles.values()


def _label(written: str) -> str:
    return "/".join(_split(_split(written, "|")[0].removesuffix(_AMBIGUOUS), "~"))


@cache
def version() -> str:
    """A hash of its files."""
    content = b"".join(path.read_bytes() for path in sorted(_FOLDER.glob("*/*.yaml")))
    return hashlib.sha256(content).hexdigest()[:12]


@cache
def load() -> Catalog:
    """The catalog, read once for each process. Nobody may change it."""
    catalog = Catalog(
        NAME, version(), "builtin", skills=[_skill(entry) for entry in _entries("skills")]
    )
    for entry in _entries("occupations"):
        catalog.titles += [title for language in LANGUAGES for title in _titles(entry, language)]
        catalog.occupations.append(
            Occupation(
                id=entry["id"],
                labels={language: _label(entry[language]) for language in LANGUAGES},
                isco08=entry["isco08"],
                esco_uri=entry.get("esco"),
                codes=Codes(
                    onet_soc=entry["onet"],
                    soc2018=entry["onet"].partition(".")[0],
                    kldb2010=entry["kldb"],
                ),
                about=entry["about"],
                essential=_split(entry["essential"], ","),
                optional=_split(entry.get("optional", ""), ","),
            )
        )
    return catalog
