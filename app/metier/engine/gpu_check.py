"""Gives the models on the GPU and those on the CPU the same work, then compares and times it."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from metier.ads.digest import digest
from metier.catalog import builtin
from metier.engine.resources import Resources
from metier.runtime.vectors import Floats, quantized_unit, unit
from metier.schemas.doctor import Check, Timing
from metier.search.vector_index import VectorIndex, index_device
from metier.text.normalize import normalize

# One of each class, and two more languages for the reader.
GERMAN_ADS = [
    "Ausbildung zum Koch (m/w/d)\nAb August lernst du bei uns drei Jahre lang, Speisen "
    "zuzubereiten und Menüs zu planen. Du hast einen Hauptschulabschluss.",
    "Werkstudent Marketing (m/w/d)\nNeben dem Studium pflegst du 20 Stunden pro Woche unsere "
    "Website. Du kennst dich mit Excel aus.",
    "Leiterin Finanzen\nSie führen zwölf Mitarbeitende, verantworten den Jahresabschluss und "
    "berichten an die Geschäftsführung.",
    "Elektroniker (m/w/d)\nSie warten Schaltanlagen und suchen Fehler. Sie haben eine "
    "abgeschlossene Ausbildung und einen Führerschein. Wir bieten 30 Tage Urlaub.",
]
_OTHER_ADS = [
    "Data Analyst\nYou will build dashboards and write SQL. Python is a plus. We offer a pension.",
    "护士\n岗位职责：负责病人的日常护理。任职要求：持有护士执业证书。",
]
_TITLES = 300
# Near the number of built-in titles in one language.
_INDEX_ROWS = 10_000
# int8 differs from float by far less than these; a broken kernel or an overflow by far more.
_MIN_COSINE = 0.98
_MAX_LOGIT_GAP = 0.5
_MIN_SAME_LABELS = 0.95
_MAX_SCORE_GAP = 1e-3


@dataclass(frozen=True)
class _Work:
    """Something that both sides compute."""

    name: str
    inputs: Sequence[Any]
    prepare: Callable[[Resources], Callable[[Sequence[Any]], Floats]]
    """Loads a side's model, and gives the function from inputs to results."""
    agreement: Callable[[Floats, Floats], tuple[bool, str]]
    """Whether the GPU's and the CPU's results agree, and by how much."""


def _similar_vectors(gpu: Floats, cpu: Floats) -> tuple[bool, str]:
    lowest = float((unit(gpu) * unit(cpu)).sum(axis=1).min())
    return lowest >= _MIN_COSINE, f"The lowest cosine is {lowest:.3f}; {_MIN_COSINE} is needed."


def _same_labels(gpu: Floats, cpu: Floats) -> tuple[bool, str]:
    same = float((gpu.argmax(axis=1) == cpu.argmax(axis=1)).mean())
    detail = f"{same:.1%} of the words' labels are the same; {_MIN_SAME_LABELS:.0%} are needed."
    return same >= _MIN_SAME_LABELS, detail


def _within(most: float, what: str) -> Callable[[Floats, Floats], tuple[bool, str]]:
    def agreement(gpu: Floats, cpu: Floats) -> tuple[bool, str]:
        gap = float(np.abs(gpu - cpu).max())
        return gap <= most, f"{what} differ by up to {gap:.4f}; {most} is allowed."

    return agreement


def _title_vectors(resources: Resources) -> Callable[[Sequence[str]], Floats]:
    encoder = resources.models["accurate"].base
    return lambda titles: encoder.encode(titles, as_query=True)


def _word_labels(resources: Resources) -> Callable[[Sequence[str]], Floats]:
    tagger = resources.ad_reader.tagger("accurate")
    return lambda texts: np.concatenate([tagger.tag(text).phrases for text in texts])


def _class_logits(resources: Resources) -> Callable[[Sequence[str]], Floats]:
    classifier = resources.classifier
    return lambda texts: classifier.logits([digest(*text.split("\n", 1)) for text in texts])


def _random_vectors(count: int) -> Floats:
    return quantized_unit(np.random.default_rng(count).standard_normal((count, 256), np.float32))


def _search_scores(resources: Resources) -> Callable[[Sequence[Floats]], Floats]:
    index = VectorIndex(_random_vectors(_INDEX_ROWS), _INDEX_ROWS, resources.hardware)
    return lambda queries: index.search(np.array(queries), 10)[0]


def _all_work(gpu: Resources) -> Iterator[_Work]:
    known = sorted({normalize(title.forms[0]) for title in builtin.load().titles})
    # With a number, a title is not in the cache of recent vectors.
    titles = [f"{title} {n}" for n, title in enumerate(random.Random(0).sample(known, _TITLES + 1))]
    yield _Work("titles", titles, _title_vectors, _similar_vectors)
    yield _Work("ads to read", GERMAN_ADS + _OTHER_ADS, _word_labels, _same_labels)
    if gpu.settings.ads == "on":
        close = _within(_MAX_LOGIT_GAP, "Logits")
        yield _Work("ads to classify", GERMAN_ADS[:1] + GERMAN_ADS, _class_logits, close)
    if index_device(gpu.hardware.device) == "cuda":
        queries = list(_random_vectors(_TITLES + 1))
        yield _Work("searches", queries, _search_scores, _within(_MAX_SCORE_GAP, "Scores"))


def _timed(work: _Work, resources: Resources) -> tuple[Floats, float]:
    """One side's results and milliseconds. The first input only warms it up."""
    run = work.prepare(resources)
    run(work.inputs[:1])
    started = time.perf_counter()
    results = run(work.inputs[1:])
    return results, round((time.perf_counter() - started) * 1000, 1)


def compare(gpu: Resources, cpu: Resources) -> Iterator[tuple[Check, Timing]]:
    """For each model, and for FAISS if it is on the GPU: whether both sides agree, and their times.

    It opens no catalog, so the CPU's vectors never replace the GPU's in the home's cache.
    """
    for work in _all_work(gpu):
        (on_gpu, gpu_ms), (on_cpu, cpu_ms) = _timed(work, gpu), _timed(work, cpu)
        agrees, detail = work.agreement(on_gpu, on_cpu)
        if not np.isfinite(on_gpu).all():
            agrees, detail = False, "The GPU gives values that are no numbers."
        yield (
            Check(
                name=f"GPU: {work.name}",
                status="ok" if agrees else "failed",
                detail=detail if agrees else f"{detail} Set METIER_DEVICE=cpu.",
            ),
            Timing(work=f"{len(work.inputs) - 1} {work.name}", gpu_ms=gpu_ms, cpu_ms=cpu_ms),
        )
