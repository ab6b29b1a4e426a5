"""How surely two words belong together."""

import numpy as np

from heardhere.collection.decisions.said import Column
from heardhere.collection.explore.terms import Matrix
from heardhere.vectors.embeddings import Vectors


def npmi(present: Matrix) -> Vectors:
    """Normalised pointwise mutual information: 0 if together only by chance, 1 if never apart.

    `present` has a row a passage, a column a word, and 1 where the word is said.
    """
    together = (present.T @ present).toarray() / np.float32(present.shape[0] + 1)
    alone, joint = np.log(together.diagonal() + 1e-12), np.log(together + 1e-30)
    return np.asarray(np.maximum((alone[:, None] + alone) / joint - 1, 0), np.float32)


def witnesses(present: Matrix, owners: Column) -> Vectors:
    """About how many interviews say each two words together; each adds at most one."""
    passage, word = present.nonzero()
    _, use, uses = np.unique(
        owners[passage] * present.shape[1] + word, return_inverse=True, return_counts=True
    )
    scaled = Matrix((uses[use].astype(np.float32) ** -0.5, (passage, word)), present.shape)
    return np.asarray((scaled.T @ scaled).toarray())


def find_ties(
    present: Matrix, owners: Column, vectors: Vectors, overlaps: Matrix, surprising: Column
) -> Vectors:
    """NPMI, as far as it can be believed.

    Any two rare words in one person's story are never apart. A pair counts only when others say
    it too, or when the two are close in meaning. Words that overlap prove little by meeting.
    Whatever is said with a surprising word has the benefit of the doubt.
    """
    alike = np.clip((vectors @ vectors.T - 0.18) / 0.27, 0, 1)
    seen = witnesses(present, owners)
    believed = np.clip(np.maximum(seen - 1, 0) / 3 + alike * np.minimum(seen + 0.3, 1), 0, 1)
    believed[surprising] = np.clip(believed[surprising] + 0.15 + alike[surprising], 0, 1)
    believed[:, surprising] = believed[surprising].T
    ties = npmi(present) * believed
    ties[overlaps.nonzero()] *= 0.4
    np.fill_diagonal(ties, 0)
    return np.asarray(ties, np.float32)
