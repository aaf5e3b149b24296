"""The checks that matching titles and predicting skills share."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from metier.engine.checked_batch import CheckedBatch
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.runtime import metrics
from metier.runtime.settings import Settings
from metier.schemas import limits
from metier.schemas.skills import SkillCandidate, SkillsBatchRequest
from metier.schemas.titles import BatchTitle, MatchBatchRequest, TitleCandidate
from metier.search.open_catalog import OpenCatalog
from metier.search.queries import Queries
from metier.text.language import primary
from metier.titles import context

RankingRequest = MatchBatchRequest | SkillsBatchRequest


class GivenTitle(NamedTuple):
    """A valid title of a request, with the language and the context that the caller gave."""

    text: str
    language: str | None
    context: str | None


class Candidate(NamedTuple):
    """A title or skill of the caller's own. Only a skill has several texts, or a URI."""

    id: str
    texts: tuple[str, ...]
    esco_uri: str | None


def check_titles(resources: Resources, request: RankingRequest) -> CheckedBatch[GivenTitle]:
    """Refuses a request that is too large, and sets its bad titles aside."""
    settings = resources.settings
    limits.check_lists(settings, {"titles": request.titles, "candidates": request.candidates})
    limits.check_results(settings, request.titles, request.top_k, request.candidates)
    shared = None if request.language is None else primary(request.language)
    limits.check_context(settings, request.context or "")

    def check(item: str | BatchTitle) -> GivenTitle:
        if isinstance(item, str):
            limits.check_title(settings, item)
            return GivenTitle(text=item, language=shared, context=request.context)
        limits.check_title(settings, item.title)
        limits.check_context(settings, item.context or "")
        return GivenTitle(
            text=item.title,
            language=shared if item.language is None else primary(item.language),
            context=request.context if item.context is None else item.context,
        )

    batch = CheckedBatch(request.titles, check)
    if request.rerank:
        resources.rerank.check(len(set(batch.valid)))
    return batch


def _candidate(position: int, given: str | TitleCandidate | SkillCandidate) -> Candidate:
    if isinstance(given, str):
        return Candidate(str(position), (given,), None)
    if isinstance(given, TitleCandidate):
        return Candidate(given.id, (given.title,), None)
    # Exported lists of aliases often have an empty one.
    labels = tuple(label for label in given.labels if label.strip())
    return Candidate(given.id, labels or ("",), given.esco_uri)


def check_candidates(settings: Settings, request: RankingRequest) -> list[Candidate]:
    """The request's candidates in the order of their ids. One bad one refuses the request."""
    found = [_candidate(at, given) for at, given in enumerate(request.candidates or ())]
    for position, candidate in enumerate(found):
        for text in candidate.texts:
            limits.check_title(settings, text, f"candidates[{position}]")
    if repeated := [key for key, count in Counter(one.id for one in found).items() if count > 1]:
        detail = f"Several candidates have the id {repeated[0]!r}. Give each its own."
        raise MetierError("duplicate_id", detail, field="candidates")
    labels = sum(len(candidate.texts) for candidate in found)
    limits.check_size(settings, "max_candidate_labels", labels, "candidates", "labels")
    return sorted(found, key=lambda candidate: candidate.id)


def read_titles(
    resources: Resources,
    request: RankingRequest,
    opened: OpenCatalog,
    titles: Sequence[GivenTitle],
    job: str,
) -> Queries:
    """Encodes a request's valid titles in their contexts. `job` labels them in the metrics."""
    metrics.BATCH_SIZE.labels(job).observe(len(titles))
    texts, languages, contexts = zip(*titles, strict=True)
    model = resources.models[request.mode]
    queries = resources.reader.read(model, texts, languages, contexts)
    return context.settle(opened.titles(model).occupations, queries)
