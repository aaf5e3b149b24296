"""Fuzzes the cutting of an ad into words, windows, sections, phrases and sentences.

    python benchmarks/fuzz/ads.py -max_total_time=120 -max_len=1000

It runs the tagger of `fast` mode, which cuts as the other does. Every piece must lie in the text.
"""

from itertools import pairwise

import atheris
from fuzzing import run_on_text

with atheris.instrument_imports(include=["metier.ads"]):
    from metier.ads import digest, words
    from metier.ads.reader import AdReader
    from metier.runtime.machine import Hardware
    from metier.runtime.settings import Settings
    from metier.text import markup

SEEDS = [
    "AUSBILDUNG zum Koch (m/w/d)\n\nAb 1. August, z. B. in Köln.Ihre AufgabenSie kochen! [SEP]\n"
    "• Kenntnisse in SQL (wünschenswert) • C++/C#\nWir bieten: 30 Tage Urlaub",
    "Data Analyst\nRequirements:\n- Python, R or SAS; no degree needed. <s> </s> <mask> ▁ ﬁ ½ 👩‍🍳",
    "护士\n岗位职责：负责病人的日常护理。任职要求：【持有】护士执业证书！",
    "¿Buscas empleo? Se requiere carné de conducir B... e inglés.",
]
READER = AdReader(Settings(), Hardware("cpu", 1))


def check(source: str) -> None:
    """Cuts one ad."""
    page = markup.read(source)
    read = READER.read(page, "fast")
    cut = read.tags.words
    assert (cut.starts < cut.ends).all() and (cut.ends[:-1] <= cut.starts[1:]).all()
    assert all(len(window) <= words.WINDOW for window in cut.windows)
    for piece in (*read.sections, *read.phrases):
        assert 0 <= piece.start < piece.end <= len(page.text)
    assert all(one.end <= after.start for one, after in pairwise(read.sections))
    summary = digest.of_reading("", read)
    assert summary.text.count("[SEP]") == 1
    assert len(summary.body) <= 2 * digest.BUDGET


if __name__ == "__main__":
    run_on_text(SEEDS, check, length=10_000)
