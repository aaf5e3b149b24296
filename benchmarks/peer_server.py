"""What a careful user would build in place of Metier. `speed.py` starts one of each kind.

It answers `/match-job-title` and its batch form with the nearest built-in titles from an exact
FAISS index. `onnx` is sentence-transformers on its ONNX int8 back end. `static` is model2vec on
a table of its usual 256 dimensions. That table is cut from the model's word embeddings and not
distilled, which takes minutes: it is as quick as a real one, but says nothing about quality.
"""

import argparse
import hashlib
import os
import platform
from collections.abc import Callable
from pathlib import Path

# As in `metier serve`: idle threads must not spin while another library needs the cores.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_OFFLINE", "1")

import faiss
import numpy as np
import orjson
import uvicorn
from fastapi import FastAPI, Response
from pydantic import BaseModel

Encode = Callable[[list[str]], np.ndarray]

STATIC_DIMENSIONS = 256


def instruction_set() -> str:
    """The name of the quantisation preset for this CPU."""
    if platform.machine() in ("arm64", "aarch64"):
        return "arm64"
    flags = Path("/proc/cpuinfo")
    return "avx512_vnni" if flags.exists() and "avx512_vnni" in flags.read_text() else "avx2"


def onnx_encoder(base: Path, folder: Path, threads: int) -> Encode:
    """The base, exported and quantised as sentence-transformers documents it."""
    import onnxruntime
    import torch
    from sentence_transformers import SentenceTransformer, export_dynamic_quantized_onnx_model

    name = "onnx/model_int8.onnx"
    if not (folder / name).exists():
        exported = SentenceTransformer(str(base), backend="onnx", device="cpu")
        exported.save_pretrained(str(folder))
        export_dynamic_quantized_onnx_model(
            exported, instruction_set(), str(folder), file_suffix="int8"
        )
    torch.set_num_threads(1)  # it only pools
    session = onnxruntime.SessionOptions()
    session.intra_op_num_threads = threads
    session.add_session_config_entry("session.force_spinning_stop", "1")
    settings = {"file_name": name, "session_options": session}
    model = SentenceTransformer(str(folder), backend="onnx", device="cpu", model_kwargs=settings)
    return lambda texts: model.encode(texts, normalize_embeddings=True)


def static_encoder(base: Path) -> Encode:
    """A table with a row for each of the base's tokens."""
    from model2vec import StaticModel
    from safetensors import safe_open
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    tokenizer.no_padding()
    with safe_open(base / "model.safetensors", "numpy") as file:
        words = file.get_tensor("embeddings.word_embeddings.weight")
    rows = np.ascontiguousarray(words[: tokenizer.get_vocab_size(), :STATIC_DIMENSIONS])
    model = StaticModel(rows, tokenizer, normalize=True)
    return lambda texts: np.asarray(model.encode(texts), np.float32)


class Options(BaseModel):
    """The one option of Metier's route that a peer knows."""

    top_k: int = 10


class One(Options):
    """Asks for one title's matches."""

    title: str


class Many(Options):
    """Asks for each title's matches."""

    titles: list[str]


def create_app(kind: str, base: Path, catalog: Path, cache: Path, threads: int) -> FastAPI:
    """`catalog` is a JSON list of rows with a `title`. `cache` keeps the export and the vectors."""
    rows = orjson.loads(catalog.read_bytes())
    encode = static_encoder(base) if kind == "static" else onnx_encoder(base, cache / kind, threads)
    stored = cache / f"{kind}-{hashlib.sha256(catalog.read_bytes()).hexdigest()[:10]}.npy"
    if not stored.exists():
        np.save(stored, encode([row["title"] for row in rows]))
    vectors = np.load(stored)
    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)

    def search(texts: list[str], options: Options) -> list[dict[str, object]]:
        faiss.omp_set_num_threads(threads if len(texts) > 1 else 1)
        scores, found = index.search(encode(texts), options.top_k)
        return [
            {"matches": [rows[row] | {"score": score} for score, row in zip(*hits, strict=True)]}
            for hits in zip(scores.tolist(), found.tolist(), strict=True)
        ]

    app = FastAPI()

    @app.get("/ready")
    async def ready() -> None:
        pass

    # These run on the event loop, which for one client is quicker than a hop to a thread.
    @app.post("/match-job-title")
    async def one(body: One) -> Response:
        return Response(orjson.dumps(search([body.title], body)[0]))

    @app.post("/match-job-title/batch")
    async def many(body: Many) -> Response:
        return Response(orjson.dumps({"results": search(body.titles, body)}))

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["onnx", "static"])
    for path in ("base", "catalog", "cache"):
        parser.add_argument(path, type=Path)
    for number in ("--threads", "--port"):
        parser.add_argument(number, type=int, required=True)
    given = parser.parse_args()
    peer = create_app(given.kind, given.base, given.catalog, given.cache, given.threads)
    uvicorn.run(peer, port=given.port, access_log=False, timeout_keep_alive=600)
