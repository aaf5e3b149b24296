import re
from collections import Counter, defaultdict

import pytest
from support import ROOT

from metier.catalog import builtin
from metier.catalog.codes import isco_names, kldb_codes
from metier.text.forms import canonical
from metier.text.languages import LANGUAGES
from metier.text.normalize import HAN, normalize

CATALOG = builtin.load()
ONET_CODES = set((ROOT / "tests/fixtures/onet-soc-2019.txt").read_text().split())


def test_ids_are_unique_and_readable():
    for entries in (CATALOG.occupations, CATALOG.skills, CATALOG.titles):
        assert len({entry.id for entry in entries}) == len(entries)
    assert all(re.fullmatch(r"[a-z0-9-]+", e.id) for e in [*CATALOG.occupations, *CATALOG.skills])


def test_codes_are_real_and_cover_every_unit_group():
    codes = {occupation.isco08 for occupation in CATALOG.occupations}
    assert codes == {code for code in isco_names() if len(code) == 4}
    assert len(codes) == 436
    for occupation in CATALOG.occupations:
        assert occupation.codes.onet_soc in ONET_CODES, occupation.id
        assert occupation.codes.onet_soc.startswith(f"{occupation.codes.soc2018}.")
        assert occupation.codes.kldb2010 in kldb_codes(), occupation.id


def test_skills_link_to_esco():
    uris = [skill.esco_uri for skill in CATALOG.skills if skill.esco_uri]
    assert len(uris) >= 1500
    assert not [
        uri
        for uri in uris
        if not re.fullmatch(r"http://data.europa.eu/esco/skill/[0-9a-f-]{36}", uri)
    ]


def test_size():
    assert len(CATALOG.occupations) >= 1400
    assert len(CATALOG.skills) >= 3500
    titles = Counter(title.language for title in CATALOG.titles)
    for language, least in {"en": 8, "es": 5, "de": 5, "zh": 5}.items():
        assert titles[language] >= least * len(CATALOG.occupations)


def test_links_resolve():
    skills = {skill.id for skill in CATALOG.skills}
    for occupation in CATALOG.occupations:
        linked = [*occupation.essential, *occupation.optional]
        assert 15 <= len(set(linked)) == len(linked) <= 30, occupation.id
        assert set(linked) <= skills, occupation.id
        assert re.fullmatch(
            r"(http://data.europa.eu/esco/occupation/[0-9a-f-]{36})?", occupation.esco_uri or ""
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_is_present_in_its_own_script(language):
    for occupation in CATALOG.occupations:
        assert bool(HAN.search(occupation.labels[language])) == (language == "zh"), occupation.id
    assert all(skill.names[language] for skill in CATALOG.skills)
    if language != "zh":
        names = [name for skill in CATALOG.skills for name in skill.names[language]]
        names += [
            form for title in CATALOG.titles if title.language == language for form in title.forms
        ]
        assert not list(filter(HAN.search, names))


def test_a_title_names_one_occupation_unless_it_is_marked():
    owners = defaultdict(set)
    for title in CATALOG.titles:
        for form in title.forms if not title.ambiguous else ():
            owners[title.language, canonical(normalize(form), title.language)].add(
                title.occupation_id
            )
    assert not {key: found for key, found in owners.items() if len(found) > 1}


def test_no_two_skills_share_an_english_label():
    labels = Counter(skill.names["en"][0].casefold() for skill in CATALOG.skills)
    assert not [label for label, count in labels.items() if count > 1]


@pytest.mark.slow
def test_the_next_start_reads_the_same_catalog_without_parsing(tmp_path, monkeypatch):
    builtin.load.__wrapped__(tmp_path)
    expected = builtin.load()
    monkeypatch.delattr(builtin, "_entries")
    assert repr(builtin.load.__wrapped__(tmp_path)) == repr(expected)
