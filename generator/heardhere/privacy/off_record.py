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
_HINTS = (*"[(<*{", "record", "quote me", "print th", "publish th", "t put th")
# "[back on the record]", "(end of off-the-record part)", "Okay, back on the record."
_CLOSING = re.compile(
    rf"[\[(<*{{ ]*(?:\b(?:end(?:s| of)?(?: the)?|no longer) {_OFF}|{_OFF} (?:\w+ )?ends?\b"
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
    r"|put (?:this|that)(?: part)? in(?: there| the \w+)?(?=[.,!]|$))",
    re.IGNORECASE,
)
_LOOKS_BACK = re.compile(r"\b(?:above|previous|preceding|last|that was)\b", re.IGNORECASE)
A_REQUEST = 60  # characters; a turn that ends this soon after asking has not said the thing yet


def off_the_record(turns: Sequence[Turn]) -> tuple[list[Turn], list[str]]:
    """The turns that are left, and the text that was taken out."""
    cuts: dict[int, list[tuple[int, int]]] = {}
    marks = [(n, mark) for n, turn in enumerate(turns) for mark in _marks(turn)]
    for (n, mark), (m, following) in zip(marks, [*marks[1:], (0, None)], strict=False):
        if mark.re is _CLOSING or (mark.re is _TYPED and mark["wrapped"]):
            cuts.setdefault(n, []).append(mark.span())
        elif following and following.re is _CLOSING:
            for between in range(n, m + 1):
                start = mark.start() if between == n and mark.re is _TYPED else 0
                end = following.end() if between == m else len(turns[between].text)
                cuts.setdefault(between, []).append((start, end))
        else:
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
    # An interviewer who says "we can go off the record at any time" has not done so.
    kinds = (_CLOSING, _TYPED) if turn.role == "interviewer" else (_CLOSING, _TYPED, _SPOKEN)
    marks: list[re.Match[str]] = []
    for kind in kinds:
        marks += [
            mark
            for mark in kind.finditer(turn.text)
            if not any(mark.start() < other.end() and other.start() < mark.end() for other in marks)
        ]
    return sorted(marks, key=lambda mark: mark.start())


def _reach(turns: Sequence[Turn], n: int, mark: re.Match[str]) -> list[int]:
    """The turns that a mark with no end covers: its own, and the answer that it points to."""
    turn = turns[n]
    answers = [m for m, other in enumerate(turns) if other.role == "respondent"]
    before, after = [m for m in answers if m < n][-1:], [m for m in answers if m > n][:1]
    brief = len(turn.text) - len(mark[0]) < A_REQUEST
    if mark.re is _SPOKEN:
        if brief and _LOOKS_BACK.search(turn.text):  # "That was off the record."
            return [n, *before]
        rest = turn.text[mark.end() :]
        return (
            [n, *after] if len(rest) < A_REQUEST and ("?" in rest or not rest.strip(". ")) else [n]
        )
    if turn.role == "respondent" and len(turn.text) > len(mark[0]) + 2:
        return [n]
    return [n, *(before if _LOOKS_BACK.search(mark[0]) else after)]
