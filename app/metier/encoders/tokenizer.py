"""Cuts text into a base model's tokens."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

# The start and end of a token's characters.
Span = tuple[int, int]

# XLM-RoBERTa's vocabulary, which the multilingual MiniLM shares.
_SENTENCEPIECE_FILE = "sentencepiece.bpe.model"
_UNKNOWN, _SPACE = 3, 6


class Tokenizer(Protocol):
    """Gives token ids without the opening and closing token. Threads may share it."""

    opening: int
    closing: int

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        """The tokens of each text."""

    def ids_and_spans(self, text: str) -> tuple[list[int], list[Span]]:
        """The tokens of one text, and where each stands in it."""


class _HuggingFace:
    def __init__(self, folder: Path) -> None:
        import tokenizers

        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.opening, self.closing = self._tokenizer.encode("").ids

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        encodings = self._tokenizer.encode_batch_fast(list(texts), add_special_tokens=False)
        return [encoding.ids for encoding in encodings]

    def ids_and_spans(self, text: str) -> tuple[list[int], list[Span]]:
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        return encoding.ids, encoding.offsets


def _model_ids(pieces: list[int]) -> list[int]:
    """The model has a padding token among its first ids, and SentencePiece has none."""
    return [piece + 1 if piece else _UNKNOWN for piece in pieces]


class _SentencePiece:
    """The same tokens as from `tokenizer.json`, in a fifth of the memory and of the time."""

    opening, closing = 0, 2

    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._processor = SentencePieceProcessor(model_file=str(folder / _SENTENCEPIECE_FILE))

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        if len(texts) == 1:  # a list would start a thread
            return [_model_ids(self._processor.encode(texts[0]))]
        return [*map(_model_ids, self._processor.encode(list(texts), num_threads=1))]

    def ids_and_spans(self, text: str) -> tuple[list[int], list[Span]]:
        found = self._processor.encode_as_offset_mapping(text)
        ids = _model_ids(found["ids"])
        # As in `tokenizer.json`, a lone space takes the place of the character behind it.
        return ids, [
            (end, min(end + 1, len(text))) if token == _SPACE else (start, end)
            for token, (start, end) in zip(ids, found["offsets"], strict=True)
        ]


def load(folder: Path) -> Tokenizer:
    """The tokenizer of the model in `folder`."""
    return (_SentencePiece if (folder / _SENTENCEPIECE_FILE).exists() else _HuggingFace)(folder)
