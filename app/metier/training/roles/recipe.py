"""`metier train roles`: maps each company's staff to its roles, and fits the network to that."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from metier.catalog import rows
from metier.encoders.scoring import ROLES_FILE, RoleScoring
from metier.engine.resources import Resources
from metier.runtime.files import atomic_path
from metier.runtime.progress import track
from metier.runtime.settings import Settings
from metier.runtime.vectors import Indices
from metier.schemas.base import Mode
from metier.search.context import IndexContext
from metier.search.open_catalog import OpenCatalog
from metier.titles import coding, roles
from metier.titles.context import settle
from metier.titles.role_features import RolePairs
from metier.training.roles import companies
from metier.training.roles.companies import Company

# Chosen on held-out companies: a larger or freer network fits only the ones that it has seen.
_HIDDEN = 16
_STEPS = 250
_DECAY = 0.001
# Simulated staff have no levels or departments, and their labels are noisier.
_SIMULATED_WEIGHT = 0.25
# One company in this many is held out for the report.
_FOLDS = 4
# The threshold that the docs recommend for review.
_SURE = 0.7


@dataclass(frozen=True)
class Example:
    """One company's staff as the network sees them."""

    source: str
    is_simulated: bool
    pairs: RolePairs
    right: Indices
    """Shaped (staff,): the row of each one's role, or -1."""
    is_job: NDArray[np.bool_]
    """False for a placeholder, which gets no role whatever the network says."""


def example(resources: Resources, company: Company, mode: Mode, is_simulated: bool) -> Example:
    """Indexes the company's roles as an import would, and finds its staff's candidates."""
    given = rows.checked(enumerate(company.roles, 1), "title", "titles", resources.settings)
    detected = resources.reader.languages([row.cells["title"] for row in given])
    for row, language in zip(given, detected, strict=True):
        row.language = language
    model, (titles, departments, truth) = resources.models[mode], zip(*company.staff, strict=True)
    context = IndexContext(resources.hardware, resources.read_quickly)
    catalog = rows.as_catalog("company", "", given)
    index = (
        OpenCatalog(catalog, resources.registry.get("builtin"), context).titles(model).occupations
    )
    queries = settle(index, resources.reader.read(model, titles, contexts=departments))
    pairs = coding.role_pairs(index, queries)
    assert pairs, "every company has roles"
    right = np.array([index.rows.get(role, -1) for role in truth])
    return Example(company.source, is_simulated, pairs, right, queries.looks_like_job)


def fit(examples: Sequence[Example], seed: int) -> RoleScoring:
    """Maximises the probability of the right role. One that was not found counts as none."""
    width = max(one.pairs.roles.shape[1] for one in examples)
    parts: dict[str, list[NDArray[np.generic]]] = defaultdict(list)
    for one in examples:
        # The network has no say on a placeholder, or on a title that is exactly a role's.
        kept = one.is_job & ~one.pairs.is_same_title.any(axis=1)
        short = width - one.pairs.roles.shape[1]
        candidates = np.pad(one.pairs.roles[kept], ((0, 0), (0, short)), constant_values=-1)
        hits = (candidates >= 0) & (candidates == one.right[kept, None])
        parts["features"].append(one.pairs.features[kept][one.pairs.roles[kept] >= 0])
        parts["valid"].append(candidates >= 0)
        parts["right"].append(np.where(hits.any(axis=1), hits.argmax(axis=1), width))
        parts["weight"].append(np.full(kept.sum(), _SIMULATED_WEIGHT if one.is_simulated else 1.0))
    features, valid, right, weight = (torch.from_numpy(np.concatenate(p)) for p in parts.values())
    mean, spread = features.mean(dim=0), features.std(dim=0) + 0.01
    features = (features - mean) / spread

    torch.manual_seed(seed)
    inner, outer = torch.nn.Linear(features.shape[1], _HIDDEN), torch.nn.Linear(_HIDDEN, 1)
    optimizer = torch.optim.Adam([*inner.parameters(), *outer.parameters()], 0.03)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.02, _STEPS)
    for _ in range(_STEPS):
        scores = outer(inner(features).tanh())[:, 0]
        logits = torch.full(valid.shape, -torch.inf).masked_scatter(valid, scores)
        logits = torch.nn.functional.pad(logits, (0, 1))
        losses = torch.nn.functional.cross_entropy(logits, right, reduction="none")
        size = inner.weight.square().sum() + outer.weight.square().sum()
        optimizer.zero_grad()
        torch.autograd.backward((losses * weight).sum() / weight.sum() + _DECAY * size)
        optimizer.step()
        schedule.step()
    with torch.no_grad():
        weights = inner.weight / spread
        return RoleScoring(
            weights=weights.T.double().round(decimals=4).tolist(),
            biases=(inner.bias - weights @ mean).double().round(decimals=4).tolist(),
            output=outer.weight[0].double().round(decimals=4).tolist(),
            output_bias=round(outer.bias.item(), 4),
        )


def scores(fitted: Sequence[tuple[Example, RoleScoring]]) -> dict[str, float]:
    """How well the staff of some companies are mapped, each by the network beside it."""
    found = zip(*(roles.choose(one.pairs, scoring) for one, scoring in fitted), strict=True)
    chosen, confidence, fits = map(np.concatenate, found)
    fits &= np.concatenate([one.is_job | one.pairs.is_same_title.any(axis=1) for one, _ in fitted])
    right = np.concatenate([one.right for one, _ in fitted])
    is_right, is_sure = fits & (chosen == right), fits & (confidence >= _SURE)
    return {
        "right role": float(is_right[right >= 0].mean()),
        "no role where none fits": float((~fits)[right < 0].mean()),
        f"right at {_SURE} or more": float(is_right[is_sure].mean()),
        f"share at {_SURE} or more": float(is_sure.mean()),
    }


def held_out(examples: Sequence[Example], seed: int) -> dict[str, dict[str, float]]:
    """Scores by kind and size of catalog, each from a network that has not seen the catalog."""
    sources = list(dict.fromkeys(one.source for one in examples))
    groups = defaultdict(list)
    for fold in range(_FOLDS):
        unseen = sources[fold::_FOLDS]
        scoring = fit([one for one in examples if one.source not in unseen], seed)
        for one in examples:
            if one.source in unseen:
                size = int(one.source.split()[-1]) if one.is_simulated else 0
                most = next(limit for limit in (0, 60, 1000, 12_000) if size <= limit)
                groups[f"up to {most:,} roles" if size else "companies"].append((one, scoring))
    return {name: scores(fitted) for name, fitted in groups.items()}


def train(
    settings: Settings, esco: Sequence[Path], vocab: Path, written: Path, out: Path, seed: int
) -> dict[str, dict[str, float]]:
    """Writes `roles.json` into the folder `out`, and returns the held-out scores."""
    fitted = {}
    report: dict[str, dict[str, float]] = {}
    resources, rng = Resources(settings), random.Random(seed)
    every = [(one, False) for one in companies.written(written / "roles", rng)]
    every += [(one, True) for one in companies.simulated(esco, vocab, written / "titles", rng)]
    for mode in resources.models:
        examples = [example(resources, c, mode, kind) for c, kind in track(every, "Catalogs")]
        report |= {f"{mode}, {name}": found for name, found in held_out(examples, seed).items()}
        fitted[mode] = fit(examples, seed).model_dump()
    with atomic_path(out / ROLES_FILE) as draft:
        draft.write_text(json.dumps(fitted) + "\n")
    return report
