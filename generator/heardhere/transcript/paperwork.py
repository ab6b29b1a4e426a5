"""Knows a project's own papers by what they say, whatever they are called.

A resident may talk of grants and meetings, and a form may print much above its answers. So a file
is paperwork only when office talk runs all through it, and nobody speaks in between.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from heardhere.text.word_lists import word_set
from heardhere.transcript.cues import has_question
from heardhere.transcript.lines import Line
from heardhere.transcript.office_talk import office_chances
from heardhere.transcript.people import role_word
from heardhere.transcript.runons import is_addressed
from heardhere.transcript.stock_phrases import is_only_business, is_stock, phrases_in
from heardhere.transcript.words import FIRST_PERSON, words_of

_QUOTED = re.compile(r'["“][^"“”]*["”]')
# "Interview with Ann", "Ann_interview", "Age: 74", "Ann Lee, 74"
_OF_A_RESIDENT = re.compile(
    r"(?<![a-z])(?:interview(?: with| of|$)|(?:interviewee|respondent|storyteller|age): ?\w)"
    r"|^[a-z. ]+, \d\d$",
    re.IGNORECASE,
)
_LONG_TALK = 30  # labelled turns, which no paper has
_SAMPLE = 80  # lines
# The chance of office talk that we ask of a file, of a line or two, and of what follows a list of
# unanswered questions
_OFFICE_FILE, _OFFICE_LINE, _OFFICE_FOOTER = 0.45, 0.7, 0.2

OPINION = word_set(
    "like likes liked love loves loved hate hates dislike dislikes enjoy enjoys miss misses wish "
    "wishes hope hopes think thinks thought feel feels felt believes worry worries worried "
    "remember remembers lived lives grew born favorite favourite best worst proud says"
)


def is_paperwork(header: Sequence[Line], lines: Sequence[Line], name: str) -> bool:
    """`lines` have their roles, and some are answers."""
    labelled = [line for line in lines if line.speaker]
    if len(labelled) > _LONG_TALK:
        return False
    spoken = [line for line in lines if line.role != "note"][:_SAMPLE]
    answers = [line for line in spoken if line.role == "respondent"]
    stated = [line for line in spoken if line.role == "respondent" or not has_question(line.text)]
    # Labelled talk is seldom paperwork, and is not worth loading the word vectors for.
    talk = any(line.role == "interviewer" and has_question(line.text) for line in labelled)
    if talk and sum(_is_personal(line) for line in answers[:6]) > 1:
        return False
    chances = {} if talk or not answers else _chances(stated)
    stock = {line for line in stated if is_stock(_as_typed(line))}
    phrased = 3 * len(stock) >= len(stated) and _count_phrases(name, *header, *lines[:_SAMPLE]) > 2
    blank = _is_nearly_blank(spoken)
    bar = _OFFICE_FOOTER if blank else _OFFICE_FILE if len(stated) > 3 else _OFFICE_LINE
    enough = chances and len(spoken) > 2 and not names_a_resident(header, name)
    weighed = (stated, answers) if blank or len(answers) > 1 else (stated,)
    if not phrased and not (enough and any(_mean(chances, some) > bar for some in weighed)):
        return False
    bar = _OFFICE_FOOTER if blank else _OFFICE_LINE
    office = stock | {line for line, chance in chances.items() if chance > bar}
    personal = sum(line not in office and _is_personal(line) for line in stated)
    return 4 * personal < len(stated) and not _is_answered(spoken, office, len(answers))


def names_a_resident(header: Sequence[Line], name: str) -> bool:
    return any(_OF_A_RESIDENT.search(text) for text in (name, *(line.text for line in header)))


def _is_nearly_blank(spoken: Sequence[Line]) -> bool:
    """Three questions in a row and no answer before the last: what follows may be a footer."""
    asked = [number for number, line in enumerate(spoken) if line.text.endswith("?")]
    return len(asked) > 2 and all(x.role == "interviewer" for x in spoken[asked[0] : asked[-1]])


def _chances(lines: Sequence[Line]) -> dict[Line, float]:
    return dict(zip(lines, office_chances([_as_typed(x) for x in lines]).tolist(), strict=True))


def _mean(chances: dict[Line, float], lines: Sequence[Line]) -> float:
    weights = [min(len(line.text), 100) ** 0.5 for line in lines]
    return float(np.average([chances[line] for line in lines], weights=weights))


def _count_phrases(name: str, *lines: Line) -> int:
    return len({phrase for text in (name, *map(_as_typed, lines)) for phrase in phrases_in(text)})


def _is_answered(spoken: Sequence[Line], office: set[Line], answers: int) -> bool:
    """Whether most questions get a real reply. In minutes, a question is a rare thing."""

    def is_a_reply(question: Line, line: Line) -> bool:
        if line.text.endswith("?") or line.text.startswith("You will"):
            return False
        on_business = len(pairs) > 1 and is_only_business(line.text) and not is_stock(question.text)
        return line not in office or on_business

    pairs = [
        (line, after)
        for line, after in pairwise(spoken)
        if (line.role, after.role) == ("interviewer", "respondent") and has_question(line.text)
    ]
    if 2 * len(pairs) < answers:
        pairs = [pair for pair in pairs if is_addressed(pair[0].text)]
    return 2 * sum(is_a_reply(*pair) for pair in pairs) >= len(pairs) > 0


def _as_typed(line: Line) -> str:
    """What was taken for a label may be "Total due" or "Sat May 6"."""
    named = line.speaker and not role_word(line.speaker)
    return f"{line.speaker}: {line.text}" if named else line.text


def _is_personal(line: Line) -> bool:
    """Reports quote residents, and guides say what to say, so quotations do not count."""
    said = words_of(line.text if line.text[0] in '"“' else _QUOTED.sub("", line.text))
    return not (FIRST_PERSON.isdisjoint(said) and OPINION.isdisjoint(said))
