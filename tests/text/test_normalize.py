import pytest

from metier.text.normalize import normalize, paper_normalize


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Steuerberater (m/w/d)", "steuerberater"),
        ("Mechaniker w/m/x", "mechaniker"),
        ("Pfleger*innen", "pfleger"),
        ("Industriekaufmann/-frau", "industriekaufmann"),
        ("Vendedor/a (H/M)", "vendedor"),
        ("R&amp;D Manager", "r&d manager"),
        ("Cleaner £12.50/hr", "cleaner"),
        ("Ｐｙｔｈｏｎ工程師", "python 工程师"),
        ("C++/C# Developer", "c++ c# developer"),
        ("ソフトウェアエンジニア", "ソフトウェアエンジニア"),
    ],
)
def test_normalize(title, expected):
    assert normalize(title) == expected


def test_only_the_papers_normalisation_merges_c_languages():
    assert paper_normalize("C++ Developer!") == paper_normalize("C# developer") == "c developer"
