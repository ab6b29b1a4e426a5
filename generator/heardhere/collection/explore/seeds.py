"""Finds knots of words that different people say together, for LDA to start from.

From a random start, LDA needs hundreds of passes and still misses a subject that only four people
raise. From these seeds it needs two.
"""

import numpy as np

from heardhere.collection.decisions.said import Rows
from heardhere.collection.explore.terms import holders
from heardhere.collection.explore.vocabulary import Vocabulary

SIZE = 8  # words in a seed


def find_seeds(vocabulary: Vocabulary, most: int) -> list[Rows]:
    """Up to `most` groups of words, best first, each led by the word that it formed around."""
    ties, anchors = vocabulary.ties, np.flatnonzero(vocabulary.leading)
    # NPMI flatters rare words. A word's worth falls as seeds take it, or take its companions.
    worth = np.sqrt(vocabulary.worth) * holders(vocabulary.present) ** 0.1
    near = np.argsort(-ties[anchors] * worth.astype(np.float32), axis=1, kind="stable")
    groups = np.column_stack([anchors, near[:, : SIZE - 1]])
    within = ties[groups[:, :, None], groups[:, None, :]]
    within[:, 0] *= 3
    seeds: list[Rows] = []
    while len(anchors) and len(seeds) < most:
        each = worth[groups]
        scores = np.einsum("gi,gij,gj->g", each, within, each) * each[:, 0]
        scores *= vocabulary.leading[anchors]
        if scores.max() <= 0:
            break
        anchor, *others = groups[scores.argmax()]
        seed = np.array([anchor, *(n for n in others if ties[anchor, n] > 0 and worth[n] > 0)])
        seeds.append(seed)
        drawn = ties[seed].sum(axis=0)
        worth *= 1 - np.clip(drawn / max(drawn[seed].mean(), 1e-6), 0, 0.95) ** 2
        worth[seed] = 0
    return seeds
