"""Takes out what was said off the record. Where a request's reach is unclear, more goes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from heardhere.privacy.gaps.gist import gist
from heardhere.privacy.gaps.requests import Request, requests_in
from heardhere.text.marks import REMOVED
from heardhere.transcript.model import Turn

SHORT_REPLIES = 3
A_WHILE = 12  # turns
A_REPLY = 25  # characters; a shorter turn tells nothing
A_REQUEST = 60  # characters; a turn that ends this soon after asking has not said the thing yet

_LOOKS_BACK = re.compile(
    r"\b(?:above|previous|preceding|last|that was|that (?:down|in|out|part|bit)"
    r"|(?:use|include|publish|print|repeat|share|quote) that)\b",
    re.IGNORECASE,
)
_LOOKS_AHEAD = re.compile(r"\b(?:next|following|below|goes|going)\b", re.IGNORECASE)


Span = tuple[int, int]


class Parted(NamedTuple):
    turn: Turn  # what is left of it
    taken: tuple[str, ...] = ()
    unended: bool = False  # nothing says that what follows is on the record again


def off_the_record(turns: Sequence[Turn]) -> list[Parted]:
    """One for each turn."""
    spans, memos = defaultdict[int, list[Span]](list), defaultdict[int, list[Span]](list)
    unended = set()
    requests = [(n, request) for n, turn in enumerate(turns) for request in requests_in(turn)]
    for number, (n, request) in enumerate(requests):
        # Talk of being off the record does not end the stretch that it stands in.
        written = (x for x in requests[number + 1 :] if x[1].kind in ("closing", "typed"))
        m, ending = next(written, (n, request))
        if request.kind == "memo":
            memos[n].append((request.start, request.end))
        elif request.kind == "wrapped":
            spans[n].append((request.start, request.end))
        elif ending.kind == "closing" and _opens_stretch(turns[n], request, m - n):
            for between in range(n, m + 1):
                start = request.start if between == n and request.kind == "typed" else 0
                end = ending.end if between == m else len(turns[between].text)
                spans[between].append((start, end))
        elif request.kind != "closing":
            reach = list(_reach(turns, n, request))
            for whole in reach:
                spans[whole].append((0, len(turns[whole].text)))
            if request.kind in ("typed", "spoken"):
                unended.update(reach)
    return [
        _parted(turn, spans[n], memos[n], unended=n in unended)
        if n in spans or n in memos
        else Parted(turn)
        for n, turn in enumerate(turns)
    ]


def _opens_stretch(turn: Turn, request: Request, length: int) -> bool:
    """ "Leave that out" has nothing to do with a "we're back on" after a break an hour later."""
    formal = "record" in turn.text[request.start : request.end].lower()
    return request.kind == "typed" or (request.kind == "spoken" and (formal or length <= A_WHILE))


def _parted(turn: Turn, spans: list[Span], memos: list[Span], *, unended: bool) -> Parted:
    """A memo leaves no mark, since nothing that was said is missing."""
    text = turn.text
    for start, end in memos:
        text = text[:start] + " " * (end - start) + text[end:]
    kept, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            kept.append(text[done:start].strip())
        done = max(done, end)
    kept = [piece for piece in [*kept, text[done:].strip()] if re.search(r"\w", piece)]
    left = replace(turn, text=f" {REMOVED} ".join(kept), withheld=turn.withheld or not kept)
    return Parted(left, tuple(turn.text[slice(*span)] for span in sorted(set(spans))), unended)


def _reach(turns: Sequence[Turn], n: int, request: Request) -> Iterable[int]:
    """The turns that a request with no end covers: its own, and the answer that it points to."""
    turn = turns[n]
    words, rest = turn.text[request.start : request.end], turn.text[request.end :]
    besides = len(turn.text) - len(words)
    answers = [m for m, other in enumerate(turns) if other.role == "respondent"]
    earlier = [m for m in answers if m < n]
    # "Really?" "Yes." may stand between what was said and the request.
    recent = earlier[-SHORT_REPLIES:]
    told = [m for m in recent if request.kind == "typed" or len(turns[m].text) >= A_REPLY]
    before, after = (told[-1:] or recent or [n])[0], next((m for m in answers if m > n), n)
    if request.kind == "promised":
        return range(before, n)
    if request.kind == "recalled":
        subject = gist(words.lower().partition(" about ")[2]).keys()
        meant = [m for m in earlier if subject and subject <= gist(turns[m].text).keys()]
        own = subject and subject <= gist(turn.text[: request.start]).keys()
        return [*meant, n] if meant or own else range(before, n + 1)
    if request.kind == "typed":
        if turn.role == "respondent" and besides > 2:
            return [n]
        bare = len(words.split()) <= 4 or _LOOKS_AHEAD.search(words)
        back = _LOOKS_BACK.search(words)
        return range(before if back or not bare else n, (n if back else after) + 1)
    if besides < A_REQUEST / 2 and _LOOKS_BACK.search(turn.text):  # "That was off the record."
        return range(before, n + 1)
    # A request at the end of a long answer is about that answer.
    asks = len(rest) < A_REQUEST and ("?" in rest or not rest.strip(". "))
    asks &= request.start < A_REQUEST or not _LOOKS_BACK.search(words)
    return range(n, (after if asks or turn.role == "interviewer" else n) + 1)
