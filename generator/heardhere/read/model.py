"""What the read stage gives: each file's paragraphs, with their formatting."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["interviewer", "respondent", "note"]


@dataclass(frozen=True)
class Paragraph:
    """One paragraph as a reader sees it. A line break inside it is "\\n"; a tab stays a tab."""

    text: str
    bold: bool = False  # all of it, or nearly
    italic: bool = False
    underline: bool = False
    colour: str | None = None
    heading: bool = False
    listed: Literal["bullet", "number"] | None = None
    indent: int = 0  # in twentieths of a point
    lead: int = 0  # characters at its start that are emphasised when the rest is not
    emphasised: tuple[str, ...] = ()  # every stretch that stands out from the rest of it
    gap: bool = False  # a blank paragraph or line stands before it
    cell: tuple[int, int, int] | None = None  # table, row, column
    speaker: str | None = None  # where the format itself names one, as captions do
    role: Role | None = None  # where the format itself fixes one, as a survey does


@dataclass(frozen=True)
class Part:
    """A file's text, or one respondent's row of a survey."""

    paragraphs: tuple[Paragraph, ...]
    margins: tuple[str, ...] = ()  # page headers and footers
    names: tuple[str, ...] = ()  # people named outside the text: authors, a survey's name column
    fields: tuple[tuple[str, str], ...] = ()  # a survey's other columns: date, consent, age


@dataclass(frozen=True)
class SourceFile:
    path: str  # within the corpus, with forward slashes
    parts: tuple[Part, ...] = ()
    failure: Literal["unreadable", "ignored"] | None = None
    problem: str | None = None  # cause and fix; None for lock files and other clutter
