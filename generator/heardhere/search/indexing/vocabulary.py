"""The town's own words and phrases, for suggestions, spelling and word*."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from lunr.stop_word_filter import WORDS

from heardhere.analysis.language.words import FILLER
from heardhere.search.coding import hashed
from heardhere.search.indexing.postings import Inverted
from heardhere.search.words import bare, words_of

WORDS_A_FILE = 500
MOST_FILES = 64
MOST_PHRASES = 8000
HABIT = 4  # times that two words must stand together before they are offered as a phrase

_SMALL = (WORDS | FILLER) - {"may", "will"}


def is_small(word: str) -> bool:
    """Whether it says too little to be offered. It can still be searched for."""
    return word in _SMALL or len(word) < 3 or not word.isalpha()


def vocabulary_files(inverted: Inverted, keywords: Iterable[str]) -> dict[str, list[Any]]:
    """Files by first letter ("starts") and by last three ("ends").

    Each holds bands of words: those said once, 2 to 3 times, 4 to 7 times, and so on.
    """
    counts = dict(zip(inverted.words[1:], inverted.word_counts[1:].tolist(), strict=True))
    size = min(len(counts) // WORDS_A_FILE + 1, MOST_FILES)
    starts, ends, phrases = ([dict[str, int]() for _ in range(size)] for _ in range(3))
    for word, count in counts.items():
        starts[hashed(bare(word)[0]) % size][word] = count
        if len(word) > 3:
            ends[hashed(word[-3:]) % size][word] = count
    for phrase, count in _phrases(inverted, keywords).items():
        phrases[hashed(phrase[0]) % size][phrase] = count
    return {
        "starts": [
            {"words": _bands(words), "small": " ".join(sorted(w for w in words if w in _SMALL))}
            for words in starts
        ],
        "ends": [{"words": _bands(words)} for words in ends],
        "phrases": [_bands(found, "|") for found in phrases],
    }


def _bands(counts: Mapping[str, int], between: str = " ") -> list[str]:
    bands: list[list[str]] = [[] for _ in range(max(counts.values(), default=0).bit_length())]
    for word in sorted(counts):
        bands[counts[word].bit_length() - 1].append(word)
    return [between.join(band) for band in bands]


def _phrases(inverted: Inverted, keywords: Iterable[str]) -> dict[str, int]:
    """Keywords, and pairs that are said far more often than chance would have it."""
    words, stream, counts = inverted.words, inverted.stream, inverted.word_counts
    telling = np.array([not is_small(word) for word in words])[stream]
    at = np.flatnonzero(telling[:-1] & telling[1:])
    pairs, times = np.unique(stream[at].astype(np.int64) << 32 | stream[at + 1], return_counts=True)
    first, second = pairs >> 32, pairs & 0xFFFFFFFF
    by_chance = counts[first] * counts[second] / max(len(stream), 1)
    kept = np.flatnonzero((times >= HABIT) & (times > 20 * by_chance) & (first != second))
    kept = kept[np.argsort(-times[kept], kind="stable")[:MOST_PHRASES]]
    named = Counter(" ".join(words_of(keyword)) for keyword in keywords if "'" not in keyword)
    phrases = {phrase: count for phrase, count in named.items() if " " in phrase}
    return phrases | {f"{words[first[n]]} {words[second[n]]}": int(times[n]) for n in kept}
