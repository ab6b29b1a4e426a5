"""Puts each numbered answer under its question, where a file lists all the questions first."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from heardhere.transcript.cues import has_question
from heardhere.transcript.labels import candidates
from heardhere.transcript.lines import Line
from heardhere.transcript.people import is_capitalised, is_unusual
from heardhere.transcript.sections import Section
from heardhere.transcript.topics import names_a_topic

# "1. ", "(2) ", "Q3: ", "Answer #4 - ", and not "1.5 miles" or "5-year-olds"
_NUMBER = re.compile(
    r"(?:(?:q|a|ans|question|answer|response)\.? ?#?(\d\d?)(?: ?[-–—:.)]|\s|$)"
    r"|[#(]?(\d\d?)(?:[.):](?!\d)| ?[-–—] |\t))\s*",
    re.IGNORECASE,
)
_LEAD_IN = 3  # lines that may stand above a list, as "Questions" and "Her answers" do

Answers = dict[int, list[Line]]  # by their question's number


def paired(sections: Sequence[Section]) -> list[Section]:
    """Each further run of answers, from 1 again, is another person's interview."""
    header, body = sections[0]
    start = next((n for n, line in enumerate(body[: _LEAD_IN + 1]) if _opens_list(line)), len(body))
    questions = _questions(body[start:])
    if len(questions) < 2 or not all(map(_is_heading, body[:start])):
        return list(sections)
    rest = [Section([*header, *body[:start]], body[start + len(questions) :]), *sections[1:]]
    made: list[Section] = []
    unused: list[Line] = []  # of the headers
    for section in rest:
        unused += section.header
        runs = _runs_of_answers(section.body, len(questions))
        if not runs and (section.body or section is not rest[0]):
            return list(sections)
        for above, answers in runs:
            made.append(Section([*unused, *above], _talk(questions, answers)))
            unused = []
    return made or list(sections)


def _numbered(line: Line) -> tuple[int | None, str]:
    """Its typed number and its text. An item of Word's own numbered list has the number 0."""
    if match := _NUMBER.match(line.text):
        return int(match[1] or match[2]), line.text[match.end() :]
    return (0 if "number" in line.marks else None), line.text


def _asks(line: Line) -> bool:
    text = _numbered(line)[1]
    return bool(text) and (has_question(text) or names_a_topic(line._replace(text=text)))


def _opens_list(line: Line) -> bool:
    return not line.role and (_numbered(line)[0] is not None or has_question(line.text))


def _is_heading(line: Line) -> bool:
    short = len(line.text) < 60 and not line.text.endswith((".", "!", "?"))
    return _numbered(line)[0] is None and (short or line.role == "note" or line.text[-1] == ":")


def _questions(lines: Sequence[Line]) -> list[Line]:
    if lines and _numbered(lines[0])[0]:
        counted = takewhile(lambda pair: _numbered(pair[1])[0] == pair[0], enumerate(lines, 1))
        listed = [line for _, line in counted]
        return listed if 2 * sum(map(_asks, listed)) > len(listed) else []
    return list(takewhile(lambda line: not _numbered(line)[0] and _asks(line), lines))


def _runs_of_answers(lines: Sequence[Line], asked: int) -> list[tuple[list[Line], Answers]]:
    """Each person's heading and answers, or nothing if the lines are anything else."""
    runs: list[tuple[list[Line], Answers]] = []
    loose: list[Line] = []
    typed = any(_numbered(line)[0] for line in lines[: _LEAD_IN + 1])
    last = 0
    for line in lines:
        number, text = _numbered(line)
        if number == 0:
            again = last == asked or (loose and all(map(_is_heading, loose)))
            number = None if typed else 1 if again else last + 1
        # Answers may be skipped, so the numbers only have to rise.
        restarts = number == 1 and (last == asked or (loose and _is_heading(loose[-1])))
        if number is None or not (restarts or last < number <= asked):
            if number and _asks(line):
                return []
            loose.append(line)
            continue
        if restarts or not runs:
            above = list(takewhile(_is_heading, reversed(loose)))[:_LEAD_IN][::-1]
            loose = loose[: len(loose) - len(above)]
            if loose and not runs:
                return []
            if loose:
                runs[-1][1][last] += loose
            runs.append((above, {}))
        elif loose:
            runs[-1][1][last] += loose
        runs[-1][1][number] = [Line(text, role=line.role)] if text else []
        last, loose = number, []
    if runs:
        runs[-1][1][last] += loose
    given = [line for _, answers in runs for answer in answers.values() for line in answer]
    # More questions mean a form that is filled in as it goes, or an interview below its guide.
    asking = sum(line.text.endswith("?") for line in given)
    counted = all(len(answers) > 1 and (typed or len(answers) == asked) for _, answers in runs)
    return runs if counted and 4 * asking <= len(given) > 0 else []


def _talk(questions: Sequence[Line], answers: Answers) -> list[Line]:
    return [
        line
        for number, question in enumerate(questions, 1)
        for line in _exchange(_numbered(question)[1], answers.get(number, []))
    ]


def _exchange(question: str, answer: Sequence[Line]) -> Iterator[Line]:
    if not answer:  # or it would seem to be part of the next question
        yield Line(question, role="note")
        return
    yield Line(f"Q: {question}")
    first, *rest = answer
    labels = (c.label for c in candidates(first) if c.gap == ":")
    named = any(is_capitalised(label) and is_unusual(label) for label in labels)
    yield first if named else first._replace(text=f"A: {first.text}")
    yield from rest
