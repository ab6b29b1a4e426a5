"""Finds a refusal of the whole interview that is put in everyday words, with no "release" in it.

Everyday words can mislead, so these count as unclear: the interview is withheld and listed for a
person, and a yes in the details sheet settles it. A request about one passage is privacy's.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from heardhere.transcript.consent import NOTED, SPOKEN, Refusal
from heardhere.transcript.lines import Line
from heardhere.transcript.words import words_of

ENDS = 4  # lines at either end, where a typist's note may stand with nothing to mark it

_USED = r"(?:to be |being )?(?:used|published|shared|posted|quoted|included|public|online|put on)"
_USE = r"(?:use|using|publish|publishing|share|sharing|post|posting|quote|quoting|include)"
_UNWILLING = r"(?:not|doesnt|dont|didnt|wouldnt|no longer) (?:really )?(?:wants?|wish|wishes)"
_RECORD = r"(?:interview|transcript|recording)"
# "does not want her interview used", "asked us to delete the recording"
_PLAIN_NOTE = re.compile(
    rf"\b(?:{_UNWILLING} (?:(?:her|his|their|the|this) {_RECORD} {_USED}"
    rf"|us (?:to )?{_USE} (?:her|his|their|the|this) {_RECORD})"
    r"|(?:asked|asks|wants?|requested) (?:\w+ ){0,3}(?:remove|delete|withdraw|pull|take down"
    rf"|take out|not (?:to )?{_USE}) (?:her|his|their|the|this) {_RECORD}"
    rf"|(?:wants?|asked (?:for|that|to have)) (?:her|his|their|the|this) {_RECORD} (?:to )?(?:be )?"
    r"(?:removed|deleted|withdrawn|pulled|taken (?:down|out))"
    rf"|withdr[ae]wn? (?:her|his|their|the|this) {_RECORD})\b"
)
# "asked us to take it down", "changed her mind, wants out": only where no resident is speaking
_LOOSE_NOTE = re.compile(
    rf"\b(?:{_UNWILLING} (?:(?:it|this|any of (?:it|this)|(?:her|his|their) (?:story|words"
    rf"|answers)) {_USED}|us (?:to )?{_USE} (?:it|this|any|(?:her|his|their) (?:story|words))"
    rf"|to (?:take part|participate|be (?:part of|in) (?:this|the project)|{_USED})$)"
    rf"|asked (?:us |me |that we )?(?:to )?(?:take (?:it|this) down|(?:remove|delete|pull) it"
    rf"|not (?:to )?{_USE} it|withdraw|be (?:removed|left out|taken out))"
    r"|(?:wants (?:out|to withdraw)|(?:pulled|backed|dropped) out|withdrew|withdrawn)"
    r"(?:$| (?:of|from) (?:the|this) (?:project|study)| (?:on )?\d))"
)
# "I don't want any of this published", "please don't use this interview"
_SAID = re.compile(
    rf"\b(?:i (?:do )?{_UNWILLING} (?:(?:any of this|anything i (?:say|said)|(?:this|my) {_RECORD})"
    rf" (?:{_USED}|on (?:the|your|a) (?:website|internet))"
    rf"|you (?:to )?{_USE} (?:any of this|anything i (?:say|said)|(?:this|my) {_RECORD}))"
    rf"|(?:dont|do not|you cant|you cannot) {_USE} (?:any of this|anything i (?:say|said)"
    rf"|(?:this|my) {_RECORD}))\b(?! (?:part|bit|until|unless|with my|under my))"
)
# "Is it okay if we use your words on our website?"
_LEAVE_ASKED = re.compile(
    r"\b(?:(?:ok|okay|all right|alright|fine|comfortable|permission|(?P<mind>mind)) "
    r"(?:\w+ ){0,3}(?:if|with|to|for) (?:we |i |us )?(?:to )?|(?:can|may|could) (?:we|i) )"
    rf"(?:record and )?(?:{_USE}|put) (?:some of |parts of )?(?:your (?:words|story|answers"
    rf"|{_RECORD})|this {_RECORD}|what you (?:say|tell)|(?:this|you) (?:on|in) (?:our|the))\b"
)
_RATHER_NOT = re.compile(r"(?:\w+ ){0,3}(?:(?:rather|prefer) (?:you )?(?:not|didnt)|please dont)\b")
_NO = re.compile(r"(?:(?:um|uh|oh|well) )*(?:no|nope)\b(?!.*\b(?:problem|worries|fine|ahead|mind))")
# These two spare nearly every line the slower patterns.
_MAY_ASK = re.compile(r" (?:us[ei]|publi|shar|post|quot|includ|put )")
_THE_WHOLE = (
    "of this",
    "anything I sa",
    "anything i sa",
    " interview",
    " transcript",
    " recording",
)


def second_thoughts(header: Sequence[str], lines: Sequence[Line]) -> Iterator[Refusal]:
    """`lines` have their roles."""
    notes = dict.fromkeys([*header, *(line.text for line in lines if line.role == "note")])
    unmarked = [line.text for line in (*lines[:ENDS], *lines[-ENDS:]) if not line.speaker]
    for text in notes | dict.fromkeys(unmarked):
        if is_a_change_of_mind(text, surely_a_note=text in notes):
            yield Refusal(text, NOTED, "unclear")
    spoken = [line for line in lines if line.role != "note"]
    for before, line in pairwise([Line(""), *spoken]):
        if line.role == "respondent" and (words := _refusal_in(line.text, before)):
            # The speaker's name, and no other, lets a group's other speakers through.
            yield Refusal(f"{line.speaker}: {words}" if line.speaker else words, SPOKEN, "unclear")


def is_a_change_of_mind(text: str, *, surely_a_note: bool = True) -> bool:
    said = _plain(text) if len(text) < 600 else ""
    return bool(_PLAIN_NOTE.search(said) or (surely_a_note and _LOOSE_NOTE.search(said)))


def _refusal_in(answer: str, before: Line) -> str | None:
    asked = before.role == "interviewer" and _MAY_ASK.search(before.text)
    if asked and (leave := _LEAVE_ASKED.search(_plain(before.text[-300:]))):
        reply = _plain(answer[:80])
        # To "Do you mind?", no is yes.
        if _RATHER_NOT.match(reply) or (_NO.match(reply) and not leave["mind"]):
            return reply
    found = any(words in answer for words in _THE_WHOLE) and _SAID.search(_plain(answer))
    return found[0] if found else None


def _plain(text: str) -> str:
    return " ".join(words_of(text))
