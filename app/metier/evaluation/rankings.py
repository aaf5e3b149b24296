"""Scores of rankings, and the files that TREC-style benchmarks use."""

import csv
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from metier.errors import MetierError
from metier.runtime.files import atomic_path
from metier.tables.table import Layout, column_key, missing_column, unreadable
from metier.tables.text import encoding_of, lines

# By query id: result ids with their scores, best first.
Run = dict[str, list[tuple[str, float]]]
Judgements = Mapping[str, Collection[str]]
Scores = dict[str, float]

CUTOFFS = (1, 5, 10)
_HEADER = "q_id Q0 doc_id rank score tag\n"


def _lines(path: Path) -> Iterable[str]:
    if not path.is_file():
        raise unreadable(f"There is no file {path}. docs/evaluation.md describes the layout.")
    return (
        line.rstrip("\r\n") for line in lines(path, encoding_of(path, Layout())) if line.strip()
    )


def _unquoted(cell: str) -> str:
    """Most of these files have no quoting, but a few rows of some have."""
    is_quoted = (
        len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', "")
    )
    return next(csv.reader([cell]))[0] if is_quoted else cell


def has_column(path: Path, name: str) -> bool:
    """Whether a file is tab-separated text whose first line names this column."""
    with suppress(MetierError):
        return column_key(name) in map(column_key, next(iter(_lines(path)), "").split("\t"))
    return False


def read_columns(path: Path, *names: str) -> list[list[str]]:
    """These columns of a tab-separated file with a header."""
    header, *rows = [line.split("\t") for line in _lines(path)] or [[]]
    keys = list(map(column_key, header))
    if absent := [name for name in names if column_key(name) not in keys]:
        raise MetierError("missing_column", f"{path}: {missing_column(absent[0], header).detail}")
    if not rows or any(len(row) != len(header) for row in rows):
        raise unreadable(f"{path} needs rows with {len(header)} tab-separated cells each.")
    return [[_unquoted(row[keys.index(column_key(name))]) for name in names] for row in rows]


def read_judgements(path: Path) -> Judgements:
    relevant = defaultdict(set)
    for number, line in enumerate(_lines(path), 1):
        match line.split():
            case [query, _, result, grade] if grade.lstrip("-").isdigit():
                if int(grade) > 0:
                    relevant[query].add(result)
            case _ if number > 1:
                raise unreadable(f"Line {number} of {path} is not `q_id 0 c_id relevance`.")
    return dict(relevant)


def score(run: Run, judgements: Judgements) -> Scores:
    """Means over the run's queries that have a relevant result."""
    rows: list[list[float]] = []
    for query, results in run.items():
        if relevant := judgements.get(query):
            ranks = np.flatnonzero([result in relevant for result, _ in results]) + 1
            average = (np.arange(1, len(ranks) + 1) / ranks).sum() / len(relevant)
            rows.append(
                [
                    average,
                    1 / ranks[0] if len(ranks) else 0,
                    *((ranks <= k).sum() / k for k in CUTOFFS),
                ]
            )
    if not rows:
        raise unreadable("No query has a relevant result. Check that the ids match the judgements.")
    names = ("MAP", "MRR", *(f"P@{k}" for k in CUTOFFS))
    return {"queries": len(rows), **dict(zip(names, np.mean(rows, axis=0).tolist(), strict=True))}


def shared_in_top_ten(run: Run, pairs: Iterable[Sequence[str]]) -> float:
    tops = {query: {result for result, _ in results[:10]} for query, results in run.items()}
    shared = [len(tops[a] & tops[b]) for a, b in pairs if a in tops and b in tops]
    return sum(shared) / max(len(shared), 1)


def write_run(path: Path, run: Run, header: bool) -> None:
    """Equal scores are set apart, so that a scorer which sorts again keeps this order."""
    with atomic_path(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write(_HEADER if header else "")
        for query, results in run.items():
            for rank, (result, value) in enumerate(results, 1):
                file.write(f"{query} Q0 {result} {rank} {value - rank * 1e-11:.11f} metier\n")
