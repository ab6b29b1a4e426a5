"""Distils MiniLM into one vector a word, so that a sum of words points where MiniLM would.

    python training/word_vectors.py ORAL_HISTORIES

Each vector starts as MiniLM's for the word alone. Ridge regression then moves them all until
their sums match MiniLM's vectors for sentences of real speech. The classifiers are fitted on
these vectors, so train them again afterwards.
"""

import argparse
import json
import random
import re
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from scipy import sparse

from heardhere.analysis.meaning.themes import DEFAULT_THEMES
from heardhere.resources import WEIGHTS
from heardhere.vectors import wordpieces
from heardhere.vectors.embeddings import REPOSITORY, REVISION, Vectors, embed, unit
from heardhere.vectors.wordpieces import tokens, word_rows

SENTENCES = 100_000
WIDTH = 192
STIFFNESS = 0.15  # how firmly a vector is held to where it started
FEWEST_INTERVIEWS = 3


def read_speech(folder: Path) -> list[list[str]]:
    """Each interview's turns, without their labels or the terms of use that open the file."""
    return [
        [turn.partition(": ")[2] for turn in path.read_text(encoding="utf-8").split("\n\n")[1:]]
        for path in sorted(folder.glob("txt/*.txt"))
    ]


def choose_vocabulary(interviews: list[list[str]]) -> list[str]:
    """MiniLM's pieces, then common words that it would cut up. Capitals keep names out."""
    path = Path(hf_hub_download(REPOSITORY, "tokenizer.json", revision=REVISION))
    rows = json.loads(path.read_text(encoding="utf-8"))["model"]["vocab"]
    used = Counter(
        word for turns in interviews for word in set(re.findall(r"\b[A-Za-z]+\b", " ".join(turns)))
    )
    common = {
        word
        for word, count in used.items()
        if word.islower() and count >= max(FEWEST_INTERVIEWS, used[word.title()])
    }
    seeds = {token for theme in DEFAULT_THEMES for word in theme.words for token in tokens(word)}
    return sorted(rows, key=rows.get) + sorted((common | seeds) - set(rows))


def count_rows(texts: list[str], width: int) -> sparse.csr_array:
    rows = [list(chain.from_iterable(map(word_rows, tokens(text)))) for text in texts]
    ends = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array(
        (np.ones(ends[-1], np.float32), np.concatenate(rows), ends), (len(texts), width)
    )


def ridge(given: sparse.csr_array, wanted: Vectors, *, steps: int = 25) -> Vectors:
    """Conjugate gradients on every column at once."""
    diagonal = (given.multiply(given).sum(axis=0) + STIFFNESS)[:, None]
    left = given.T @ wanted
    found, direction = np.zeros_like(left), left / diagonal
    size = (left * direction).sum(axis=0)
    for _ in range(steps):
        change = given.T @ (given @ direction) + STIFFNESS * direction
        step = size / (direction * change).sum(axis=0)
        found += step * direction
        left -= step * change
        size, before = (left * left / diagonal).sum(axis=0), size
        direction = left / diagonal + size / before * direction
    return np.asarray(found, np.float32)


def distil(vocabulary: list[str], speech: list[str]) -> Vectors:
    usable = np.array([w.isascii() and not re.fullmatch(r"\[.+]", w) for w in vocabulary])
    alone = embed([word.removeprefix("##") for word in vocabulary])
    alone = unit(alone - alone[usable].mean(axis=0))
    wanted = embed(speech)
    wanted = unit(wanted - wanted.mean(axis=0))
    spread = np.cov(alone[usable].T) + np.cov(wanted.T)
    axes = np.linalg.eigh(spread).eigenvectors[:, : -WIDTH - 1 : -1].astype(np.float32)
    counts = count_rows(speech, len(vocabulary))
    share = counts.sum(axis=0) / counts.sum()
    weight = 1e-3 / (1e-3 + share) * np.where([w.startswith("##") for w in vocabulary], 0.5, 1)
    table = start = (alone @ axes * (weight * usable)[:, None]).astype(np.float32)
    wanted = unit(wanted @ axes)
    for _ in range(2):
        lengths = np.maximum(np.linalg.norm(counts @ table, axis=1), 0.5)
        given = sparse.csr_array(counts.multiply(1 / lengths[:, None]))
        table = start + ridge(given, 1.15 * wanted - given @ start)
    print(f"Mean cosine with MiniLM: {(unit(counts @ table) * wanted).sum(axis=1).mean():.3f}")
    return np.asarray(table * usable[:, None], np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description="Distils MiniLM into word vectors.")
    parser.add_argument("oral_histories", type=Path)
    interviews = read_speech(parser.parse_args().oral_histories)
    vocabulary = choose_vocabulary(interviews)
    (WEIGHTS / "vocabulary.txt").write_text("\n".join(vocabulary) + "\n", encoding="utf-8")
    wordpieces.vocabulary.cache_clear()
    speech = [
        sentence
        for turn in chain.from_iterable(interviews)
        for sentence in re.split(r"(?<=[.?!]) ", turn)
        if 4 <= len(sentence.split()) <= 50
    ]
    table = distil(vocabulary, random.Random(0).sample(speech, SENTENCES))
    scales = np.abs(table).max(axis=1) / 15  # five bits a number lose nothing that we can measure
    levels = np.round(table / np.maximum(scales, 1e-9)[:, None]).astype(np.int8)
    np.savez_compressed(WEIGHTS / "word_vectors.npz", table=levels, scales=scales)


if __name__ == "__main__":
    main()
