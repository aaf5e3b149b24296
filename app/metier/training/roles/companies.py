"""Catalogs of roles, with staff whose right role is known: model-written or simulated."""

import csv
import gzip
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from metier.catalog import builtin, codes, esco

# The sizes of simulated catalogs. A source gives all those that it has the roles for.
_SIZES = (20, 50, 150, 700, 2400, 12_000)
_STAFF = 100
# The share of staff whose role is left out of the catalog.
_LEFT_OUT = 0.2


class Person(NamedTuple):
    """A row of an HR export. `role` is None where no role fits."""

    title: str
    department: str | None
    role: str | None


@dataclass(frozen=True)
class Company:
    """A catalog's rows, and the staff to map to them."""

    source: str
    roles: list[dict[str, str]]
    staff: list[Person]


class _Job(NamedTuple):
    """A role of a public source, with other titles that it covers."""

    title: str
    family: str
    others: list[str]


def _read(path: Path) -> list[dict[str, str]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def written(folder: Path, rng: random.Random) -> Iterator[Company]:
    """Each company as it is, then without its departments, and then without its families."""
    for path in sorted(folder.glob("*_roles.tsv")):
        name = path.name.removesuffix("_roles.tsv")
        roles = [{**row, "occupation_id": row["id"]} for row in _read(path)]
        rows = _read(path.with_name(f"{name}_staff.tsv"))
        staff = [Person(r["title"], r["department"] or None, r["role_id"] or None) for r in rows]
        company = Company(name, roles, staff)
        yield company
        yield replace(company, staff=[one._replace(department=None) for one in staff])
        plain = [{k: v for k, v in role.items() if k != "family"} for role in roles]
        yield replace(company, roles=plain, staff=rng.sample(staff, len(staff) // 2))


def _onet(vocab: Path) -> list[_Job]:
    titles = defaultdict(list)
    for row in _read(vocab / "onet_sample_of_reported_titles.tsv.gz"):
        titles[row["O*NET-SOC Code"]].append(row["Reported Job Title"].partition(" (")[0])
    return [_Job(first, "", others) for first, *others in titles.values() if others]


def _esco(paths: Sequence[Path], language: str) -> list[_Job]:
    catalog, titles = esco.read(paths), defaultdict(list)
    for title in catalog.titles:
        if title.language == language:
            titles[title.occupation_id].append(title.forms[0])
    jobs = []
    for occupation in catalog.occupations:
        if len(own := titles[occupation.id]) > 1:
            groups = codes.isco_groups((occupation.isco08 or "")[:2], language)
            jobs.append(_Job(own[0], groups[-1].label if groups else "", own[1:]))
    return jobs


def _written_titles(folder: Path) -> tuple[list[_Job], list[_Job]]:
    """Built-in occupations with their model-written titles, and those titles as narrow roles."""
    rows = [row for path in sorted(folder.glob("*.tsv")) for row in _read(path) if "zh" in row]
    titles: dict[str | None, list[str]] = defaultdict(list)
    for row in rows:
        titles[row.get("occupation")] += [row["en"], row["en"], row["de"], row["es"]]
    occupations = builtin.load().occupations
    broad = [_Job(o.labels["en"], "", titles[o.id]) for o in occupations if titles[o.id]]
    return broad, [_Job(row["en"], "", [row["de"], row["es"], row["zh"]]) for row in rows]


def _simulate(source: str, jobs: Sequence[_Job], size: int, rng: random.Random) -> Company:
    drawn = rng.sample(jobs, round(size / (1 - _LEFT_OUT)))
    roles = [
        {"id": str(n), "occupation_id": str(n), "title": job.title, "family": job.family}
        for n, job in enumerate(drawn[:size])
    ]
    staff = [
        Person(rng.choice(drawn[n].others), None, str(n) if n < size else None)
        for n in rng.choices(range(len(drawn)), k=_STAFF)
    ]
    return Company(source, roles, staff)


def simulated(
    esco_paths: Sequence[Path], vocab: Path, titles: Path, rng: random.Random
) -> Iterator[Company]:
    """Catalogs of 20 to 12,000 roles, in which a fifth of the staff has no role."""
    broad, narrow = _written_titles(titles)
    sources = {"onet": _onet(vocab), "builtin": broad, "narrow": narrow}
    sources |= {f"esco-{code}": _esco(esco_paths, code) for code in ("en", "de")}
    for source, jobs in sources.items():
        for size in _SIZES:
            # Narrow roles stand for large catalogs. A small one would have a role that covers them.
            if size / (1 - _LEFT_OUT) <= len(jobs) and (source != "narrow" or size > 2000):
                yield _simulate(f"{source} {size}", jobs, size, rng)
