"""How good or bad each sentence feels."""

from collections.abc import Sequence

import numpy as np

from heardhere.analysis.meaning.linear import Features, load
from heardhere.analysis.meaning.wording import Wording, lexicons, unit_grams
from heardhere.vectors.embeddings import WIDTH, Folder, Vectors, embed_pieces, unit

FEELINGS = ("negative", "neutral", "positive")


def embed_sentences(texts: Sequence[str], folder: Folder) -> tuple[Vectors, Vectors]:
    """MiniLM's vector for each text, and a second that dwells on its words of feeling."""
    whole, felt = np.zeros((2, len(texts), WIDTH), np.float32)
    for number, text in enumerate(texts):
        rows, vectors = embed_pieces(text, folder)
        whole[number] = vectors.sum(axis=0)
        felt[number] = (np.abs(lexicons()[:, rows]).sum(axis=0) ** 2 + 0.02) @ vectors
    return unit(whole), unit(felt)


def sentiment_features(wording: Wording, embedded: Sequence[Vectors]) -> Features:
    """The factors weigh the blocks against each other, and were found by cross-validation."""
    lengths = np.maximum(np.linalg.norm(wording.sums, axis=1, keepdims=True), 1e-6)
    return [
        unit_grams(wording.grams),
        0.5 * wording.vectors,
        0.5 * wording.negated / lengths,
        wording.feeling,
        *(1.1 * vectors for vectors in embedded),
    ]


def feelings_of(wording: Wording, embedded: Sequence[Vectors]) -> Vectors:
    """For each text, the chance of each of FEELINGS."""
    return load("sentiment", deep=bool(embedded)).chances(sentiment_features(wording, embedded))


def sentiment_scores(chances: Vectors) -> Vectors:
    """From 0 to 1, and between 0.4 and 0.6 just when neutral is the likeliest of FEELINGS."""
    negative, neutral, positive = chances.T
    lean, lead = np.abs(positive - negative), np.maximum(positive, negative) - neutral
    plain = 0.099 * lean / np.maximum(lean - lead, 1e-6)
    felt = 0.101 + 0.399 * np.minimum(lean, lead)
    return np.asarray(0.5 + np.sign(positive - negative) * np.where(lead > 0, felt, plain))
