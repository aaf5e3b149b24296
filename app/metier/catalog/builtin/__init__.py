"""The model-written catalog that ships with Metier; docs/builtin-catalog.md has its format."""

import hashlib
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import opencc
import orjson
import yaml
from cachetools import cached

from metier.catalog.types import Catalog, Occupation, Skill, Title, title_id
from metier.results import Codes
from metier.runtime import start_cache
from metier.runtime.fingerprint import fingerprint
from metier.text.forms import PlainForm, plain_form
from metier.text.languages import LANGUAGES

NAME = "builtin"
_FOLDER = Path(__file__).parent
_AMBIGUOUS = " *"
_PARSING_CODE = ("catalog/builtin", "catalog/types.py", "text", "schemas/blank.py")

# A title's id, whether it is ambiguous, and each of its forms with the fields of its `PlainForm`.
_TitleRow = tuple[str, bool, dict[str, tuple[str, ...]]]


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


def _title_rows(entry: dict[str, Any], language: str) -> list[_TitleRow]:
    """Wordings that differ only in script, gender or abbreviation are forms of one title."""
    rows: dict[str, _TitleRow] = {}
    for written in _split(entry[language], "|"):
        forms = _split(written.removesuffix(_AMBIGUOUS), "~")
        plain = {form: tuple(plain_form(form, language)) for form in forms}
        _, canonical = plain[forms[0]]
        if canonical in rows:
            rows[canonical][2].update(plain)
        else:
            identifier = title_id(entry["id"], language, forms[0])
            rows[canonical] = identifier, written.endswith(_AMBIGUOUS), plain
    return list(rows.values())


def _parsed() -> bytes:
    """The files' entries as JSON, each occupation with its titles. Making it takes a second."""
    occupations = [
        entry | {"titles": {language: _title_rows(entry, language) for language in LANGUAGES}}
        for entry in _entries("occupations")
    ]
    return orjson.dumps({"skills": list(_entries("skills")), "occupations": occupations})


def _titles(entry: dict[str, Any]) -> Iterator[Title]:
    for language, rows in entry["titles"].items():
        for identifier, ambiguous, forms in rows:
            yield Title(
                id=identifier,
                forms=tuple(forms),
                language=language,
                occupation_id=entry["id"],
                ambiguous=ambiguous,
                known_plain_forms=tuple(map(PlainForm._make, forms.values())),
            )


def _label(written: str) -> str:
    return "/".join(_split(written.partition("|")[0].strip().removesuffix(_AMBIGUOUS), "~"))


@cache
def version() -> str:
    """A hash of its files."""
    content = b"".join(path.read_bytes() for path in sorted(_FOLDER.glob("*/*.yaml")))
    return hashlib.sha256(content).hexdigest()[:12]


@cached({}, key=lambda folder=None: NAME)
def load(folder: Path | None = None) -> Catalog:
    """The catalog, read once for each process. Nobody may change it.

    A `folder` keeps its parsed files for the next start.
    """
    libraries = f"{unicodedata.unidata_version} {opencc.__version__}"
    key = fingerprint(*_PARSING_CODE, extra=f"{version()} {libraries}")
    parsed = orjson.loads(start_cache.kept(folder and folder / "builtin.json", key, _parsed))
    catalog = Catalog(NAME, version(), "builtin", skills=[*map(_skill, parsed["skills"])])
    for entry in parsed["occupations"]:
        catalog.titles += _titles(entry)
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
