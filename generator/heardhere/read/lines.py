"""Joins lines that a margin broke, in a text file or a PDF, back into paragraphs."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# "Q:", "R;", "Mrs. Dana Whitlock:", "12 year old girl:", "Speaker 2 (00:14):"
_WORD = r"[^\W_][\w.'’#-]{0,24}"
LABEL = re.compile(
    rf"[*_\[]{{0,2}}{_WORD}(?: {_WORD}){{0,3}} ?(?:\([^()]{{1,20}}\))?[*_\]]{{0,2}}:(?!\d|//)"
)
_SHORT_LABEL = re.compile(r"[A-Z]{1,3}\d{0,2}(?:[:;]|\s?[-–] )|[QA]\d{0,2}[.)]\s")
ITEM = re.compile(r"(?:[-*+•●○◦▪■–]|\d{1,2}[.)])\s")
SENTENCE_END = re.compile(r"[.?!…][\"'”’)\]*_]*$")
_COMPOUND = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"([^\W\d_]+)-$")
UNHYPHENATED = "\xad"  # a hyphen before a soft hyphen is one too, and `clean` drops both


class Line(NamedTuple):
    text: str  # stripped, and not empty
    left: float  # where it starts and ends, in characters or in points
    right: float
    gap: bool  # blank space stands above it


def _reach(line: Line, following: Line) -> float:
    """Where the line would have ended, had the next word been put on it."""
    letter = (following.right - following.left) / len(following.text)
    return line.right + letter * (len(following.text.split(maxsplit=1)[0]) + 1)


def _margin(lines: Sequence[Line]) -> float:
    """The right margin. A few lines, such as long web addresses, may run past it."""
    ends = sorted(line.right for line in lines)
    return ends[-1 - len(ends) // 25] if ends else 0


def is_wrapped(lines: Sequence[Line]) -> bool:
    """Whether a text file has a margin: many lines stop near one column in mid-sentence."""
    margin = _margin(lines)
    cut = sum(
        _reach(line, following) > 0.9 * margin
        and not SENTENCE_END.search(line.text)
        and following.text[0].islower()
        and not LABEL.match(following.text)
        for line, following in pairwise(lines)
        if not following.gap
    )
    return 30 <= margin <= 140 and cut >= max(2, 0.12 * len(lines))


def joints(lines: Sequence[Line], narrowest: float = 0) -> list[str | None]:
    """What joins each line of wrapped text to the one before; None when it starts a paragraph.

    A joint is a space, nothing (after "well-"), or UNHYPHENATED (after "neigh-").
    """
    margin = max(_margin(lines), narrowest)
    ended = [after for line, after in pairwise(lines) if SENTENCE_END.search(line.text)]
    spaced = sum(line.gap for line in ended) > len(ended) / 2
    words = {word for line in lines for word in _COMPOUND.findall(line.text.lower())}
    hyphenates = sum(bool(_BROKEN.search(line.text[-40:])) for line in lines) > 2 + len(lines) / 25

    def joint(line: Line, following: Line) -> str | None:
        if not _carries_on(line, following, margin, spaced=spaced):
            return None
        start, end = _BROKEN.search(line.text[-40:]), _COMPOUND.match(following.text)
        if not start or not end:
            return " "
        whole, compound = (start[1] + end[0]).lower(), (start[0] + end[0]).lower()
        split = whole in words or (hyphenates and compound not in words and end[0].islower())
        return UNHYPHENATED if split else ""

    return [None, *(joint(*pair) for pair in pairwise(lines))][: len(lines)]


def _carries_on(line: Line, following: Line, margin: float, *, spaced: bool) -> bool:
    if following.gap or _SHORT_LABEL.match(following.text) or "\t" in following.text[:30]:
        return False
    reach, label = _reach(line, following), LABEL.match(following.text)
    if SENTENCE_END.search(line.text):
        if label or ITEM.match(following.text):
            return False
        if spaced:
            return reach > 0.9 * margin
        # Where nothing else parts paragraphs, what follows a question is mostly its answer.
        return reach > 0.98 * margin and line.text[-1] != "?"
    if (label and (label[0].istitle() or label[0].isupper())) or following.text.startswith(
        ("- ", "•")
    ):
        return False
    return reach > (0.65 if following.text[0].islower() and not label else 0.88) * margin
