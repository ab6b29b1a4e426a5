"""Finds the interview and the passage that a stored reference means."""

import re
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from heardhere.privacy.fingerprint import anchors_in, anchors_of
from heardhere.privacy.model import Exchange, Passage

_PRINT = r"((?:[0-9b-df-hjkmnp-tv-xz]{5})*)"
# interview id . its fingerprint . passage id . its fingerprint
REFERENCE = re.compile(rf"\b([0-9a-z]+)\.{_PRINT}\.(p[0-9a-z]+)\.{_PRINT}(?![0-9a-z])")

TELLING = 3  # anchors; fewer than this are words that two people might both say
AN_EXTRACT = 5  # anchors that nobody else has
MOST_COPIES = 4


class Spoken(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def exchanges(self) -> tuple[Exchange, ...]: ...


class Texts:
    """Interviews' words, in which to look for fingerprints."""

    def __init__(self, texts: Mapping[str, Sequence[str]]) -> None:
        self._texts = texts
        self._anchors: dict[str, array[int]] = {}

    def locate(
        self, interview: str, fingerprint: str, *, copies: bool = False, or_named: bool = True
    ) -> list[str]:
        """The interviews that hold most of the fingerprint, best first, or else the one so named.

        Without `copies`, no other is looked at while the named one still matches.
        """
        anchors = anchors_of(fingerprint)
        named = [interview] if interview in self._texts else []
        enough = len(anchors) / 2 if len(anchors) >= TELLING else max(len(anchors), 1)
        search_on = copies and len(anchors) >= TELLING
        if named and not search_on and self._found(interview, anchors) >= enough:
            return named
        found = {other: self._found(other, anchors) for other in self._texts}
        alike = sorted((i for i in found if found[i] >= enough), key=lambda i: -found[i])
        return alike or (named if or_named or not anchors else [])

    def extracts(self, fingerprint: str) -> list[str]:
        """The interviews that hold a good part of the fingerprint, as a copy of one page would."""
        anchors = anchors_of(fingerprint)
        if len(anchors) < 2 * AN_EXTRACT:
            return []
        holders = ([i for i in self._texts if self._found(i, [anchor])] for anchor in anchors)
        # What many interviews hold is a form's printed text, and nobody's own words.
        own = Counter(i for found in holders if len(found) <= MOST_COPIES for i in found)
        return [interview for interview, held in own.items() if held >= AN_EXTRACT]

    def _found(self, interview: str, anchors: list[int]) -> int:
        if interview not in self._anchors:
            self._anchors[interview] = array("I", sorted(anchors_in(self._texts[interview])))
        held = self._anchors[interview]
        return sum(anchor in held[(at := bisect_left(held, anchor)) : at + 1] for anchor in anchors)


@dataclass(frozen=True)
class Match:
    interview: str
    passage: Passage | None  # None when the interview is there, but the words are not
    reach: tuple[Passage, ...] = ()  # every passage that may now hold some of the words


class Finder:
    def __init__(self, interviews: Iterable[Spoken]) -> None:
        self._exchanges = {interview.id: interview.exchanges for interview in interviews}

    def find(self, reference: str) -> tuple[str, Passage] | None:
        """The interview's id and the passage, as they are now."""
        found = (match for match in self.matches(reference) if match.passage)
        return next(((m.interview, m.passage) for m in found if m.passage), None)

    def matches(self, reference: str) -> list[Match]:
        """One for each interview that the reference could mean."""
        parts = REFERENCE.search(reference.lower())
        if not parts:
            return []
        interview, interview_print, passage, passage_print = parts.groups()
        return [
            _within(found, self._exchanges[found], passage, anchors_of(passage_print))
            for found in self._texts.locate(interview, interview_print)
        ]

    @cached_property
    def _texts(self) -> Texts:
        return Texts(
            {
                interview: [passage.text for exchange in exchanges for passage in exchange.passages]
                for interview, exchanges in self._exchanges.items()
            }
        )


def lies_within(reference: str, texts: Iterable[str]) -> bool:
    """Whether the whole of the passage stands in these texts."""
    parts = REFERENCE.search(reference.lower())
    return bool(parts and parts[4] and set(anchors_of(parts[4])) <= anchors_in(texts))


def _within(interview: str, exchanges: Sequence[Exchange], name: str, anchors: list[int]) -> Match:
    wanted = set(anchors)
    answers = [exchange.passages for exchange in exchanges]
    for passage in (passage for answer in answers for passage in answer if passage.id == name):
        if wanted <= anchors_in([passage.text]):
            return Match(interview, passage, (passage,))
    # An edit can move the cuts in a long answer, so the words may now lie across passages.
    best, score = Match(interview, None), (len(wanted) // 2, len(wanted))
    for answer in answers:
        held = [wanted & anchors_in([passage.text]) for passage in answer]
        for n, own in enumerate(held):
            near = set().union(*held[max(n - 1, 0) : n + 2])
            if own and (len(near), len(own)) > score:
                first = n if anchors[0] in own else max(n - 1, 0)
                last = n if anchors[-1] in own else n + 1
                best = Match(interview, answer[n], answer[first : last + 1])
                score = (len(near), len(own))
    return best
