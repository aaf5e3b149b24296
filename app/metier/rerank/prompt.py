"""Builds the prompt that asks Gemini for a ranking, and that prompt's cache key."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import orjson

# What is being ranked. Each subject has its own instructions in prompts/.
Subject = Literal["titles", "skills"]
# The version in the names of the files in prompts/.
VERSION = "v1"


@dataclass(frozen=True)
class Candidate:
    """A retrieved title or skill, as Gemini sees it."""

    text: str
    score: float
    aliases: Sequence[str] = ()


@cache
def _instructions(subject: Subject) -> str:
    return (files("metier.rerank") / "prompts" / f"{subject}.{VERSION}.txt").read_text("utf-8")


@dataclass(frozen=True)
class Prompt:
    """One question to Gemini.

    Attributes:
        instructions: The fixed system instruction. It never holds a user's text.
        data: JSON with the query and the candidates, numbered from 1.
        candidate_count: How many candidates `data` lists.
        cache_key: A hash of everything that shapes Gemini's answer.
    """

    instructions: str
    data: str
    candidate_count: int
    cache_key: str

    @classmethod
    def of(
        cls, subject: Subject, query: str, candidates: Sequence[Candidate], model: str, variant: str
    ) -> "Prompt":
        """The prompt that has `model` rank `candidates`. The variant `scores` shows the scores."""
        numbered = [
            {"number": number, "text": candidate.text}
            | ({"similarity": round(candidate.score, 3)} if variant == "scores" else {})
            | ({"aliases": list(candidate.aliases)} if candidate.aliases else {})
            for number, candidate in enumerate(candidates, 1)
        ]
        data = orjson.dumps({"query": query, "candidates": numbered}).decode()
        question = orjson.dumps([model, VERSION, variant, _instructions(subject), data])
        return cls(
            instructions=_instructions(subject),
            data=data,
            candidate_count=len(candidates),
            cache_key=f"metier:rerank:{hashlib.sha256(question).hexdigest()}",
        )

    def valid_numbers(self, numbers: Iterable[object]) -> list[int]:
        """Those of `numbers` that name a candidate, in their order and each once."""
        valid = (n for n in numbers if type(n) is int and 1 <= n <= self.candidate_count)
        return list(dict.fromkeys(valid))
