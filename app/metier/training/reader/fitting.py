"""Fits the two small models of the link: the wordings' vectors, and a decision."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, normalize

from metier.ads.decision import Decision
from metier.ads.linking import TEMPERATURE
from metier.ads.spelling_index import hashed
from metier.ads.wordings import Wordings
from metier.runtime.vectors import Floats
from metier.search.skill_index import SkillIndex
from metier.training import hardware

# These were chosen by how often a held-out ad's phrase gets a right skill first.
_EPOCHS, _BATCH = 4, 512
_SHIFT_RATE, _OFFSET_RATE = 1e-3, 3e-3
_DECISION_STEPS, _DECISION_BATCH, _DECISION_RATE = 2_500, 1_024, 1e-2


@dataclass(frozen=True, slots=True)
class Wording:
    """A phrase with the built-in skills that it may mean; with none, it is a look-alike."""

    text: str
    language: str
    skills: tuple[str, ...]
    group: str = ""
    """That of the ad from which it comes, if any."""


def _fit_vectors(
    vectors: Floats, right: Sequence[list[int]], index: SkillIndex, taught: list[int], seed: int
) -> tuple[Floats, Floats]:
    """The shift and the offsets under which each phrase is nearest to one of its `right` rows."""
    torch.manual_seed(seed)
    phrases, skills = torch.from_numpy(vectors), torch.from_numpy(index.vectors)
    shift = torch.zeros(skills.shape[1], skills.shape[1], requires_grad=True)
    offsets = torch.zeros(len(taught), skills.shape[1], requires_grad=True)
    groups = [{"params": [shift], "lr": _SHIFT_RATE}, {"params": [offsets], "lr": _OFFSET_RATE}]
    optimizer = torch.optim.Adam(groups)
    widest = max(map(len, right))
    # A phrase's first skill fills the spare places, and so counts most.
    padded = torch.tensor([rows + rows[:1] * (widest - len(rows)) for rows in right])
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(phrases)).split(_BATCH):
            with hardware.autocast("cpu"):
                moved = normalize(skills + skills @ shift).index_add(
                    0, torch.tensor(taught), offsets
                )
                cosines = normalize(phrases[batch] + phrases[batch] @ shift) @ normalize(moved).T
            shares = (cosines.float() / TEMPERATURE).log_softmax(dim=1)
            torch.autograd.backward(-shares.gather(1, padded[batch]).logsumexp(dim=1).mean())
            optimizer.step()
            optimizer.zero_grad()
    return shift.detach().numpy(), offsets.detach().numpy()


def fit_wordings(
    phrases: Sequence[Wording],
    index: SkillIndex,
    vector_of: Callable[[str, str], Floats],
    seed: int,
) -> Wordings:
    """`vector_of` gives the title vector of a text in a language."""
    counts = Counter(
        skill for _, skill in {(p.group, s) for p in phrases if p.group for s in p.skills}
    )
    distinct = list({(p.text.lower(), p.skills): p for p in phrases}.values())
    skills = sorted({skill for phrase in distinct for skill in phrase.skills})
    columns = {skill: column for column, skill in enumerate(skills)}
    owned = dict.fromkeys(
        (phrase.text.lower(), column)
        for phrase in distinct
        for column in [columns[skill] for skill in phrase.skills] or [len(skills)]
    )
    linked = [phrase for phrase in distinct if phrase.skills]
    shift, offsets = _fit_vectors(
        np.stack([vector_of(phrase.text, phrase.language) for phrase in linked]),
        [[index.rows[skill] for skill in phrase.skills] for phrase in linked],
        index,
        [index.rows[skill] for skill in skills],
        seed,
    )
    return Wordings(
        skills=skills,
        phrases=hashed([text for text, _ in owned]),
        owners=np.array([column for _, column in owned], np.intp),
        counts=np.array([counts[skill] for skill in skills], np.float32),
        shift=shift,
        offsets=offsets,
    )


def fit_decision(
    evidence: Floats, right: Sequence[bool], units: int, penalty: float, seed: int
) -> Decision:
    """`evidence` is shaped (examples, features). `penalty` draws the weights towards zero."""
    torch.manual_seed(seed)
    mean, spread = evidence.mean(axis=0), evidence.std(axis=0) + 0.02
    inputs = torch.from_numpy((evidence - mean) / spread)
    labels = torch.from_numpy(np.asarray(right, np.float32))
    features = inputs.shape[1]
    hidden, output = torch.nn.Linear(features, units), torch.nn.Linear(features + units, 1)
    optimizer = torch.optim.Adam([*hidden.parameters(), *output.parameters()], fused=True)
    for step in range(_DECISION_STEPS):
        optimizer.param_groups[0]["lr"] = _DECISION_RATE * (1 - step / _DECISION_STEPS)
        batch = torch.randint(len(inputs), (_DECISION_BATCH,))
        logits = output(torch.hstack([inputs[batch], hidden(inputs[batch]).relu()]))[:, 0]
        size = hidden.weight.square().sum() + output.weight.square().sum()
        loss = binary_cross_entropy_with_logits(logits, labels[batch]) + penalty * size
        torch.autograd.backward(loss)
        optimizer.step()
        optimizer.zero_grad()

    # The scaling of the evidence goes into the weights.
    first = hidden.weight.detach().numpy() / spread
    direct, from_units = np.split(output.weight.detach().numpy()[0], [features])
    direct = direct / spread
    return Decision(
        hidden=np.vstack([first.T, hidden.bias.detach().numpy() - first @ mean]).copy(),
        output=np.concatenate([direct, from_units, output.bias.detach().numpy() - direct @ mean]),
    )
