"""Fuzzes all that reads a title: normalising, the parser, grades, levels and the `fast` encoder.

    python benchmarks/fuzz/titles.py -max_total_time=120 -max_len=300

Any title that the limits let through must be read, and alike whether it is alone or in a batch.
"""

import atheris
import numpy as np
from fuzzing import run_on_text

with atheris.instrument_imports(include=["metier.text", "metier.titles"]):
    from metier.engine.resources import Resources
    from metier.runtime.settings import Settings
    from metier.schemas.blank import is_blank
    from metier.text.normalize import paper_normalize
    from metier.titles.reading import describe

SEEDS = [
    "Sr. Software Engineer III (m/w/d) - Berlin, 60.000 € [REF-123]",
    "Köchin/Koch in Teilzeit, E 9a TVöD | Mitarbeiter*innen &amp; Co.",
    "Enfermero/a (H/M) – Madrid, 1.500€/mes, turno de noche",
    "【急招】高級軟體工程師P8（五險一金）15k-25k",
    "RN Band 5, nights, £15/hr @ St. Mary's; C++/C# .NET L4",
    "İK Uzmanı ß ﬁ ① Ⅳ ｱ 看護師です инженер 👩‍🍳",
    "n/a",
]
RESOURCES = Resources(Settings(device="cpu", threads=1))


def check(title: str) -> None:
    """Reads one title."""
    if is_blank(title):
        return
    paper_normalize(title)
    model = RESOURCES.models["fast"]
    alone = RESOURCES.reader.read(model, [title])
    together = RESOURCES.reader.read(model, [SEEDS[0], title, SEEDS[3]])
    assert describe(alone, 0) == describe(together, 1)
    assert np.array_equal(alone.vectors()[0], together.vectors()[1])
    describe(alone, 0).core.encode()  # a reply must be valid UTF-8


if __name__ == "__main__":
    run_on_text(SEEDS, check, length=5_000)
