"""The classic methods. Each ranks an interview's sentences, and `Reading.within` takes the best."""

from collections.abc import Callable

import numpy as np

from heardhere.analysis.language.model import Rows
from heardhere.analysis.language.words import content_lemmas
from heardhere.collection.summaries.reading import Reading, best_first
from heardhere.collection.summaries.weights import Floats, of_kind

_DAMPING = 0.85
_K1, _B = 1.2, 0.75  # BM25's usual constants
_LONGEST_ANSWER = 200  # sentences; comparing every pair of a whole monologue would take too long


def by_textrank(reading: Reading) -> list[int]:
    """pytextrank's own order: by distance from its ten best phrases."""
    return best_first(reading.language.sentences.textrank + 1e-6)


def by_tfidf(reading: Reading) -> list[int]:
    """PageRank over the cosines of the sentences' TF-IDF vectors."""
    rows, idf = reading.language.sentences.terms, _sentence_idf(reading)
    entries = idf[rows.values] / np.sqrt(rows.sums(idf**2))[rows.owners]
    return best_first(_page_rank(rows, entries, entries))


def by_bm25(reading: Reading) -> list[int]:
    """PageRank over each sentence's BM25 score as an answer to each other one."""
    rows = reading.language.sentences.terms
    lengths = np.diff(rows.bounds)
    saturation = (_K1 + 1) / (1 + _K1 * (1 - _B + _B * lengths / lengths.mean()))
    entries = _sentence_idf(reading)[rows.values] * saturation[rows.owners]
    return best_first(_page_rank(rows, np.ones(len(entries)), entries))


def by_nouns(reading: Reading) -> list[int]:
    """TF-IDF over its nouns plus its overlap with the question, weighted by place in the answer."""
    language = reading.language
    tfidf = language.terms.counts * reading.contrast.idf * of_kind(language, "NP")
    scores = language.sentences.terms.sums(tfidf)
    scores /= scores.max() or 1
    for answer in reading.answers:
        asked = set(content_lemmas(reading.question(answer[0])))
        for place, number in enumerate(answer):
            overlap = len(asked.intersection(language.lemmas(number))) / (len(asked) + 1)
            scores[number] = (scores[number] + overlap) * (1 - place / (2 * len(answer)))
    return best_first(scores + 1e-6)


def by_dice(reading: Reading) -> list[int]:
    """From each answer, the sentence with the highest summed Dice overlap with the others."""
    rows = reading.language.sentences.terms
    scores = np.zeros(len(rows))
    for answer in reading.answers:
        for start in range(0, len(answer), _LONGEST_ANSWER):
            part = answer[start : start + _LONGEST_ANSWER]
            sets = {n: set(rows[n]) for n in part if reading.allowed[n]}
            sums = {
                n: sum(2 * len(a & b) / (len(a) + len(b)) for b in sets.values())
                for n, a in sets.items()
            }
            if sums:
                best = max(sums, key=sums.__getitem__)
                scores[best] = sums[best]
    return best_first(scores)


RANKINGS: dict[str, Callable[[Reading], list[int]]] = {
    "textrank": by_textrank,
    "tfidf": by_tfidf,
    "bm25": by_bm25,
    "nouns": by_nouns,
    "dice": by_dice,
}


def _sentence_idf(reading: Reading) -> Floats:
    rows = reading.language.sentences.terms
    holding = np.bincount(rows.values)
    return np.log1p((len(rows) - holding + 0.5) / (holding + 0.5))


def _page_rank(rows: Rows, giving: Floats, taking: Floats) -> Floats:
    """The edge from one sentence to another weighs the sum of giving x taking over shared terms.

    Rank flows through the terms, so the graph, which grows as the square, is never built.
    """
    owners, size = rows.owners, len(rows)
    loops = np.bincount(owners, giving * taking, size)

    def flow(amounts: Floats, out: Floats, back: Floats) -> Floats:
        by_term = np.bincount(rows.values, amounts[owners] * out)
        return np.bincount(owners, by_term[rows.values] * back, size) - amounts * loops

    edges = flow(np.ones(size), taking, giving)
    share = np.divide(1, edges, out=np.zeros(size), where=edges > 1e-9)
    ranks = np.ones(size)
    for _ in range(30):
        ranks = 1 - _DAMPING + _DAMPING * flow(ranks * share, giving, taking)
    return ranks
