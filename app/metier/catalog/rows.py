"""A user's rows: checking them, and reading them as a catalog."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

import orjson

from metier.catalog.types import Catalog, Occupation, Skill, Title
from metier.errors import MetierError
from metier.results import Codes, SkillType
from metier.runtime.caches import cache_by_word
from metier.runtime.settings import Settings
from metier.schemas import limits
from metier.schemas.blank import is_blank
from metier.tables.table import cell_text, column_key
from metier.text.language import primary
from metier.text.languages import ENGLISH

Kind = Literal["title", "skill"]

_COLUMNS: dict[Kind, tuple[str, ...]] = {
    "title": ("id", "title", "language", "occupation_id", "occupation_label"),
    "skill": ("id", "skill", "language", "aliases", "type", "esco_uri"),
}
_BY_KEY = {column_key(name): name for names in _COLUMNS.values() for name in names}
_ALIAS_BREAK = re.compile(r"[|;\r\n]")
_MAX_ALIASES = 200
_MAX_DEPTH = 20


@dataclass(slots=True)
class Row:
    """A title or a skill as a user gave it."""

    kind: Kind
    # As it went in, but for the spelling of Metier's own columns.
    cells: dict[str, Any]
    # The primary subtag of the given language. Else empty, until the engine has detected it.
    language: str

    @property
    def key(self) -> tuple[Kind, str]:
        """What no two rows of a catalog share."""
        return self.kind, self.cells["id"]

    def text(self, column: str) -> str:
        """A cell as trimmed text, which is empty if the row lacks it."""
        return cell_text(self.cells.get(column)).strip()


@cache_by_word
def _column(name: str) -> str:
    return _BY_KEY.get(column_key(name), name)


def _aliases(row: Row) -> list[str]:
    given = row.cells.get("aliases")
    parts = given if isinstance(given, list) else _ALIAS_BREAK.split(cell_text(given))
    return [text for part in parts if not is_blank(text := cell_text(part).strip())]


def _too_deep(value: Any, depth: int = 0) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth > _MAX_DEPTH or any(_too_deep(part, depth + 1) for part in inner)


def _refuse(detail: str) -> MetierError:
    return MetierError("bad_row", detail)


def _check(given: Mapping[str, Any], kind: Kind | None, settings: Settings) -> Row:
    cells = {_column(str(name)): value for name, value in given.items()}
    if len(cells) < len(given):
        raise _refuse("Two fields differ only in case or spacing. Rename one.")
    if _too_deep(cells):
        raise _refuse(f"A value is nested more than {_MAX_DEPTH} deep. Flatten it.")
    if kind is None:
        named = any(cell_text(cells.get(name)).strip() for name in ("skill", "label", "labels"))
        kind = "skill" if named and not cell_text(cells.get("title")).strip() else "title"
    if kind == "skill" and not cells.get("skill"):
        # A skill may also come in the shape of a reply or of a candidate.
        labels = cells.pop("labels", None) or cells.pop("label", None) or cells.pop("title", None)
        cells["skill"], *others = labels if isinstance(labels, list) else [labels]
        if others:
            cells["aliases"] = [*others, *_aliases(Row(kind, cells, ""))]
    row = Row(kind, cells, "")
    for name in _COLUMNS[kind]:
        if name != "aliases" and isinstance(cells.get(name), dict | list | bool):
            raise _refuse(f"`{name}` must be text.")
    cells["id"], cells[kind] = cell_text(cells.get("id")).strip(), cell_text(cells.get(kind))
    for name in ("id", kind):
        limits.check_title(settings, cells[name], name)
    if tag := row.text("language"):
        row.language = primary(tag)
    if kind == "skill":
        if len(aliases := _aliases(row)) > _MAX_ALIASES:
            raise _refuse(f"A skill has at most {_MAX_ALIASES} aliases.")
        for alias in aliases:
            limits.check_title(settings, alias, "aliases")
    try:
        # Dates and decimals of a spreadsheet become the text that they will be after loading.
        row.cells = orjson.loads(orjson.dumps(cells, default=str))
    except TypeError as error:
        raise _refuse(f"A value cannot be stored: {error}.") from None
    return row


def checked(
    numbered: Iterable[tuple[int, Mapping[str, Any]]],
    kind: Kind | None,
    field: str,
    settings: Settings,
) -> list[Row]:
    """Refuses the first bad row by its number. Without `kind`, a row's columns tell it."""
    rows: list[Row] = []
    seen: dict[tuple[Kind, str], int] = {}
    for number, cells in numbered:
        if len(rows) == settings.max_catalog_rows:
            limits.check_size(settings, "max_catalog_rows", len(rows) + 1, field, "rows or more")
        try:
            rows.append(_check(cells, kind, settings))
        except MetierError as error:
            raise MetierError("bad_row", f"Row {number}: {error.detail}", field=field) from None
        if (first := seen.setdefault(rows[-1].key, number)) != number:
            detail = f"Row {number} repeats the id {rows[-1].key[1]!r} of row {first}. Change one."
            raise MetierError("duplicate_id", detail, field=field)
    return rows


