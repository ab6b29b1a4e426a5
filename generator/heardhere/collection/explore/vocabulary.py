"""The words that topics are made of, and what is known of each."""

from dataclasses import dataclass

import numpy as np

from heardhere.analysis.language.words import usage
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.model import ENOUGH
from heardhere.collection.decisions.notes import word_fit
from heardhere.collection.decisions.said import Column, Rows
from heardhere.collection.explore.terms import Matrix, Terms, best, holders, spread
from heardhere.collection.explore.ties import find_ties
from heardhere.vectors.embeddings import Vectors, quick_embed

MOST_WORDS = 2000
FEWEST_WORDS = 20
MOST_PASSAGES = 60_000  # that are counted to find the topics; all are then sorted into them
EVERYWHERE = 0.15  # of passages; such a word is the town's name, or an echo of the questions
SURPRISING = 1.7  # see _surprise
SHARE = 0.08  # of interviews, that must say such a word
MOST_SURPRISES = 10


@dataclass(frozen=True, eq=False)
class Vocabulary:
    terms: Rows  # each word's place in Terms
    present: Matrix  # a row for each passage of the sample, with 1 for each word in it
    owners: Column  # the interview of each of those passages
    worth: Column  # how well each word would name a subject
    leading: Column  # how much a topic that forms around it is wanted; 0 for not at all
    surprising: Column  # true where several people's saying it at all is news
    vectors: Vectors
    ties: Vectors


def choose_vocabulary(
    terms: Terms, on_topic: Column, themes: tuple[Theme, ...]
) -> Vocabulary | None:
    """None when too little is said."""
    voices = holders(terms.by_interview(on_topic))
    usable = terms.is_noun & (holders(terms.passages) <= max(EVERYWHERE * len(on_topic), 20))
    usable &= (voices > 1) | ~(terms.is_name | terms.is_phrase)
    words = best(usable * voices * terms.telling, MOST_WORDS)
    if len(words) < FEWEST_WORDS:
        return None
    sample = np.flatnonzero(on_topic)[spread(on_topic.sum(), MOST_PASSAGES)]
    present, owners, voices = (
        terms.passages[sample][:, words].sign(),
        terms.owners[sample],
        voices[words],
    )
    passages = holders(present)
    untagged = ~terms.said.theme_scores[sample].any(axis=1) @ present / np.maximum(passages, 1)
    surprising = np.zeros(len(words), bool)
    surprising[
        best(_surprise(terms, words, voices, untagged, themes) - SURPRISING, MOST_SURPRISES)
    ] = True

    worth = terms.telling[words] * np.where(terms.is_name[words], 0.6, 1)
    worth = np.where(surprising, 1, worth * np.minimum(voices / ENOUGH, 1) ** 0.5)
    # What no theme takes in is what topics are for, so it goes first.
    leading = (voices >= ENOUGH) * passages**0.4 * (1 + 0.5 * untagged + 3 * surprising)
    vectors = quick_embed([terms.keys[word] for word in words])
    ties = find_ties(present, owners, vectors, terms.overlaps(words), surprising)
    return Vocabulary(words, present, owners, worth, leading, surprising, vectors, ties)


def _surprise(
    terms: Terms, words: Rows, voices: Column, untagged: Column, themes: tuple[Theme, ...]
) -> Column:
    """High for a plain noun that far more people say than usually would, outside every theme."""
    said, surprise = terms.said, np.zeros(len(words))
    plain = ~(terms.is_name | terms.is_phrase)[words]
    # One passage that is wrongly taken for small talk must not cost a subject its place.
    everybody = holders(terms.by_interview(np.ones(len(terms.owners))))[words]
    several = np.flatnonzero(
        plain & (voices >= ENOUGH) & (everybody >= SHARE * len(said.interviews))
    )
    rates = np.array([usage(terms.keys[word]).rate for word in words[several]])
    surprise[several] = (
        np.log(voices[several] / (rates * said.words.sum() + 0.05)) * untagged[several]
    )
    for place in np.flatnonzero(surprise > SURPRISING):
        surprise[place] *= 1 - word_fit(themes)(terms.keys[words[place]]).max()
    return surprise
