"""Turns LDA's lists of words into topics: each with its passages, its brief and its theme."""

from collections.abc import Callable

import numpy as np

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.model import FEW
from heardhere.collection.decisions.notes import word_fit
from heardhere.collection.decisions.said import Column, Rows
from heardhere.collection.explore.lda import FEWEST_WORDS, Fitted, fit_topics
from heardhere.collection.explore.members import Sorter
from heardhere.collection.explore.model import Topic
from heardhere.collection.explore.quoting import Quoter
from heardhere.collection.explore.seeds import find_seeds
from heardhere.collection.explore.terms import Matrix, Terms, holders
from heardhere.collection.explore.vocabulary import choose_vocabulary
from heardhere.work.workers import Workers

MOST_TOPICS = 48
COVERED = 0.33


def find_topics(
    terms: Terms, on_topic: Column, themes: tuple[Theme, ...], quoter: Quoter, workers: Workers
) -> Callable[[], tuple[Topic, ...]]:
    """Gives a function that waits for them."""
    few = len(terms.said.interviews) < FEW
    if few or not (vocabulary := choose_vocabulary(terms, on_topic, themes)):
        return tuple
    if not (seeds := find_seeds(vocabulary, min(MOST_TOPICS, 8 + int(on_topic.sum()) // 20))):
        return tuple
    wait = fit_topics(vocabulary, seeds, workers)
    sorter = Sorter(terms, vocabulary, on_topic)
    return lambda: _topics(wait(), terms, vocabulary.terms, sorter, themes, quoter)


def _topics(
    fits: list[Fitted],
    terms: Terms,
    words: Rows,
    sorter: Sorter,
    themes: tuple[Theme, ...],
    quoter: Quoter,
) -> tuple[Topic, ...]:
    said, topics = terms.said, []
    for fitted in fits:
        if not (members := sorter.members(fitted)):
            continue
        own, passages = words[fitted.words], np.flatnonzero(members.evidence)
        listed = _listed(own, terms, sorter.present[passages][:, fitted.words])
        if len(listed) < FEWEST_WORDS:
            continue
        texts = tuple(terms.text(word) for word in listed)
        rows, merit = _sentences(terms, own, members.weights, members.evidence)
        heard = quoter.tally("topics", " ".join(texts[:3]), rows, merit)
        theme = _covering(texts, said.theme_scores[passages], themes)
        topics.append(Topic(texts, heard, quoter.brief(rows, merit), theme))
    return tuple(sorted(topics, key=lambda topic: (-len(topic.heard), topic.words)))


def _listed(words: Rows, terms: Terms, present: Matrix) -> list[int]:
    """The words in order, with "feed store" in place of a "store" that is hardly ever another."""
    uses, overlaps = holders(present), terms.overlaps(words).toarray()
    kept: list[int] = []
    for place in np.flatnonzero(uses).tolist():
        rivals = [other for other in kept if overlaps[place, other]]
        if not rivals:
            kept.append(place)
        elif len(terms.keys[words[place]]) > len(terms.keys[words[rivals[0]]]):
            if uses[place] >= 0.7 * uses[rivals[0]]:
                kept = [place if n == rivals[0] else n for n in kept if n not in rivals[1:]]
            elif len(kept) >= 3:
                kept.append(place)
    return [int(word) for word in words[kept]]


def _sentences(terms: Terms, words: Rows, weights: Column, evidence: Column) -> tuple[Rows, Column]:
    """The sentences that hold a topic's words, and how well LDA says that they fit it."""
    found = terms.sentences[:, words].tocoo()
    counted = evidence[terms.said.passage[found.row]] > 0
    rows, which = np.unique(found.row[counted], return_inverse=True)
    own = np.bincount(which, weights[found.col[counted]])
    around = evidence[terms.said.passage[rows]]
    return rows, np.minimum(own / 2, 1) * np.minimum(around / 3, 1) ** 0.5


def _covering(words: tuple[str, ...], scores: Column, themes: tuple[Theme, ...]) -> Theme | None:
    """Any one passage can be tagged for something else that it says, so the words must fit too."""
    ranks = 1 / np.arange(1, len(words) + 1)
    fits = ranks @ np.array([*map(word_fit(themes), words)]) / ranks.sum()
    shares = (scores > 0).mean(axis=0)
    cover = np.sqrt(shares * (fits + 0.1 * shares**2))
    together = np.sort(cover)[::-1][:2] @ (1, 0.5)[: len(themes)]  # it may straddle two
    return themes[int(cover.argmax())] if together >= COVERED else None
