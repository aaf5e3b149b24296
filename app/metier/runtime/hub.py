"""Finds a base model: in a folder, in the local cache, or on the Hugging Face Hub."""

from contextlib import suppress
from pathlib import Path

from metier.errors import MetierError

TITLE_BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TITLE_TEACHER = "sentence-transformers/all-mpnet-base-v2"
AD_BASE = "distilbert/distilbert-base-german-cased"
# The shipped weights are stored as differences from these commits of the base models.
_REVISIONS = {
    TITLE_BASE: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    AD_BASE: "6f96562de9886779ce7d48810dff8f5c4afb6d0b",
}
# No pickle and no code is ever downloaded.
_WANTED_FILES = ["*.json", "*.safetensors", "*.txt", "*.model"]
_NEEDED_FILES = ["config.json", "model.safetensors", "tokenizer.json"]
# Exports of the same weights for other runtimes.
_UNWANTED_FILES = ["onnx/*", "openvino/*", "coreml/*"]


def _require_safetensors(name: str, folder: Path) -> Path:
    if not any(folder.glob("*.safetensors")):
        detail = f"The model {name} has no .safetensors weights, and Metier loads no pickle."
        raise MetierError("model_unavailable", f"{detail} Convert it, or name another.", status=503)
    return folder


def _pinned_snapshot(name: str) -> Path | None:
    """A base model that the cache has whole. Importing the Hub's client takes half a second."""
    from huggingface_hub.constants import HF_HUB_CACHE

    if name not in _REVISIONS:
        return None
    folder = Path(HF_HUB_CACHE, f"models--{name.replace('/', '--')}", "snapshots", _REVISIONS[name])
    return folder if all((folder / file).exists() for file in _NEEDED_FILES) else None


def fetch(name: str) -> Path:
    """The folder of a model, given its path or its name on the Hub.

    The network is used only if the cache lacks the model. Raises `MetierError` if that fails.
    """
    if Path(name).is_dir():
        return _require_safetensors(name, Path(name))
    if pinned := _pinned_snapshot(name):
        return pinned
    from huggingface_hub import constants, snapshot_download

    # The Hub client reads this variable once, and the caller may have imported it before Metier.
    constants.HF_HUB_DISABLE_TELEMETRY = True

    def snapshot(offline: bool) -> Path:
        folder = snapshot_download(
            name,
            revision=_REVISIONS.get(name),
            allow_patterns=_WANTED_FILES,
            ignore_patterns=_UNWANTED_FILES,
            local_files_only=offline,
        )
        return _require_safetensors(name, Path(folder))

    with suppress(OSError, ValueError, MetierError):
        return snapshot(offline=True)
    try:
        return snapshot(offline=False)
    except MetierError:
        raise
    except Exception as error:  # the Hub client raises its own, httpx's and the system's errors
        raise MetierError(
            "model_unavailable",
            f"Cannot get the model {name}: it is no folder, and the download failed "
            f"({type(error).__name__}). Check the name and the network, or copy the model into "
            "HF_HOME as docs/deployment.md describes.",
            status=503,
        ) from error
