"""The ways in which typists and speakers ask for some words to stay out."""

import re
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick

from heardhere.text.word_lists import word_set
from heardhere.transcript.model import Turn

Kind = Literal[
    "typed",  # "[off the record]", "(she asked us to leave this out)"
    "wrapped",  # "[off the record: he drinks]"
    "spoken",  # "Off the record, ...", "Don't put that in."
    "hedged",  # "Don't quote me": about one answer, and not the talk that follows
    "recalled",  # "Take out what I said about the dog."
    "promised",  # the interviewer's "I'll leave that out."
    "memo",  # "[note to Ann: he seemed tired]", which is for the team, and not speech
    "closing",  # "[back on the record]"
]


class Request(NamedTuple):
    kind: Kind
    start: int
    end: int


_OFF = r"off[ -](?:the[ -])?record"
_THIS = r"(?:this|that|it|the)(?: (?:next|last|above|following|previous))?"
_PIECES = ("part", "bit", "answer", "section", "paragraph", "story", "comment")
_PIECE = f"(?:{'|'.join(_PIECES)})"
_THAT = rf"(?:{_THIS} {_PIECE}|this|that)"
_OURS = r"(?:the|your) (?:transcript|interview|record(?:ing)?|report|notes|web ?site|site|book)"
_USED = r"(?:published|printed|quoted|used|shared|included|public)"
_STOP = r"(?= ?(?:[.,!?;:–—\])]|-|$)| (?:but|please|though|ok|okay)\b)"
# Words before a verb that make it a request, and not "they should take that out".
_TO_YOU = (
    r"\b(?:please|(?:can|could|would|will) you|you(?: can| might want to|(?:['’]d| had)? better)) "
)
_PLEASE = rf"(?:^|(?<=[.,!?;–—] )|\b(?:just|but|actually|maybe|you could|you should) |{_TO_YOU})"
_DONT = r"(?:do not|don['’]?t)"

