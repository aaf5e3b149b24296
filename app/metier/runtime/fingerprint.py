"""A short hash of the code, word lists and weights that shape an answer. Comments do not count."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SHAPING = (".py", ".txt", ".json", ".safetensors")
# A docstring is a text in triple quotes that starts a line. Any other string is code.
_STRING_OR_COMMENT = re.compile(
    rb"""^[ ]*"{3}.*?"{3} | \#[^\n]*
    | (?P<string> "{3}.*?"{3} | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' )""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def _without_comments(source: bytes) -> bytes:
    """Parsing would do this too, but takes most of a second of each start."""
    code = _STRING_OR_COMMENT.sub(lambda found: found["string"] or b"", source)
    return b"\n".join(line.rstrip() for line in code.splitlines() if line.strip())


# The file's time and size are part of the key, so a changed file is read again.
@lru_cache(maxsize=1024)
def _digest(path: Path, stamp: tuple[int, int]) -> bytes:
    if path.suffix == ".py":
        content = _without_comments(path.read_bytes())
    elif path.suffix == ".txt":
        lines = path.read_bytes().splitlines()
        content = b"\n".join(line for line in lines if line and not line.startswith(b"# "))
    else:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    return hashlib.sha256(content).digest()


def fingerprint(*sources: str, files: Iterable[Path] = (), extra: str = "") -> str:
    """Hashes `sources`, which are files or folders of this package, other `files`, and `extra`."""
    total = hashlib.sha256(extra.encode())
    for root in [*(_PACKAGE / source for source in sources), *files]:
        for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
            if path.suffix in _SHAPING:
                status = path.stat()
                total.update(_digest(path, (status.st_mtime_ns, status.st_size)))
    return total.hexdigest()[:10]
