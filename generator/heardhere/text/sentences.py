"""Finds sentences in typed speech.

Passages are cut before names are hidden and on every build, so this is a rule, not a model.
"""

import re

LONGEST = 120  # words; a longer stretch with no full stop is cut where it can be

_END = re.compile(r"""[.?!…。？！]+["'”’)\]]*\s+""")
_WORD = re.compile(r"\S+")
_ABBREVIATION = re.compile(
    r"(?:\b(?:mrs?|ms|dr|prof|rev|fr|sgt|lt|col|gen|capt|gov|sen|rep|st|mt|ft|vs|approx)"
    r"|(?-i:(?<![\w'’-])[A-HJ-Z])|\b[a-z]\.[a-z])$",
    re.IGNORECASE,
)
_CLAUSE_OPENERS = frozenset({"and", "but", "so", "because", "then", "when"})


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence. Only spaces fall between them."""
    spans, start = [], len(text) - len(text.lstrip())
    for end in _END.finditer(text):
        if end.end() < len(text) and _ends_sentence(text, end):
            spans += _within_limit(text, start, end.start() + len(end[0].rstrip()))
            start = end.end()
    if start < (stop := len(text.rstrip())):
        spans += _within_limit(text, start, stop)
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _ends_sentence(text: str, end: re.Match[str]) -> bool:
    mark, following = end[0].rstrip(), text[end.end()]
    before = text[max(0, end.start() - 8) : end.start()]
    if following in ".,;":  # the spaced dots of "we went . . . no, we stayed"
        return False
    if mark.startswith(("..", "…")) or before.endswith(". ") or not mark.endswith(tuple(".?!")):
        return not following.islower()  # a pause, or: "Why?" she said
    return mark != "." or not _ABBREVIATION.search(before)


def _within_limit(text: str, start: int, end: int) -> list[tuple[int, int]]:
    if end - start <= 2 * LONGEST:
        return [(start, end)]
    words = list(_WORD.finditer(text, start, end))
    spans, first = [], 0
    while len(words) - first > LONGEST:
        window = range(first + LONGEST // 4, first + LONGEST // 2)
        cut = max(window, key=lambda n: _break_quality(words[n - 1][0], words[n][0]))
        spans.append((words[first].start(), words[cut - 1].end()))
        first = cut
    return [*spans, (words[first].start(), end)]


def _break_quality(before: str, after: str) -> int:
    """Best at a comma or a new clause; worst inside a name or a number, which must stay whole."""
    plain = before.isalpha() and before.islower() and after.isalpha() and after.islower()
    return 2 * before.endswith((",", ";")) + 2 * (after in _CLAUSE_OPENERS) + plain
