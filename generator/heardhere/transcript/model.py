"""What the transcript stage gives. All of it is private: nothing has been redacted yet."""

import datetime
from dataclasses import dataclass
from typing import Literal

from heardhere.read.model import Role

Status = Literal[
    "interview", "duplicate", "empty", "not-interview", "unreadable", "withheld", "ignored"
]

DOUBTFUL = 0.8  # a turn's confidence, below which the review marks it


@dataclass(frozen=True)
class Turn:
    role: Role
    text: str  # without its label; paragraphs are joined by "\n"
    speaker: str | None = None  # one spelling for each speaker, where the file names them
    confidence: float = 1.0
    header: bool = False  # a note that stands above the conversation
    withheld: bool = False  # its speaker gave no release


@dataclass(frozen=True)
class Transcript:
    """One interview, or a file that turned out not to be one."""

    path: str
    id: str
    status: Status
    turns: tuple[Turn, ...] = ()
    part: int | None = None  # from 1, in a file that holds several interviews
    duplicate_of: str | None = None  # the path of the copy that is kept
    original_id: str | None = None  # and its id
    date: datetime.date | None = None
    details: tuple[tuple[str, str], ...] = ()  # further columns of the details sheet or survey
    names: tuple[str, ...] = ()  # people named outside the turns, such as a document's author
    margins: tuple[str, ...] = ()  # page headers and footers
    group: bool = False  # more than one respondent
    confidence: float = 1.0  # in the roles
    problem: str | None = None  # why it is left out or doubtful, and the one thing to do

    @property
    def name(self) -> str:
        """What a message calls it."""
        return f"{self.path}, part {self.part}" if self.part else self.path
