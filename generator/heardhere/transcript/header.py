"""Tells the lines above a conversation from the conversation, and finds where another begins."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from heardhere.transcript import people, words
from heardhere.transcript.consent import is_about_consent
from heardhere.transcript.cues import asks
from heardhere.transcript.dates import dates_in
from heardhere.transcript.labels import candidates
from heardhere.transcript.lines import Line
from heardhere.transcript.sequence import chance_alone
from heardhere.transcript.words import words_of

LONGEST_HEADER = 40  # lines

_ASKERS = r"interviewers?|facilitators?|moderators?|researchers?|(?:interviewed|conducted|led) by"
_ANSWERERS = (
    r"interviewees?|respondents?|narrators?|participants?|storytellers?|residents?|subject|guests?"
    r"|(?:full |first |last |your )?names?|attend\w+|present|speakers"
)
_FACTS = (
    r"date|time|place|location|venue|where|when|age|gender|sex|race|ethnicity|occupation|address"
    r"|phone|e-?mail|contact|neighbou?rhood|event|project|title|id|code|number|duration|length|file"
    r"|recording|audio|dob|transcriber|typist|note ?taker|zip(?: code)?|(?:typed|transcribed|recorded)"
    r"(?: up)?(?: by| on)?"
)
_FIELD = re.compile(
    rf"(?:(?:name of (?:the )?)?(?:(?P<asker>{_ASKERS})|(?P<answerer>{_ANSWERERS}))"
    r"(?:['’]?s? name)?(?: ?#?\d)?|(?:(?:interview|today['’]s) )?"
    rf"(?P<fact>{_FACTS})(?: (?:of \w+(?: \w+)?|name|number|group|range|completed|recorded))?)"
    r" ?(?:\([^()]{1,20}\))? ?(?:[:=\t]|[-–—] |(?<=by) )\s*(?P<value>.*)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:interview\w*|transcri\w+|questionnaire|survey|focus group|listening|oral history|session"
    r"|project|recorded|typed|(?:talk|conversation|chat) with|copyright)\b|©|\.(?:mp[34]|m4a|wav)\b",
    re.IGNORECASE,
)
_NEXT_INTERVIEW = re.compile(
    r"\W*(?:(?:next|new|second|third|fourth) interview|(?:interview|respondent|participant|person)"
    r" ?(?:#|no\.? ?)? ?(?:\d+|one|two|three|four|five)\b|interview (?:with|of|w/) )",
    re.IGNORECASE,
)
_CARRIES_ON = re.compile(r"\b(?:continued|cont|contd|resumed?s?|part|tape|side|page|end)\b", re.I)
_CODE = re.compile(r"[A-Za-z]{1,5}[-_#]?\d{2,}|\w_\w|\b\d{3,}[-_]")
_BY = re.compile(r"\b(?:interviewed|conducted|facilitated|interview) by:? ([^(\d]+)", re.IGNORECASE)
_WITH = re.compile(
    r"\b(?:interview|talk|conversation) (?:with|of|w/) ([^(,\d]+?)(?: by |[(,\d]|$)", re.I
)
_ROLE_AFTER = re.compile(
    r"([^,;:()]+?) ?[(,–-] ?(?:interviewer|facilitator|moderator)\b(?!:)", re.I
)
_PERSONAL = words.FIRST_PERSON | words.SECOND_PERSON | words.WE - {"our", "us"}
_GREETINGS = words.word_set(
    "ok okay hello hi hey so alright yes yeah no thanks thank good name well"
)


class Kind(IntEnum):
    SPEECH = 0
    UNSURE = 1  # "Library basement"
    NAME = 2
    TITLE = 3  # or a date, or a code
    FIELD = 4


class Section(NamedTuple):
    header: list[Line]
    body: list[Line]


def sections(lines: list[Line]) -> list[Section]:
    """One for each interview in the lines."""
    if any(line.role in ("interviewer", "respondent") for line in lines):
        return [Section([], lines)]
    starts = Counter(line.text.partition(":")[0] for line in lines if ":" in line.text[:40])
    kinds = [_kind(line, starts) for line in lines]
    first = _header_length(lines, kinds)
    bounds = [0, *_later_starts(lines, kinds, first), len(lines)]
    made = []
    for start, stop in zip(bounds, bounds[1:], strict=False):
        top = start + _header_length(lines[start:stop], kinds[start:stop]) if start else first
        end = stop
        while end > top and _is_sign_off(lines[end - 1], lines[end - 2], kinds[end - 1]):
            end -= 1
        closing = [line._replace(role="note") for line in lines[end:stop]]
        made.append(Section(lines[start:top], lines[top:end] + closing))
    return made


def named_in(header: Sequence[Line]) -> tuple[list[str], list[str], list[str]]:
    """Whom the header calls interviewers, whom respondents, and whom it merely names."""
    askers, answerers, others = [], [], []
    for text in (line.text[:300] for line in header):
        field = _FIELD.fullmatch(text)
        askers += [name for m in _BY.finditer(text) for name in people.listed_names(m[1])[:2]]
        askers += [match[1].strip() for match in _ROLE_AFTER.finditer(text)]
        answerers += [name for m in _WITH.finditer(text) for name in people.listed_names(m[1])]
        if field and field["asker"]:
            askers += people.listed_names(field["value"])
        elif field and field["answerer"]:
            only_there = (
                field["answerer"].lower().startswith(("attend", "present", "speak", "part"))
            )
            (others if only_there else answerers).extend(people.listed_names(field["value"]))
        elif not field:
            parts = people.listed_names(text.replace("_", ","))
            others += [p for p in parts if people.is_capitalised(p) and people.is_unusual(p)]
    return askers, answerers, others


def _kind(line: Line, starts: Counter[str]) -> Kind:
    text = line.text
    if line.speaker or len(text) > 400:
        return Kind.SPEECH
    start, colon, _ = text.partition(":")
    if field := _FIELD.fullmatch(text):
        if people.role_word(start):
            return Kind.FIELD if _is_naming(field["value"]) else Kind.SPEECH
        if field["fact"] not in ("Where", "When") or len(text) < 50:
            return Kind.FIELD
    if colon and starts[start] > 1 and not start[-1:].isdigit() and not is_about_consent(text):
        return Kind.SPEECH
    said = words_of(text)
    if _NEXT_INTERVIEW.match(text) and len(said) < 12 and said[0] == "interview":
        return Kind.TITLE
    if any(people.role_word(c.label) and c.end < len(text) for c in candidates(line)):
        return Kind.SPEECH
    if is_about_consent(text):
        return Kind.FIELD
    if "?" in text or not _PERSONAL.isdisjoint(said) or asks(text):
        return Kind.SPEECH
    if _TITLE.search(text) or (len(said) < 16 and (dates_in(text) or _CODE.search(text))):
        return Kind.TITLE
    if len(said) > 1 and people.is_capitalised(text) and people.is_unusual(text):
        return Kind.NAME
    return Kind.UNSURE if len(said) <= 12 else Kind.SPEECH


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


def _header_length(lines: Sequence[Line], kinds: Sequence[Kind]) -> int:
    length = reach = 0
    for number, (line, kind) in enumerate(zip(lines[:LONGEST_HEADER], kinds, strict=False)):
        fields_follow = kinds[number + 1 : number + 4].count(Kind.FIELD)
        if kind == Kind.SPEECH:
            # A form's instructions, or a blank "Interviewer:", may stand among its fields.
            blank = line.text.endswith(":") and fields_follow
            if not blank and (fields_follow < 2 or ":" in line.text[:30] or number - length > 1):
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
        if opening > 0.5 and not spoken:
            return reach
    return length


def _later_starts(lines: Sequence[Line], kinds: Sequence[Kind], first: int) -> list[int]:
    """Where a header stands again, or the questions start again from the top."""
    top = {line.text for line in lines[:first]}
    opening = [words_of(line.text) for line in lines[first : first + 1] if len(line.text) > 25]
    starts: list[int] = []
    number, spoken = first, 0
    while number < len(lines):
        end = number
        while end < len(lines) and kinds[end] != Kind.SPEECH:
            end += 1
        block = range(number, end)
        begin = next((n for n in block if _opens(lines, kinds, n, end, top)), None)
        if begin is None and end < len(lines) and end > first + 3 and opening:
            again = len(lines[end].text) < 400 and words_of(lines[end].text) == opening[0]
            if again and asks(lines[end].text.rpartition(":")[2].strip()):
                named = [n for n in block[-max(first, 1) :] if kinds[n] >= Kind.NAME]
                begin = named[0] if named and first else end
        if (
            begin is not None
            and spoken
            and begin > (starts or [first])[-1] + 1
            and end < len(lines) - 1
        ):
            starts.append(begin)
        number, spoken = end + 1, spoken + 1
    return starts


def _opens(lines: Sequence[Line], kinds: Sequence[Kind], at: int, end: int, top: set[str]) -> bool:
    block = [line.text for line in lines[at : min(end, at + 8)]]
    if kinds[at] < Kind.NAME or "listed" in lines[at].marks or top.issuperset(block):
        return False  # a page's header repeats word for word
    if _CARRIES_ON.search(block[0]) or block[0].startswith(("(", "[")):
        return False
    if _NEXT_INTERVIEW.match(block[0]):
        return block[0].lower().count("interview") > 0 or "heading" in lines[at].marks
    field = _FIELD.fullmatch(block[0])
    if field and people.role_word(block[0].partition(":")[0]):  # or somebody giving their name
        return (
            kinds[at + 1 : at + 2] == [Kind.FIELD] and not top.issuperset(block[:2]) and bool(top)
        )
    if field and (field["answerer"] or "").lower() == "name":
        return any(text.lower().startswith("name") for text in top)
    if not top or block[0].endswith((".", "!")):
        return False
    strong = [kind for kind in kinds[at : at + len(block)][:4] if kind >= Kind.NAME]
    if len(strong) > 1 and (Kind.FIELD in strong or any(map(_is_code_or_date, block))):
        return True
    coded = _CODE.match(block[0])
    shapes = {re.sub(r"\d", "0", match[0]) for text in top if (match := _CODE.match(text))}
    if coded and re.sub(r"\d", "0", coded[0]) in shapes:
        return True
    styled = lines[at].marks & lines[0].marks & {"heading", "bold", "underline"}
    return (
        bool(styled)
        and kinds[at] == kinds[0] == Kind.NAME
        and not styled & lines[end - 1 + (end < len(lines))].marks
    )


def _is_code_or_date(text: str) -> bool:
    return len(text) < 60 and not text.endswith(".") and bool(_CODE.match(text) or dates_in(text))


def _is_sign_off(line: Line, before: Line, kind: Kind) -> bool:
    """As in "Transcribed by Ann" or "Release: yes", at the foot."""
    said_by_somebody = people.role_word(line.text.partition(":")[0]) or before.text.endswith(":")
    return kind == Kind.FIELD and not said_by_somebody
