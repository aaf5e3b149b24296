"""Turns all sources into one training set, by giving each of their texts a target."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from metier.catalog import builtin
from metier.catalog.types import Catalog, Skill
from metier.encoders.hybrid import LEARNT, NO_JOB
from metier.runtime.vectors import Floats, unit
from metier.text.forms import canonical
from metier.text.languages import LANGUAGES
from metier.text.normalize import normalize
from metier.training.titles import patterns, profiles, sources, targets
from metier.training.titles.crosswalk import Crosswalk
from metier.training.titles.ngrams import TableTrainer
from metier.training.titles.noise import Noise, gibberish
from metier.training.titles.sources import Example, read_tsv
from metier.training.titles.teacher import Teacher
from metier.training.titles.training_set import TrainingSet

_GIBBERISH_PER_EPOCH = 3000
# ESCO's further aliases are mostly rewordings of the first ones.
_ESCO_ALIASES = 2


def _skill_names(
    skills: Sequence[tuple[str, Skill]], vocab: Path, written: Path
) -> Iterator[tuple[Example, int]]:
    """Every wording of `skills`, which stand beside their catalog's name, with its skill's row."""
    for row, (catalog, skill) in enumerate(skills):
        is_builtin = catalog == builtin.NAME
        for language, names in skill.names.items():
            for index, name in enumerate(names if is_builtin else names[: 1 + _ESCO_ALIASES]):
                kind = "skill" if is_builtin or (index == 0 and language == "en") else "alias"
                yield Example(name, language, f"{catalog}-{kind}"), row
    rows = {skill.id: row for row, (_, skill) in enumerate(skills)}
    for line in read_tsv(vocab / "de_skill_terms.tsv.gz"):
        if (found := rows.get(line["esco_uri"].rpartition("/")[2])) is not None:
            source = "esco-skill" if line["relation"] == "exactMatch" else "esco-alias"
            yield Example(line["term"], "de", source), found
    for path in sorted((written / "skills").glob("*.tsv")):
        for line in read_tsv(path):
            if line.get("skill") in rows and line.get("phrase"):
                yield Example(line["phrase"], line["language"], "skill-phrase"), rows[line["skill"]]


def _skill_targets(
    skills: Sequence[tuple[str, Skill]],
    tools: Mapping[str, list[str]],
    features: profiles.OccupationFeatures,
    crosswalk: Crosswalk,
    space: targets.TargetSpace,
) -> Floats:
    """Full-size targets: a row for each of `skills`, and then for each of O*NET's `tools`."""
    used = sparse.lil_array((len(tools), len(features.occupations)), dtype=np.float32)
    for row, groups in enumerate(tools.values()):
        used[row, sorted({index for group in groups for index in crosswalk.rows(group)})] = 1
    users = sparse.vstack([sparse.block_diag(features.links).T, used], format="csr")
    names = [*(skill.names["en"][0] for _, skill in skills), *tools]
    return space.of_skills(names, sparse.csr_array(users))


def _no_jobs(written: Path, seed: int) -> list[Example]:
    rng = random.Random(seed)
    rows = read_tsv(written / "noise" / "not_jobs.tsv")
    return [
        *(Example(row["text"], row["language"], "no-job") for row in rows),
        *(Example(gibberish(rng), "", "gibberish") for _ in range(_GIBBERISH_PER_EPOCH)),
    ]


def _titles(catalogs: Sequence[Catalog], vocab: Path, written: Path, seed: int) -> list[Example]:
    found = [
        *(example for catalog in catalogs for example in sources.from_catalog(catalog)),
        *sources.from_written(written / "titles"),
        *patterns.composed_titles(written / "titles" / "parts", seed),
        *sources.from_vocabularies(vocab),
    ]
    ids = {occupation.id for catalog in catalogs for occupation in catalog.occupations}
    return [e for e in found if e.text.strip() and (not e.occupation or e.occupation in ids)]


def compose(esco: Catalog, vocab: Path, written: Path, teacher: Teacher, seed: int) -> TrainingSet:
    """The training set of both catalogs, the public vocabularies and the repository's `data`."""
    catalogs = [esco, builtin.load()]
    found = _titles(catalogs, vocab, written, seed)
    features = profiles.gather(catalogs, found, teacher)
    crosswalk = Crosswalk(vocab, features.occupations)
    named = [e for e in found if e.language == "en" and e.occupation]
    space = targets.TargetSpace(features, teacher, named)

    # First the texts that the teacher can read, or whose translation it can.
    examples = named + [e for e in found if e.english and not (e.language == "en" and e.occupation)]
    skills = [(catalog.name, skill) for catalog in catalogs for skill in catalog.skills]
    tools = sources.onet_tools(vocab)
    skill_vectors = _skill_targets(skills, tools, features, crosswalk, space)
    vectors, rows = space.of_english(examples, crosswalk)
    # Today's titles count twice in choosing the directions that are kept.
    current = [index for index, example in enumerate(named) if example.source != esco.name]
    axes = targets.projection(
        np.vstack([vectors[rows[: len(named)]], vectors[rows[current]], skill_vectors[::2]])
    )
    vectors, skill_vectors = unit(vectors @ axes)[rows], unit(skill_vectors @ axes)
    anchors = np.zeros((len(features.occupations), LEARNT), np.float32)
    owners = [space.occupation_rows[example.occupation or ""] for example in named]
    np.add.at(anchors, owners, vectors[: len(named)])
    anchors = unit(anchors)
    noise = Noise.read(written / "noise")

    def first_model(known: list[Example], theirs: Floats) -> Callable[[Sequence[Example]], Floats]:
        table = TableTrainer(TrainingSet.of(known, theirs, anchors, noise))
        table.fit(1, seed)
        return lambda new: table.encode([canonical(normalize(e.text), e.language) for e in new])

    # Each round places the titles that say less about themselves with a model of those before.
    coded = [e for e in found if e.occupation and not e.english and e.language in LANGUAGES]
    placed = targets.by_counterpart(coded, named, vectors, first_model(examples, vectors))
    examples, vectors = examples + coded, np.vstack([vectors, placed])
    if coarse := [e for e in found if not e.occupation and not e.english]:
        guesses = first_model(examples, vectors)(coarse)
        placed = targets.by_first_model(coarse, guesses, anchors, crosswalk)
        examples, vectors = examples + coarse, np.vstack([vectors, placed])

    names = list(_skill_names(skills, vocab, written))
    names += [(Example(n, "en", "onet-tool"), row) for row, n in enumerate(tools, len(skills))]
    foreign = [e for e in found if e.occupation and e.language not in LANGUAGES]
    no_jobs = _no_jobs(written, seed)
    rest = (
        skill_vectors[[row for _, row in names]],
        anchors[[space.occupation_rows[example.occupation or ""] for example in foreign]],
        np.tile(np.eye(LEARNT, dtype=np.float32)[NO_JOB], (len(no_jobs), 1)),
    )
    examples += [name for name, _ in names] + foreign + no_jobs
    return TrainingSet.of(examples, np.vstack([vectors, *rest]), anchors, noise)
