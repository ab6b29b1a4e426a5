"""One numbering of all the interviews' words and phrases, and where each is said."""

import re
from collections import Counter
from functools import cached_property
from typing import TypeAlias

import numpy as np
from scipy import sparse

from heardhere.analysis.language.words import look_up, usage
from heardhere.collection.decisions.said import Column, Rows, Said

Matrix: TypeAlias = sparse.csr_array

# Times, numbers, grunts, abbreviations such as "St" and words for having a view on something all
# keep company with their own kind, but are about nothing.
_NO_SUBJECT = re.compile(
    r"[a-z]{1,2}|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july"
    r"|august|september|october|november|december"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ie).*"
    r"|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|dozen|hundred|thousand|million|percent"
    r"|.*-(?:huh|uh|hmm|hum)|o'clock|morning|noon|afternoon|evening|night|midnight"
    r"|opinion|view|viewpoint|standpoint|attitude|perspective|perception|impression|understanding"
    r"|feeling|thought|idea|notion|aspect|situation|extent|regard|respect|recollection"
)
# A resident's quote keeps its words, but we do not make a heading or a picture of a slur.
SLUR = re.compile(
    r"\b(?:nigg(?:er|a|ah)|nigra|dark(?:y|ie)|chink|gook|jap|kike|spic|wetback|wop|dago|fag(?:got)?"
    r"|dyke|tranny|retard|squaw|redskin)s?\b",
    re.IGNORECASE,
)


class Terms:
    """A term is a lemma, or the lemmas of a noun phrase with spaces between them."""

    def __init__(self, said: Said) -> None:
        self.said = said
        self.numbers: dict[str, int] = {}
        self._phrases: list[Column] = []  # the number of each of an interview's phrases
        self._words: list[Column] = []  # and of each of its lemmas
        self._chosen: dict[int, str] = {}
        blocks: list[tuple[Column, Column]] = []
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
            blocks.append((rows + int(said.first_row[len(blocks)]), columns))
            self._phrases.append(phrases)
            self._words.append(words)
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

    @cached_property
    def is_noun(self) -> Column:
        """It is a noun phrase, or mostly a noun, and not just a piece of a longer name."""
        languages, size = self.said.languages, len(self.keys)
        words, counts = np.concatenate(self._words), [n.terms.counts for n in languages]
        kinds = np.frombuffer("".join(n.terms.kinds for n in languages).encode(), "S1")
        uses = np.bincount(words, np.concatenate(counts), size)
        as_noun = np.bincount(words, np.concatenate(counts) * np.isin(kinds, [b"N", b"P"]), size)
        alone = np.bincount(
            self._listed, np.concatenate([n.phrases.counts for n in languages]), size
        )
        nouns: Column = (alone > 0) & (as_noun >= 0.6 * uses) & (alone >= 0.4 * uses * self.is_name)
        for term in np.flatnonzero(nouns).tolist():
            key = self.keys[term]
            nouns[term] = not (_clipped(key) or _NO_SUBJECT.fullmatch(key) or SLUR.search(key))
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
        if term not in self._chosen:
            listed, order = self._by_number
            places = order[slice(*listed.searchsorted(np.array([term, term + 1], listed.dtype)))]
            spellings = Counter(map(self._texts.__getitem__, places.tolist()))
            self._chosen[term] = spellings.most_common(1)[0][0]
        return self._chosen[term]

    @cached_property
    def _by_number(self) -> tuple[Column, Column]:
        order = np.argsort(self._listed, kind="stable")
        return self._listed[order], order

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


def _clipped(key: str) -> bool:
    """As in "workin" and "somethin", which some typists write."""
    whole = look_up(f"{key}g") if key.endswith("in") and len(key) > 3 else None
    return whole is not None and whole.known and (whole.kind == "G" or not whole.content)


def summed(matrix: Matrix, groups: Column, count: int, weights: Column) -> Matrix:
    """The weighted sum of the rows of each group."""
    rows = np.flatnonzero(weights)
    members = (weights[rows].astype(np.float32), (groups[rows], rows))
    return Matrix(members, (count, matrix.shape[0])) @ matrix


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
