"""What the collection stage gives about each interview: all of it may be published."""

from dataclasses import dataclass

from heardhere.analysis.meaning.model import Meaning
from heardhere.privacy.model import Passage, RedactedTranscript
from heardhere.text.phrasing import count, period_name


@dataclass(frozen=True)
class Quote:
    """Words that stand, exactly so, in a passage."""

    interview: str
    passage: str
    text: str
    question: str = ""  # given when the words need it to be understood


@dataclass(frozen=True)
class Description:
    """An interview in brief."""

    title: str  # unique in the collection, and names nobody
    summary: tuple[Quote, ...]  # whole sentences in spoken order
    keywords: tuple[str, ...]  # best first
    places: tuple[str, ...] = ()  # most mentioned first
    organisations: tuple[str, ...] = ()
    digest: tuple[Quote, ...] = ()  # each question, with its answer's key sentence
    praise: Quote | None = None
    concern: Quote | None = None
    caveat: str | None = None  # why the summary is missing or should be taken with care


@dataclass(frozen=True)
class Interview:
    transcript: RedactedTranscript
    meanings: tuple[Meaning, ...]  # one for each passage, with corrections applied
    description: Description
    words: int  # spoken by respondents

    @property
    def id(self) -> str:
        return self.transcript.id

    @property
    def title(self) -> str:
        return self.description.title

    @property
    def passages(self) -> tuple[Passage, ...]:
        return self.transcript.passages

    def published(self, *, in_order: bool) -> list[tuple[Passage, Meaning]]:
        """As `RedactedTranscript.published` orders them, each with its meaning."""
        meanings = {p.id: m for p, m in zip(self.passages, self.meanings, strict=True)}
        return [(p, meanings[p.id]) for p in self.transcript.published(in_order=in_order)]

    @property
    def particulars(self) -> str:
        """As in "Group interview · May 2026 · Neighbourhood: Mill End · 812 words"."""
        transcript = self.transcript
        parts = ["Group interview"] if transcript.group else []
        parts += [period_name(transcript.period)] if transcript.period else []
        parts += [f"{name}: {value}" for name, value in transcript.details]
        return " · ".join([*parts, count(self.words, "word")])
