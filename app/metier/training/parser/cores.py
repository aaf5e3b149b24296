"""Clean job titles, around which the generator puts noise."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from metier.catalog import builtin
from metier.text.languages import LANGUAGES
from metier.training.titles.sources import read_tsv

# French, Italian and so on. The tagger sees their titles only so that it leaves them whole.
OTHER_LANGUAGES = "other"
# A file of public titles, its column, and its language.
_VOCABULARIES = (
    ("onet_alternate_titles", "Alternate Title", "en"),
    ("onet_sample_of_reported_titles", "Reported Job Title", "en"),
    ("es_cuoc_denominaciones", "title", "es"),
    ("de_ba_gesamtberufsliste", "title_neutral", "de"),
    ("de_ba_gesamtberufsliste", "title_male", "de"),
    ("zh_csco22_aliases", "alias", "zh"),
    *((f"zh_en_tree_{board}", "zh", "zh") for board in ("liepin", "recruit", "zhaopin")),
    ("zh_tree_boss", "zh", "zh"),
    ("esco_labels_more_languages", "title", OTHER_LANGUAGES),
)
_LONGEST = 70

ByLanguage = dict[str, list[str]]


def _distinct(titles: Iterator[tuple[str, str]]) -> ByLanguage:
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for language, text in titles:
        if 0 < len(text := text.strip()) <= _LONGEST:
            found[language][text] = None
    return {language: list(texts) for language, texts in found.items()}


def catalog_titles() -> ByLanguage:
    """The built-in catalog's titles, which are the most common ones."""
    titles = builtin.load().titles
    return _distinct((title.language, form) for title in titles for form in title.forms)


def written_titles(folder: Path) -> ByLanguage:
    """The model-written titles of `data/titles`."""
    rows = (row for path in sorted(folder.glob("*.tsv")) for row in read_tsv(path))
    return _distinct((language, row.get(language, "")) for row in rows for language in LANGUAGES)


def public_titles(vocab: Path) -> ByLanguage:
    """The titles of the public vocabularies. A file that is absent adds none."""
    return _distinct(
        (language, row[column])
        for name, column, language in _VOCABULARIES
        for row in read_tsv(vocab / f"{name}.tsv.gz")
    )


def skill_names() -> tuple[list[str], ByLanguage]:
    """The catalog's tools, and by language its fields of knowledge. Titles often name them."""
    skills = builtin.load().skills
    tools = [skill.names["en"][0] for skill in skills if skill.type == "tool"]
    fields = _distinct(
        (language, names[0])
        for skill in skills
        for language, names in skill.names.items()
        if skill.type in ("knowledge", "skill") and len(names[0].split()) <= 2
    )
    return tools, fields
