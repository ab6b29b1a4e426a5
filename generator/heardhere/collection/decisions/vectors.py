"""Sentence embeddings for shortlists, remembered between builds."""

from collections.abc import Callable, Iterable

import numpy as np

from heardhere.analysis.embeddings import Vectors, embed
from heardhere.project.load import Project
from heardhere.work.workers import Task, Workers

SECONDS_A_LETTER = 2e-5

Embedder = Callable[[Iterable[tuple[str, str]]], dict[str, Vectors]]


def embed_shortlist(
    texts: Iterable[tuple[str, str]], project: Project, workers: Workers
) -> dict[str, Vectors]:
    """The vector of each text, given with its interview's id so that a withdrawal erases it."""
    owned: dict[str, set[str]] = {}
    for interview, text in texts:
        owned.setdefault(interview, set()).add(text)
    tasks = [
        Task(
            (sorted(own), project.embeddings_folder),
            seconds=SECONDS_A_LETTER * sum(map(len, own)),
            owner=interview,
        )
        for interview, own in owned.items()
    ]
    results = workers.map("Comparing what people said", _embed_sentences, tasks)
    return {
        text: vector
        for task, vectors in zip(tasks, results, strict=True)
        for text, vector in zip(task.args[0], vectors.astype(np.float32), strict=True)
    }


def _embed_sentences(texts: list[str], folder: str) -> np.ndarray:
    return embed(texts, folder).astype(np.float16)
