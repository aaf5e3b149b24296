"""Finds the schema.org `JobPosting` in a page's JSON-LD."""

import json
import re
from dataclasses import dataclass
from typing import Any

from metier.text.excerpt import Excerpt

# The properties that hold the ad's text.
_TEXTS = (
    *("description", "responsibilities", "qualifications", "skills"),
    *("experienceRequirements", "educationRequirements", "jobBenefits"),
)
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_ESCAPE = re.compile(r"\\u[dD][89abAB]\w\w\\u\w{4}|\\u\w{4}|\\.")


@dataclass(frozen=True)
class JobPosting:
    """A posting's title and texts. Any of them may be HTML."""

    title: str
    texts: list[Excerpt]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _first_posting(data: Any) -> dict[str, Any] | None:
    """A posting may stand in a list, a `@graph`, or a page's `mainEntity`."""
    waiting = [data]
    for node in waiting:
        if isinstance(node, dict):
            if any(str(kind).endswith("JobPosting") for kind in _listed(node.get("@type"))):
                return node
            waiting += node.values()
        elif isinstance(node, list):
            waiting += node
    return None


def find(script: Excerpt) -> JobPosting | None:
    """The first posting in the content of one script element, if that is JSON and has one."""
    try:
        posting = _first_posting(json.loads(script.text, strict=False))
    except (ValueError, RecursionError):
        return None
    if posting is None:
        return None
    literals = {json.loads(m[0], strict=False): m.span() for m in _STRING.finditer(script.text)}
    values = (value for name in _TEXTS for value in _listed(posting.get(name)))
    spans = sorted({literals[value] for value in values if isinstance(value, str) and value})
    title = posting.get("title") or posting.get("name")
    return JobPosting(
        title=title if isinstance(title, str) else "",
        texts=[
            script.cut(start + 1, end - 1).replaced(_ESCAPE, lambda code: json.loads(f'"{code}"'))
            for start, end in spans
        ],
    )
