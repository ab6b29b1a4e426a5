"""How likely each passage is to be about each theme.

Labelled examples say how much a passage sounds like each of the usual twelve. One model joins
that to the passage's fit with a usual theme's words. Another serves any theme that a town
describes: it goes by fit, and borrows from the usual themes as far as the new one resembles them.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from heardhere.analysis.meaning.linear import load, weights_file
from heardhere.analysis.meaning.reading import Reading
from heardhere.analysis.meaning.theme_fit import centres, fit_features, uses_local_words
from heardhere.analysis.meaning.themes import DEFAULT_THEMES, Theme, usual_theme
from heardhere.vectors.embeddings import Folder, Vectors, unit

MOST = 3
LIKELY = 0.35  # F1 peaks where the bar is about half of the best F1
LOCAL = 0.75  # the least chance for a passage that has one of a theme's local words
SHARPNESS = 4  # how fast an example's say falls off with its distance


@dataclass(frozen=True)
class Examples:
    """Kernel ridge regression: each example votes on the usual themes, the nearer the louder."""

    vectors: Vectors
    votes: Vectors

    def scores(self, vectors: Vectors) -> Vectors:
        return nearness(vectors, self.vectors) @ self.votes

    def save(self, *, deep: bool) -> None:
        levels = np.round(self.vectors / np.abs(self.vectors).max(axis=1, keepdims=True) * 31)
        path = weights_file("theme_examples", deep=deep)
        np.savez_compressed(path, vectors=levels.astype(np.int8), votes=self.votes)


@cache
def load_examples(*, deep: bool) -> Examples:
    with np.load(weights_file("theme_examples", deep=deep)) as saved:
        return Examples(unit(saved["vectors"].astype(np.float32)), saved["votes"])


def nearness(left: Vectors, right: Vectors) -> Vectors:
    return np.asarray(np.exp(SHARPNESS * (left @ right.T - 1)))


def theme_chances(reading: Reading, themes: tuple[Theme, ...], folder: Folder) -> Vectors:
    """From 0 to 1: a row a passage, a column a theme."""
    deep, fit = reading.deep, fit_features(reading, themes, folder)
    learnt = load_examples(deep=deep).scores(in_context(reading))
    chances = np.zeros(fit.shape[:2], np.float32)
    for column, theme in enumerate(themes):
        if (usual := usual_theme(theme)) and usual.sentence == theme.sentence:
            name, more = "theme_usual", usual_features(learnt, DEFAULT_THEMES.index(usual))
        else:
            name, more = "theme_own", own_features(learnt, theme, folder, deep=deep)
        chances[:, column] = load(name, deep=deep).chances([fit[:, column], more])[:, 1]
    return np.where(uses_local_words(reading, themes), np.maximum(chances, LOCAL), chances)


def choose_themes(chances: Vectors) -> list[list[int]]:
    """For each passage, the columns of its themes, best first."""
    order = np.argsort(-chances, axis=1, kind="stable")[:, :MOST]
    likely = np.take_along_axis(chances, order, axis=1) >= LIKELY
    return [columns[kept].tolist() for columns, kept in zip(order, likely, strict=True)]


def in_context(reading: Reading) -> Vectors:
    """Each passage's vector, leaning towards its question: the shorter the answer, the more."""
    said, asked = reading.vectors, reading.asked.vectors
    if reading.deep:
        said, asked = reading.deep_vectors[0], reading.asked_embedded[0]
    return unit(said + asked * (0.12 + 0.32 * reading.brevity))


def usual_features(learnt: Vectors, number: int) -> Vectors:
    """What the examples say for the usual theme with that number, and for its strongest rival."""
    rival = np.delete(learnt, number, axis=1).max(axis=1, keepdims=True)
    which = np.broadcast_to(np.arange(len(DEFAULT_THEMES)) == number, learnt.shape)
    return np.hstack([3 * learnt[:, [number]], 3 * rival, 0.5 * which], dtype=np.float32)


def own_features(learnt: Vectors, theme: Theme, folder: Folder, *, deep: bool) -> Vectors:
    """What the examples say for the usual theme nearest to a town's own, and how near that is."""
    kinship = centres(DEFAULT_THEMES, folder, deep=deep) @ centres((theme,), folder, deep=deep)[0]
    said = usual_features(learnt, int(kinship.argmax()))[:, :2]
    near = 5 * np.clip(kinship.max() - np.array([0.5, 0.7]), 0, 0.2)  # a part of it; much the same
    return np.hstack([np.kron(said, near), np.tile(near, (len(said), 1))], dtype=np.float32)
