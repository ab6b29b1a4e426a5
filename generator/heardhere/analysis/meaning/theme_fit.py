"""How well a passage fits a theme's name, sentence and words. This needs no labelled examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.meaning.reading import Reading
from heardhere.analysis.meaning.themes import DEFAULT_THEMES, Theme
from heardhere.analysis.meaning.wording import Wording, words_of
from heardhere.vectors.embeddings import (
    Folder,
    Vectors,
    embed,
    quick_embed,
    quick_sums,
    sum_rows,
    unit,
)

EMBEDDED_WORDS = 15  # of a theme's words, how many MiniLM reads with its sentence
TELLING = 0.75  # the length of vector from which a word says something about a subject
UNRELATED = 0.1  # likeness to its theme below which a word must have a local sense

_Phrases = dict[str, list[tuple[tuple[str, ...], int]]]  # by first word, with the theme's number


@dataclass(frozen=True)
class _Profile:
    """Themes made ready to compare with passages."""

    centres: Vectors
    phrases: _Phrases
    local: _Phrases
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
    hits = reading.total(_hits(reading.said, profile.phrases, len(themes)))
    asked_hits = np.tanh(_hits(reading.asked, profile.phrases, len(themes)))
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


def uses_local_words(reading: Reading, themes: tuple[Theme, ...]) -> NDArray[np.bool_]:
    """Whether each passage has a word that only the town could know to belong to each theme."""
    return reading.total(_hits(reading.said, _profile(themes).local, len(themes))) > 0


def _hits(wording: Wording, phrases: _Phrases, themes: int) -> Vectors:
    """How often each text uses each theme's words."""
    hits = np.zeros((len(wording.words), themes), np.float32)
    for number, words in enumerate(wording.words if phrases else ()):
        singular = tuple(map(_singular, words))
        for place, word in enumerate(singular):
            for phrase, theme in phrases.get(word, ()):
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
    listed, local, seeds, middles = [], [], [], []
    for theme in themes:
        words = theme.words or _telling_words(theme.name)
        single = [word for word in words if " " not in word]
        described, vectors = quick_embed([f"{theme.name}. {theme.sentence}"])[0], quick_embed(words)
        listed.append(words)
        local.append(_local_words(theme, vectors @ described))
        seeds.append(quick_embed([theme.name, *single, *_telling_words(theme.sentence)]))
        middles.append(described + unit(vectors.sum(axis=0)))
    starts = np.cumsum([0, *map(len, seeds[:-1])])
    return _Profile(
        unit(np.array(middles)), _indexed(listed), _indexed(local), np.vstack(seeds), starts
    )


def _local_words(theme: Theme, likeness: Vectors) -> list[str]:
    """Names, such as "Carver Field", and nicknames, such as "the loop" for a bus."""
    usual = {word for theme in DEFAULT_THEMES for word in theme.words}
    return [
        word
        for word, like in zip(theme.words, likeness, strict=False)
        if word.lower() not in usual and (like < UNRELATED or not word.islower())
    ]


def _indexed(lists: Sequence[Sequence[str]]) -> _Phrases:
    phrases: _Phrases = {}
    for number, words in enumerate(lists):
        for phrase in dict.fromkeys(tuple(map(_singular, words_of(word))) for word in words):
            if any(map(str.isalnum, phrase)):
                phrases.setdefault(phrase[0], []).append((phrase, number))
    return phrases


def _telling_words(text: str) -> Sequence[str]:
    words = words_of(text)
    lengths = np.linalg.norm(quick_sums(words), axis=1)
    return [word for word, length in zip(words, lengths, strict=True) if length >= TELLING]


@cache
def _deep_centres(themes: tuple[Theme, ...], folder: str) -> Vectors:
    described = embed([f"{theme.name}. {theme.sentence}" for theme in themes], folder)
    listed = [", ".join(theme.words[:EMBEDDED_WORDS]) or theme.name for theme in themes]
    return unit(described + embed(listed, folder))
