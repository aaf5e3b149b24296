"""Reads ESCO's official CSV archives, packed or unpacked, in any set of languages."""

import csv
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

import httpx

from metier.catalog.types import Catalog, Occupation, Skill, Title, title_id
from metier.errors import MetierError
from metier.results import SkillType
from metier.runtime.progress import track
from metier.text.forms import canonical
from metier.text.normalize import normalize

NAME = "esco"

_FILE = re.compile(r"(occupations|skills|occupationSkillRelations)_([a-z]{2})\.csv", re.IGNORECASE)
_COLUMNS = {
    "occupations": ("conceptUri", "preferredLabel", "iscoGroup"),
    "skills": ("conceptUri", "preferredLabel"),
    "occupationskillrelations": ("occupationUri", "relationType", "skillUri"),
}
_DOWNLOAD_TIMEOUT_S = 60

Row = dict[str, str]


def download(languages: Sequence[str], folder: Path, base_url: str, release: str) -> list[Path]:
    """Fetch one archive per language into `folder`."""
    paths: list[Path] = []
    for language in languages:
        name = f"ESCO dataset - {release} - classification - {language} - csv.zip"
        url = f"{base_url.rstrip('/')}/{quote(name)}"
        paths.append(folder / f"{len(paths)}.zip")
        try:
            with (
                httpx.stream("GET", url, follow_redirects=True, timeout=_DOWNLOAD_TIMEOUT_S) as got,
                paths[-1].open("wb") as file,
            ):
                got.raise_for_status()
                file.writelines(track(got.iter_bytes(2**20), f"ESCO {language} (MB)"))
        except httpx.HTTPError as error:
            raise MetierError(
                "download_failed",
                f"Could not download {url} ({type(error).__name__}). Get the CSV archives from "
                "the ESCO portal and run `metier catalog import-esco` on them.",
            ) from error
    return paths


def _files(path: Path) -> Iterator[tuple[str, bytes]]:
    if path.is_dir():
        for child in sorted(path.rglob("*")):
            if child.suffix == ".zip" or _FILE.fullmatch(child.name):
                yield from _files(child)
    elif _FILE.fullmatch(path.name):
        yield path.name, path.read_bytes()
    elif zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            for member in archive.namelist():
                if _FILE.fullmatch(name := Path(member).name):
                    yield name, archive.read(member)
    else:
        raise MetierError("bad_file", f"{path} is neither an ESCO zip archive nor a folder.")


def _tables(paths: Sequence[Path]) -> dict[str, dict[str, list[Row]]]:
    """Rows by kind of file and language. English comes first, since it has the most columns."""
    tables: dict[str, dict[str, list[Row]]] = {kind: {} for kind in _COLUMNS}
    for name, content in track([file for path in paths for file in _files(path)], "Reading ESCO"):
        kind, language = name.lower().removesuffix(".csv").split("_")
        try:
            reader = csv.DictReader(io.StringIO(content.decode("utf-8-sig"), None), restval="")
            if missing := [c for c in _COLUMNS[kind] if c not in (reader.fieldnames or ())]:
                raise csv.Error(f"it lacks the column {missing[0]}")
            tables[kind][language] = [row for row in reader if row[_COLUMNS[kind][0]].strip()]
        except (UnicodeDecodeError, csv.Error) as error:
            raise MetierError(
                "bad_file", f"Cannot read {name}: {error}. Use the file as ESCO publishes it."
            ) from error
    return {
        kind: dict(sorted(found.items(), key=lambda item: (item[0] != "en", item[0])))
        for kind, found in tables.items()
    }


def _labels(row: Row) -> list[str]:
    written = "\n".join(row.get(c, "") for c in ("preferredLabel", "altLabels", "hiddenLabels"))
    return list(dict.fromkeys(" ".join(s.split()) for s in written.splitlines() if s.strip()))


def _genders(label: str, language: str) -> list[str]:
    """Split "Koch/Köchin", but not "Lehrbeauftragte/r" or "import/export manager"."""
    halves = [half.strip() for half in label.split("/")]
    if len(halves) != 2:
        return [label]
    first, second = (canonical(normalize(half), language) for half in halves)
    alike = first[:3] == second[:3] and first.count(" ") == second.count(" ")
    return halves if alike and abs(len(first) - len(second)) <= 6 else [label]


def _titles(row: Row, occupation_id: str, language: str) -> Iterator[Title]:
    forms: dict[str, dict[str, None]] = defaultdict(dict)
    for label in _labels(row):
        for form in _genders(label, language):
            forms[canonical(normalize(form), language)][form] = None
    for rank, group in enumerate(map(tuple, forms.values())):
        # ESCO repeats alternative labels across occupations; a preferred label wins over them.
        identifier = title_id(occupation_id, language, group[0])
        yield Title(identifier, group, language, occupation_id, ambiguous=rank > 0)


def _skill_type(row: Row) -> SkillType | None:
    if row.get("skillType") == "knowledge":
        return "knowledge"
    if row.get("reuseLevel") == "transversal":
        return "soft"
    return "skill" if row.get("skillType") else None


def _id(uri: str) -> str:
    return uri.strip().rpartition("/")[2]


def read(paths: Sequence[Path]) -> Catalog:
    """The catalog in these archives or folders. It gets its version when it is stored."""
    tables = _tables(paths)
    if not tables["occupations"]:
        raise MetierError("bad_file", "Found no occupations_<language>.csv. Give ESCO's CSV files.")

    skills: dict[str, Skill] = {}
    for language, rows in tables["skills"].items():
        for row in filter(_labels, rows):
            uri = row["conceptUri"].strip()
            skill = skills.setdefault(_id(uri), Skill(_id(uri), {}, _skill_type(row), uri))
            skill.names[language] = _labels(row)

    links: dict[str, dict[str, bool]] = defaultdict(dict)
    for row in next(iter(tables["occupationskillrelations"].values()), []):
        if (skill_id := _id(row["skillUri"])) in skills:
            linked = links[_id(row["occupationUri"])]
            linked[skill_id] = linked.get(skill_id, False) or row["relationType"] == "essential"

    occupations: dict[str, Occupation] = {}
    titles: dict[str, Title] = {}
    for language, rows in tables["occupations"].items():
        for row in track(list(filter(_labels, rows)), f"ESCO titles ({language})"):
            key = _id(row["conceptUri"])
            if key not in occupations:
                occupations[key] = Occupation(
                    id=key,
                    labels={},
                    isco08=row["iscoGroup"].strip().zfill(4) if row["iscoGroup"] else None,
                    esco_uri=row["conceptUri"].strip(),
                    about=row.get("description", "").strip(),
                    essential=tuple(skill for skill, needed in links[key].items() if needed),
                    optional=tuple(skill for skill, needed in links[key].items() if not needed),
                )
            occupations[key].labels[language] = _labels(row)[0]
            titles.update((title.id, title) for title in _titles(row, key, language))
    return Catalog(
        NAME, "", "esco", [*titles.values()], [*occupations.values()], [*skills.values()]
    )
