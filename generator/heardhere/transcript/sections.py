"""Parts a file into its interviews, each with its header."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from heardhere.transcript import people
from heardhere.transcript.cues import asks, has_question
from heardhere.transcript.dates import dates_in
from heardhere.transcript.header import (
    CODE,
    FIELD,
    NEXT_INTERVIEW,
    Kind,
    header_length,
    is_particular,
    is_role,
    is_sign_off,
    kind_of,
)
from heardhere.transcript.lines import Line
from heardhere.transcript.words import words_of

_CARRIES_ON = re.compile(r"\b(?:continued|cont|contd|resumed?s?|part|tape|side|page|end)\b", re.I)


class Section(NamedTuple):
    header: list[Line]
    body: list[Line]


def sections(lines: list[Line]) -> list[Section]:
    """One for each interview in the lines."""
    if any(line.role in ("interviewer", "respondent") for line in lines):
        return [Section([], lines)]
    prefixes = Counter(line.text.partition(":")[0] for line in lines if ":" in line.text[:40])
    kinds = [kind_of(line, prefixes) for line in lines]
    first = header_length(lines, kinds)
    made = []
    for start, stop in pairwise([0, *_Parter(lines, kinds, first).starts(), len(lines)]):
        top = start + header_length(lines[start:stop], kinds[start:stop]) if start else first
        end = stop
        while end > top and is_sign_off(lines[end - 1], lines[end - 2], kinds[end - 1]):
            end -= 1
        running_heads = {line.text for line in lines[start:top] if line.text.count(" ") > 3}
        body = [
            line._replace(role="note")
            if number >= end or is_particular(line) or line.text in running_heads
            else line
            for number, line in enumerate(lines[top:stop], top)
        ]
        made.append(Section(lines[start:top], body))
    return made


class _Parter:
    """Finds where a header like the first stands again, or the questions start from the top."""

    def __init__(self, lines: Sequence[Line], kinds: Sequence[Kind], first: int) -> None:
        self.lines, self.kinds, self.first = lines, kinds, first
        self.top = {line.text for line in lines[:first]}
        self.opening = words_of(lines[first].text[:400]) if first < len(lines) else []
        spoken = (line for line, kind in zip(lines, kinds, strict=True) if kind == Kind.SPEECH)
        self.labels = {line.text[:40].partition(":")[0] for line in spoken}

    def starts(self) -> list[int]:
        found: list[int] = []
        speech = [n for n in range(self.first, len(self.lines) - 1) if self.kinds[n] == Kind.SPEECH]
        for before, end in pairwise(speech):
            block = range(before + 1, end)
            begin = next((n for n in block if self._opens(n, end)), None)
            # In talk, people repeat their questions; on a form, nobody does.
            marked = bool(block) or ":" not in self.lines[end].text[:30]
            if begin is None and marked and end > self.first + 3 and self._starts_again(end):
                named = [n for n in block[-self.first :] if self.kinds[n] >= Kind.NAME]
                begin = named[0] if named and self.first else end
            if begin is not None and begin > (found or [self.first])[-1] + 1:
                found.append(begin)
        return found[:-1] if found and self._is_the_foot(found[-1]) else found

    def _is_the_foot(self, at: int) -> bool:
        """A form may end on "Name:", "Age:" and a question or two about whoever filled it in."""
        key = self.lines[at].text.partition(":")[0]
        earlier = {line.text for line in self.lines[:at]}
        spoken = [self.lines[n].text for n in range(at, len(self.lines)) if not self.kinds[n]]
        return (
            is_particular(self.lines[at])
            and not any(text.startswith(key) for text in self.top)
            and sum(map(len, spoken)) < 200
            and earlier.isdisjoint(spoken)
        )

    def _starts_again(self, at: int) -> bool:
        """The first question, and two more after it, word for word."""
        text = self.lines[at].text
        if not 25 < len(text) < 400 or words_of(text[:400]) != self.opening:
            return False
        early = {line.text for line in self.lines[self.first + 1 : min(at, self.first + 12)]}
        again = (line.text for line in self.lines[at + 1 : at + 12] if line.text != text)
        return sum(len(later) > 20 and later in early for later in set(again)) > 1

    def _opens(self, at: int, end: int) -> bool:
        line, kinds = self.lines[at], self.kinds[at : min(end, at + 4)]
        block = [later.text for later in self.lines[at : min(end, at + 8)]]
        if kinds[0] < Kind.NAME or "listed" in line.marks or self.top.issuperset(block):
            return False  # a page's header repeats word for word
        if _CARRIES_ON.search(line.text) or line.text.startswith(("(", "[")):
            return False
        if NEXT_INTERVIEW.match(line.text):
            return "interview" in line.text.lower() or "heading" in line.marks
        field = FIELD.fullmatch(line.text)
        if field and (field["asker"] or field["answerer"]):
            key = line.text.partition(":")[0]
            if is_role(field) and key in self.labels:  # may be somebody giving their name
                return bool(self.top) and kinds[1:2] == [Kind.FIELD]
            return any(text.startswith(key) for text in self.top)
        if not self.top or line.text.endswith((".", "!")):
            return False
        strong = [kind for kind in kinds if kind >= Kind.NAME]
        if len(strong) > 1 and (Kind.FIELD in strong or any(map(_is_code_or_date, block))):
            return True
        if (shape := _code_shape(line.text)) and shape in map(_code_shape, self.top):
            return True
        named = Kind.NAME in self.kinds[: self.first]
        return named and kinds[0] == Kind.NAME and self._is_a_bare_name(at, end)

    def _is_a_bare_name(self, at: int, end: int) -> bool:
        """Whether a name heads an interview as the first one did, and is not just an answer."""
        line, before, after = self.lines[at], self.lines[at - 1], self.lines[end]
        styled = line.marks & self.lines[0].marks & {"heading", "bold", "underline"}
        if styled and not styled & after.marks:
            return True
        *_, surname = (word for word in words_of(line.text) if not word.isdigit())
        with_age = line.text[-1].isdigit() and any(text[-1].isdigit() for text in self.top)
        return (
            end - at <= min(self.first, 2)
            and people.is_unusual(surname)
            and (with_age or before.text.endswith((".", "!")))
            and not asks(before.text.rpartition(": ")[2])
            and (with_age or has_question(after.text.rpartition(": ")[2]))
        )


def _code_shape(text: str) -> str:
    code = CODE.match(text)
    return re.sub(r"\d", "0", code[0]) if code else ""


def _is_code_or_date(text: str) -> bool:
    return len(text) < 60 and not text.endswith(".") and bool(CODE.match(text) or dates_in(text))
