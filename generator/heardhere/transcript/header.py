"""Tells the lines above a conversation from the conversation."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import takewhile

from heardhere.text.word_lists import word_set
from heardhere.transcript import people, words
from heardhere.transcript.consent import is_about_consent
from heardhere.transcript.cues import asks, has_question
from heardhere.transcript.dates import dates_in
from heardhere.transcript.labels import candidates
from heardhere.transcript.lines import Line
from heardhere.transcript.sequence import chance_alone
from heardhere.transcript.topics import is_a_topic_and_no_title
from heardhere.transcript.words import words_of

LONGEST_HEADER = 40  # lines

_ASKERS = (
    r"interviewers?|facilitators?|moderators?|researchers?|(?:story )?(?:listener|gatherer)s?"
    r"|(?:interviewed|conducted|led) by"
)
_ANSWERERS = (
    r"interviewees?|respondents?|narrators?|participants?|(?:story ?)?tellers?|residents?|subject"
    r"|guests?|(?:full |first |last |your )?names?|attend\w+|(?:persons |people |also "
    r"|others )?present|speakers"
)
_FACTS = (
    r"date|time|place|location|venue|where|when|age|gender|sex|race|ethnicity|occupation|address"
    r"|phone|e-?mail|contact|neighbou?rhood|event|project|title|id|code|number|duration|length|file"
    r"|recording|audio|dob|transcriber|typist|note ?taker|zip(?: code)?|(?:typed"
    r"|transcribed|recorded)"
    r"(?: up)?(?: by| on)?"
)
FIELD = re.compile(
    rf"(?:(?:name of (?:the )?)?(?:(?P<asker>{_ASKERS})|(?P<answerer>{_ANSWERERS}))"
    r"(?:['’]?s? name)?(?: ?#?\d)?|(?:(?:interview|today['’]s) )?"
    rf"(?P<fact>{_FACTS})(?: (?:of \w+(?: \w+)?|name|number|group|range|completed|recorded))?)"
    r" ?(?:\([^()]{1,20}\))? ?(?:[:=\t]|[-–—] |(?<=by) )\s*(?P<value>.*)",
    re.IGNORECASE,
)
_NEXT_FIELD = re.compile(
    rf"(?<=[^\s.?!])\s+(?:(?:{_FACTS}|{_ASKERS}|{_ANSWERERS})(?: \w+){{0,2}}:"
    r"|(?-i:Release|Consent)\b)",
    re.IGNORECASE,
)
_INSTRUCTION = re.compile(r"(?:read aloud|instructions?|directions)\b.{0,30}:", re.IGNORECASE)
_PARTICULAR = re.compile(
    r"(?:your |full |home )?(?:name|date|age|gender|phone(?: number)?|(?:e-?mail )?address|e-?mail"
    r"|contact(?: info| details)?|occupation|signature)(?: \(\w+\):?|:)",
    re.I,
)
_TITLE = re.compile(
    r"\b(?:interview\w*|transcri\w+|questionnaire|survey|focus group|listening|oral history|session"
    r"|project|recorded|typed|(?:talk|conversation|chat) with|copyright)\b|©"
    r"|\.(?:mp[34]|m4a|wav)\b",
    re.IGNORECASE,
)
NEXT_INTERVIEW = re.compile(
    r"\W*(?:(?:next|new|second|third|fourth) interview|(?:interview|respondent|participant|person)"
    r" ?(?:#|no\.? ?)? ?(?:\d+|one|two|three|four|five)\b|interview (?:with|of|w/) )",
    re.IGNORECASE,
)
CODE = re.compile(r"[A-Za-z]{1,5}[-_#]?\d{2,}|\w_\w|\b\d{3,}[-_]")
_BY = re.compile(r"\b(?:interviewed|conducted|facilitated|interview) by:? ([^(\d]+)", re.IGNORECASE)
_WITH = re.compile(
    r"\b(?:interview|talk|conversation) (?:with|of|w/) ([^(,\d]+?)(?: by |[(,\d]|$)", re.I
)
_ROLE_AFTER = re.compile(
    r"([^,;:()]+?) ?[(,–-] ?(?:interviewer|facilitator|moderator)\b(?!:)", re.I
)
_PERSONAL = words.FIRST_PERSON | words.SECOND_PERSON | words.WE - {"our", "us"}
_GREETINGS = word_set("ok okay hello hi hey so alright yes yeah no thanks thank good name well")


class Kind(IntEnum):
    SPEECH = 0
    UNSURE = 1  # "Library basement"
    NAME = 2
    TITLE = 3  # or a date, or a code
    FIELD = 4


def named_in(header: Sequence[Line]) -> tuple[list[str], list[str], list[str]]:
    """Whom the header calls interviewers, whom respondents, and whom it merely names."""
    askers, answerers, others = list[str](), list[str](), list[str]()
    for text in (line.text[:300] for line in header):
        field = FIELD.fullmatch(text)
        askers += [name for m in _BY.finditer(text) for name in people.listed_names(m[1])[:2]]
        askers += [match[1].strip() for match in _ROLE_AFTER.finditer(text)]
        for names in (people.listed_names(match[1]) for match in _WITH.finditer(text)):
            (answerers if len(names) == 1 else others).extend(names)
        if field and field["asker"]:
            askers += people.listed_names(_value(field))
        elif field and field["answerer"]:
            only_there = re.search("(?i)attend|present|speak|part", field["answerer"])
            (others if only_there else answerers).extend(people.listed_names(_value(field)))
        elif not field:
            parts = people.listed_names(text.replace("_", ","))
            others += [p for p in parts if people.is_capitalised(p) and people.is_unusual(p)]
    return askers, answerers, others


def kind_of(line: Line, starts: Counter[str]) -> Kind:
    text = line.text
    if line.speaker or len(text) > 400:
        return Kind.SPEECH
    if is_particular(line):
        return Kind.FIELD
    if _INSTRUCTION.match(text):
        return Kind.TITLE
    start, colon, _ = text.partition(":")
    if start == "Subject" and starts[start] == starts["From"] == 1:  # an e-mail's, and no label
        return Kind.FIELD
    if field := FIELD.fullmatch(text):
        if is_role(field):
            return Kind.FIELD if _is_naming(_value(field)) else Kind.SPEECH
        if field["fact"] not in ("Where", "When") or len(text) < 50:
            return Kind.FIELD
    if colon and starts[start] > 1 and not start[-1:].isdigit() and not is_about_consent(text):
        return Kind.SPEECH
    said = words_of(text)
    if NEXT_INTERVIEW.match(text) and len(said) < 12 and said[0] == "interview":
        return Kind.TITLE
    if any(people.role_word(c.label) and c.end < len(text) for c in candidates(line)):
        return Kind.SPEECH
    if is_about_consent(text):
        return Kind.FIELD
    if "?" in text or not _PERSONAL.isdisjoint(said) or asks(text):
        return Kind.SPEECH
    if _TITLE.search(text) or (len(said) < 16 and (dates_in(text) or CODE.search(text))):
        return Kind.TITLE
    if len(said) > 1 and people.is_capitalised(text) and people.is_unusual(text):
        return Kind.NAME
    return Kind.UNSURE if len(said) <= 12 else Kind.SPEECH


def is_role(field: re.Match[str] | None) -> bool:
    """Whether a field's name is also a speaker's label."""
    return bool(field and people.role_word(field["asker"] or field["answerer"] or ""))


def _value(field: re.Match[str]) -> str:
    """Up to the next field on the same line."""
    return _NEXT_FIELD.split(field["value"], maxsplit=1)[0]


def _is_naming(value: str) -> bool:
    """Whether what follows "Interviewer:" says who that is, and is not the first thing said."""
    names, said = people.listed_names(value), words_of(value)
    if not names or "?" in value or "!" in value or said[0] in _GREETINGS:
        return False
    unusual = people.is_unusual(names[0])
    if people.is_capitalised(names[0]):
        spoken = value.endswith(".") and (not unusual or len(said) > 4)
        return not spoken and (len(said) == 1 or _PERSONAL.isdisjoint(said))
    return len(said) <= 3 and all(map(people.is_unusual, said))


def header_length(lines: Sequence[Line], kinds: Sequence[Kind]) -> int:
    length = reach = 0
    for number, (line, kind) in enumerate(zip(lines[:LONGEST_HEADER], kinds, strict=False)):
        fields_follow = list(takewhile(bool, kinds[number + 1 : number + 6])).count(Kind.FIELD)
        if kind == Kind.SPEECH:
            # A form's instructions, or a blank "Interviewer:", may stand among its fields.
            blank = line.text.endswith(":") and fields_follow
            enough = fields_follow > (1 if has_question(line.text) else 0)
            if not blank and (not enough or ":" in line.text[:30] or number - length > 1):
                break
        elif kind == Kind.UNSURE or (kind == Kind.NAME and number - length > 2):
            if "listed" in line.marks and not fields_follow:
                reach = length
                break
        else:
            length = number + 1
        reach = number + 1
    # Short lines before the first question say where or when; after a heading they are answers.
    if length < reach <= length + 3 and reach < len(lines) and kinds[reach] == Kind.SPEECH:
        *unsure, opening = chance_alone([line.text for line in lines[length : reach + 1]])
        spoken = any(
            line.text.endswith((".", "!")) or (chance > 0.7 and len(line.text.split()) > 3)
            for line, chance in zip(lines[length:], unsure, strict=False)
        )
        spoken = spoken or any(map(is_a_topic_and_no_title, lines[length : reach - 1]))
        named = all(
            people.is_capitalised(line.text) and people.is_unusual(line.text)
            for line in lines[length:reach]
        )
        asked = opening > (0.15 if length else 0.5) or (length and "?" in lines[reach].text)
        if (asked or (length and named)) and not spoken:
            return reach
    return length


def is_particular(line: Line) -> bool:
    """As in "Phone: 555-0142" on a form, which is no answer wherever it stands."""
    return len(line.text) < 70 and not line.speaker and bool(_PARTICULAR.match(line.text))


def is_sign_off(line: Line, before: Line, kind: Kind) -> bool:
    """As in "Transcribed by Ann" or "Release: yes", at the foot."""
    if kind != Kind.FIELD or before.text.endswith((":", "?")):
        return False
    return not is_role(FIELD.fullmatch(line.text))