# What a typist's note says. Brackets hold asides too, as in "I (do not use buses) walk".
_NOTED = (
    rf"\b{_OFF}|\botr\b|(?<=[\[(<*{{] )confidential\b|(?<=\W)confidential(?=[\])>*}}:])"
    r"|(?<=[\[<{])private(?=[\]>}:])|(?<=[\[(<{])(?:omit|redact|exclude)(?: this)?(?=[\])>}:])"
    rf"|\b(?:{_DONT}|not to(?: be)?|not be|not for) "
    r"(?:publi[sc]\w*|quot\w+|use[d]?|share[d]?|include[d]?|print\w*|attribution)"
    r"(?= (?:this|that|it|the|part|please)\b| ?[\])>*}:.,!])"
    rf"|\b(?:leave|keep|take|cut) (?:{_THAT} out\b|out {_THAT}{_STOP})"
    rf"|\b{_THAT} (?:to )?(?:be )?(?:left|kept|taken) (?:out|private)\b"
    rf"|\b(?:omit|delete|remove|redact) {_THAT}{_STOP}"
    rf"|(?:\bnot|n['’]?t) want {_THAT} (?:to be )?{_USED}|\b{_DONT} put {_THAT} in{_STOP}"
    r"|\bnot sure (?:if |that )?we (?:should|can) (?:use|publish|include)|\bask before using"
)
_CLOSING = (
    rf"[\[(<*{{ ]*(?:\b(?:end(?:s| of)?(?: the)?|no longer) {_OFF}|{_OFF} (?:\w+ )?ends?\b"
    r"|\bwe(?:['’]| a)re back on(?: now)?(?=[.,!]|$)"
    r"|\bback on[ -](?:the[ -])?record|(?<=[\[(<*{])(?:on[ -](?:the[ -])?record"
    rf"|/ ?{_OFF}|end (?:of )?(?:otr|confidential|private)))"
    r"(?:[^\[\]()<>\n]{0,20}[\])>}]|[*.,:]*)|^on[ -](?:the[ -])?record(?: again)?[.:]?$"
)
_BRACKET = rf"[\[(<*{{]+[^\[\]()<>*\n]{{0,60}}?(?:{_NOTED})"
_WRAPPED = rf"{_BRACKET}\s*[:–—-]\s*\w[^\[\]]*\]"
_TYPED = (
    rf"{_BRACKET}[^\[\]()<>*\n]{{0,80}}[\])>*}}]*|^{_OFF}\W*$"
    r"|(?-i:OFF[ -](?:THE[ -])?RECORD|NOT FOR PUBLICATION|DO NOT PUBLISH|\bOTR:|CONFIDENTIAL:):?"
)
_TO_THE_TEAM = (
    r"(?:(?:\w+(?:['’]s)? )?notes?(?: (?:to|for|from) \w+)?|n\.?b\.?|typist|transcriber|editor"
    r"|to ?do|fyi|memo|reminder) ?[:–—-]|(?:check|verify) (?:the )?(?:spelling|with|tape|this)\b"
)
_MEMO = rf"\[(?:{_TO_THE_TEAM})[^\[\]\n]*(?:\]|$)|\((?:{_TO_THE_TEAM})[^()\n]*(?:\)|$)"
_SPOKEN = (
    # Not "songs off the record player", "an off the record meeting" or a story's "Off the record".
    rf"(?<!song )(?<!songs )(?<!tune )(?<!\ban )(?<!said, [\"“])\b{_OFF}\b"
    r"(?! (?:player|store|shop|shelf|book|label))"
    rf"|\b{_DONT} (?:(?:print|publish) {_THAT}\b|(?:write|type) {_THAT} (?:down|up)\b"
    rf"|put {_THAT} (?:in(?: there)?{_STOP}|[io]n {_OURS}|in the \w+(?=[.,!]|$)))"
    rf"|{_PLEASE}(?:{_DONT} (?:use|include|record|repeat|share|type|write|quote) {_THAT}{_STOP}"
    rf"|(?:(?:leave|edit) {_THAT}|take {_THIS} {_PIECE}) out{_STOP}"
    rf"|(?:leave|take|cut) out {_THIS} {_PIECE}|(?:leave|take|keep|cut) {_THAT} out of {_OURS}"
    rf"|(?:strike|erase|delete) {_THAT} from {_OURS}"
    r"|keep (?:this|that) (?:between us|to yourself|private|confidential)"
    r"|(?:turn|shut) (?:the (?:recorder|tape)|(?:that|it|this)(?: thing)?) off"
    r"(?= for a (?:sec|min|mom)\w*\?))"
    rf"|{_TO_YOU}take {_THAT} out{_STOP}"  # a bare "Take that out" may be said of a dam
    rf"|\bi {_DONT} want {_THAT} (?:(?:to be )?{_USED}{_STOP}|written down|[io]n {_OURS})"
    rf"|\bi(?:['’]?d| would) rather you (?:not|didn['’]?t) (?:use|include|publish|print) {_THAT}"
    rf"|\b{_THAT}(?:['’]?s| is| was) (?:not for (?:publication|{_OURS})|confidential{_STOP})"
    r"|\b(?:this|that) (?:is|stays) (?:just )?between (?:us|you and me)\b"
)
_HEDGED = (
    rf"\b{_DONT} quote me|(?:^|(?<=[.,!?] )|\b(?:just|but) )between you and (?:me|i)\b"
    r"|\bjust between us\b"
)
_RECALLED = (
    rf"(?:{_PLEASE}(?:(?:leave|take|cut) out|delete|remove)|\b{_DONT} (?:use|include|publish)) "
    rf"(?:what i (?:just )?(?:said|told you)|{_THIS} {_PIECE}(?= about))[^.?!\n]*"
)
# An interviewer who says "we can go off the record at any time" has not done so.
_PROMPTED = (
    rf"(?:(?:^|(?<=[.?!] ))(?:(?:and|so|now|just|okay),? )*"
    rf"|\b(?:(?:this|that|we)(?:['’]s|['’]re| is| was| are)|let['’]?s go) ){_OFF}\b"
)
_PROMISED = (
    rf"\b(?:i|we)(?:(?:['’]ll| will) (?:leave|take|keep|cut) {_THAT} (?:out{_STOP}|out of {_OURS}"
    rf"|{_OFF})| (?:won['’]?t|will not) (?:use|include|publish|print) {_THAT}{_STOP})"
)
_MEMO_OPENINGS = word_set("note nb n.b typist transcriber editor to fyi memo reminder check verify")
# Every request holds one of these, and the patterns are far too slow to try anywhere else.
_HINT = AhoCorasick(
    [
        *("record", "otr", "confidential", "private]", "private:", "private>", "private}"),
        *("omit", "redact", "exclude", "delete", "remove th", "strike th", "erase th"),
        *("not for ", "not be ", "not to ", "t want th", "t publi", "re back on", "off for a"),
        *("what i said", "what i just", "what i told", "between you", "between us", "keep th"),
        *(f"{verb} out" for verb in word_set("leave keep take cut left kept taken")),
        *(f"{piece} out" for piece in ("this", "that", *_PIECES)),
        *(f"t {verb}" for verb in word_set("quot print use include put write type repeat share")),
        *("kept private", "end private", "not sure", "before using"),
        *(f"{bracket}{word}" for bracket in "[(" for word in _MEMO_OPENINGS),
        *(" note:", " notes:", " note -", " note to", " note for", " note from"),
    ]
)
NEARBY = 100  # characters either side of a hint


def _compiled(*kinds: tuple[Kind, str]) -> list[tuple[Kind, re.Pattern[str]]]:
    """Where two overlap, the earlier kind counts."""
    written: tuple[tuple[Kind, str], ...] = (
        ("closing", _CLOSING),
        ("wrapped", _WRAPPED),
        ("typed", _TYPED),
        ("memo", _MEMO),
    )
    return [(kind, re.compile(form, re.I | re.M)) for kind, form in (*written, *kinds)]


_FORMS = {
    "note": _compiled(("typed", f"^.{{0,80}}?(?:{_NOTED}).*")),
    "interviewer": _compiled(("promised", _PROMISED), ("spoken", _PROMPTED)),
    "respondent": _compiled(("recalled", _RECALLED), ("spoken", _SPOKEN), ("hedged", _HEDGED)),
}


def requests_in(turn: Turn) -> list[Request]:
    """In order. What a header says is about the whole interview, and is read as consent."""
    if turn.header or not _may_ask(turn):
        return []
    found: list[Request] = []
    for kind, form in _FORMS[turn.role]:
        found += [
            Request("typed" if kind == "wrapped" and turn.role == "note" else kind, *match.span())
            for match in form.finditer(turn.text)
            if not any(match.start() < other.end and other.start < match.end() for other in found)
        ]
    return sorted(found, key=lambda request: request.start)


def _may_ask(turn: Turn) -> bool:
    lower = turn.text.lower().encode("ascii", "replace").decode()
    return any(
        form.search(turn.text, start - NEARBY, end + NEARBY)
        for _, start, end in _HINT.find_matches_as_indexes(lower)
        for _, form in _FORMS[turn.role]
    )
