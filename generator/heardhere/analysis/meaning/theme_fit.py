"""How well a passage fits a theme's name, sentence and words. This needs no labelled examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.embeddings import (
    Folder,
    Vectors,
    embed,
    quick_embed,
    quick_sums,
    sum_rows,
    unit,
)
from heardhere.analysis.meaning.reading import Reading
from heardhere.analysis.meaning.themes import DEFAULT_THEMES, Theme
from heardhere.analysis.meaning.wording import Wording, words_of

EMBEDDED_WORDS = 15  # of a theme's words, how many MiniLM reads with its sentence
TELLING = 0.75  # the length of vector from which a word says something about a subject


@dataclass(frozen=True)
class _Profile:
    """Themes made ready to compare with passages."""

    centres: Vectors
    phrases: dict[str, list[tuple[tuple[str, ...], int]]]  # by first word, with the theme's number
    seeds: Vectors  # of single words, theme after theme
    seed_starts: NDArray[np.intp]


def usual_fit(reading: Reading) -> Vectors:
    """Each passage's likeness to each of the usual themes, whichever themes the town has."""
    return reading.vectors @ _profile(DEFAULT_THEMES).centres.T


def centres(themes: tuple[Theme, ...], folder: Folder, *, deep: bool) -> Vectors:
    """A unit vector for each theme: MiniLM's, or a quick one."""
    return _deep_centres(themes, str(folder or "")) if deep else _profile(themes).centres


def fit_features(reading: Reading, themes: tuple[Theme, ...], folder: Folder) -> Vectors:
    """Passage by theme by feature. No theme's features depend on the town's other themes."""
    profile, brevity = _profile(themes), reading.brevity
    hits = reading.total(_hits(reading.said, profile))
    asked_hits = np.tanh(_hits(reading.asked, profile))
    near = _nearest_words(reading.said, profile)
    columns = [
        np.minimum(hits, 1),
        np.tanh(hits / 3),
        np.tanh(hits * 10 / (reading.lengths + 5)),
        asked_hits,
        asked_hits * brevity,
        asked_hits * reading.kinds[:, [-1]],  # "And the parks?", unlike "If you were mayor?"
        asked_hits * (1 - usual_fit(reading).max(axis=1, keepdims=True) * 2),
        2 * reading.most(near),
        brevity,
        np.log(reading.lengths) / 3,
        reading.mean(reading.feelings)[:, [1]],
        *np.hsplit(reading.kinds, reading.kinds.shape[1]),
    ]
    spaces = [(reading.vectors, reading.said.vectors, reading.asked.vectors)]
    if reading.deep:
        spaces.append((reading.deep_vectors[0], reading.embedded[0], reading.asked_embedded[0]))
    for deep, (passages, sentences, questions) in enumerate(spaces):
        own = centres(themes, folder, deep=bool(deep)).T
        usual = passages @ centres(DEFAULT_THEMES, folder, deep=bool(deep)).T
        likeness = passages @ own
        telling = np.minimum(reading.sizes / 8, 1)[:, None]
        columns += [
            4 * likeness,
            4 * likeness * brevity,
            4 * usual.mean(axis=1, keepdims=True),
            4 * np.maximum(usual.max(axis=1, keepdims=True) - likeness, 0),
            4 * reading.most(sentences @ own * telling),
            2 * sentences[reading.starts] @ own,  # people tend to answer first and explain after
            2 * questions @ own,
        ]
    return np.stack(np.broadcast_arrays(*columns), axis=2, dtype=np.float32)


def _hits(wording: Wording, profile: _Profile) -> Vectors:
    """How often each text uses each theme's words."""
    hits = np.zeros((len(wording.words), len(profile.centres)), np.float32)
    for number, words in enumerate(wording.words):
        singular = tuple(map(_singular, words))
        for place, word in enumerate(singular):
            for phrase, theme in profile.phrases.get(word, ()):
                if singular[place : place + len(phrase)] == phrase:
                    hits[number, theme] += 1
    return hits


def _nearest_words(wording: Wording, profile: _Profile) -> Vectors:
    """For each text and theme, the greatest likeness between a word of one and of the other."""
    rows, which = np.unique(wording.rows, return_inverse=True)
    vectors = sum_rows(rows, np.arange(len(rows)), len(rows))
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), TELLING)
    likeness = np.maximum.reduceat(vectors @ profile.seeds.T, profile.seed_starts, axis=1)
    nearest = np.zeros((len(wording.words), len(profile.centres)), np.float32)
    texts, starts = np.unique(wording.owners, return_index=True)
    nearest[texts] = np.maximum.reduceat(likeness[which], starts)
    return nearest


@lru_cache(maxsize=100_000)
def _singular(word: str) -> str:
    """Plurals only: a stemmer would make "parking" a park, and "housing" a house."""
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith("ss") and len(word) > 3 else word


@cache
def _profile(themes: tuple[Theme, ...]) -> _Profile:
    phrases: dict[str, list[tuple[tuple[str, ...], int]]] = {}
    seeds, centres = [], []
    for number, theme in enumerate(themes):
        named = _telling_words(theme.name)
        words = theme.words or named
        for phrase in dict.fromkeys(tuple(map(_singular, words_of(word))) for word in words):
            if phrase:
                phrases.setdefault(phrase[0], []).append((phrase, number))
        single = [word for word in words if " " not in word]
        seeds.append(quick_embed([theme.name, *single, *_telling_words(theme.sentence)]))
        described = quick_embed([f"{theme.name}. {theme.sentence}"])[0]
        centres.append(described + unit(quick_embed(words).sum(axis=0)))
    starts = np.cumsum([0, *map(len, seeds[:-1])])
    return _Profile(unit(np.array(centres)), phrases, np.vstack(seeds), starts)


def _telling_words(text: str) -> Sequence[str]:
    words = words_of(text)
    lengths = np.linalg.norm(quick_sums(words), axis=1)
    return [word for word, length in zip(words, lengths, strict=True) if length >= TELLING]


@cache
def _deep_centres(themes: tuple[Theme, ...], folder: str) -> Vectors:
    described = embed([f"{theme.name}. {theme.sentence}" for theme in themes], folder)
    listed = [", ".join(theme.words[:EMBEDDED_WORDS]) or theme.name for theme in themes]
    return unit(described + embed(listed, folder))
