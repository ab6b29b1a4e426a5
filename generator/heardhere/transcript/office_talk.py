"""How much a line sounds like paperwork, in any wording. training/paperwork.py fits the weights."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from heardhere.transcript.cues import Floats
from heardhere.transcript.words import FIRST_PERSON, SECOND_PERSON, WE, words_of
from heardhere.vectors.embeddings import quick_embed

WEIGHTS = Path(__file__).with_name("office_talk.npy")


def features(texts: Sequence[str]) -> Floats:
    """What each text is about, how it starts, and its shape."""
    starts = [" ".join(words_of(text[:40])[:1]) for text in texts]
    shapes = np.array([_shape(text) for text in texts])
    return np.hstack([quick_embed(texts), 0.4 * quick_embed(starts), shapes], dtype=np.float32)


def _shape(text: str) -> list[float]:
    said, typed = words_of(text), text.split() or [""]
    return [
        *(0.5 * (not kind.isdisjoint(said)) for kind in (FIRST_PERSON, SECOND_PERSON, WE)),
        sum(any(map(str.isdigit, word)) for word in typed) / len(typed),
        sum(word.istitle() for word in typed[1:]) / len(typed),
    ]


def office_chances(texts: Sequence[str]) -> Floats:
    weights = _weights()
    odds = features([text[:600] for text in texts]) @ weights[:-1] + weights[-1]
    return np.asarray(1 / (1 + np.exp(-odds)), np.float32)


@cache
def _weights() -> Floats:
    return np.asarray(np.load(WEIGHTS), np.float32)
