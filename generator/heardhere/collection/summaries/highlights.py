"""What stands beside the summary: the digest, the strongest praise and concern, and the names."""

from collections import Counter

import numpy as np

from heardhere.collection.summaries.reading import Reading
from heardhere.collection.summaries.weights import Floats

_MOST_NAMES = 12
_CLEAR_ENOUGH = 0.5
_WHOLE = 5  # words


def key_sentences(reading: Reading) -> list[int]:
    """The sentence that best stands for the answer to each question."""
    scores = _substance(reading) * (reading.clarity + 0.01) * (reading.sense + 0.3)
    listed = (scores * reading.allowed).tolist()
    best = (max(answer, key=listed.__getitem__) for answer in reading.answers)
    return [number for number in best if listed[number] > 0 and reading.question(number)]


def strongest(reading: Reading, stance: str) -> int | None:
    """Of the clear sentences in passages of praise or concern, the one that most feels that way."""
    feeling = (2 * reading.sentiments - 1) * (1 if stance == "praise" else -1)
    sure = np.array([m.stance_score**2 * (m.stance == stance) for m in reading.meanings])
    scores = sure[reading.language.sentences.passage] * (feeling + 0.15) * (feeling > -0.1)
    scores *= _substance(reading) * reading.point**reading.short * (reading.relevance >= 1)
    scores *= reading.clarity * (reading.clarity >= _CLEAR_ENOUGH)
    # "Special education." names a worry, and the sentence after it says what the worry is.
    sentences = reading.language.sentences
    scores *= np.sqrt(0.05 + sentences.sense) * np.minimum(1, sentences.words / _WHOLE) ** 2
    return int(scores.argmax()) if scores.max(initial=0) > 0 else None


def most_mentioned(reading: Reading, kind: str) -> tuple[str, ...]:
    entities = reading.transcript.entities
    mentions = Counter(reading.language.sentences.entities.values.tolist())
    ranked = sorted(
        range(len(entities)), key=lambda number: (-mentions[number], entities[number].name)
    )
    return tuple(entities[n].name for n in ranked if entities[n].kind == kind)[:_MOST_NAMES]


def _substance(reading: Reading) -> Floats:
    sentences = reading.language.sentences
    density = reading.focus * reading.worth / (sentences.words + 10)
    substance: Floats = np.sqrt(density) * (1 + sentences.opinion / 2) * (1 + sentences.reply / 2)
    return substance
