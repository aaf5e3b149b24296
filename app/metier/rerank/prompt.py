"""What Gemini is asked, and the cache key of that question."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import orjson

Subject = Literal["titles", "skills"]
VERSION = "v1"


@dataclass(frozen=True)
class Candidate:
    text: str
    score: float
    aliases: Sequence[str] = ()


@cache
def _instructions(subject: Subject) -> str:
    return (files("metier.rerank") / "prompts" / f"{subject}.{VERSION}.txt").read_text("utf-8")


@dataclass(frozen=True)
class Prompt:
    """Users' texts appear only as JSON strings in `data`, never among the instructions."""

    instructions: str
    data: str
    size: int
    key: str

    @classmethod
    def of(
        cls, subject: Subject, query: str, candidates: Sequence[Candidate], model: str, variant: str
    ) -> "Prompt":
        listed = [
            {"number": number, "text": candidate.text}
            | ({"similarity": round(candidate.score, 3)} if variant == "scores" else {})
            | ({"aliases": list(candidate.aliases)} if candidate.aliases else {})
            for number, candidate in enumerate(candidates, 1)
        ]
        data = orjson.dumps({"query": query, "candidates": listed}).decode()
        question = orjson.dumps([model, VERSION, variant, _instructions(subject), data])
        key = f"metier:rerank:{hashlib.sha256(question).hexdigest()}"
        return cls(_instructions(subject), data, len(candidates), key)

    def choices(self, numbers: Iterable[object]) -> list[int]:
        """Without unknown and repeated numbers."""
        return list(dict.fromkeys(n for n in numbers if type(n) is int and 1 <= n <= self.size))
