"""Reads passages once, into what the sentiment, stance and theme models all draw on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from heardhere.analysis.meaning.linear import Features, load
from heardhere.analysis.meaning.sentiment import embed_sentences, feelings_of
from heardhere.analysis.meaning.wording import Wording, mend_spelling, read_wording, unit_grams
from heardhere.text.marks import blank_unspoken
from heardhere.text.sentences import sentences
from heardhere.vectors.embeddings import Folder, Vectors, embed, unit

Answer = tuple[str, str]  # a question, which may be empty, and a passage's text

QUESTION_KINDS = ("praise", "concern", "wish", "fact", "open")
QUESTION_WORDS = 40  # a long prompt asks its question at the end


@dataclass(frozen=True)
class Reading:
    """Up to `embedded`, the fields have a row a sentence; after it, a row a passage."""

    sentences: list[str]
    said: Wording
    feelings: Vectors  # the chance of each of FEELINGS
    embedded: tuple[Vectors, ...]  # empty without MiniLM
    starts: NDArray[np.intp]  # each passage's first sentence
    asked: Wording
    kinds: Vectors  # the chance of each of QUESTION_KINDS
    asked_embedded: tuple[Vectors, ...]

    @cached_property
    def ends(self) -> NDArray[np.intp]:
        return np.append(self.starts[1:], len(self.sentences))

    @property
    def deep(self) -> bool:
        return bool(self.embedded)

    @cached_property
    def sizes(self) -> Vectors:
        """Each sentence's length in word pieces, and at least one."""
        found = np.bincount(self.said.owners, minlength=len(self.said.words))
        return np.maximum(found, 1).astype(np.float32)

    @cached_property
    def lengths(self) -> Vectors:
        """Each passage's length, as a column."""
        return self.total(self.sizes[:, None])

    @cached_property
    def brevity(self) -> Vectors:
        """Near one for "the parks", which leans on its question; near zero for a long answer."""
        return np.exp(-self.lengths / 15)

    @cached_property
    def vectors(self) -> Vectors:
        return unit(self.total(self.said.sums))

    @cached_property
    def deep_vectors(self) -> tuple[Vectors, ...]:
        return tuple(unit(self.mean(vectors)) for vectors in self.embedded)

    @cached_property
    def grams(self) -> sparse.csr_array:
        return unit_grams(self._members @ self.said.grams)

    @cached_property
    def texts(self) -> list[str]:
        """Each passage's plain words, after a full stop and with a space on each side."""
        spoken = [" ".join(words) for words in self.said.words]
        return [f" . {' '.join(spoken[a:b])} " for a, b in zip(self.starts, self.ends, strict=True)]

    @cached_property
    def _members(self) -> sparse.csr_array:
        count = len(self.sizes)
        ends = np.append(self.starts, count)
        return sparse.csr_array((np.ones(count, np.float32), np.arange(count), ends))

    def total(self, values: Vectors) -> Vectors:
        """From a row a sentence to a row a passage, as are `mean` and `most`."""
        return np.asarray(self._members @ values)

    def mean(self, values: Vectors) -> Vectors:
        return self.total(values * self.sizes[:, None]) / self.lengths

    def most(self, values: Vectors) -> Vectors:
        return np.maximum.reduceat(values, self.starts)


def read_answers(answers: Sequence[Answer], folder: Folder, *, deep: bool) -> Reading:
    """`deep` reads with MiniLM as well. There must be an answer, but any may be blank."""
    each = [[blank_unspoken(part) for part in sentences(text)] or [""] for _, text in answers]
    texts = [mend_spelling(sentence) for passage in each for sentence in passage]
    said = read_wording(texts)
    embedded = embed_sentences(texts, folder) if deep else ()
    questions = [_asking_part(question) for question, _ in answers]
    asked = read_wording(questions)
    asked_embedded: tuple[Vectors, ...] = ()
    if deep:
        distinct, which = np.unique(questions, return_inverse=True)
        asked_embedded = (embed(distinct.tolist(), folder)[which] * (distinct != "")[which, None],)
    kinds = load("question", deep=deep).chances(question_features(asked, asked_embedded))
    kinds[[not words for words in asked.words]] = np.array(QUESTION_KINDS) == "open"
    starts = np.cumsum([0, *map(len, each[:-1])])
    feelings = feelings_of(said, embedded)
    return Reading(texts, said, feelings, embedded, starts, asked, kinds, asked_embedded)


def question_features(asked: Wording, embedded: Sequence[Vectors]) -> Features:
    return [unit_grams(asked.grams), 0.6 * asked.vectors, 0.25 * asked.feeling, *embedded]


def _asking_part(question: str) -> str:
    """A prompt without the chat that leads up to it."""
    parts = sentences(blank_unspoken(question))
    asking = " ".join([part for part in parts if "?" in part] or parts)
    chosen = asking if asking.count(" ") >= 3 else " ".join(parts)  # "Your favorite place. Why?"
    return " ".join(chosen.split()[-QUESTION_WORDS:])
