"""Finds the occupation in the title of an apprenticeship."""

import re

from metier.text import languages

_TRAINING = "|".join(languages.lines("de", "apprenticeships"))
_TRAINING_FOR = re.compile(
    rf"^\W*+(?:{_TRAINING})(?:\W{{1,9}}(?:20\d\d|[mwd]/[mwd]/[mwdx]))*\W++"
    r"(?:(?:zu[mr](?:[/*:]\w+)?|als|für)\s+)?(?=\w{3})",
    re.IGNORECASE,
)


def of_title(title: str) -> str:
    """ "Koch" for "Ausbildung zum Koch"; any other title as it is."""
    return _TRAINING_FOR.sub("", title)
