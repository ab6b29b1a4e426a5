"""A conversation as numbers, for comparing it with every other one quickly."""

import string
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from heardhere.transcript.lines import Line

Hashes = NDArray[np.uint32]
Flags = NDArray[np.bool_]

WIDTH = 4  # words in a shingle

_PUNCTUATION = string.punctuation.replace("'", "").encode()
_SPACED = bytes.maketrans(_PUNCTUATION, b" " * len(_PUNCTUATION))
_MIX = np.uint32(0x9E3779B1)


@dataclass(frozen=True)
class Shingles:
    hashes: Hashes  # for each spoken word: of it and the three before, across line ends
    sizes: NDArray[np.int32]  # for each line: its words, or 0 for a note
    wording: Hashes  # for each line: of all its words
    answering: Flags  # for each line

    @property
    def answers(self) -> Flags:
        """For each word, whether a respondent said it."""
        return np.repeat(self.answering, self.sizes)


def shingles_of(lines: Sequence[Line]) -> Shingles:
    said = [[] if line.role == "note" else plain_words(line.text) for line in lines]
    words = np.array([code for line in said for code in map(zlib.crc32, line)], np.uint32)
    hashes = words.copy()
    for back in range(1, WIDTH):
        hashes *= _MIX
        hashes[back:] += words[:-back]
    return Shingles(
        hashes,
        np.array([len(line) for line in said], np.int32),
        np.array([zlib.crc32(b" ".join(line)) for line in said], np.uint32),
        np.array([line.role == "respondent" for line in lines], bool),
    )


def plain_words(text: str) -> list[bytes]:
    if not text.isascii():
        text = text.replace("’", "").replace("‘", "")
        for mark in "“”–—…":
            text = text.replace(mark, " ")
    words = text.lower().encode(errors="ignore").translate(_SPACED, b"'").split()
    return (
        words[1:] if text[:1].isdigit() and text[1:3].strip("0123456789 ") in (".", ")") else words
    )


def finder(wanted: Hashes) -> Callable[[Hashes], Flags]:
    """Tells which hashes are among the wanted ones, which must be sorted."""
    rough = np.zeros(1 << 22, bool)  # spares most of them the search
    rough[wanted >> 10] = True

    def find(hashes: Hashes) -> Flags:
        found: Flags = rough[hashes >> 10]
        maybe = hashes[found]
        found[found] = wanted[np.searchsorted(wanted, maybe).clip(max=len(wanted) - 1)] == maybe
        return found

    return find


def covered(found: Flags) -> Flags:
    """The words that stand in any of the shingles found."""
    words = found.copy()
    for back in range(1, WIDTH):
        words[:-back] |= found[back:]
    return words
