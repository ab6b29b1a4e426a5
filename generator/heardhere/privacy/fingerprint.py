"""Fingerprints, by which a stored decision finds its text again after a rename, edit or copy.

A fingerprint is a row of anchors, each the hash of three words in a row. A text matches when it
holds most of them. Anchors never span a placeholder, so one taken from published text finds the
same words in the transcript, and tells nothing of a hidden name. They do not depend on the
project's key.

People store fingerprints: the way that words are found and hashed here can never change.
"""

import re
import zlib
from collections.abc import Iterable, Sequence
from itertools import chain

from heardhere.text.marks import PLACEHOLDER

ANCHOR_LENGTH = 5
IN_A_REFERENCE = 5  # anchors
# Digits and consonants: a fingerprint must not spell a word.
_ALPHABET = "0123456789bcdfghjkmnpqrstvwxz"
_RANGE: int = len(_ALPHABET) ** ANCHOR_LENGTH
_WORD = re.compile(r"[^\W_]+")
_AFTER_PLACEHOLDER = re.compile(rf"(?:{PLACEHOLDER.pattern})(?:['’]s\b)?")


def passage_fingerprint(text: str) -> str:
    """Anchors at even steps, from the passage's first words to its last."""
    runs = _word_runs(text)
    if len(runs) > 1:  # a word or two beside a placeholder stands in a longer run in the file
        runs = [run for run in runs if len(run) >= 3]
    starts = sum(max(len(run) - 2, 1) for run in runs)
    steps = min(IN_A_REFERENCE, (starts + 2) // 3)
    anchors = []
    for step in range(steps):
        start = step * (starts - 1) // max(steps - 1, 1)
        for run in runs:
            if start < (here := max(len(run) - 2, 1)):
                anchors.append(_hash(" ".join(run[start : start + 3])))
                break
            start -= here
    return "".join(map(spell, anchors))


def interview_fingerprint(answers: Sequence[str], size: int = IN_A_REFERENCE) -> str:
    """The most telling words of answers from all through an interview, in no spoken order."""
    step = max(len(answers) / size, 1)
    shares = (answers[round(n * step) : round((n + 1) * step)] for n in range(size))
    longest = [max(share, key=len) for share in shares if share]
    each = size // max(len(longest), 1)
    anchors = set()
    for answer in longest:
        triples = list(_triples(answer))
        stretch = max(len(triples) // each, 3)
        for start in range(0, len(triples), stretch)[:each]:
            anchors.add(_hash(max(triples[start : start + stretch], key=len)))
    return "".join(sorted(map(spell, anchors)))


def anchors_of(fingerprint: str) -> list[int]:
    """Raises ValueError for what is not a fingerprint."""
    if len(fingerprint) % ANCHOR_LENGTH:
        raise ValueError(fingerprint)
    digits = [_ALPHABET.index(letter) for letter in fingerprint]
    return [
        sum(digit * len(_ALPHABET) ** n for n, digit in enumerate(digits[at : at + ANCHOR_LENGTH]))
        for at in range(0, len(digits), ANCHOR_LENGTH)
    ]


def anchors_in(texts: Iterable[str]) -> set[int]:
    """Every anchor that could have been taken from these texts."""
    return set(map(_hash, chain.from_iterable(map(_triples, texts))))


def spell(number: int, length: int = ANCHOR_LENGTH) -> str:
    letters = ""
    for _ in range(length):
        number, digit = divmod(number, len(_ALPHABET))
        letters += _ALPHABET[digit]
    return letters


def _word_runs(text: str) -> list[list[str]]:
    return [_WORD.findall(piece.lower()) for piece in _AFTER_PLACEHOLDER.split(text)]


def _triples(text: str) -> Iterable[str]:
    runs = _word_runs(text)
    if len(runs) == 1 and len(runs[0]) < 3:
        return [" ".join(runs[0])]
    return chain.from_iterable(
        map(" ".join, zip(run, run[1:], run[2:], strict=False)) for run in runs
    )


def _hash(words: str) -> int:
    return zlib.crc32(words.encode(errors="replace")) % _RANGE
