"""Linear models kept as plain arrays: what the training scripts write and a build reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from heardhere.resources import WEIGHTS
from heardhere.vectors.embeddings import Vectors

Features = Sequence[Any]  # blocks of columns, dense or sparse, with a row an example


@dataclass(frozen=True)
class Linear:
    weights: Vectors  # a row a feature, a column a class
    bias: Vectors

    def scores(self, features: Features) -> Vectors:
        ends = np.cumsum([block.shape[1] for block in features])
        assert ends[-1] == len(self.weights), "the features have changed since the last training"
        parts = np.split(self.weights, ends[:-1])
        products = (block @ part for block, part in zip(features, parts, strict=True))
        return np.asarray(sum(products) + self.bias, np.float32)

    def chances(self, features: Features) -> Vectors:
        """How likely each class is; a row adds up to one."""
        scores = self.scores(features)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)

    def save(self, name: str, *, deep: bool) -> None:
        weights = np.round(self.weights * 512) / 512  # finer steps only make the file larger
        np.savez_compressed(
            weights_file(name, deep=deep), weights=weights.astype(np.float16), bias=self.bias
        )
        load.cache_clear()


@cache
def load(name: str, *, deep: bool) -> Linear:
    """Each model is fitted twice: `deep` with MiniLM's vectors among its features, and without."""
    with np.load(weights_file(name, deep=deep)) as saved:
        return Linear(saved["weights"].astype(np.float32), saved["bias"].astype(np.float32))


def weights_file(name: str, *, deep: bool) -> str:
    return str(WEIGHTS / f"{name}_{'minilm' if deep else 'quick'}.npz")
