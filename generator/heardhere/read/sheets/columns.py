"""Tells what each column of a survey holds, from its header and its answers."""

import re
from collections.abc import Sequence
from typing import Literal

from heardhere.read.sheets.header import plain

Use = Literal["answer", "name", "date", "consent", "field", "drop"]

# What survey tools add by themselves.
_BOOKKEEPING = re.compile(
    r"(respondent|response|collector|submission|network|participant|user)? ?(id|number|no)|"
    r"status|response type|progress|duration.*|finished|last (modified time|page)|token|"
    r"external (data )?reference|distribution channel|user language|custom data \d+|"
    r"(location )?(latitude|longitude)|total points|quiz feedback"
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
_CONSENT = re.compile(
    r"\b(consent|permission|release)\b|\b(may|can) (we|your \w+( be)?) (quot|publish|use|shar)"
    r"|\b(agree|ok|okay|happy|willing|allow)\b.*\b(quot|publish|record|shar|use[d ]|participat"
    r"|take part)"
)
_ABOUT_THEM = re.compile(
    r"\b(age|how old|gender|sex|race|ethnic\w*|zip|post ?code|postal|income|ward|district|born"
    r"|occupation|employment|household|language|pronouns|own or rent|rent or own"
    r"|how (long|many years) have you|where do you live|do you live in)\b"
    r"|^((what|which) )?(is )?(your )?(neighbou?rhood|area|town|city|street|event|location)$"
)
_CHOICE = re.compile(
    r"[\d\W]*(years?|stars?)?|(yes|no|maybe|true|false|n/?a|none|unsure|not sure|prefer not.*)\W*"
    r"|((strongly|somewhat|very|extremely|slightly|not( at all| very)?) )?((dis)?agree|neutral"
    r"|(dis|un)?satisfied|(un)?important|(un)?likely|(un)?safe|good|fair|poor|excellent|often)"
    r"|neither \w+ nor \w+|never|rarely|sometimes|always|daily|weekly|monthly",
    re.IGNORECASE,
)
_REACHABLE = re.compile(r"\S@\S|\d{3}\W{0,2}\d{4}|^https?://|^\d+ [A-Z]")


def _is_closed(answers: Sequence[str]) -> bool:
    """Whether people picked from a list, perhaps several items at once."""
    if sum(bool(_CHOICE.fullmatch(answer[:200])) for answer in answers) >= 0.7 * len(answers):
        return True
    picks = [pick.strip() for answer in answers for pick in re.split("[;,]", answer)]
    own_words = [a for a in set(answers) if len(a.split()) > 8 and answers.count(a) == 1]
    return (
        len(answers) >= 5
        and len(set(picks)) <= 0.4 * len(picks)
        and len(own_words) <= len(answers) / 10
    )


def use_of(header: str, cells: Sequence[str]) -> Use:
    words, answers = plain(header), [cell for cell in cells[:2000] if cell]
    answers = answers or [cell for cell in cells if cell][:2000]
    length = sum(len(answer.split()) for answer in answers) / max(1, len(answers))
    reachable = sum(bool(_REACHABLE.search(a[:200])) for a in answers) > len(answers) / 2
    yes_or_no = sum(bool(re.match(r"(?i)(yes|no|i (do|agree|consent))\b", a)) for a in answers)
    if _CONSENT.search(words) and not re.search(r"\b(contact|follow up|newsletter)\b", words):
        asks = re.search(r"\b(we|us|your|my|i)\b", words) or len(words.split()) <= 4
        if asks and (length <= 4 or yes_or_no > len(answers) / 2 or _is_closed(answers)):
            return "consent"
    if not answers:
        return "drop"
    if _NAME.fullmatch(words) and (length <= 6 or len(words.split()) <= 4):
        return "name"
    if _DATE.fullmatch(words):
        return "date"
    # "What should the town address first?" is a question like any other.
    asks_contact = _CONTACT.search(words) and (
        reachable
        or len(words.split()) <= 3
        or re.search(rf"\byour (\w+ )?{_CONTACT.pattern}", words)
    )
    if (asks_contact and (reachable or length <= 8)) or (
        reachable and length <= 4 and not _dated(answers)
    ):
        return "drop"
    if _BOOKKEEPING.fullmatch(words) and length <= 4:
        return "drop"
    if _is_closed(answers) or (_ABOUT_THEM.search(words) and length <= 5):
        return "field"
    is_question = "?" in header or len(words.split()) >= 4
    return (
        "answer" if is_question or length > 3 or re.search("comment|feedback", words) else "field"
    )


def _dated(answers: Sequence[str]) -> bool:
    return bool(re.match(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b(?!\.\d)", answers[0]))
