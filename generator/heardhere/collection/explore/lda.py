"""Fits LDA with several numbers of topics, and keeps the fit whose topics hang together best."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from joblib import parallel_config

from heardhere.collection.decisions.said import Column, Rows
from heardhere.collection.explore.terms import Matrix, best, spread, summed
from heardhere.collection.explore.vocabulary import Vocabulary
from heardhere.work.workers import Task, Workers

MOST_DOCUMENTS = 1200
LONGEST_DOCUMENT = 8  # passages
PASSES = 2
PRIOR = 0.6  # uses of every word that each topic starts with
WORDS = 10  # of a topic
FEWEST_WORDS = 3
JUDGED = 5  # the words whose ties make a topic's coherence
STRAY = 0.35  # of the hold that the best-held words have
SURPRISE = 0.2
COHERENT = 0.14  # a topic below this is a jumble
SECONDS = 1.0  # most of it to import scikit-learn


@dataclass(frozen=True, eq=False)
class Fitted:
    """One topic."""

    words: Rows  # best first
    shares: Column  # for every word, the share of its uses that belong to this topic
    coherence: float
    surprising: bool  # it formed around a surprising word


def fit_topics(
    vocabulary: Vocabulary, seeds: Sequence[Rows], workers: Workers
) -> Callable[[], list[Fitted]]:
    """Gives a function that waits for the coherent topics of the best fit."""
    documents = _documents(vocabulary.present, vocabulary.owners)
    parts = (documents.data, documents.indices, documents.indptr)
    digest = hashlib.sha256(b"".join(part.tobytes() for part in parts)).digest()
    listed = [seed.tolist() for seed in seeds]
    task = Task((documents, listed), SECONDS, key=(digest, documents.shape, listed))
    wait = workers.begin("Finding topics", _fits, [task])
    return lambda: _best([_topics(fit, seeds, vocabulary) for fit in wait()[0]])


def _best(fits: list[list[Fitted]]) -> list[Fitted]:
    # A topic adds to a fit only by being more than a jumble, so more is not always better.
    chosen_fit = max(fits, key=lambda fit: sum(max(t.coherence - COHERENT, 0) for t in fit))
    return [topic for topic in chosen_fit if topic.coherence >= COHERENT]


def _documents(present: Matrix, owners: Column) -> Matrix:
    """Passages, or in a large collection an even sample of short runs of them."""
    length = min(-(-len(owners) // MOST_DOCUMENTS), LONGEST_DOCUMENT)
    place = np.arange(len(owners)) - owners.searchsorted(owners)
    runs = np.cumsum(place % length == 0) - 1
    documents = summed(present, runs, runs[-1] + 1, np.ones(len(runs)))
    return documents[spread(documents.shape[0], MOST_DOCUMENTS)]


def _fits(documents: Matrix, seeds: list[list[int]]) -> list[Column]:
    sizes = sorted({max(1, len(seeds) * quarters // 4) for quarters in (1, 2, 3, 4)})
    with parallel_config("sequential"):  # or a cluster splits each fit, which changes its result
        return [_fit(documents, seeds[:size]) for size in sizes]


def _fit(documents: Matrix, seeds: list[list[int]]) -> Column:
    """A row of word counts for each seed's topic, and a last one for talk of anything else."""
    from scipy.special import digamma
    from sklearn.decomposition import LatentDirichletAllocation

    model = LatentDirichletAllocation(
        len(seeds) + 1,
        doc_topic_prior=0.1,
        topic_word_prior=PRIOR,
        learning_offset=1.0,
        learning_decay=0.55,
        batch_size=documents.shape[0],
        total_samples=documents.shape[0],
        max_doc_update_iter=6,
        random_state=0,
    )
    uses = documents.sum(axis=0)
    start = np.tile(PRIOR + 0.1 * uses / len(seeds), (len(seeds) + 1, 1))
    start[-1] = PRIOR + uses
    for row, seed in enumerate(seeds):
        start[row, seed] += uses[seed] + uses[seed].mean()
        start[-1, seed] = PRIOR + 0.2 * uses[seed]
    # scikit-learn has no argument for where to start, but goes on from a model's present state.
    model.partial_fit(documents[:1])
    model.components_ = start
    model.exp_dirichlet_component_ = np.exp(digamma(start) - digamma(start.sum(1, keepdims=True)))
    for _ in range(PASSES):
        model.partial_fit(documents)
    return np.asarray(np.maximum(model.components_ - PRIOR, 1e-4))


def _topics(counts: Column, seeds: Sequence[Rows], vocabulary: Vocabulary) -> list[Fitted]:
    topics = []
    for row, seed, shares in zip(counts[:-1], seeds, counts / counts.sum(axis=0), strict=False):
        relevance = np.sqrt(row) * shares * (shares > 0.25) * vocabulary.worth
        surprising = vocabulary.surprising[seed[0]]
        relevance[seed[0]] *= 1 + 0.5 * surprising
        words = best(relevance, 2 * WORDS)
        if len(words) < FEWEST_WORDS:
            continue
        # LDA must put every word somewhere. Those with no tie to the leading ones are strays.
        ties = vocabulary.ties[np.ix_(words, words)]
        held = ties @ relevance[words] ** 2 / (relevance[words] ** 2).sum()
        held[0] = np.inf
        kept = np.flatnonzero(held >= STRAY * np.sort(held)[-3])[:WORDS]
        leading = kept[:JUDGED]
        coherence = ties[np.ix_(leading, leading)].sum() / max(len(leading) ** 2 - len(leading), 12)
        surprising = bool(surprising and seed[0] in words[leading])
        coherence += SURPRISE * surprising  # such a word is a subject with little help
        topics.append(Fitted(words[kept], shares, float(coherence), surprising))
    return topics
