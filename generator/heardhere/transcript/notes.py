"""Finds what the typist added to a conversation: stage directions, remarks and afterthoughts."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from heardhere.read.lines import LABEL
from heardhere.text.marks import UNSPOKEN
from heardhere.transcript.cues import asks, has_question
from heardhere.transcript.lines import Line
from heardhere.transcript.words import FIRST_PERSON, words_of

_PROBE = re.compile(r"(?:probe|prompt|follow[ -]?up)s?: *(?=\S)", re.IGNORECASE)
_BRACKETED = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|\*[^*]+\*|<[^<>]*>|\{[^{}]*\})\.?")
_STAGE = re.compile(
    r"\W*(?:(?:end|start|beginning) of (?:the )?(?:interview|recording|tape|transcript\w*|audio"
    r"|side)\b.{0,30}|(?:recording|interview|tape|audio) (?:ends|ended|stops|stopped|paused"
    r"|resumes|begins|starts|cuts (?:off|out))\b.{0,30}|page \d+(?: of \d+)?|\d{1,3}(?= -$)"
    r"|part (?:\d|one|two|three)|(?:transcribed|typed)(?: up)? (?:by|on|\d).{0,50}"
    r"|word count.{0,10}|probe (?:for|about) .*|did not ask|not asked|no response"
    r"|(?:question )?skipped"
    r"|the end|end|sent from my \w+|(?:typist|transcriber)(?:['’]s)? note\b.*"
    r"|(?:notes?(?: to \w+)?|read aloud|instructions?|directions): .*"
    r"|(?-i:NB|N\.B\.) ?[-–:] .*)\W*",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"\W*(?:(?:transcribed|typed)(?: up)? by|end of (?:the )?(?:interview|transcript))\b",
    re.IGNORECASE,
)
_WRITE_UP = (
    r"(?:notes?|comments?|reflections?|observations?|impressions?|summary|takeaways?|themes)"
)
# "Interviewer's reflections", "Field notes: I thought that she ..."
_SIGNED = re.compile(
    r"\W*(?:(?:interviewer|facilitator|listener|volunteer|transcriber|typist|editor)(?:['’]?s['’]?)?"
    rf"|field|post[- ]interview) {_WRITE_UP}\W*?(?:$|(?::| [-–—])\s*(?P<text>\w)?)",
    re.IGNORECASE,
)
# On a form, a heading such as "Notes" or "Summary" may well stand over the resident's answers.
_UNSIGNED = re.compile(
    rf"\W*(?:(?:my|key|main|general) )?(?:{_WRITE_UP}|abstract|background|setting|context)"
    r"\s*(?::|$)",
    re.IGNORECASE,
)


def is_write_up(text: str) -> bool:
    """Whether a line opens the typist's own account of an interview."""
    return bool(_SIGNED.match(text) or _UNSIGNED.match(text))


def mark_signed_notes(lines: Sequence[Line]) -> list[Line]:
    """Comes before labels are read, or "Interviewer's notes:" would be taken for one."""
    marked, asked, under_heading = [], 0, False
    for line in lines:
        signed = None if line.role else _SIGNED.match(line.text)
        question = (under_heading or asked < 2) and has_question(line.text)
        # Above all the questions, such a heading stands over the interview itself.
        if signed and asked >= 2 and not signed["text"]:
            under_heading = True
        elif question or line.speaker or LABEL.match(line.text):
            under_heading = under_heading and is_write_up(line.text)
        noted = under_heading or (signed and signed["text"] and asked)
        marked.append(line._replace(role="note") if noted else line)
        asked += question
    return list(lines) if _hold_the_answers(lines, marked) else marked


def _hold_the_answers(lines: Sequence[Line], marked: Sequence[Line]) -> bool:
    """Some forms have "Interviewer's notes:" under each question, and nothing else."""
    noted = [line.text for line, new in zip(lines, marked, strict=True) if new is not line]
    if sum(bool(_SIGNED.match(text)) for text in noted) < 2:
        return False
    others = (line.text for line in marked if not line.role and not has_question(line.text))
    return sum(map(len, noted)) > 2 * sum(map(len, others))


def mark_notes(lines: Sequence[Line]) -> list[Line]:
    """As in "(phone rings)" on a line of its own, and "Notes:" below the last labelled turn."""
    labelled = [n for n, line in enumerate(lines) if line.speaker]
    steady = len(labelled) >= max(4, len(lines) / 3)
    after = range(labelled[-1] + 1, len(lines)) if steady else ()
    end = next((n for n in after if _closes(lines[n])), len(lines))
    added = {*range(end, len(lines)), *(_headings(lines) if steady else ())}
    return [
        line if line.role else line._replace(role="note") if n in added else _marked(line)
        for n, line in enumerate(lines)
    ]


def _closes(line: Line) -> bool:
    return is_write_up(line.text) or bool(_SIGN_OFF.match(line.text))


def _headings(lines: Sequence[Line]) -> Iterator[int]:
    """The places of titles, such as "The Future", that stand above a labelled question."""
    for number, (line, below) in enumerate(pairwise(lines)):
        styled = (line.marks - lines[number - 1].marks) & {"heading", "bold", "underline"}
        short = line.text.count(" ") < 6 and line.text[-1] not in ".?!"
        if styled and short and below.speaker and below.role == "interviewer":
            yield number


def _marked(line: Line) -> Line:
    if probe := _PROBE.match(line.text):
        return line._replace(text=line.text[probe.end() :], role="interviewer")
    return line._replace(role="note") if _is_stage_note(line.text) else line


def _is_stage_note(text: str) -> bool:
    if len(text) > 600:
        return False
    if _BRACKETED.fullmatch(text):
        if UNSPOKEN.fullmatch(text):
            return True
        return not asks(text.strip("()[]*")) and FIRST_PERSON.isdisjoint(words_of(text)[:1])
    return bool(_STAGE.fullmatch(text))
