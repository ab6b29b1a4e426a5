"""Finds knots of words that different people say together, for LDA to start from.

From a random start, LDA needs hundreds of passes and still misses a subject that only four people
raise. From these seeds it needs two.
"""

import numpy as np

from heardhere.analysis.embeddings import Vectors
from heardhere.collection.decisions.said import Column, Rows

SIZE = 8  # words in a seed


def find_seeds(affinity: Vectors, worth: Column, leading: Column, most: int) -> list[Rows]:
    """Up to `most` groups of words, best first, each led by the word that it formed around."""
    anchors = np.flatnonzero(leading)
    pull = affinity[anchors] * worth
    near = np.argpartition(-pull, SIZE - 2, axis=1)[:, : SIZE - 1]
    groups = np.column_stack([anchors, np.sort(near, axis=1)])
    ties = affinity[groups[:, :, None], groups[:, None, :]]
    ties[:, 0] *= 3
    fresh = worth.copy()  # falls as seeds take a word, or words that go with it
    seeds: list[Rows] = []
    while len(anchors) and len(seeds) < most:
        each = fresh[groups]
        scores = np.einsum("gi,gij,gj->g", each, ties, each) * each[:, 0]
        scores *= leading[anchors]
        if scores.max() <= 0:
            break
        group = groups[scores.argmax()]
        group = group[(affinity[group[0], group] > 0) | (group == group[0])]
        seeds.append(group)
        drawn = affinity[group].sum(axis=0)
        fresh *= 1 - np.clip(1.5 * drawn / drawn[group].mean(), 0, 0.9)
        fresh[group] = 0
    return seeds
