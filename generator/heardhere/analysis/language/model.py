"""What is known of an interview's sentences, terms and phrases, in compact arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from heardhere.privacy.model import Passage

Numbers = NDArray[np.int32]
Scores = NDArray[np.float32]

CLEAR = 0.6  # a sentence of this clarity or more makes sense to a stranger


@dataclass(frozen=True, eq=False)
class Rows:
    """Lists of numbers, stored end to end as a sparse matrix stores its columns."""

    values: Numbers
    bounds: Numbers  # row n is values[bounds[n]:bounds[n + 1]]

    @classmethod
    def of(cls, rows: Sequence[Iterable[int]]) -> "Rows":
        lists = [list(row) for row in rows]
        return cls(
            np.fromiter(chain.from_iterable(lists), np.int32),
            np.cumsum([0, *map(len, lists)], dtype=np.int32),
        )

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, row: int) -> list[int]:
        values: list[int] = self.values[self.bounds[row] : self.bounds[row + 1]].tolist()
        return values

    @property
    def owners(self) -> Numbers:
        """The row of each of `values`."""
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.bounds))

    def sums(self, weights: NDArray[np.floating]) -> NDArray[np.float64]:
        """For each row, the sum of `weights` at its numbers."""
        return np.bincount(self.owners, weights[self.values], len(self)).astype(np.float64)


@dataclass(frozen=True, eq=False)
class Sentences:
    """One entry for each of sentence_spans(passage.text), passage after passage."""

    passage: Numbers  # its place in RedactedTranscript.passages
    start: Numbers
    end: Numbers
    words: Numbers
    reply: NDArray[np.bool_]  # it comes straight after the question
    alone: Scores  # clarity from 0 to 1, with nothing around it
    in_context: Scores  # and after the sentence or question that comes before it
    sense: Scores  # the chance that a stranger follows it; 0 where grammar alone rules that out
    opinion: Scores  # 1 for a wish or a verdict, 0.5 for a sign of one
    terms: Rows  # places in Language.terms, each once
    phrases: Rows  # places in Language.phrases, each once
    entities: Rows  # places in RedactedTranscript.entities, once for each mention
    textrank: Scores  # pytextrank's closeness to its top phrases; 0 where it has none

    def __len__(self) -> int:
        return len(self.passage)

    def text(self, number: int, passages: Sequence[Passage]) -> str:
        return passages[int(self.passage[number])].text[self.start[number] : self.end[number]]


@dataclass(frozen=True, eq=False)
class Terms:
    """The content words, as lower-case lemmas, with no filler, placeholder or typist's note."""

    lemmas: tuple[str, ...]
    kinds: str  # a letter each: N noun, P proper name, V verb, A adjective
    counts: Numbers
    family: Numbers  # the commonest term with the same stem: "vote" for "voting"
    asked: Numbers  # how many of the interviewer's questions hold its stem
    announced: NDArray[np.bool_]  # one of the first two does
    textrank: Scores  # from 0 to 1; 0 where pytextrank did not see it
    usual: Scores  # its rate in ordinary speech, for each word spoken
    topical: Scores  # above 0 when those who say it at all tend to dwell on it
    central: Scores  # how close in meaning it is to the interview as a whole, up to 1
    civic: Scores  # and to the nearest word of any theme
    weighty: Scores  # above 0 when it is the kind of word that names a subject
    favoured: Scores  # and when cataloguers use this very word more than its kind suggests

    def __len__(self) -> int:
        return len(self.lemmas)


@dataclass(frozen=True, eq=False)
class Phrases:
    """Nouns and noun phrases with their variants merged, most promising first."""

    texts: tuple[str, ...]  # as most often typed: "summer parks program"
    keys: tuple[str, ...]  # the same in any interview: "summer park program"
    terms: Rows  # places in Language.terms
    counts: Numbers
    whole: Numbers  # how many of those mentions are not part of a longer phrase
    textrank: Scores  # from 0 to 1; 0 where pytextrank did not see it

    def __len__(self) -> int:
        return len(self.keys)


@dataclass(frozen=True, eq=False)
class Language:
    sentences: Sentences
    terms: Terms
    phrases: Phrases
    english: bool
    punctuated: bool

    def lemmas(self, sentence: int) -> list[str]:
        return [self.terms.lemmas[term] for term in self.sentences.terms[sentence]]
