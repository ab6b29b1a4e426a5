"""For each interview, the others that dwell on the same things."""

import numpy as np
from scipy import sparse

from heardhere.analysis.language.words import content_lemmas
from heardhere.collection.decisions.said import Column
from heardhere.collection.explore.model import Related
from heardhere.collection.explore.terms import Matrix, Terms, best, holders

MOST_RELATED = 5
REASONS = 3
TERMS = 400  # of each interview
KEYWORD = 1.0  # what is added to a term's weight, in parts of it, for being a keyword
NEIGHBOURS = 15
DIRECT = 0.15  # what likeness of words counts for, beside likeness of neighbours
MOST_SHARERS = 500  # a term in more profiles than this tells little, and would cost the most
BLOCK = 256  # interviews that are compared with the rest at a time, to bound the memory
LEAST_ALIKE = 0.02


def find_related(terms: Terms, on_topic: Column) -> dict[str, tuple[Related, ...]]:
    """Of those with the most alike words, first those that are also like the same others."""
    interviews = terms.said.interviews
    profiles = _profiles(terms, on_topic)
    nearest = _nearest(profiles)
    closest = np.maximum(nearest.max(axis=1).toarray().ravel(), LEAST_ALIKE)
    circles = nearest + sparse.diags_array(closest)
    circles = sparse.diags_array((circles**2).sum(axis=1) ** -0.5) @ circles
    direct = sparse.diags_array(DIRECT / closest) @ nearest
    scores = Matrix(direct + (circles @ circles.T) * nearest.sign())
    scores.sort_indices()
    related = {}
    for number, interview in enumerate(interviews):
        row = slice(*scores.indptr[number : number + 2])
        related[interview.id] = tuple(
            Related(interviews[other].id, shared)
            for other in scores.indices[row][best(scores.data[row], MOST_RELATED)]
            if (shared := _shared(profiles, number, other, terms))
        )
    return related


def _nearest(profiles: Matrix) -> Matrix:
    """How alike each interview and its nearest neighbours are."""
    across, blocks = profiles.T.tocsr(), []
    for start in range(0, profiles.shape[0], BLOCK):
        alike = (profiles[start : start + BLOCK] @ across).toarray()
        np.fill_diagonal(alike[:, start:], 0)
        last = -min(NEIGHBOURS, alike.shape[1])
        least = np.maximum(np.partition(alike, last)[:, [last]], LEAST_ALIKE)
        blocks.append(Matrix(alike * (alike >= least)))
    return sparse.vstack(blocks, "csr")


def _profiles(terms: Terms, on_topic: Column) -> Matrix:
    """A row of unit length for each interview: TF-IDF over its most distinctive shared terms."""
    profiles = terms.by_interview(on_topic)
    profiles.sort_indices()
    voices = holders(profiles)
    worth = np.log((profiles.shape[0] + 1) / (voices + 0.5)) * (voices > 1) * (0.3 + terms.telling)
    profiles.data = np.log1p(profiles.data) * worth[profiles.indices]
    profiles += profiles * _keywords(terms) * KEYWORD
    for row in np.split(profiles.data, profiles.indptr[1:-1]):
        if len(row) > TERMS:
            row[row < np.partition(row, -TERMS)[-TERMS]] = 0
        row /= max(float(np.linalg.norm(row)), 1e-9)
    profiles.eliminate_zeros()
    profiles.data *= holders(profiles)[profiles.indices] <= MOST_SHARERS
    profiles.eliminate_zeros()
    return profiles


def _keywords(terms: Terms) -> Matrix:
    """For each interview, 1 at each of its keywords and at the words in them."""
    pairs = {
        (number, terms.numbers[key])
        for number, interview in enumerate(terms.said.interviews)
        for lemmas in map(content_lemmas, interview.description.keywords)
        for key in (*lemmas, " ".join(lemmas))
        if key in terms.numbers
    }
    places = np.array(sorted(pairs), int).reshape(-1, 2).T
    return Matrix((np.ones(len(pairs)), places), (len(terms.said.interviews), len(terms.keys)))


def _shared(profiles: Matrix, first: int, second: int, terms: Terms) -> tuple[str, ...]:
    """The nouns that do most to make the two alike."""
    ours, theirs = (slice(*profiles.indptr[n : n + 2]) for n in (first, second))
    both, here, there = np.intersect1d(
        profiles.indices[ours], profiles.indices[theirs], assume_unique=True, return_indices=True
    )
    shares = profiles.data[ours][here] * profiles.data[theirs][there]
    reasons, words = [], set[str]()
    for term in both[
        best(shares * np.sqrt(terms.telling[both]) * (1 + 0.5 * terms.is_phrase[both]), 3 * REASONS)
    ]:
        if words.isdisjoint(own := terms.keys[term].split()):
            reasons.append(term)
            words.update(own)
    return tuple(map(terms.text, reasons[:REASONS]))
