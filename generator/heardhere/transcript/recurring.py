"""Evidence from the whole corpus: a question that recurs across files is the interviewer's."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from heardhere.transcript import kinds
from heardhere.transcript.cues import Floats, has_question
from heardhere.transcript.draft import Draft
from heardhere.transcript.lines import Line
from heardhere.transcript.roles import join_turns, overall_confidence, settle
from heardhere.transcript.runons import as_prompt_and_answer, is_addressed
from heardhere.transcript.shingles import (
    Hashes,
    Shingles,
    covered,
    finder,
    plain_words,
    shingles_of,
)

PRINTED = 30.0  # log-odds for a form's own text, which outweigh its layout
LONGEST_FORM = 80  # lines
LONGEST_PROMPT = 30  # words

_CHUNK = re.compile(r"\S+\s+")


class Questions:
    """What a corpus asks again and again. It must hold no copies."""

    def __init__(self, corpus: Sequence[Shingles]) -> None:
        phrases, askers = _files_with(s.hashes[~s.answers] for s in corpus)
        phrases, askers = phrases[askers > 1], askers[askers > 1]
        is_phrase = finder(phrases)
        in_answers = _files_with(s.hashes[s.answers & is_phrase(s.hashes)] for s in corpus)
        self._is_question = finder(phrases[askers > 2 * _look_up(phrases, *in_answers)])
        self._asked = _files_with(s.wording[~s.answering] for s in corpus)
        self._answered = _files_with(s.wording[s.answering] for s in corpus)
        usual = self._asked[1] >= _look_up(self._asked[0], *self._answered)
        self._prompts = set(self._asked[0][usual].tolist())
        self._prompts |= set(self._answered[0][self._answered[1] > 2].tolist())

    def reread(self, draft: Draft) -> Draft:
        """The draft with its guesses, and its status, thought over again."""
        more = self._evidence(draft)
        halves = self._halves(draft.lines)
        if not more.any() and not halves:
            return draft
        lines = [
            piece
            for number, line in enumerate(settle(draft.lines, draft.guesses, more))
            for piece in (
                as_prompt_and_answer(line, *halves[number]) if number in halves else [line]
            )
        ]
        draft = replace(
            draft,
            turns=join_turns(lines),
            confidence=overall_confidence(lines),
            shingles=shingles_of(lines),
        )
        known = {line.text for line, odds in zip(draft.lines, more, strict=True) if odds >= 4}
        answered = len(halves) + sum(
            line.text in known and below.role == "respondent" and not has_question(below.text)
            for line, below in pairwise(lines)
        )
        if answered > 1:  # what looked like notes is a form that others filled in too
            return replace(draft, status="interview", problem=None)
        if not draft.shingles.answering.any():
            return replace(draft, status="not-interview", problem=kinds.UNANSWERED)
        return draft

    def _evidence(self, draft: Draft) -> Floats:
        shingles = draft.shingles
        sizes, ends = shingles.sizes, np.cumsum(shingles.sizes)
        total = np.concatenate([[0], np.cumsum(covered(self._is_question(shingles.hashes)))])
        familiar = total[ends] - total[ends - sizes]
        share = familiar / np.maximum(sizes, 1)
        reworded = np.where(familiar >= 5, 5 * np.clip(share - 0.2, 0, 0.6) / 0.6, 0)
        as_question = _look_up(shingles.wording, *self._asked) - ~shingles.answering
        as_answer = _look_up(shingles.wording, *self._answered) - shingles.answering
        others = as_question + as_answer
        printed = (sizes >= 6) & (others >= 2)  # no three people give the same answer of six words
        stems = np.array([line.text.endswith((":", "...", "…")) for line in draft.lines])
        printed |= stems & (sizes >= 2) & (others >= 1)
        asked = (
            (sizes >= 2) & (as_question > as_answer) & (as_question >= np.where(sizes > 4, 1, 2))
        )
        return np.asarray(np.maximum(reworded, np.where(printed, PRINTED, 6 * asked)), np.float32)

    def _halves(self, lines: Sequence[Line]) -> dict[int, tuple[str, str]]:
        """The lines in which an answer is typed straight after a prompt that other files have."""
        if len(lines) > LONGEST_FORM:
            return {}
        found = {n: self._halve(line.text) for n, line in enumerate(lines) if not line.role}
        halves = {number: pair for number, pair in found.items() if pair}
        # An interviewer who adds a remark to a set question is answered on the next line.
        unanswered = sum(
            n + 1 in halves or n + 1 == len(lines) or has_question(lines[n + 1].text)
            for n in halves
        )
        habit = len(halves) > 1 and unanswered > len(halves) / 2
        return (
            halves
            if habit or any(line.role == "respondent" and not line.speaker for line in lines)
            else {}
        )

    def _halve(self, text: str) -> tuple[str, str] | None:
        if zlib.crc32(b" ".join(plain_words(text[:400]))) in self._prompts and "?" in text[-2:]:
            return None
        said = plain_words(text[:300])
        sizes = range(min(len(said) - 1, LONGEST_PROMPT), 1, -1)
        size = next((n for n in sizes if zlib.crc32(b" ".join(said[:n])) in self._prompts), 0)
        ends = [chunk.end() for chunk in _CHUNK.finditer(text[:300])] if size else []
        end = max((end for end in ends if len(plain_words(text[:end])) == size), default=0)
        prompt, answer = text[:end].strip(), text[end:]
        closed = size > 4 or prompt.endswith((":", "?", "..", "…", "-"))
        return (prompt, answer) if prompt and closed and not is_addressed(answer) else None


def _files_with(hashes: Iterable[Hashes]) -> tuple[Hashes, NDArray[np.intp]]:
    """Each hash, in order, and how many files hold it."""
    return np.unique(np.concatenate([_distinct(some) for some in hashes]), return_counts=True)


def _distinct(hashes: Hashes) -> Hashes:
    ordered = np.sort(hashes)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def _look_up(hashes: Hashes, known: Hashes, counts: NDArray[np.intp]) -> NDArray[np.intp]:
    if not len(known):
        return np.zeros(len(hashes), np.intp)
    places = np.searchsorted(known, hashes).clip(max=len(known) - 1)
    return np.where(known[places] == hashes, counts[places], 0)
