"""Turns paragraphs and tables into one run of lines, each with the marks of its layout."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from heardhere.read.model import Paragraph, Role
from heardhere.text.word_lists import word_set
from heardhere.transcript.cues import asks
from heardhere.transcript.words import words_of

STAMP = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?[\])]?"
NUMBERING = re.compile(r"^\(?(\d{1,2})[.)]\s*(?=[^\W\d])")

_BULLET = re.compile(r"(?:[•●○◦▪■·‣➢►→]\s*|(?:[-–—*+>]|->|o(?=\t))\s+|-(?=[^\W\d]))(?=\S)")
_BLANK = re.compile(r"_{3,}|\.{8,}|…{3,}")  # a line to write on
_PLACEHOLDER = re.compile(
    r"\W*(?:(?:click|tap|type|write|enter)\b.{0,30}\b(?:here|text)\b.{0,16}"
    r"|your answer(?: here)?)\W*",
    re.IGNORECASE,
)
_COLUMN_NAMES = word_set(
    "speaker speakers who name text speech dialogue said what was words transcript time timestamp "
    "question questions answer answers response responses prompt your no number comments notes"
)
_FIELD_NAMES = word_set(
    "name date age gender sex race location address phone email occupation interviewer interviewee "
    "interviewed respondent storyteller participant facilitator release consent q a id code"
)
_OF_ANSWERS = re.compile(r"(\w+ )?(answers?|responses?|text|transcript|dialogue)|what .*said")
_OF_NOTES = re.compile(
    r"(\w+ )?(notes?|themes?|codes?|coding|tags?|observations?)|(interviewers?|my|our) comments?"
)
_ROW_MARK = re.compile(rf"{STAMP}(?:\s*[-–]\s*{STAMP})?|\d{{1,4}}[.)]?")


class Line(NamedTuple):
    text: str
    marks: frozenset[str] = frozenset()  # "bold", "listed", "colour 1f497d" and the like
    lead: int = 0  # characters at its start that are emphasised when the rest is not
    speaker: str | None = None  # its label
    aside: str = ""  # what stood in brackets after the label
    role: Role | None = None  # None until it is known
    confidence: float = 1.0
    inside: bool = False  # cut from the same paragraph as the line before
    emphasised: tuple[str, ...] = ()  # the stretches of its paragraph that stand out


def lines_of(paragraphs: Sequence[Paragraph]) -> list[Line]:
    lines: list[Line] = []
    for table, run in groupby(paragraphs, key=lambda p: p.cell and p.cell[0]):
        if table is None:
            lines += [line for paragraph in run for line in _split(paragraph)]
        else:
            lines += _table_lines(table_rows(list(run)))
    return lines


def table_rows(paragraphs: Sequence[Paragraph]) -> list[list[list[Line]]]:
    """Each row's cells that hold words, and each cell's lines."""
    cells = [
        (place, [line for paragraph in run for line in _split(paragraph)])
        for place, run in groupby(paragraphs, key=lambda paragraph: paragraph.cell)
        if place
    ]
    return [
        [lines for _, lines in row if lines] for _, row in groupby(cells, key=lambda c: c[0][:2])
    ]


def _split(paragraph: Paragraph) -> Iterator[Line]:
    flags = ("bold", "italic", "underline", "heading")
    marks = {flag for flag in flags if getattr(paragraph, flag)}
    marks |= {"listed", paragraph.listed} if paragraph.listed else set()
    marks |= {f"colour {paragraph.colour}"} if paragraph.colour else set()
    marks |= {"indented"} if paragraph.indent > 200 else set()
    marks |= {f"column {paragraph.cell[2]}"} if paragraph.cell else set()
    lead, gap = paragraph.lead, paragraph.gap
    for typed in paragraph.text.split("\n"):
        text = _BLANK.sub(" ", typed) if "__" in typed or "…" in typed or "...." in typed else typed
        text = text.strip()
        own = {"gap"} if gap else set()
        if paragraph.role is None and paragraph.speaker is None:
            if bullet := _BULLET.match(text):
                text = text[bullet.end() :]
                own |= {"listed", "bullet"}
            own |= {"number"} if NUMBERING.match(text) else set()
            own |= {"indented"} if typed.startswith(("\t", "   ")) else set()
            own |= {"capitals"} if text.isupper() and len(text) > 8 else set()
            text = "" if _PLACEHOLDER.fullmatch(text) else text
        own |= {"bold"} if lead >= len(typed.rstrip()) > 0 else set()
        gap = not any(map(str.isalnum, text))
        if not gap or (text and paragraph.role):
            start = max(0, lead - max(0, typed.find(text[:5]))) if lead < len(typed) else 0
            yield Line(
                text,
                frozenset(marks | own),
                start,
                paragraph.speaker,
                role=paragraph.role,
                emphasised=paragraph.emphasised,
            )
        lead = max(0, lead - len(typed) - 1)


def _table_lines(rows: list[list[list[Line]]]) -> Iterator[Line]:
    """A short first cell is a label or a field's name, and is joined to the next as if typed so."""
    names = [words_of(line.text) for cell in rows[0] for line in cell]
    ours = _typists_columns(rows[0])
    if ours or (len(rows[0]) > 1 and all(_COLUMN_NAMES.issuperset(name) for name in names)):
        rows = rows[1:]
    spoken = [[cell for cell in row if ours.isdisjoint(cell[0].marks)] for row in rows]
    openers = Counter(row[-2][0].text for row in spoken if len(row) > 1)
    of_speakers = sum(count for count in openers.values() if count > 1) > openers.total() / 2
    for whole, row in zip(rows, spoken, strict=True):
        notes = [line._replace(role="note") for cell in whole if cell not in row for line in cell]
        if len(row) > 1:  # a column of times or of row numbers
            last = len(row) - 1 if len(row) == 2 else None
            row = [c for n, c in enumerate(row) if n == last or not _ROW_MARK.fullmatch(c[0].text)]
        while row:
            first, *row = row
            name = first[0].text
            said = words_of(name)
            naming = of_speakers or (len(said) <= 3 and not _FIELD_NAMES.isdisjoint(said))
            if row and len(first) == 1 and len(said) <= 5 and naming and not asks(name):
                (start, *rest), *row = row
                first = [start._replace(text=f"{name.rstrip(':')}: {start.text}", lead=0), *rest]
            yield from first
        yield from notes


def _typists_columns(headings: list[list[Line]]) -> set[str]:
    """The marks of columns of notes or codes. With no column of answers, notes are the answers."""
    names = [" ".join(words_of(cell[0].text)) for cell in headings]
    if len(names) < 3 or not any(map(_OF_ANSWERS.fullmatch, names)):
        return set()
    return {
        mark
        for name, cell in zip(names, headings, strict=True)
        for mark in cell[0].marks
        if mark.startswith("column") and _OF_NOTES.fullmatch(name)
    }
