"""Turns all sources into one course."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from metier.catalog import builtin
from metier.catalog.types import Catalog
from metier.encoders.hybrid import LEARNT, NO_JOB
from metier.runtime.vectors import Floats, unit
from metier.text.forms import canonical
from metier.text.languages import LANGUAGES
from metier.text.normalize import normalize
from metier.training.titles import noise, profiles, sources, targets
from metier.training.titles.lessons import Course
from metier.training.titles.ngrams import Table
from metier.training.titles.sources import Example
from metier.training.titles.teacher import Teacher

_GIBBERISH = 3000
_ALIASES = 2


def _skills(
    catalogs: Sequence[Catalog],
    parts: profiles.Parts,
    tools: Mapping[str, list[str]],
    members: Mapping[str, list[int]],
    space: targets.Space,
) -> tuple[list[Example], list[int], Floats]:
    """The names of skills, the row of each name's skill, and those rows."""
    examples, rows = [], []
    skills = [(catalog.name, skill) for catalog in catalogs for skill in catalog.skills]
    for row, (source, skill) in enumerate(skills):
        for language, names in skill.names.items():
            for place, name in enumerate(
                names if source == builtin.NAME else names[: 1 + _ALIASES]
            ):
                main = source == builtin.NAME or (not place and language == "en")
                examples.append(Example(name, language, f"{source}-{'skill' if main else 'alias'}"))
                rows.append(row)
    used = sparse.lil_array((len(tools), len(parts.occupations)), dtype=np.float32)
    for row, (name, codes) in enumerate(tools.items()):
        used[row, sorted({place for code in codes for place in members.get(code, [])})] = 1
        examples.append(Example(name, "en", "onet-tool"))
        rows.append(len(skills) + row)
    users = sparse.vstack([sparse.block_diag(parts.links).T, used], format="csr")
    names = [*(skill.names["en"][0] for _, skill in skills), *tools]
    return examples, rows, space.of_skills(names, sparse.csr_array(users))


def _no_jobs(written: Path, seed: int) -> list[Example]:
    rng = random.Random(seed)
    rows = sources.read_tsv(written / "noise" / "not_jobs.tsv")
    return [
        *(Example(row["text"], row["language"], "no-job") for row in rows),
        *(Example(noise.gibberish(rng), "", "gibberish") for _ in range(_GIBBERISH)),
    ]


def compose(esco: Catalog, vocab: Path, written: Path, teacher: Teacher, seed: int) -> Course:
    catalogs = [esco, builtin.load()]
    found = [
        *(example for catalog in catalogs for example in sources.from_catalog(catalog)),
        *sources.from_written(written / "titles"),
        *sources.from_vocabularies(vocab),
    ]
    ids = {occupation.id for catalog in catalogs for occupation in catalog.occupations}
    found = [e for e in found if e.text.strip() and (not e.occupation or e.occupation in ids)]
    parts = profiles.gather(catalogs, found, teacher)
    members = sources.group_members(vocab, parts.occupations)
    named = [e for e in found if e.language == "en" and e.occupation]
    space = targets.Space(parts, teacher, named)

    others = [e for e in found if e.english and not (e.language == "en" and e.occupation)]
    titles = space.of_english(named + others, members)
    names, rows, skills = _skills(catalogs, parts, sources.onet_tools(vocab), members, space)
    # Today's titles decide most which directions are kept.
    current = [place for place, example in enumerate(named) if example.source != esco.name]
    axes = targets.projection(np.vstack([titles[: len(named)], titles[current], skills[::2]]))
    titles, skills = unit(titles @ axes), unit(skills @ axes)
    anchors = np.zeros((len(ids), LEARNT), np.float32)
    np.add.at(anchors, [space.places[e.occupation or ""] for e in named], titles[: len(named)])
    anchors = unit(anchors)

    decorations = noise.read_phrases(written / "noise" / "decorations.tsv")

    def guesser(examples: list[Example], vectors: Floats) -> Callable[[Sequence[str]], Floats]:
        table = Table(Course.of(examples, vectors, anchors, decorations))
        table.fit(1, seed)
        return lambda texts: table.encode([canonical(normalize(text), "en") for text in texts])

    # Each round places the titles that say less about themselves with a model of those before.
    core = [e for e in found if e.occupation and not e.english and e.language in LANGUAGES]
    placed = targets.by_counterpart(core, named, titles, guesser(named + others, titles))
    examples, vectors = named + others + core, np.vstack([titles, placed])
    if coarse := [e for e in found if not e.occupation and not e.english]:
        guesses = guesser(examples, vectors)([example.text for example in coarse])
        placed = targets.by_first_model(coarse, guesses, anchors, members)
        examples, vectors = examples + coarse, np.vstack([vectors, placed])

    more = [e for e in found if e.occupation and e.language not in LANGUAGES]
    no_jobs = _no_jobs(written, seed)
    rest = (
        skills[rows],
        anchors[[space.places[example.occupation or ""] for example in more]],
        np.tile(np.eye(LEARNT, dtype=np.float32)[NO_JOB], (len(no_jobs), 1)),
    )
    return Course.of(
        examples + names + more + no_jobs, np.vstack([vectors, *rest]), anchors, decorations
    )
