"""Reads every source of training titles into one list of examples."""

import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from metier.catalog import builtin
from metier.catalog.types import Catalog
from metier.text.languages import LANGUAGES

_BRACKETS = re.compile(r"(.+?) \((.+)\)")


@dataclass(frozen=True, slots=True)
class Example:
    """A title and what its source knows about it."""

    text: str
    language: str
    # Decides how often the title is sampled in training.
    source: str
    # The id of its occupation, where the source gives one.
    occupation: str | None = None
    # The same title in English, for the teacher.
    english: str | None = None
    # A coarser code behind its scheme, such as "kldb:43414". Titles with one code are related.
    group: str | None = None


def read_tsv(path: Path) -> Iterator[dict[str, str]]:
    """The rows of an unquoted table. A source that is absent has none."""
    if path.exists():
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")


def from_catalog(catalog: Catalog) -> Iterator[Example]:
    """Every form of every title of a catalog."""
    for title in catalog.titles:
        english = title.forms[0] if title.language == "en" else None
        for form in title.forms:
            yield Example(form, title.language, catalog.name, title.occupation_id, english)


def from_written(folder: Path) -> Iterator[Example]:
    """The model-written titles, each in four languages."""
    known = {occupation.id for occupation in builtin.load().occupations}
    for path in sorted(folder.glob("*.tsv")):
        for row in read_tsv(path):
            occupation = row["occupation"] if row["occupation"] in known else None
            for language in LANGUAGES:
                yield Example(row[language], language, "written", occupation, row["en"])


def _onet(vocab: Path) -> Iterator[Example]:
    for name, column in (
        ("onet_alternate_titles", "Alternate Title"),
        ("onet_sample_of_reported_titles", "Reported Job Title"),
    ):
        source = "onet" if column == "Alternate Title" else "onet-reported"
        for row in read_tsv(vocab / f"{name}.tsv.gz"):
            # "Registered Nurse (RN)" is two titles with one meaning.
            both = _BRACKETS.fullmatch(row[column])
            texts = both.groups() if both else (row[column],)
            group = f"onet:{row['O*NET-SOC Code']}"
            for text in texts:
                yield Example(text, "en", source, None, max(texts, key=len), group)


def _chinese(vocab: Path) -> Iterator[Example]:
    for path in sorted(vocab.glob("zh_en_*.tsv.gz")):
        for row in read_tsv(path):
            if row["zh"] and row["en"] and "其他" not in row["zh"]:
                yield Example(row["zh"], "zh", "boards", english=row["en"])
                yield Example(row["en"], "en", "boards", english=row["en"])
    for row in read_tsv(vocab / "zh_tree_boss.tsv.gz"):
        if "其他" not in row["zh"]:
            yield Example(row["zh"], "zh", "national", group=f"boss:{row['group']}")
    for row in read_tsv(vocab / "zh_csco22_aliases.tsv.gz"):
        if row["level"] == "4" and "其他" not in row["alias"]:
            # The classification marks green and digital occupations with a final L and S.
            text = row["alias"].rstrip("LS/")
            yield Example(text, "zh", "national", group=f"csco:{row['code']}")


def from_vocabularies(vocab: Path) -> Iterator[Example]:
    """The titles of the public vocabularies in the folder `vocab`."""
    yield from _onet(vocab)
    yield from _chinese(vocab)
    for row in read_tsv(vocab / "en_isco08_index.tsv.gz"):
        # The index writes "Clerk, supply: army" for an army supply clerk.
        text = " ".join(reversed([part.strip() for part in re.split("[,:]", row["title"])]))
        yield Example(text, "en", "national", english=text, group=f"isco:{row['isco08']}")
    for row in read_tsv(vocab / "es_cuoc_denominaciones.tsv.gz"):
        yield Example(row["title"], "es", "national", group=f"cuoc:{row['cuoc']}")
    for row in read_tsv(vocab / "de_ba_gesamtberufsliste.tsv.gz"):
        for column in ("title_male", "title_female"):
            yield Example(row[column], "de", "national", group=f"kldb:{row['kldb']}")
    for row in read_tsv(vocab / "esco_labels_more_languages.tsv.gz"):
        for text in row["title"].split("/"):
            yield Example(
                text, row["language"], "other-language", row["esco_uri"].rpartition("/")[2]
            )


def onet_tools(vocab: Path) -> dict[str, list[str]]:
    """Technologies that are in demand or widely used, each with the groups of its occupations."""
    codes, wanted = defaultdict(list), set()
    for row in read_tsv(vocab / "onet_technology_skills.tsv.gz"):
        codes[row["Example"]].append(f"onet:{row['O*NET-SOC Code']}")
        if "Y" in (row["Hot Technology"], row["In Demand"]):
            wanted.add(row["Example"])
    return {name: found for name, found in codes.items() if name in wanted or len(found) > 2}
