"""Has MiniLM read the shortlisted sentences, and remembers the results between builds."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.model import Quote
from heardhere.project.load import Project
from heardhere.vectors.embeddings import Vectors, embed
from heardhere.work.workers import Task, Workers

SECONDS_A_TEXT = 0.003

Item = TypeVar("Item", str, tuple[str, str])
Embedder = Callable[[Iterable[tuple[str, str]]], dict[str, Vectors]]


class Verdict(NamedTuple):
    """What the classifiers make of a quote by itself, away from the rest of its passage."""

    vector: Vectors
    themes: Vectors  # the chance of each
    stances: Vectors  # the chance of praise, concern, wish and none


@dataclass(frozen=True)
class Reader:
    themes: tuple[Theme, ...]
    project: Project
    workers: Workers

    def embed(self, texts: Iterable[tuple[str, str]]) -> dict[str, Vectors]:
        """The vector of each text, given after its interview's id so that withdrawal erases it."""
        return {text: row for text, (row,) in self._map(_sentence_vectors, texts).items()}

    def judge(self, quotes: Iterable[Quote]) -> dict[Quote, Verdict]:
        said = {quote: (quote.question, quote.text) for quote in quotes}
        owned = ((quote.interview, answer) for quote, answer in said.items())
        rows = self._map(_sentence_verdicts, owned, self.themes)
        return {quote: Verdict(*rows[answer]) for quote, answer in said.items()}

    def _map(
        self, function: Callable[..., Any], items: Iterable[tuple[str, Item]], *more: object
    ) -> dict[Item, tuple[Vectors, ...]]:
        """One task an interview, so that a new interview leaves most of the results good."""
        owners: dict[Item, str] = {}
        for interview, item in items:
            owners.setdefault(item, interview)
        owned: dict[str, list[Item]] = {}
        for item in sorted(owners):
            owned.setdefault(owners[item], []).append(item)
        folder, version = (
            self.project.embeddings_folder,
            hashlib.sha256(repr(more).encode()).digest(),
        )
        tasks = [
            Task((own, folder, *more), SECONDS_A_TEXT * len(own), (own, version), interview)
            for interview, own in owned.items()
        ]
        results = self.workers.map("Comparing what people said", function, tasks)
        return {
            item: rows
            for own, tables in zip(owned.values(), results, strict=True)
            for item, rows in zip(
                own, zip(*(t.astype(np.float32) for t in tables), strict=True), strict=True
            )
        }


def _sentence_vectors(texts: list[str], folder: str) -> list[Any]:
    return [embed(texts, folder).astype(np.float16)]


def _sentence_verdicts(
    answers: list[tuple[str, str]], folder: str, themes: tuple[Theme, ...]
) -> list[Any]:
    from heardhere.analysis.meaning.linear import load  # a cached build needs no SciPy
    from heardhere.analysis.meaning.reading import read_answers
    from heardhere.analysis.meaning.stance import stance_features
    from heardhere.analysis.meaning.theming import theme_chances

    reading = read_answers(answers, folder, deep=True)
    stances = load("stance", deep=True).chances(stance_features(reading))
    tables = (reading.deep_vectors[0], theme_chances(reading, themes, folder), stances)
    return [table.astype(np.float16) for table in tables]
