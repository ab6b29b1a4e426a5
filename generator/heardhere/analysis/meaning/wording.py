"""The cheap features of a text: its words, word pairs, negations and words of feeling."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from heardhere.resources import WEIGHTS
from heardhere.vectors.embeddings import Vectors, sum_rows, unit
from heardhere.vectors.wordpieces import plain, tokens, vocabulary, word_rows

BUCKETS = 2**15  # words and pairs are hashed, so the weights hold no text
NEGATION_REACH = 5  # words

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?|[.,;:!?]")
# "don't", and "dont" as a hurried typist leaves it
_NEGATIVE = re.compile(r"(do|does|did|is|are|was|were|has|have|had|would|could|should)n'?t")
_SPELT_OUT = {
    "cant": "can not", "cannot": "can not", "wont": "will not", "aint": "is not",
    "im": "i am", "ive": "i have", "id": "i would", "theres": "there is", "thats": "that is",
    "its": "it is", "theyre": "they are", "youre": "you are", "whats": "what is",
    "itd": "it would", "theyd": "they would", "youd": "you would", "thatd": "that would",
    "alot": "a lot", "idk": "i do not know", "cuz": "because", "ppl": "people",
}  # fmt: skip
_MENDABLE = re.compile(r"\b[a-z]{6,20}\b(?!['’]t)")
_NEGATORS = "not no never nothing nobody nowhere none neither nor without hardly barely lack"
_CLAUSE_ENDS = ". , ; : ! ? but and because so"


@dataclass(frozen=True)
class Wording:
    """Several texts at once. `rows` and `owners` have an entry a word; the rest, a row a text."""

    words: list[list[str]]
    rows: NDArray[np.intp]
    owners: NDArray[np.intp]
    grams: sparse.csr_array
    sums: Vectors
    negated: Vectors
    feeling: Vectors

    @property
    def vectors(self) -> Vectors:
        return unit(self.sums)


def words_of(text: str) -> list[str]:
    """Plain words and punctuation, with contractions spelt out however they were typed."""
    return list(chain.from_iterable(map(_spelt_out, _WORD.findall(plain(text)))))


def mend_spelling(text: str) -> str:
    """With slips such as "resturant" put right. Words with a capital may be names, and stay."""
    return _MENDABLE.sub(lambda word: _mended(word[0]), text)


def read_wording(texts: Sequence[str]) -> Wording:
    words = [words_of(text) for text in texts]
    each = [list(chain.from_iterable(map(word_rows, text))) for text in words]
    rows = np.fromiter(chain.from_iterable(each), np.intp)
    owners = np.repeat(np.arange(len(texts)), list(map(len, each)))
    first = np.diff(owners, prepend=-1) != 0
    negator = _since(_among(rows, _NEGATORS))
    clause = _since(first | _among(rows, _CLAUSE_ENDS))
    negated = (negator > 0) & (negator <= np.minimum(clause, NEGATION_REACH))
    after_but = _since(_among(rows, "but however")) <= _since(first)
    return Wording(
        words,
        rows,
        owners,
        _grams(rows, owners, first, negated, len(texts)),
        sum_rows(rows, owners, len(texts)),
        sum_rows(rows[negated], owners[negated], len(texts)),
        _feeling(rows, owners, negated, after_but, len(texts)),
    )


def unit_grams(grams: sparse.csr_array) -> sparse.csr_array:
    """Each word or pair counted once, and each row at length one."""
    found = np.diff(grams.indptr)
    weights = np.repeat(1 / np.sqrt(np.maximum(found, 1)), found).astype(np.float32)
    return sparse.csr_array((weights, grams.indices, grams.indptr), grams.shape)


@lru_cache(maxsize=100_000)
def _mended(word: str) -> str:
    """The commonest known word that is one slip away; the vocabulary is in rough order of use."""
    known = vocabulary()
    if word in known or word.removesuffix("s") in known or len(_spelt_out(word)) > 1:
        return word
    near = []
    for cut in range(1, len(word)):  # the first letter is seldom wrong
        head, tail = word[:cut], word[cut:]
        near += [head + tail[1:], head + tail[1:2] + tail[0] + tail[2:]]
        near += [head + letter + tail for letter in ascii_lowercase]
        near += [head + vowel + tail[1:] for vowel in "aeiou" if tail[0] in "aeiou"]
    return min(filter(known.__contains__, near), key=known.__getitem__, default=word)


@lru_cache(maxsize=100_000)
def _spelt_out(word: str) -> tuple[str, ...]:
    if negative := _NEGATIVE.fullmatch(word):
        return negative[1], "not"
    if spelt := _SPELT_OUT.get(word.replace("'", "")):
        return tuple(spelt.split())
    stem, _, ending = word.partition("'")
    longer = {"d": "would", "ll": "will", "re": "are", "ve": "have"}.get(ending)
    return (stem, longer) if longer else tuple(tokens(stem))


def _among(rows: NDArray[np.intp], words: str) -> NDArray[np.bool_]:
    return np.isin(rows, [vocabulary()[word] for word in words.split()], kind="table")


def _since(marked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """How many places back the last marked word is; further than any text if there is none."""
    places = np.arange(len(marked))
    return places - np.maximum.accumulate(np.where(marked, places, -len(marked) - 1))


def _grams(
    rows: NDArray[np.intp],
    owners: NDArray[np.intp],
    first: NDArray[np.bool_],
    negated: NDArray[np.bool_],
    count: int,
) -> sparse.csr_array:
    size = len(vocabulary())
    before = np.where(first, size, np.roll(rows, 1))
    keys = np.concatenate([rows + size * negated, (before + 2) * size + rows]).astype(np.uint64)
    buckets = ((keys * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(40)) % np.uint64(BUCKETS)
    places = (np.tile(owners, 2).astype(np.int32), buckets.astype(np.int32))
    return sparse.csr_array((np.ones(len(keys), np.float32), places), (count, BUCKETS))


def _feeling(
    rows: NDArray[np.intp],
    owners: NDArray[np.intp],
    negated: NDArray[np.bool_],
    after_but: NDArray[np.bool_],
    count: int,
) -> Vectors:
    """For each lexicon: good and bad words, plain and negated, and the balance of them all."""
    columns = []
    for valence in lexicons()[:, rows]:
        good, bad = np.maximum(valence, 0), np.maximum(-valence, 0)
        signed = np.where(negated, -0.6, 1) * valence
        parts = (good * ~negated, bad * ~negated, good * negated, bad * negated)
        for part in (*parts, signed * after_but, signed, signed * 3):
            columns.append(np.tanh(np.bincount(owners, part, count)))
    return np.stack(columns, axis=1).astype(np.float32)


@cache
def lexicons() -> Vectors:
    """Each word's feeling, from -1 to 1: a row a lexicon."""
    with np.load(WEIGHTS / "lexicons.npz") as saved:
        return np.asarray(saved["valence"] / 127, np.float32)
