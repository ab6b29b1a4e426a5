"""Turns texts into vectors that lie close together when the texts mean much the same.

`embed` runs all-MiniLM-L6-v2. `quick_embed` adds up word vectors distilled from it: it ignores
word order and costs about a hundredth as much. Vectors of the two kinds cannot be compared.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from heardhere.errors import HeardHereError
from heardhere.resources import WEIGHTS
from heardhere.vectors.wordpieces import END, START, pieces, tokens, word_rows

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

Vectors = NDArray[np.float32]
Folder = str | Path | None

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILE = "onnx/model_quantized.onnx"
WIDTH = 384
LONGEST = 254  # word pieces; the model was trained on no more

_WHERE = f"https://huggingface.co/{REPOSITORY}/resolve/{REVISION}/{MODEL_FILE}"


def embed(texts: Sequence[str], folder: Folder = None) -> Vectors:
    """One unit vector for each text, which never depends on the other texts.

    `folder` is `Project.embeddings_folder`. Without one, the model is fetched on first use.
    """
    vectors = np.zeros((len(texts), WIDTH), np.float32)
    for row, text in enumerate(texts):
        vectors[row] = _mean_vector(text, folder)
    return unit(vectors)


@lru_cache(maxsize=2000)  # most interviews ask the same questions
def _mean_vector(text: str, folder: Folder) -> Vectors:
    return np.asarray(embed_pieces(text, folder)[1].mean(axis=0))


def embed_pieces(text: str, folder: Folder = None) -> tuple[NDArray[np.int64], Vectors]:
    """A text's word pieces, between two end marks, and MiniLM's vector for each."""
    # One text a run: the quantized model scales its numbers by whatever else is in the batch.
    rows = [row for token in tokens(text) for row in pieces(token)]
    ids = np.array([[START, *rows[:LONGEST], END]], np.int64)
    given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
    return ids[0], _session(str(folder or "")).run(None, given)[0][0]


def quick_embed(texts: Sequence[str]) -> Vectors:
    """One unit vector for each text (zeros for an empty one). Needs no download."""
    return unit(quick_sums(texts))


def quick_sums(texts: Sequence[str]) -> Vectors:
    """The sum of each text's word vectors. Words that say more have longer vectors."""
    each = [list(chain.from_iterable(map(word_rows, tokens(text)))) for text in texts]
    owners = np.repeat(np.arange(len(texts)), list(map(len, each)))
    return sum_rows(np.fromiter(chain.from_iterable(each), np.intp), owners, len(texts))


def sum_rows(rows: NDArray[np.intp], owners: NDArray[np.intp], count: int) -> Vectors:
    """For each of `count` texts, the sum of the word vectors that it owns; `owners` is sorted."""
    from scipy import sparse

    table, scales = _word_vectors()
    used, columns = np.unique(rows, return_inverse=True)
    starts = np.searchsorted(owners, np.arange(count + 1))
    weights = sparse.csr_array((scales[rows], columns, starts), (count, len(used)))
    return np.asarray(weights @ table[used].astype(np.float32))


def unit(vectors: NDArray[Any]) -> Vectors:
    """Each row at length one; a row of zeros stays as it is."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


@cache
def _word_vectors() -> tuple[NDArray[np.int8], Vectors]:
    with np.load(WEIGHTS / "word_vectors.npz") as saved:
        return saved["table"], saved["scales"]


@cache
def _session(folder: str) -> "InferenceSession":
    import onnxruntime

    path = _in_folder(Path(folder)) if folder else _fetched()
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1  # each worker has one core
    options.log_severity_level = 3
    try:
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    except Exception:  # its errors have no nearer class in common
        raise HeardHereError(
            f'The model file "{path}" is damaged. Replace it with a new copy from {_WHERE}'
        ) from None


def _in_folder(folder: Path) -> Path:
    for path in (folder / MODEL_FILE, folder / Path(MODEL_FILE).name):
        if path.is_file():
            return path
    raise HeardHereError(
        f'The folder "{folder}" (embeddings_folder in heardhere.toml) does not hold '
        f"{Path(MODEL_FILE).name}. Remove that setting, or save this file there: {_WHERE}"
    )


def _fetched() -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(REPOSITORY, MODEL_FILE, revision=REVISION)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(hf_hub_download(REPOSITORY, MODEL_FILE, revision=REVISION))
    except Exception:  # which class depends on the version's HTTP library
        raise HeardHereError(
            "The model that finds themes (23 MB, needed once) could not be downloaded. Connect to "
            "the internet and try again. Or save this file in a folder, and name the folder as "
            f"embeddings_folder under [build] in heardhere.toml: {_WHERE}"
        ) from None
