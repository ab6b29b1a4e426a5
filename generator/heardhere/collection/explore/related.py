"""For each interview, the others that dwell on the same things."""

import numpy as np

from heardhere.collection.decisions.said import Column
from heardhere.collection.explore.model import Related
from heardhere.collection.explore.terms import Matrix, Terms, best, holders

MOST_RELATED = 5
REASONS = 3
TERMS = 200  # of each interview
BLOCK = 256  # interviews that are compared with the rest at a time, to bound the memory
LEAST_ALIKE = 0.03


def find_related(terms: Terms, on_topic: Column) -> dict[str, tuple[Related, ...]]:
    interviews = terms.said.interviews
    profiles = _profiles(terms, on_topic)
    across, related = profiles.T.tocsr(), {}
    for start in range(0, len(interviews), BLOCK):
        block = (profiles[start : start + BLOCK] @ across).toarray()
        for number, alike in enumerate(block, start):
            alike[number] = 0
            related[interviews[number].id] = tuple(
                Related(interviews[other].id, shared)
                for other in best(alike * (alike >= LEAST_ALIKE), MOST_RELATED)
                if (shared := _shared(profiles, number, other, terms))
            )
    return related


def _profiles(terms: Terms, on_topic: Column) -> Matrix:
    """A row of unit length for each interview: TF-IDF over its most distinctive shared terms."""
    profiles = terms.by_interview(on_topic)
    profiles.sort_indices()
    voices = holders(profiles)
    worth = np.log((profiles.shape[0] + 1) / (voices + 0.5)) * (voices > 1) * (0.3 + terms.telling)
    profiles.data = np.log1p(profiles.data) * worth[profiles.indices]
    for row in np.split(profiles.data, profiles.indptr[1:-1]):
        if len(row) > TERMS:
            row[row < np.partition(row, -TERMS)[-TERMS]] = 0
        row /= max(float(np.linalg.norm(row)), 1e-9)
    profiles.eliminate_zeros()
    return profiles


def _shared(profiles: Matrix, first: int, second: int, terms: Terms) -> tuple[str, ...]:
    """The nouns that do most to make the two alike."""
    ours, theirs = (slice(*profiles.indptr[n : n + 2]) for n in (first, second))
    both, here, there = np.intersect1d(
        profiles.indices[ours], profiles.indices[theirs], assume_unique=True, return_indices=True
    )
    shares = np.minimum(profiles.data[ours][here], profiles.data[theirs][there])
    reasons, words = [], set[str]()
    for term in both[best(shares * terms.is_noun[both] * (1 + terms.is_phrase[both]), 3 * REASONS)]:
        if words.isdisjoint(own := terms.keys[term].split()):
            reasons.append(term)
            words.update(own)
    return tuple(map(terms.text, reasons[:REASONS]))
