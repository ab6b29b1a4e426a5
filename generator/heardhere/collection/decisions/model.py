"""What is found across the interviews. Every count is a Tally, which holds what it counted."""

from collections.abc import Mapping
from dataclasses import dataclass

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.model import Quote
from heardhere.privacy.model import Stance

STANCES: tuple[Stance, ...] = ("praise", "concern", "wish")
FEW = 10  # interviews; below this, a ranking or a "minority" means nothing
ENOUGH = 3  # interviews that must speak of a subject before it is summarised


@dataclass(frozen=True, slots=True)
class Entry:
    """One interview in a count."""

    interview: str
    quote: Quote | None = None  # the words that show best why it is counted
    passages: tuple[str, ...] = ()  # all that are counted, in order of id


@dataclass(frozen=True)
class Tally:
    path: str  # of the page that lists it, from the site's root
    entries: tuple[Entry, ...]

    def __len__(self) -> int:
        return len(self.entries)


@dataclass(frozen=True)
class Brief:
    """Sentences that each stand alone, no two from one interview."""

    views: Mapping[Stance, tuple[Quote, ...]]  # only the stances that have any
    minority: tuple[Quote, ...] = ()

    @property
    def quotes(self) -> tuple[Quote, ...]:
        return (*(quote for quotes in self.views.values() for quote in quotes), *self.minority)


@dataclass(frozen=True)
class Wish:
    """Much the same thing, asked for in one or more interviews: a candidate action."""

    quote: Quote  # the clearest way in which it was put
    tally: Tally
    themes: tuple[str, ...]


@dataclass(frozen=True)
class ThemeFindings:
    theme: Theme
    heard: Tally
    stances: Mapping[Stance, Tally]  # an interview can be in several
    brief: Brief
    quotes: Mapping[Stance, tuple[Quote, ...]]  # whole passages, from different interviews
    wishes: tuple[Wish, ...]  # most asked for first


@dataclass(frozen=True)
class Question:
    """One question, in all its wordings."""

    id: str
    text: str
    answers: tuple[tuple[str, str], ...]  # interview id, passage id
    wordings: tuple[str, ...]  # the others, commonest first
    heard: Tally
    phrases: Mapping[str, Tally]  # commonest first
    summary: tuple[Quote, ...]


@dataclass(frozen=True)
class Findings:
    themes: tuple[ThemeFindings, ...] = ()  # those that any passage has, most heard first
    questions: tuple[Question, ...] = ()  # most asked first
    wishes: tuple[Wish, ...] = ()  # those that any theme lists, most asked for first
