"""What the fuzzers share. Each needs `pip install atheris`, and takes libFuzzer's options.

A finding stops the run, and its input is saved in the current folder. Name that file in place of
the options to run it again.
"""

import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

import atheris

# One input in this many is also tried at length.
_STRETCHED_EVERY = 25
# Ten times the text should take ten times as long, and a quadratic step takes a hundred.
_MAX_RATIO = 40
# Under this, a ratio is noise.
_SLOW_S = 0.3


def run(seeds: Iterable[bytes], check: Callable[[bytes], None]) -> None:
    """Runs libFuzzer from these valid inputs. An exception or ten seconds is a finding."""
    with tempfile.TemporaryDirectory() as corpus:
        for index, seed in enumerate(seeds):
            Path(corpus, str(index)).write_bytes(seed)
            check(seed)  # so that no late import counts as a slow input
        is_replay = any(not argument.startswith("-") for argument in sys.argv[1:])
        folder = [] if is_replay else [corpus]
        atheris.Setup([sys.argv[0], "-timeout=10", *sys.argv[1:], *folder], check)
        atheris.Fuzz()


def _seconds(check: Callable[[str], None], text: str) -> float:
    started = time.process_time()
    check(text)
    return time.process_time() - started


def run_on_text(seeds: Iterable[str], check: Callable[[str], None], length: int) -> None:
    """As `run`, on text. Some inputs get a piece repeated to `length`, to show slow steps."""

    def check_bytes(data: bytes) -> None:
        text, choice = data.decode(errors="ignore"), zlib.crc32(data)
        check(text)
        if text and choice % _STRETCHED_EVERY == 0:
            start = (choice >> 8) % len(text)
            piece = text[start : start + 1 + (choice >> 24) % 12]
            small, large = (
                _seconds(check, text[:start] + piece * (size // len(piece)) + text[start:])
                for size in (length // 10, length)
            )
            assert large < max(_SLOW_S, _MAX_RATIO * small), f"{piece!r} repeated: {large:.1f} s"

    run((seed.encode() for seed in seeds), check_bytes)
