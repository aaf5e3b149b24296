"""What a user asks of a table."""

from dataclasses import dataclass
from typing import Literal

from metier.errors import MetierError
from metier.schemas.base import Mode

Task = Literal["titles", "skills", "ads", "analyze"]
# A row's title, and its ad's text or its context.
Input = tuple[str, str]

# Confidence is a probability, so at least seven in ten rows above this should be right.
REVIEW_BELOW = 0.7


@dataclass(frozen=True)
class Job:
    """The task, its input columns, and the engine's options."""

    task: Task
    column: str
    text_column: str | None = None
    catalog: str | None = None
    mode: Mode = "accurate"
    language: str | None = None
    target_language: str | None = None
    top_k: int | None = None
    rerank: bool = False
    context_columns: tuple[str, ...] = ()
    min_confidence: float | None = None
    review_below: float = REVIEW_BELOW

    @property
    def on_ads(self) -> bool:
        """Whether each row is an ad, and not a title."""
        return self.task in ("ads", "analyze")

    def check(self) -> None:
        """Refuses options that do not fit the task. The engine checks the others."""
        if self.text_column and not self.on_ads:
            detail = "A text column is for the tasks `ads` and `analyze`. Leave it out."
            raise MetierError("invalid_field", detail, field="text_column")
        if self.rerank and self.on_ads:
            detail = "Only `titles` and `skills` can rerank."
            raise MetierError("invalid_field", detail, field="rerank")
        if self.on_ads and (self.context_columns or self.min_confidence is not None):
            field = "context_column" if self.context_columns else "min_confidence"
            detail = f"`{field}` is for the tasks `titles` and `skills`. Leave it out."
            raise MetierError("invalid_field", detail, field=field)
        if not 0 <= self.review_below <= 1:
            detail = "`review_below` is a confidence. Give a number from 0 to 1."
            raise MetierError("invalid_field", detail, field="review_below")
