"""Interviews cut into passages, before and after redaction."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from heardhere.privacy.fingerprint import passage_fingerprint
from heardhere.transcript.model import Transcript

Stance = Literal["praise", "concern", "wish", "none"]


@dataclass(frozen=True)
class Correction:
    """What the coordinator decided about a passage. None leaves the guess as it is."""

    themes: tuple[str, ...] | None = None
    stance: Stance | None = None
    in_summary: bool = True
    on_topic: bool | None = None


@dataclass(frozen=True)
class Passage:
    """An answer, or a run of whole sentences from a long one: the unit of search and counting."""

    id: str  # unique within its interview
    text: str  # on one line
    origin: str = ""  # its interview's id and fingerprint
    question: str = ""  # the interviewer's last real prompt, whole; "Mm-hmm" is not one
    voice: int = 0  # which respondent, from 1, where a group's speakers can be told apart
    correction: Correction = Correction()

    @property
    def reference(self) -> str:
        """What a person stores to point at it. `references.Finder` follows it through edits."""
        return f"{self.origin}.{self.id}.{passage_fingerprint(self.text)}"


@dataclass(frozen=True)
class Exchange:
    """What the interviewer said (possibly nothing), and the passages that follow (or none)."""

    prompt: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Gap:
    """Where words were taken out."""

    before: int  # the first exchange whose prompt was spoken afterwards
    text: str
    unended: bool = False  # it was off the record, and nothing says when that stopped


@dataclass(frozen=True)
class CutTranscript:
    """What may be published of an interview, with its names still in it."""

    source: Transcript
    exchanges: tuple[Exchange, ...]
    gaps: tuple[Gap, ...] = ()

    @property
    def withheld(self) -> tuple[str, ...]:
        """The text that was taken out, which the site must not hold."""
        return tuple(gap.text for gap in self.gaps)

    @property
    def id(self) -> str:
        return self.source.id

    def without(self, passages: Collection[str], *, unended: Collection[str] = ()) -> Self:
        """With a gap in place of each passage that has one of these ids."""
        exchanges, gaps = [], list(self.gaps)
        for number, exchange in enumerate(self.exchanges, start=1):
            gone = [passage for passage in exchange.passages if passage.id in passages]
            gaps += [Gap(number, passage.text, passage.id in unended) for passage in gone]
            left = tuple(passage for passage in exchange.passages if passage not in gone)
            exchanges.append(Exchange(exchange.prompt, left))
        return replace(self, exchanges=tuple(exchanges), gaps=tuple(gaps))


@dataclass(frozen=True)
class Entity:
    """A place or organisation that an interview's respondents name."""

    name: str
    kind: Literal["place", "organisation"]


@dataclass(frozen=True)
class RedactedTranscript:
    """All that later stages may see of an interview."""

    id: str
    exchanges: tuple[Exchange, ...]
    entities: tuple[Entity, ...] = ()
    group: bool = False
    period: str | None = None  # "2026-05" or "2026", where enough interviews share it
    details: tuple[tuple[str, str], ...] = ()  # likewise, and only those that the settings name

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(passage for exchange in self.exchanges for passage in exchange.passages)

    def published(self, *, in_order: bool) -> Sequence[Passage]:
        """Without `in_order`, nothing shows in which order the passages were spoken."""
        return self.passages if in_order else sorted(self.passages, key=lambda passage: passage.id)

    @cached_property
    def digest(self) -> bytes:
        """For the cache: of all that is said and who says it, but not of ids or details."""
        lines = []
        for exchange in self.exchanges:
            lines.append(exchange.prompt)
            lines += (f"\t{p.voice}\t{p.text}" for p in exchange.passages)
        return hashlib.sha256("\n".join(lines).encode(errors="replace")).digest()
