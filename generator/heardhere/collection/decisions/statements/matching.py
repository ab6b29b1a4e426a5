"""Finds a quote, as somebody kept or shortened it, in its passage.

What is published is always the passage's own text, so a name hidden since cannot come back.
"""

import re
from collections.abc import Callable

from heardhere.text.marks import PLACEHOLDER
from heardhere.vectors.wordpieces import plain

HIDDEN = ""  # in place of a placeholder's words
LONGEST_HIDDEN = 10  # words that one placeholder may stand for

_TOKEN = re.compile(rf"((?:{PLACEHOLDER.pattern})(?:['’]s\b)?)|[^\W_]+(?:['’][^\W_]+)*", re.I)
# "…", "...", "[...]" and an explanation such as "[the pool]"
_GAP = re.compile(
    rf"[\[(]? ?(?:…|\.(?: ?\.){{2,}}) ?[\])]?|(?!{PLACEHOLDER.pattern})(\[[^\[\]]+\])"
)
_CLOSING = re.compile(r"[%)\]]*[.?!]*")


def match_quote(quote: str, passage: str, redact: Callable[[str], str]) -> str | None:
    """The passage's words for the quote, with its gaps; None if they are not all there in order.

    Letter case, punctuation and line breaks do not matter. `redact` is for explanations.
    """
    quote = re.sub(r"\\(?=\W|_)", "", " ".join(quote.split()))
    found = list(_TOKEN.finditer(passage))
    words = list(map(_word, found))
    for parts in ([quote], _GAP.split(quote)):
        shown, at = [], 0
        for number, part in enumerate(parts):
            if number % 2:
                shown.append(redact(part) if part else "…")
            elif wanted := list(map(_word, _TOKEN.finditer(part))):
                if not (span := _find(wanted, words, at)):
                    break
                first, at = span
                shown.append(_with_marks(passage, found[first].start(), found[at - 1].end()))
        else:
            if at:
                return " ".join(shown)
    return None


def _word(token: re.Match[str]) -> str:
    return HIDDEN if token[1] else plain(token[0]).replace("'", "")


def _with_marks(passage: str, start: int, end: int) -> str:
    """Takes in the "$" before and the full stop after, and the other half of quotation marks."""
    start -= passage[start - 1 : start] in ("$", "£", "€", "(", "[") and start > 0
    closing = _CLOSING.match(passage, end)
    end = closing.end() if closing else end
    inside = passage[start:end]
    if inside.count('"') % 2 or inside.count("“") != inside.count("”"):
        if passage[end : end + 1] in ('"', "”"):
            end += 1
        elif passage[start - 1 : start] in ('"', "“") and start:
            start -= 1
    return passage[start:end]


def _find(wanted: list[str], words: list[str], after: int) -> tuple[int, int] | None:
    """The first run of `words` that is `wanted`; failing that, that is so but for placeholders."""
    for start in range(after, len(words) - len(wanted) + 1):
        if words[start] == wanted[0] and words[start : start + len(wanted)] == wanted:
            return start, start + len(wanted)
    if HIDDEN not in wanted and HIDDEN not in words:
        return None
    # For each place in the quote and in the passage: the most words matched, and from where.
    reached: list[dict[int, tuple[int, int]]] = [{} for _ in range(len(wanted) + 1)]
    reached[0] = {at: (0, at) for at in range(after, len(words))}
    for done, word in enumerate(wanted):
        for at, (matched, start) in reached[done].items():
            if at == len(words):
                continue
            steps = [(1, 1, 1)] if word == words[at] else []
            if word == HIDDEN:
                steps += [(1, n, 0) for n in range(1, LONGEST_HIDDEN + 1)]
            if words[at] == HIDDEN:
                steps += [(n, 1, 0) for n in range(1, LONGEST_HIDDEN + 1)]
            for ahead, along, gain in steps:
                if done + ahead <= len(wanted) and at + along <= len(words):
                    known = reached[done + ahead].get(at + along, (-1, 0))
                    reached[done + ahead][at + along] = max(known, (matched + gain, start))
    ends = ((matched, -end, start) for end, (matched, start) in reached[-1].items())
    matched, end, start = max(ends, default=(0, 0, 0))
    return (start, -end) if matched >= len(wanted) / 2 else None
