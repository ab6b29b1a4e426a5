"""Finds the sentences that say a word or a phrase, as the search would."""

from collections import Counter
from functools import reduce

import numpy as np

from heardhere.analysis.language.words import content_lemmas
from heardhere.collection.decisions.said import Rows
from heardhere.collection.explore.terms import Terms
from heardhere.search.words import terms_of


def candidates(terms: Terms, text: str) -> Rows:
    """The sentences that hold all its content words, in any form and any order."""
    numbers = [terms.numbers.get(lemma, -1) for lemma in content_lemmas(text)]
    if not numbers or min(numbers) < 0:
        return np.zeros(0, np.intp)
    return reduce(np.intersect1d, map(terms.rows_with, numbers))


def confirmed(terms: Terms, text: str, rows: Rows, each: int) -> Rows:
    """Of these sentences, the first `each` of every interview that really say it."""
    wanted, said = spaced_terms(text), terms.said
    found, counts = [], Counter[int]()
    for row, interview in zip(rows.tolist(), said.interview[rows].tolist(), strict=True):
        if counts[interview] < each and wanted in spaced_terms(said.text(row)):
            found.append(row)
            counts[interview] += 1
    return np.sort(np.array(found, np.intp))


def spaced_terms(text: str) -> str:
    """One of these lies within another when its words stand there in a row."""
    return f" {' '.join(terms_of(text))} "
