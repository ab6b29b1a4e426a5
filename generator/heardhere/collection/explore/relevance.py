"""Tells talk about the town from talk about the interview: microphone checks, coffee, goodbyes.

Two logistic models (training/relevance.py) work in turn. The first glances at every passage's
content words. The second reads the wording and the question of those that it doubts, and of those
that open or close an interview. A passage that the coordinator has marked is as she says, and
sways those that resemble it.
"""

from collections.abc import Sequence

import numpy as np

from heardhere.analysis.meaning.linear import load
from heardhere.collection.decisions.said import Column
from heardhere.collection.explore.terms import Terms, best, holders
from heardhere.vectors.embeddings import Vectors, quick_embed, quick_sums, unit

EDGE = 2  # passages at either end of an interview
LONGEST = 45  # words; a longer passage nearly always says something as well
READ = 30  # words of a passage, and of its question
MOST_LEMMAS = 12_000
BLOCK = 20_000  # passages at a time, to bound the memory
DOUBT = -1.5  # log odds of being off topic, at first glance
SURE = 1.0  # and after reading; losing an opinion is worse than keeping a goodbye
RESEMBLES = (0.5, 0.75)  # from this likeness to that, a correction goes from no say to the last
SWAY = 15.0


def judge_relevance(terms: Terms) -> Column:
    """For each passage, whether it is on topic."""
    said = terms.said
    marks = [passage.correction.on_topic for passage in said.passages]
    marked = np.flatnonzero([mark is not None for mark in marks])
    verdicts = np.array([marks[number] for number in marked], bool)
    lemmas = best(holders(terms.passages) * ~terms.is_phrase, MOST_LEMMAS)
    counts, sums = terms.passages[:, lemmas], quick_sums([terms.keys[n] for n in lemmas])
    examples = unit(counts[marked] @ sums)
    words = np.bincount(said.passage, said.words, len(marks))
    place = np.arange(len(marks)) - said.first_passage[terms.owners]
    at_edge = (place < EDGE) | (place >= np.diff(said.first_passage)[terms.owners] - EDGE)

    on_topic = np.ones(len(marks), bool)
    for start in range(0, len(marks), BLOCK):
        block = slice(start, start + BLOCK)
        vectors = unit(counts[block] @ sums)
        doubt = _odds("relevance_glance", subject_features(vectors, words[block]))
        doubted = at_edge[block] | ((doubt > DOUBT) & vectors.any(axis=1))
        read = np.flatnonzero(doubted & (words[block] <= LONGEST))
        answers = [(p.question, p.text) for p in map(said.passages.__getitem__, start + read)]
        features = subject_features(vectors[read], words[start + read]) + wording_features(answers)
        odds = np.minimum(doubt, DOUBT)
        odds[read] = _odds("relevance", features)
        pull = np.interp(vectors @ examples.T, RESEMBLES, (0, SWAY))
        odds += pull[:, ~verdicts].max(axis=1, initial=0) - pull[:, verdicts].max(axis=1, initial=0)
        on_topic[block] = odds < SURE
    on_topic[marked] = verdicts
    return on_topic


def subject_features(vectors: Vectors, words: Column) -> list[Vectors]:
    """From the unit sum of each passage's lemmas, and its length."""
    return [vectors, (np.log1p(np.minimum(words, 80))[:, None] / 4).astype(np.float32)]


def wording_features(answers: Sequence[tuple[str, str]]) -> list[Vectors]:
    questions = [" ".join(question.split()[-READ:]) for question, _ in answers]
    texts = [" ".join(text.split()[:READ]) for _, text in answers]
    return [quick_embed(texts), 0.6 * quick_embed(questions)]


def _odds(name: str, features: list[Vectors]) -> Vectors:
    """The log odds of being off topic."""
    scores = load(name, deep=False).scores(features)
    return np.asarray(scores[:, 1] - scores[:, 0])
