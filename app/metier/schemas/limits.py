"""Refuses what is empty, too large or malformed, before any work is spent on it."""

from collections.abc import Mapping, Sized

from metier.errors import MetierError
from metier.runtime.settings import Settings, variable
from metier.schemas.blank import is_blank

# The setting that bounds each list of a request.
_LISTS = {
    "titles": "max_batch",
    "ads": "max_batch",
    "texts": "max_batch",
    "skills": "max_batch",
    "from_skills": "max_batch",
    "candidates": "max_candidates",
}


def check_size(settings: Settings, setting: str, size: int, field: str, unit: str) -> None:
    """Refuses a `field` of `size` units, if that is more than the named setting allows."""
    if size > (limit := getattr(settings, setting)):
        detail = f"`{field}` has {size:,} {unit}; the limit is {limit:,}."
        fix = f"Send less, or raise {variable(setting)}."
        raise MetierError("too_large", f"{detail} {fix}", field=field)


def check_lists(settings: Settings, request: Mapping[str, object]) -> None:
    """Refuses a request with a list that is too long."""
    for field, setting in _LISTS.items():
        if isinstance(items := request.get(field), list):
            check_size(settings, setting, len(items), field, "items")


def check_results(settings: Settings, queries: Sized, top_k: int, candidates: Sized | None) -> None:
    """Refuses a request whose reply would be too long, or whose candidates are empty."""
    if top_k > settings.max_top_k:
        detail = (
            f"`top_k` is at most {settings.max_top_k:,}. Ask for fewer, or raise METIER_MAX_TOP_K."
        )
        raise MetierError("too_large", detail, field="top_k")
    if candidates is not None and not len(candidates):
        detail = "`candidates` is empty. List some, or leave the field out to search the catalog."
        raise MetierError("empty_input", detail, field="candidates")
    each = top_k if candidates is None else min(top_k, len(candidates))
    check_size(settings, "max_results", len(queries) * each, "top_k", "results over the batch")


def _check_encodable(text: str, field: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError:
        detail = f"`{field}` has a lone surrogate. Send valid Unicode."
        raise MetierError("invalid_field", detail, field=field) from None


def check_title(settings: Settings, title: str, field: str = "title") -> None:
    """Refuses a short text that is blank, too long or no valid Unicode."""
    if len(title) > settings.max_title_chars:
        check_size(settings, "max_title_chars", len(title), field, "characters")
    if not title[:1].isalnum() or not title.isascii():
        if is_blank(title):
            detail = f"`{field}` is empty. Give a text with visible characters."
            raise MetierError("empty_input", detail, field=field)
        _check_encodable(title, field)


def check_ad(settings: Settings, title: str, text: str) -> None:
    """Refuses an ad that is too long or no valid Unicode."""
    check_size(settings, "max_title_chars", len(title), "title", "characters")
    check_size(settings, "max_ad_chars", len(text), "text", "characters")
    _check_encodable(title, "title")
    _check_encodable(text, "text")


def check_context(settings: Settings, context: str) -> None:
    """Refuses a title's context that is too long or no valid Unicode."""
    check_size(settings, "max_ad_chars", len(context), "context", "characters")
    _check_encodable(context, "context")


def empty_ad() -> MetierError:
    """The refusal of an ad in which there is nothing to read."""
    detail = "The ad has no content. Give `text`, `title` or both."
    return MetierError("empty_input", detail, field="text")
