"""One numbering of all the interviews' words and phrases, and where each is said."""

from collections import Counter
from functools import cached_property

import numpy as np
from scipy import sparse

from heardhere.analysis.language.words import usage
from heardhere.collection.decisions.said import Column, Rows, Said

Matrix = sparse.csr_array


class Terms:
    """A term is a lemma, or the lemmas of a noun phrase with spaces between them."""

    def __init__(self, said: Said) -> None:
        self.said = said
        self.numbers: dict[str, int] = {}
        self._phrases: list[Column] = []  # the number of each of an interview's phrases
        blocks = []
        for language in said.languages:
            words, phrases = (
                self._number(language.terms.lemmas),
                self._number(language.phrases.keys),
            )
            several = np.array([" " in key for key in language.phrases.keys], bool)
            own, said_in = language.sentences.terms, language.sentences.phrases
            kept = several[said_in.values]
            rows = np.concatenate([own.owners, said_in.owners[kept]])
            columns = np.concatenate([words[own.values], phrases[said_in.values[kept]]])
            blocks.append((rows + np.int32(said.first_row[len(blocks)]), columns))
            self._phrases.append(phrases)
        self.keys = list(self.numbers)
        rows, columns = map(np.concatenate, zip(*blocks, strict=True))
        self.sentences = self._matrix(rows, columns, len(said.passage)).tocsc()
        self.passages = self._matrix(said.passage[rows], columns, len(said.passages))  # counts
        # The interview that each passage is from
        self.owners: Column = np.repeat(np.arange(len(blocks)), np.diff(said.first_passage))

    def _number(self, keys: tuple[str, ...]) -> Column:
        numbers = self.numbers
        return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int32)

    def _matrix(self, rows: Column, columns: Column, height: int) -> Matrix:
        ones = np.ones(len(rows), np.float32)
        return Matrix((ones, (rows, columns.astype(rows.dtype))), (height, len(self.keys)))

    def by_interview(self, passages: Column) -> Matrix:
        """Each interview's use of each term, in the passages that are marked true."""
        return summed(self.passages, self.owners, len(self.said.interviews), passages)

    def rows_with(self, term: int) -> Rows:
        """The sentences that hold a term, in order."""
        first, end = self.sentences.indptr[term : term + 2]
        return np.asarray(self.sentences.indices[first:end], np.intp)

    @cached_property
    def _listed(self) -> Column:
        return np.concatenate(self._phrases)

    @cached_property
    def _texts(self) -> list[str]:
        return [text for language in self.said.languages for text in language.phrases.texts]

    def _total(self, values: list[Column]) -> Column:
        return np.bincount(self._listed, np.concatenate(values), len(self.keys))

    @cached_property
    def is_noun(self) -> Column:
        """It is mostly a noun or a noun phrase, and not just a piece of somebody's title."""
        as_noun = self._total([language.phrases.counts for language in self.said.languages])
        listed_in = summed_columns(
            self.by_interview(np.ones(len(self.owners), bool)), self._phrases
        )
        nouns: Column = (as_noun > 0) & (as_noun >= 0.4 * listed_in)
        return nouns

    @cached_property
    def is_name(self) -> Column:
        capitals = np.array([not text.islower() for text in self._texts], float)
        names: Column = np.bincount(self._listed, capitals - 0.5, len(self.keys)) > 0
        return names

    @cached_property
    def is_phrase(self) -> Column:
        return np.array([" " in key for key in self.keys], bool)

    @cached_property
    def telling(self) -> Column:
        """From 0.3 for "night" to 1 for "loom": how far a noun marks out a subject."""
        nouns = np.flatnonzero(self.is_noun)
        usual = np.array([usage(self.keys[n].rpartition(" ")[2]) for n in nouns]).reshape(-1, 2)
        rarity = -np.log(usual[:, 0])
        # Of a rare word, too little is known to say that people do not dwell on it.
        topical = np.clip(usual[:, 1], np.interp(rarity, (10, 13), (0, 0.6)), 1)
        telling = np.zeros(len(self.keys), np.float32)
        telling[nouns] = np.minimum(topical * rarity / 8, 1)
        return telling

    def text(self, term: int) -> str:
        """A noun's commonest spelling. A bare lemma might spell a hidden name, so none is shown."""
        return Counter(self._texts[n] for n in self._spellings[[term]].indices).most_common(1)[0][0]

    @cached_property
    def _spellings(self) -> Matrix:
        places = np.arange(len(self._listed))
        return Matrix((places + 1, (self._listed, places)), (len(self.keys), len(places)))

    def overlaps(self, terms: Rows) -> Matrix:
        """Above zero for each two that share a word, as "store" and "feed store" do."""
        numbers: dict[str, int] = {}
        parts = [
            (row, numbers.setdefault(word, len(numbers)))
            for row, term in enumerate(terms.tolist())
            for word in self.keys[term].split()
            if word != "of"
        ]
        words = Matrix((np.ones(len(parts)), np.array(parts, int).reshape(-1, 2).T))
        return words @ words.T


def summed(matrix: Matrix, groups: Column, count: int, weights: Column) -> Matrix:
    """The weighted sum of the rows of each group."""
    rows = np.flatnonzero(weights)
    members = (weights[rows].astype(np.float32), (groups[rows], rows))
    return Matrix(members, (count, matrix.shape[0])) @ matrix


def summed_columns(matrix: Matrix, columns: list[Column]) -> Column:
    """The sum of each column, over only the rows that list it."""
    rows = np.repeat(np.arange(len(columns)), list(map(len, columns)))
    listed = Matrix((np.ones(len(rows)), (rows, np.concatenate(columns))), matrix.shape)
    return np.asarray((matrix * listed).sum(axis=0))


def holders(matrix: Matrix) -> Column:
    """How many rows hold each column."""
    return np.bincount(matrix.indices, minlength=matrix.shape[1])


def best(scores: Column, most: int) -> Rows:
    """The places of the highest scores above zero. Ties go to the first."""
    places = np.flatnonzero(scores > 0)
    return places[np.argsort(-scores[places], kind="stable")[:most]]


def spread(count: int, most: int) -> Rows:
    """Up to `most` places, evenly spaced."""
    return np.arange(min(count, most)) * count // max(min(count, most), 1)
