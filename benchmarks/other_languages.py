"""French and Japanese titles, model-written, against the built-in catalog's English titles.

Prints the mean reciprocal rank of the right occupation for Metier and for its untuned base.
"""

import csv
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer

from metier import Metier
from metier.catalog import builtin
from metier.runtime import hub

with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t"))
ENGLISH = [title for title in builtin.load().titles if title.language == "en"]


def reciprocal_rank(rankings: list[list[str]]) -> float:
    pairs = zip((row["occupation"] for row in ROWS), rankings, strict=True)
    return np.mean(
        [1 / (1 + found.index(right)) if right in found else 0 for right, found in pairs]
    )


base = SentenceTransformer(str(hub.fetch(hub.TITLE_BASE)))
known = base.encode([title.forms[0] for title in ENGLISH], normalize_embeddings=True)
metier = Metier()
for language in ("fr", "ja"):
    titles = [row[language] for row in ROWS]
    orders = np.argsort(-base.encode(titles) @ known.T)
    untuned = [
        list(dict.fromkeys(ENGLISH[at].occupation_id for at in order))[:100] for order in orders
    ]
    replies = metier.match_job_title_batch(
        titles, target_language="en", one_per_occupation=True, top_k=100
    )
    tuned = [[match.occupation.id for match in reply.matches] for reply in replies]
    print(f"{language}: Metier {reciprocal_rank(tuned):.3f}, base {reciprocal_rank(untuned):.3f}")
