"""The last stage of a request: lets Gemini reorder each reply, and cuts it to length."""

import asyncio
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from metier.errors import MetierError
from metier.rerank.prompt import Candidate, Prompt
from metier.results import Batch, Failure, Match, MatchReply, Skill, SkillsReply
from metier.runtime.settings import Settings

if TYPE_CHECKING:
    from metier.rerank.reranker import Outcome, Reranker

Reply = TypeVar("Reply", MatchReply, SkillsReply)
# How many results Gemini sees, by profile. The paper showed it 500.
_CANDIDATES = {"default": 50, "paper": 500}


@dataclass
class Ranked(Generic[Reply]):
    """Replies in Metier's own order. For Gemini, they may hold more results than were asked for."""

    batch: Batch[Reply]
    shortlist: int = 0
    """How many of each reply's results Gemini sees. With 0, the replies are final."""
    top_k: int = 0
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The other names of skills by their id, where Gemini is to see them."""


def _results(reply: MatchReply | SkillsReply) -> list[Any]:
    return reply.matches if isinstance(reply, MatchReply) else reply.skills


def reordered(results: Sequence[Any], choices: Sequence[int]) -> list[Any]:
    """Gemini's choices, then the rest. Each place keeps its score, so scores still fall."""
    order = dict.fromkeys([*(number - 1 for number in choices), *range(len(results))])
    return [replace(results[old], score=results[new].score) for new, old in enumerate(order)]


class RerankStage:
    """The step after ranking. Without a key it loads nothing, and refuses `rerank`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.candidates = settings.rerank_candidates or _CANDIDATES[settings.profile]
        self.shows_whole_list = settings.rerank_variant == "whole_list"
        self._reranker = None
        if key := settings.gemini_api_key:
            from metier.rerank.reranker import Reranker

            self._reranker = Reranker(settings, key.get_secret_value().strip())

    def check(self, calls: int) -> None:
        """For a request with `rerank`: refuses it at once if there is no key, or it costs too much.

        `calls` are its distinct titles, cached or not.
        """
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

    def _prompt(self, reply: MatchReply | SkillsReply, ranked: Ranked[Any]) -> Prompt:
        results: list[Match | Skill] = _results(reply)[: ranked.shortlist]
        candidates = [
            Candidate(one.title, one.score)
            if isinstance(one, Match)
            else Candidate(
                one.label, one.score, [a for a in ranked.aliases.get(one.id, ()) if a != one.label]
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

    def _submit(self, reranker: "Reranker", ranked: Ranked[Reply]) -> Future[Batch[Reply]]:
        asked = [r for r in ranked.batch.results if not isinstance(r, Failure) and _results(r)]

        def reorder(outcomes: "list[Outcome]") -> Batch[Reply]:
            for reply, (choices, status) in zip(asked, outcomes, strict=True):
                results = _results(reply)
                results[:] = reordered(results, choices)[: ranked.top_k]
                reply.rerank = status
            return ranked.batch

        return reranker.submit([self._prompt(reply, ranked) for reply in asked], reorder)

    def apply(self, ranked: Ranked[Reply]) -> Batch[Reply]:
        """The replies in their final order and length. Waits for Gemini, if they asked for it."""
        if not (ranked.shortlist and self._reranker):
            return ranked.batch
        return self._submit(self._reranker, ranked).result()

    async def apply_async(self, ranked: Ranked[Reply]) -> Batch[Reply]:
        """As `apply`, but holds no thread while it waits."""
        if not (ranked.shortlist and self._reranker):
            return ranked.batch
        return await asyncio.wrap_future(
            await asyncio.to_thread(self._submit, self._reranker, ranked)
        )

    def describe(self) -> dict[str, Any]:
        """What `/info` says about reranking."""
        return {
            "available": self._reranker is not None,
            "model": self._settings.gemini_model,
            "variant": self._settings.rerank_variant,
            "candidates": self.candidates,
            "cache": "redis" if self._settings.redis_url else "process",
        }

    def close(self) -> None:
        """Waits for the calls in flight, and ends the connections."""
        if self._reranker:
            self._reranker.close()
