import pytest

from metier.encoders.spelling import Speller
from metier.encoders.table import NgramTable
from metier.runtime.settings import WEIGHTS


@pytest.fixture(scope="module")
def speller():
    return Speller(WEIGHTS / "titles", NgramTable(WEIGHTS / "titles"))


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("baecker", "bäcker"),
        ("geschaeftsfuehrer", "geschäftsführer"),
        ("geschaftsfuhrer", "geschäftsführer"),
        ("verkaeufre", "verkäufer"),
        ("steuerberater", "steuerberater"),
        ("aerospace enigneer", "aerospace engineer"),
        ("fin anlst ctrlr", "fin anlst ctrlr"),
    ],
)
def test_umlauts_and_slips_are_mended_and_shorthand_stays(speller, typed, mended):
    assert speller.mend(typed) == mended
