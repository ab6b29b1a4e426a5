"""Takes out what was said off the record. Where a mark's reach is unclear, more goes, not less."""

import re
from collections.abc import Sequence
from dataclasses import replace

from heardhere.text.marks import REMOVED
from heardhere.transcript.model import Turn

_OFF = r"off[ -](?:the[ -])?record"
_ASKED = (
    r"(?:do not|don['’]?t|not to be|not for) "
    r"(?:publi[sc]\w*|quot\w+|use[d]?|share[d]?|include[d]?|print\w*|attribution)"
)
# Every mark below holds one of these. Looking for them first is much faster.
_HINTS = (
    *"[(<*{",
    "record",
    "quote me",
    "print th",
    "publish th",
    "t put th",
    "write th",
    "re back on",
)
# "[back on the record]", "(end of off-the-record part)", "Okay, back on the record."
_CLOSING = re.compile(
    rf"[\[(<*{{ ]*(?:\b(?:end(?:s| of)?(?: the)?|no longer) {_OFF}|{_OFF} (?:\w+ )?ends?\b"
    r"|\bwe(?:['’]| a)re back on(?: now)?(?=[.,!]|$)"
    r"|\bback on[ -](?:the[ -])?record|(?<=[\[(<*{])(?:on[ -](?:the[ -])?record"
    rf"|/ ?{_OFF}|end otr))(?:[^\[\]()<>\n]{{0,20}}[\])>}}]|[*.,:]*)",
    re.IGNORECASE,
)
# "[off the record]", "(she asked: please do not publish)", "[Off the record: he drinks.]"
_TYPED = re.compile(
    rf"[\[(<*{{][^\[\]()<>*\n]{{0,60}}?(?:\b{_OFF}|\botr\b|(?<=\W)confidential(?=[\])>*}}:])"
    rf"|\b{_ASKED}(?=(?: (?:this|that|it|the|part|please)\b|[\])>*}}:.,!])))"
    r"(?:(?P<wrapped>\s*[:–—-]\s*\w[^\[\]]*\])|[^\[\]()<>*\n]{0,80}[\])>*}]*)"
    rf"|(?-i:OFF[ -](?:THE[ -])?RECORD):?|^{_OFF}\W*$",
    re.IGNORECASE | re.MULTILINE,
)
_SPOKEN = re.compile(
    rf"\b{_OFF}\b(?! (?:player|store|shop|shelf|book|label))"
    r"|\b(?:do not|don['’]?t) (?:quote me|(?:print|publish) (?:this|that)\b"
    r"|write (?:this|that)(?: part)? down\b"
    r"|put (?:this|that)(?: part)? in(?: there| the \w+)?(?=[.,!]|$))",
    re.IGNORECASE,
)
# An interviewer who says "we can go off the record at any time" has not done so.
_PROMPTED = re.compile(
    rf"(?:(?:^|(?<=[.?!] ))(?:(?:and|so|now|just|okay),? )*"
    rf"|\b(?:(?:this|that|we)(?:['’]s|['’]re| is| was| are)|let['’]?s go) ){_OFF}\b",
    re.IGNORECASE,
)
_LOOKS_BACK = re.compile(
    r"\b(?:above|previous|preceding|last|that was|that (?:down|in|out))\b", re.IGNORECASE
)
_LOOKS_AHEAD = re.compile(r"\b(?:next|following|below|goes|going)\b", re.IGNORECASE)
SHORT_REPLIES = 3
A_REPLY = 25  # characters; a shorter turn tells nothing
A_REQUEST = 60  # characters; a turn that ends this soon after asking has not said the thing yet


def off_the_record(turns: Sequence[Turn]) -> tuple[list[Turn], list[str]]:
    """The turns that are left, and the text that was taken out."""
    cuts: dict[int, list[tuple[int, int]]] = {}
    marks = [(n, mark) for n, turn in enumerate(turns) for mark in _marks(turn)]
    for number, (n, mark) in enumerate(marks):
        # Talk of being off the record does not end the stretch that it stands in.
        m, ending = next(
            (x for x in marks[number + 1 :] if x[1].re in (_CLOSING, _TYPED)), (0, None)
        )
        if mark.re is not _CLOSING and ending and ending.re is _CLOSING:
            for between in range(n, m + 1):
                start = mark.start() if between == n and mark.re is _TYPED else 0
                end = ending.end() if between == m else len(turns[between].text)
                cuts.setdefault(between, []).append((start, end))
        elif mark.re is _TYPED and mark["wrapped"] and turns[n].role != "note":
            cuts.setdefault(n, []).append(mark.span())
        elif mark.re is not _CLOSING:
            for whole in _reach(turns, n, mark):
                cuts.setdefault(whole, []).append((0, len(turns[whole].text)))
    left, taken = list(turns), []
    for n, spans in cuts.items():
        text, kept, done = turns[n].text, [], 0
        for start, end in sorted(spans):
            if start >= done:
                kept.append(text[done:start].strip())
            taken.append(text[start:end])
            done = max(done, end)
        kept = [piece for piece in [*kept, text[done:].strip()] if re.search(r"\w", piece)]
        left[n] = replace(turns[n], text=f" {REMOVED} ".join(kept), withheld=not kept)
    return left, taken


def _marks(turn: Turn) -> list[re.Match[str]]:
    if turn.header or not any(map(turn.text.lower().__contains__, _HINTS)):
        return []
    kinds = (_CLOSING, _TYPED, _PROMPTED if turn.role == "interviewer" else _SPOKEN)
    marks: list[re.Match[str]] = []
    for kind in kinds:
        marks += [
            mark
            for mark in kind.finditer(turn.text)
            if not any(mark.start() < other.end() and other.start() < mark.end() for other in marks)
        ]
    return sorted(marks, key=lambda mark: mark.start())


def _reach(turns: Sequence[Turn], n: int, mark: re.Match[str]) -> range:
    """The turns that a mark with no end covers: its own, and the answer that it points to."""
    turn = turns[n]
    answers = [m for m, other in enumerate(turns) if other.role == "respondent"]
    earlier = [m for m in answers if m < n][-SHORT_REPLIES:]
    # "Really?" "Yes." may stand between what was said and the request.
    told = [m for m in earlier if mark.re is _TYPED or len(turns[m].text) >= A_REPLY]
    before, after = (told[-1:] or earlier or [n])[0], next((m for m in answers if m > n), n)
    rest, alone = turn.text[mark.end() :], len(turn.text) - len(mark[0])
    if mark.re is _TYPED:
        if turn.role == "respondent" and alone > 2:
            return range(n, n + 1)
        bare = len(mark[0].split()) <= 4 or _LOOKS_AHEAD.search(mark[0])
        back = _LOOKS_BACK.search(mark[0])
        return range(before if back or not bare else n, (n if back else after) + 1)
    if alone < A_REQUEST / 2 and _LOOKS_BACK.search(turn.text):  # "That was off the record."
        return range(before, n + 1)
    asks = len(rest) < A_REQUEST and ("?" in rest or not rest.strip(". "))
    return range(n, (after if asks or turn.role == "interviewer" else n) + 1)
