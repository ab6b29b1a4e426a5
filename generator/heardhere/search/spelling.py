"""Finds the town's word that a misspelt one was meant to be."""

import re
from dataclasses import replace

from heardhere.search.query import Part, Query
from heardhere.search.reader import Index
from heardhere.search.words import RULES, in_order, term_of

SHORTEST = 4  # letters; any shorter word is one slip from too many others
LONG = 8  # letters from which a word may have two slips
SECOND_SLIP = -40  # outweighs any difference in how common two words are
_SPELT = re.compile("[a-zа-яα-ω']+")  # numbers and ideographs have no near spellings


def corrected(index: Index, query: Query) -> Query:
    """The query with each wanted word that nobody said replaced, where a near one was said."""

    def mend(part: Part) -> Part:
        if part.star:
            return part
        return replace(part, words=tuple(_meant(index, word) for word in part.words))

    return replace(query, groups=tuple(tuple(map(mend, group)) for group in query.groups))


def _meant(index: Index, typed: str) -> str:
    if len(typed) < SHORTEST or not _SPELT.fullmatch(typed) or index.knows(term_of(typed)):
        return typed
    # One slip leaves either the first letter or the last three as they should be.
    near = [
        (-(band + likelihood), in_order(word), word)
        for kind, letters in (("starts", typed[0]), ("ends", typed[-3:]))
        for band, words in enumerate(index.vocabulary(kind, letters))
        for word in words
        if (likelihood := _likelihood(typed, word, 1 + (len(typed) >= LONG))) is not None
    ]
    return min(near)[2] if near else typed


def _likelihood(typed: str, word: str, slips: int) -> int | None:
    """On the scale of the bands, which double. None when it takes more than so many slips.

    A word has few letters to drop or swap, and many that could be added or mistaken.
    """
    if typed == word:
        return 0
    if not slips or abs(len(typed) - len(word)) > slips:
        return None
    same = 0
    while typed[same : same + 1] == word[same : same + 1]:
        same += 1
    typed, word = typed[same:], word[same:]
    ways = [
        ("dropped", typed, word[1:]),
        ("added", typed[1:], word),
        ("wrong", typed[1:], word[1:]),
    ]
    if typed[:2] == word[1::-1]:
        ways.append(("swapped", typed[2:], word[2:]))
    scores = [
        RULES["slips"][way] + rest + SECOND_SLIP * (left != right)
        for way, left, right in ways
        if (rest := _likelihood(left, right, slips - 1)) is not None
    ]
    return max(scores, default=None)
