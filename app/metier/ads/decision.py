"""The small networks that weigh evidence: for a link, and for the text's asking for a skill."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from metier.ads.candidates import Candidate
from metier.ads.linking import Choices
from metier.ads.wordings import Tensors
from metier.runtime.vectors import Floats

FILE = "linker.safetensors"
# The least log-odds of a name that is spelt as the catalog has it, or has no other meaning: 95%.
_SURE_NAME = 3.0


@dataclass(frozen=True)
class Decision:
    """One hidden layer, beside a direct path from the evidence to the log-odds."""

    hidden: Floats
    """Shaped (features + 1, units). The last row is the bias."""
    output: Floats
    """Shaped (features + units + 1,)."""

    def logits(self, evidence: Floats) -> Floats:
        """The log-odds for evidence shaped (..., features)."""
        units = np.maximum(evidence @ self.hidden[:-1] + self.hidden[-1], 0)
        found: Floats = np.concatenate([evidence, units], axis=-1) @ self.output[:-1]
        return found + self.output[-1:]

    def tensors(self, name: str) -> Tensors:
        """What `from_tensors` reads."""
        return {f"{name}.hidden": self.hidden, f"{name}.output": self.output}

    @classmethod
    def from_tensors(cls, tensors: Tensors, name: str) -> "Decision":
        """The decision that is stored under a name."""
        return cls(hidden=tensors[f"{name}.hidden"], output=tensors[f"{name}.output"])


def link_logits(link: Decision, candidates: Sequence[Candidate], choices: Choices) -> Floats:
    """The log-odds of each choice, shaped (candidates, choices).

    A skill's sure name means that skill, whatever commoner skill has a wording like it.
    """
    logits = link.logits(choices.evidence)
    for own, rows, candidate in zip(logits, choices.rows, candidates, strict=True):
        if candidate.is_sure_name and (named := np.isin(rows, candidate.named)).any():
            own[np.where(named, own, -np.inf).argmax()] = max(own.max() + 0.01, _SURE_NAME)
    return logits


def asking_evidence(candidates: Sequence[Candidate], best_links: Floats) -> Floats:
    """What says that the text asks for each candidate's best skill, (candidates, features).

    `best_links`, shaped (candidates,), are the log-odds of that link; `fast` mode has zeros.
    """
    clipped = np.clip(best_links, -6, 6)
    link = np.column_stack([clipped / 3, np.minimum(clipped, 0) / 3])
    return np.hstack([link, np.stack([one.evidence for one in candidates])], dtype=np.float32)
