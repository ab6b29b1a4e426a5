"""Tells what each column of a survey holds, from its header and its answers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal

from heardhere.read.sheets.header import plain

Use = Literal["answer", "name", "date", "consent", "opt-out", "field", "drop"]

# What survey tools add by themselves.
_BOOKKEEPING = re.compile(
    r"(respondent|response|collector|submission|network|participant|user)? ?(id|number|no)|"
    r"status|response type|progress|duration.*|finished|last (modified time|page)|token|"
    r"external (data )?reference|distribution channel|user language|custom data \d+|"
    r"(location )?(latitude|longitude)|total points|quiz feedback"
)
# What organisers write in their own lists: nobody said it.
_OURS = re.compile(
    r"((staff|internal|admin|volunteer|interviewer|our) )?(notes?|memo|summary|description)"
    r"|tasks?|to ?do|next steps?|follow up|actions?"
)
_DATE = re.compile(
    r"time ?stamp|((start|end|completion|recorded|submit|submission|interview|today s) )?"
    r"(date|time)( (utc|submitted|created|of (the )?interview))?|(submitted|created)( at| on)?"
)
_CONTACT = re.compile(
    r"\b(e ?mail|(tele|cell)?phone|mobile|cell|address|contact|reach you|user ?name|signature"
    r"|date of birth|birth ?(date|day)|dob|social security|upload)\b"
)
_NAME = re.compile(
    r"(.* )?(your|full|first|last|given|family|preferred|child s) names?( .*)?|(sur|nick)?names?"
    r"( (optional|first|last|if|and|or|of (the )?(respondent|resident|person|interview\w+))\b.*)?"
    r"|(respondent|resident|participant|person|interviewee|interviewer|volunteer)( s)?( name)?"
    r"|first|last|(your )?initials|who are you|(submitted|interviewed|recorded|typed) by"
    r"|what (should|can|may) we call you"
)
_THEIR_CONTACT = re.compile(
    rf"\b(your|best|an?) (\w+ )?{_CONTACT.pattern}|\b(contact|reach|e ?mail|call) you\b"
)
_CONSENT = re.compile(
    r"\bconsent\b|^(\w+ )?(permission|release)( \w+){0,2}$"
    r"|\b(your|give|grant|sign|signed)( \w+){0,3} (permission|release)\b"
    r"|\b(may|can) (we|your \w+ be) (quot|publish|use|shar)"
    r"|\b(agree|ok|okay|happy|willing|allow|comfortable)\b.*\b(quot|publish|recorded|participate"
    r"|take part|(us|shar)\w+ (your|my) (words|answers?|responses?|story|comments?)"
    r"|(words|answers?|responses?|story|comments?) (\w+ ){1,2}(used|shared))"
)
# A tick under these says no: "Do not publish", "Withdrawn?", "No release"
_OPTS_OUT = re.compile(
    r"(?!.*\b(names?|photos?|e ?mails?|contact|newsletter|number|address|why)\b)"
    r"(.*\b(do not|don t) (consent|(want|wish) .*\b(used|shared|published|quoted)"
    r"|(publish|use|share|quote)($| (me|my|this)\b)).*"
    r"|((has|date|release|consent) )?(withdrawn?|withdrew|withh[eo]ld|declined|refused"
    r"|opt(ed)? out)( date| on| consent)?|no (release|consent)|not for publication)"
)
_UNTICKED = re.compile(r"(no?|false|0|n a|none)?")
_FOLLOW_UP = re.compile(r"\b(contact(ed)?|follow up|newsletter|mailing list|photos?)\b")
_YES_OR_NO = re.compile(r"(yes|no|i (do|agree|consent|give))\b", re.IGNORECASE)
_PLACE = re.compile(r"\b(park|place|street|town|neighbou?rhood|business|shop|school|event|new)\b")
_ABOUT_THEM = re.compile(
    r"\b(age|how old|gender|sex|race|ethnic\w*|zip|post ?code|postal|own or rent|rent or own"
    r"|your (annual |household |primary )*(income|occupation|language|pronouns|employment)"
    r"|were you born|how (long|many years) have you|where do you live|do you live in)\b"
    r"|^((what|which) )?(is )?(your )?(neighbou?rhood|area|town|city|street|ward|district)$"
)
_CHOICE = re.compile(
    r"[\d\W]*(years?|stars?)?|(yes|no|maybe|true|false|n/?a|none|unsure|not sure|prefer not.*)\W*"
    r"|((strongly|somewhat|very|extremely|slightly|not( at all| very)?) )?((dis)?agree|neutral"
    r"|(dis|un)?satisfied|(un)?important|(un)?likely|(un)?safe|good|fair|poor|excellent|often)"
    r"|neither \w+ nor \w+|never|rarely|sometimes|always|daily|weekly|monthly",
    re.IGNORECASE,
)
_REACHABLE = re.compile(r"\S@\S|\d{3}\W{0,2}\d{4}|^https?://|^\d+ [A-Z]")
_DAY = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b(?!\.\d)")
_ASKS_WHO = re.compile(r"^who (is|are|filled|completed|did|took)\b|.+ names?\b")
_PERSON = re.compile(r"[A-Z][\w.'’-]*( [A-Z][\w.'’-]*){0,3}")


def _is_closed(answers: Sequence[str]) -> bool:
    """Whether people picked from a list, perhaps several items at once."""
    if sum(bool(_CHOICE.fullmatch(answer[:200])) for answer in answers) >= 0.7 * len(answers):
        return True
    picks = Counter(pick.strip() for answer in answers for pick in re.split("[;,]", answer))
    # Answers in their own words are mostly unlike any other, even among many a "Nothing".
    own_words = sum(times == 1 and len(pick.split()) > 2 for pick, times in picks.items())
    brief = sum(len(pick.split()) for pick in picks) <= 6 * len(picks)
    repeated = len(answers) >= 5 and len(picks) <= 0.5 * picks.total()
    return brief and repeated and own_words <= len(answers) / 7


def _mostly(pattern: Callable[[str], object], answers: Sequence[str]) -> bool:
    return sum(bool(pattern(answer[:200])) for answer in answers) > len(answers) / 2


def opts_out(header: str) -> bool:
    return bool(_OPTS_OUT.fullmatch(plain(header[:500])))


def opt_out(header: str, cell: str) -> str:
    """What a cell of such a column says about consent, in the usual words; empty when nothing."""
    ticked = not _UNTICKED.fullmatch(plain(cell)) or re.search("[✓✔☑☒✅✗✘❌]", cell)
    return f"no ({header})" if ticked else ""


def use_of(header: str, cells: Sequence[str]) -> Use:
    words, answers = plain(header[:500]), [cell for cell in cells if cell][:2000]
    length = sum(len(answer.split()) for answer in answers) / max(1, len(answers))
    if opts_out(header):
        return "opt-out"
    asks_consent = _CONSENT.search(words) and not _FOLLOW_UP.search(words)
    if asks_consent and (length <= 4 or _mostly(_YES_OR_NO.match, answers) or _is_closed(answers)):
        return "consent"
    if not answers:
        return "drop"
    if _NAME.fullmatch(words) and (length <= 6 or len(words.split()) <= 4):
        return "name"
    if _ASKS_WHO.search(words) and _mostly(_PERSON.fullmatch, answers) and not _PLACE.search(words):
        return "name"
    if _DATE.fullmatch(words):
        return "date"
    reachable = _mostly(_REACHABLE.search, answers) and not _mostly(_DAY.match, answers)
    # "What should the town address first?" is a question like any other.
    theirs = len(words.split()) <= 3 or _THEIR_CONTACT.search(words)
    if _CONTACT.search(words) and (reachable or (theirs and length <= 8)):
        return "drop"
    if length <= 4 and (reachable or _BOOKKEEPING.fullmatch(words)):
        return "drop"
    if _is_closed(answers) or _OURS.fullmatch(words) or (_ABOUT_THEM.search(words) and length <= 5):
        return "field"
    asks = "?" in header or len(words.split()) >= 4 or re.search("comment|feedback", words)
    return "answer" if asks or length > 3 else "field"
