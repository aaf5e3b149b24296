"""Draws docs/quality-and-speed.png from the tables in the docs."""

import re
from pathlib import Path

from matplotlib.figure import Figure

ROOT = Path(__file__).parent.parent


def row(page: str, start: str) -> list[float]:
    line = next(
        line for line in (ROOT / page).read_text().splitlines() if line.startswith(f"| {start}")
    )
    cells = line.replace(",", "").split("|")[2:]
    return [float(found[0]) for cell in cells if (found := re.search(r"\d*\.?\d+", cell))]


CARD, SPEED = "models/titles/README.md", "docs/performance.md"
plain, accurate = row(SPEED, "1,000 titles, `accurate`")[:2]
points = {
    "Plain multilingual MiniLM": (plain, row("docs/paper-profile.md", "Untuned")),
    "Metier, accurate": (accurate, row(CARD, "**`accurate`**")),
    "Metier, fast": (row(SPEED, "1,000 titles, `fast`")[1], row(CARD, "`fast`")),
}
figure = Figure(figsize=(6.4, 3.6), layout="constrained")
axes = figure.subplots()
for name, (milliseconds, scores) in points.items():
    place = (1e6 / milliseconds, sum(scores) / len(scores))
    axes.plot(*place, "o")
    axes.annotate(name, place, (0, 8), textcoords="offset points", ha="center")
axes.set(xscale="log", xlim=(80, 20_000), ylim=(0.35, 0.65))
axes.set(xlabel="Titles per second on two cores", ylabel="Mean MAP of four languages")
figure.savefig(ROOT / "docs/quality-and-speed.png", dpi=100)
