"""Lets a batch be served although some of its items cannot be."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from metier.errors import MetierError
from metier.results import Batch, Failure, Item, Notice
from metier.runtime.cancellation import checkpoint

Given = TypeVar("Given")
Valid = TypeVar("Valid")
Reply = TypeVar("Reply", bound=Item)


class CheckedBatch(Generic[Valid]):
    """Sorts a batch into valid items and failures, and later puts the answers back in order."""

    def __init__(self, items: Sequence[Given], check: Callable[[Given], Valid]) -> None:
        """`check` gives what the job needs of an item, or raises `MetierError`."""
        self.valid: list[Valid] = []
        self._ids: list[str | None] = [getattr(item, "id", None) for item in items]
        self._failures: dict[int, Failure] = {}
        for position, item in enumerate(items):
            checkpoint()
            try:
                self.valid.append(check(item))
            except MetierError as error:
                notice = Notice(code=error.code, detail=error.detail, field=error.field)
                self._failures[position] = Failure(error=notice)

    def answer(self, replies: Sequence[Reply]) -> Batch[Reply]:
        """The whole batch's answers with their ids, given one reply for each valid item."""
        served = iter(replies)
        answers = [self._failures.get(at) or next(served) for at in range(len(self._ids))]
        for answer, identifier in zip(answers, self._ids, strict=True):
            if identifier is not None:
                answer.id = identifier
        return Batch(results=answers)
