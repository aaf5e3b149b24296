import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file

from metier.encoders.profiles import PARSER_FILE, parser_file
from metier.runtime.settings import Settings
from metier.titles.parser import TitleParser
from metier.titles.tagger import Tagger
from metier.titles.tokens import tokenize

WEIGHTS = parser_file(Settings(title_model=None))
PARSER = TitleParser(WEIGHTS)
CORES = {
    "Sr. Staff SWE, Payments Infra (Remote - US)": "Sr. Staff SWE",
    "URGENT!! Forklift Driver - Night Shift - Leeds - £13/hr": "Forklift Driver",
    "WAREHOUSE OPERATIVE NIGHTS LEEDS": "WAREHOUSE OPERATIVE",
    "electrician full time perth": "electrician",
    "4021 - Payroll Clerk II - Finance": "Payroll Clerk II",
    "C++ Developer (Hybrid)": "C++ Developer",
    "F&amp;B Manager - Dubai": "F&B Manager",
    "Pflegefachkraft 80-100% in Teilzeit/Vollzeit, Raum Köln": "Pflegefachkraft",
    "Verkäufer*in (m/w/d) Backwaren in Teilzeit": "Verkäufer*in Backwaren",
    "Se busca camarero/a fines de semana en Sitges": "camarero/a",
    "Vendedor(a) part time": "Vendedor(a)",
    "【急招】仓库管理员 包吃住 5500起": "仓库管理员",
    "後端工程師（台北內湖）": "後端工程師",
    "Full time - Nights - £12/hr": "",
}
WHOLE = [
    *("Engineer (Chemical)", "Manager, Accounts Payable", "RN - ICU", "Sr Fin Anlst", "Barback"),
    *("Night Porter", "Remote Sensing Analyst", "Contract Manager", "Sachb. Debit."),
    *("Chofer de colectivo de larga distancia", "Infirmière de nuit", "Водитель - Москва"),
]


@pytest.mark.parametrize(("title", "core"), CORES.items())
def test_noise_is_cut(title, core):
    assert PARSER.parse([title])[0].core == core


@pytest.mark.parametrize("title", WHOLE)
def test_a_clean_title_stays_whole(title):
    assert PARSER.parse([title]) == [(title, "", ())]


def test_a_department_is_told_from_other_noise():
    (parts,) = PARSER.parse(["Driver - (Sales) - Leeds"])
    assert parts.core == "Driver"
    assert "Sales" in parts.unit and "Leeds" not in parts.unit


def test_probabilities_do_not_depend_on_the_batch():
    tagger, titles = Tagger(load_file(WEIGHTS)), [*CORES, *WHOLE]
    alone = np.vstack([tagger.probabilities(tokenize([title])) for title in titles])
    assert np.array_equal(tagger.probabilities(tokenize(titles)), alone)


@given(st.lists(st.text(st.characters(exclude_characters="&"), max_size=30), max_size=5))
def test_a_core_has_only_characters_of_its_title(titles):
    for title, parts in zip(titles, PARSER.parse(titles), strict=True):
        remaining = iter(title)
        assert all(character in remaining for character in parts.core.replace(" ", ""))


def test_a_models_folder_may_bring_its_own_parser(tmp_path):
    assert parser_file(Settings(title_model=tmp_path)) == WEIGHTS
    (tmp_path / PARSER_FILE).touch()
    assert parser_file(Settings(title_model=tmp_path)) == tmp_path / PARSER_FILE


def test_the_weights_stay_small():
    assert WEIGHTS.stat().st_size <= 1_500_000
