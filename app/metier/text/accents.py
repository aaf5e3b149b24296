"""Text without accents, for look-ups that forgive a missing one."""

import re
import unicodedata

_ACCENT = re.compile(r"[\u0300-\u036f](?<=[a-z].)[\u0300-\u036f]*")


def fold(text: str) -> str:
    """Make lower-case "bäcker" and "backer" equal. Only Latin letters lose their marks."""
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFD", text.replace("ß", "ss"))
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed))