def _metadata(row: Row) -> dict[str, Any] | None:
    others = {name: value for name, value in row.cells.items() if name not in _COLUMNS[row.kind]}
    # In a file of both kinds, each row has the other kind's columns too, empty.
    others = {n: v for n, v in others.items() if n not in _BY_KEY.values() or v not in (None, "")}
    if isinstance(others.get("metadata"), dict):
        others = others.pop("metadata") | others
    return others or None


def _skill(row: Row) -> Skill:
    kind = next((kind for kind in get_args(SkillType) if kind == row.text("type").lower()), None)
    metadata = _metadata(row)
    if row.text("type") and not kind:
        metadata = {**(metadata or {}), "type": row.cells["type"]}
    names = {row.language: [row.cells["skill"], *_aliases(row)]}
    return Skill(row.cells["id"], names, kind, row.text("esco_uri") or None, metadata=metadata)


def _code(columns: dict[str, Any], name: str, digits: int = 0) -> str | None:
    """Takes a code's column out of a role's. A spreadsheet drops the zero of `0110`."""
    cells = [columns.pop(key) for key in list(columns) if column_key(key) == column_key(name)]
    code = cell_text(cells[0]).strip() if cells else ""
    return (code.zfill(digits) if len(code) == digits - 1 > 0 else code) or None


def _role(identifier: str, titles: list[Title], labels: dict[str, str]) -> Occupation:
    """A role has those of its titles' other columns on which they do not disagree."""
    values: dict[str, list[Any]] = {}
    for title in titles:
        for name, value in (title.metadata or {}).items():
            known = values.setdefault(name, [])
            if value not in (None, "") and value not in known[:2]:
                known.append(value)
    columns: dict[str, Any] = {
        name: next(iter(known), None) for name, known in values.items() if len(known) < 2
    }
    if isinstance(columns.get("codes"), dict):  # as a reply has them
        columns = columns.pop("codes") | columns
    onet = _code(columns, "onet_soc")
    return Occupation(
        id=identifier,
        labels=labels or {ENGLISH: titles[0].forms[0]},
        isco08=_code(columns, "isco08", 4),
        codes=Codes(
            onet_soc=onet,
            soc2018=_code(columns, "soc2018") or (onet and onet.partition(".")[0]),
            kldb2010=_code(columns, "kldb2010", 5),
        ),
        metadata=columns or None,
    )


def as_catalog(name: str, version: str, rows: Iterable[Row]) -> Catalog:
    """Reads rows as titles and skills. Titles that share an `occupation_id` are one role.

    A role is an `Occupation`. Its label in a language is the first that one of its rows gives.
    """
    catalog = Catalog(name, version, "user")
    labels: dict[str, dict[str, str]] = {}
    titles_by_role: dict[str, list[Title]] = {}
    for row in rows:
        if row.kind == "skill":
            catalog.skills.append(_skill(row))
            continue
        role_id = row.text("occupation_id") or None
        title = Title(
            id=row.cells["id"],
            forms=(row.cells["title"],),
            language=row.language,
            occupation_id=role_id,
            metadata=_metadata(row),
        )
        catalog.titles.append(title)
        if role_id:
            titles_by_role.setdefault(role_id, []).append(title)
            if label := row.text("occupation_label"):
                labels.setdefault(role_id, {}).setdefault(row.language, label)
    catalog.occupations = [
        _role(one, titles, labels.get(one, {})) for one, titles in sorted(titles_by_role.items())
    ]
    return catalog
