"""Inverts the words of all entries with NumPy: where each term stands, and each pair of terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from heardhere.search.coding import ENDING, LEADING, SEEDS, hashed, mixed
from heardhere.search.indexing.entries import Tokens
from heardhere.search.ranking import GRADES
from heardhere.search.words import GAP, in_order, term_of

Numbers = NDArray[Any]

WORDS_FILE = 14_000  # characters; about 5 kB on the wire
PAIRS_FILE = 7_000  # pairs

_ENDING, _LEADING = (np.frombuffer(digits.encode(), np.uint8) for digits in (ENDING, LEADING))


@dataclass(frozen=True)
class Inverted:
    """Word 0 is GAP and term 0 is empty; terms are in order."""

    words: list[str]
    word_counts: Numbers
    terms: list[str]
    term_of_word: Numbers
    spellings: list[str]  # each term's commonest word: a term is never published as such
    stream: Numbers  # the words of all entries
    lengths: Numbers  # for each entry
    grades: Numbers
    bounds: Numbers  # where each term's postings start
    numbers: Numbers  # the entry of each posting
    codes: Numbers

    def postings(self, term: int) -> tuple[Numbers, Numbers]:
        span = slice(self.bounds[term], self.bounds[term + 1])
        return self.numbers[span], self.codes[span]


def invert(interviews: Sequence[Tokens]) -> Inverted:
    places = {GAP: 0}

    def renumbered(tokens: Tokens) -> Numbers:
        own = [places.setdefault(word, len(places)) for word in tokens.vocabulary.split(" ")]
        return np.array(own, np.int32).take(tokens.words)

    stream = np.concatenate(list(map(renumbered, interviews)))
    words = list(places)
    lengths = np.concatenate([tokens.lengths for tokens in interviews]).astype(np.int32)
    grades = np.concatenate([tokens.grades for tokens in interviews]).astype(np.uint8)
    terms = sorted(set(map(term_of, words)), key=in_order)
    term_place = {term: number for number, term in enumerate(terms)}
    term_of_word = np.array([term_place[term_of(word)] for word in words], np.int32)
    word_counts = np.bincount(stream, minlength=len(words))
    commonest = {term_of(words[n]): words[n] for n in np.argsort(word_counts, kind="stable")}

    keys = term_of_word[stream].astype(np.int64) << 32
    keys |= np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    keys.sort()
    starts, times = _runs(keys)
    keys = keys[starts]
    numbers = keys.astype(np.int32)  # the low half
    return Inverted(
        words,
        word_counts,
        terms,
        term_of_word,
        [commonest[term] for term in terms],
        stream,
        lengths,
        grades,
        bounds=np.searchsorted(keys, np.arange(len(terms) + 1, dtype=np.int64) << 32),
        numbers=numbers,
        codes=((times - 1) * GRADES + grades[numbers]).astype(np.int32),
    )


def word_files(inverted: Inverted) -> tuple[list[list[list[str]]], str]:
    """Rows of [word, gaps, codes] in alphabetical runs, and the word that opens each later run.

    A common word has a file to itself, and "word+" opens the run after it.
    """
    gaps = _packed_runs(_gaps(inverted.numbers, inverted.bounds[:-1]), inverted.bounds)
    codes = _packed_runs(inverted.codes, inverted.bounds)
    files: list[list[list[str]]] = [[]]
    bounds, size = [], 0
    for row in list(zip(inverted.spellings, gaps, codes, strict=True))[1:]:
        length = sum(map(len, row))
        if size + length > WORDS_FILE:
            files.append([])
            bounds.append(row[0])
            size = 0
        files[-1].append(list(row))
        size += length
        if length > WORDS_FILE:
            files.append([])
            bounds.append(f"{row[0]}+")
            size = 0
    return files, " ".join(bounds)


def pair_files(inverted: Inverted) -> Iterator[list[str]]:
    """For each file: its pairs' keys and sizes, then each occurrence's entry and place."""
    stream = inverted.stream
    count = min(len(stream) // PAIRS_FILE + 1, 2**16)
    file_hash, key_hash = (
        np.array([hashed(term, seed) for term in inverted.terms], np.uint32)[inverted.term_of_word]
        for seed in SEEDS
    )
    places = np.flatnonzero((stream[:-1] > 0) & (stream[1:] > 0)).astype(np.int32)
    files = mixed(file_hash[stream[places]], file_hash[stream[places + 1]]) % count
    places = places[np.argsort(files.astype(np.uint16), kind="stable")]
    firsts = np.cumsum(inverted.lengths) - inverted.lengths
    entry_at = np.repeat(np.arange(len(firsts), dtype=np.int32), inverted.lengths)
    for here in np.split(places, np.cumsum(np.bincount(files, minlength=count))[:-1]):
        keys = mixed(key_hash[stream[here]], key_hash[stream[here + 1]]).astype(np.uint64)
        both = np.sort(keys << np.uint64(32) | here.astype(np.uint64))
        keys, here = (both >> np.uint64(32)).astype(np.int64), both.astype(np.int32)
        starts, sizes = _runs(keys)
        numbers = entry_at[here]
        where = (here - firsts[numbers]) * GRADES + inverted.grades[numbers]
        columns = np.diff(keys[starts], prepend=0), sizes, _gaps(numbers, starts), where
        yield _packed_runs(np.concatenate(columns), np.cumsum([0, *map(len, columns)]))


def pack(numbers: Numbers | Sequence[int]) -> str:
    """The reverse of coding.unpack."""
    return _packed(np.asarray(numbers))[0]


def _packed(numbers: Numbers) -> tuple[str, Numbers]:
    """Also where each number ends."""
    numbers = numbers.astype(np.uint32)
    high = numbers // len(ENDING)
    low = numbers - high * len(ENDING)
    widths, most = np.ones(len(numbers), np.uint8), 0
    while (longer := high > most).any():
        widths += longer
        most = (most + 1) * len(LEADING)
    ends = np.cumsum(widths, dtype=np.int64)
    text = np.empty(ends[-1] if len(ends) else 0, np.uint8)
    at = ends - 1
    text[at] = _ENDING[low]
    while len(left := np.flatnonzero(high)):
        at = at[left] - 1
        high, digit = np.divmod(high[left] - 1, len(LEADING))
        text[at] = _LEADING[digit]
    return text.tobytes().decode(), ends


def _packed_runs(numbers: Numbers, bounds: Numbers) -> list[str]:
    text, ends = _packed(numbers)
    return [text[start:end] for start, end in pairwise(np.append(0, ends)[bounds].tolist())]


def _runs(values: Numbers) -> tuple[Numbers, Numbers]:
    """The start and the length of each run of equal values."""
    opens = np.ones(len(values), bool)
    opens[1:] = values[1:] != values[:-1]
    starts = np.flatnonzero(opens)
    return starts, np.diff(starts, append=len(values))


def _gaps(numbers: Numbers, starts: Numbers) -> Numbers:
    gaps = np.diff(numbers, prepend=np.int32(0))
    starts = starts[starts < len(numbers)]
    gaps[starts] = numbers[starts]
    return gaps
