"""The last stage of a request: lets Gemini reorder each reply, and cuts it to length."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

from metier.errors import MetierError
from metier.rerank.prompt import Candidate, Prompt
from metier.results import Match, MatchReply, Skill, SkillsReply
from metier.runtime.settings import Settings

if TYPE_CHECKING:
    from metier.rerank.reranker import Outcome

T = TypeVar("T")
_CANDIDATES = {"default": 50, "paper": 500}


def finished(value: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(value)
    return future


@dataclass
class Pending:
    """Replies that hold more results than were asked for."""

    replies: Sequence[MatchReply | SkillsReply]
    top_k: int
    # How many of each reply's results Gemini sees.
    shown: int
    # By a skill's id.
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)


def _results(reply: MatchReply | SkillsReply) -> list[Any]:
    return reply.matches if isinstance(reply, MatchReply) else reply.skills


def reordered(results: Sequence[Any], choices: Sequence[int]) -> list[Any]:
    """Gemini's choices, then the rest. Each place keeps its score, so scores still fall."""
    order = dict.fromkeys([*(number - 1 for number in choices), *range(len(results))])
    return [replace(results[old], score=results[new].score) for new, old in enumerate(order)]


class RerankStage:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.candidates = settings.rerank_candidates or _CANDIDATES[settings.profile]
        self.shows_whole_list = settings.rerank_variant == "whole_list"
        self._reranker = None
        if key := settings.gemini_api_key:
            from metier.rerank.reranker import Reranker

            self._reranker = Reranker(settings, key.get_secret_value().strip())

    def check(self, calls: int) -> None:
        if not self._reranker:
            detail = (
                "Reranking needs a key. Set GEMINI_API_KEY on the server, or leave `rerank` out."
            )
            raise MetierError("rerank_unavailable", detail, field="rerank")
        if calls > (limit := self._settings.rerank_max_calls):
            detail = (
                f"This batch needs {calls:,} calls to Gemini; METIER_RERANK_MAX_CALLS is {limit}."
            )
            raise MetierError("too_many_calls", f"{detail} Send fewer titles.", field="titles")

    def _prompt(self, reply: MatchReply | SkillsReply, pending: Pending) -> Prompt:
        results: list[Match | Skill] = _results(reply)[: pending.shown]
        candidates = [
            Candidate(one.title, one.score)
            if isinstance(one, Match)
            else Candidate(
                one.label, one.score, [a for a in pending.aliases.get(one.id, ()) if a != one.label]
            )
            for one in results
        ]
        options = (self._settings.gemini_model, self._settings.rerank_variant)
        return Prompt.of(
            "titles" if isinstance(reply, MatchReply) else "skills",
            reply.query.text,
            candidates,
            *options,
        )

    def apply(self, pending: Pending, answer: T) -> Future[T]:
        """Gives `answer`, which holds the replies, once they are in their final order."""
        asked = [reply for reply in pending.replies if _results(reply)]

        def then(outcomes: "list[Outcome]") -> T:
            for reply, (choices, status) in zip(asked, outcomes, strict=True):
                results = _results(reply)
                results[:] = reordered(results, choices)[: pending.top_k]
                reply.rerank = status
            return answer

        assert self._reranker, "`check` comes first"
        return self._reranker.submit([self._prompt(reply, pending) for reply in asked], then)

    def describe(self) -> dict[str, Any]:
        return {
            "available": self._reranker is not None,
            "model": self._settings.gemini_model,
            "variant": self._settings.rerank_variant,
            "candidates": self.candidates,
            "cache": "redis" if self._settings.redis_url else "process",
        }

    def close(self) -> None:
        if self._reranker:
            self._reranker.close()
