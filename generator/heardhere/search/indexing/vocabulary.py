"""The town's own words and phrases, for suggestions, spelling and word*."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import numpy as np
from lunr.stop_word_filter import WORDS

from heardhere.analysis.language.words import FILLER, look_up
from heardhere.search.coding import hashed
from heardhere.search.indexing.postings import Inverted
from heardhere.search.words import words_of

WORDS_A_FILE = 500
MOST_FILES = 48
MOST_PHRASES = 8000
HABIT = 4  # times that two words must stand together before they are offered as a phrase
ABOVE_CHANCE = 20  # and how many times as often as chance would have it

_SMALL = {*WORDS, *(word for word in FILLER if look_up(word).kind not in "NS")} - {"may", "will"}


def is_small(word: str) -> bool:
    """Whether it says too little to be offered. It can still be searched for."""
    return word in _SMALL or len(word) < 3 or not word.isalpha()


def word_lists(inverted: Inverted) -> dict[str, list[Any]]:
    """Files by first letter ("starts") and by last three ("ends").

    Each holds bands of words: those said once, 2 to 3 times, 4 to 7 times, and so on.
    """
    counts = dict(zip(inverted.words[1:], inverted.word_counts[1:].tolist(), strict=True))
    size = min(len(counts) // WORDS_A_FILE + 1, MOST_FILES)
    starts, ends = ([dict[str, int]() for _ in range(size)] for _ in range(2))
    file_of = cache(lambda letters: hashed(letters) % size)
    for word, count in counts.items():
        starts[file_of(word[0])][word] = count
        if len(word) > 3:
            ends[file_of(word[-3:])][word] = count
    return {
        "starts": [
            {"words": _bands(words), "small": " ".join(sorted(w for w in words if w in _SMALL))}
            for words in starts
        ],
        "ends": [{"words": _bands(words)} for words in ends],
    }


def phrase_lists(phrases: Mapping[str, int], keywords: Iterable[str], size: int) -> list[list[str]]:
    """The phrases and the keywords of several words, in bands, in files by first letter."""
    named = Counter(" ".join(words_of(keyword)) for keyword in keywords if "'" not in keyword)
    files: list[dict[str, int]] = [{} for _ in range(size)]
    for phrase, count in {**named, **phrases}.items():
        if " " in phrase:
            files[hashed(phrase[0]) % size][phrase] = count
    return [_bands(found, "|") for found in files]


def _bands(counts: Mapping[str, int], between: str = " ") -> list[str]:
    bands: list[list[str]] = [[] for _ in range(max(counts.values(), default=0).bit_length())]
    for word in sorted(counts):
        bands[counts[word].bit_length() - 1].append(word)
    return [between.join(band) for band in bands]


def habits(inverted: Inverted) -> dict[str, int]:
    """Pairs of words that are said far more often than by chance, commonest first."""
    words, stream, counts = inverted.words, inverted.stream, inverted.word_counts
    telling = np.array([not is_small(word) for word in words])[stream]
    at = np.flatnonzero(telling[:-1] & telling[1:])
    pairs, times = np.unique(stream[at].astype(np.int64) << 32 | stream[at + 1], return_counts=True)
    first, second = pairs >> 32, pairs & 0xFFFFFFFF
    by_chance = counts[first] * counts[second] / max(len(stream), 1)
    kept = np.flatnonzero((times >= HABIT) & (times > ABOVE_CHANCE * by_chance) & (first != second))
    # "cotton mill" and "civil rights" name something; "kids grew" and "two years" do not.
    kinds = {n: look_up(words[n]).kind for n in {*first[kept].tolist(), *second[kept].tolist()}}
    kept = kept[
        [kinds[first[n]] not in "RDUIC" and kinds[second[n]] not in "VRDUIAC" for n in kept]
    ]
    kept = kept[np.argsort(-times[kept], kind="stable")[:MOST_PHRASES]]
    return {f"{words[first[n]]} {words[second[n]]}": int(times[n]) for n in kept}
