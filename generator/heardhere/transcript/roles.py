"""Gives the unlabelled lines their roles, and joins lines into turns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from heardhere.transcript.cues import REACH, Floats, has_question
from heardhere.transcript.evidence import (
    ending_evidence,
    habit_evidence,
    label_evidence,
    layout_evidence,
    monologue_evidence,
    run_on_evidence,
    topic_evidence,
)
from heardhere.transcript.lines import NUMBERING, Line
from heardhere.transcript.model import DOUBTFUL, Turn
from heardhere.transcript.runons import is_addressed
from heardhere.transcript.sequence import chances, step_odds

# An interviewer's opinion counted as a resident's does more harm than the reverse.
ASKING_ABOVE = 0.3

_SLIGHT = 100  # characters; a side that says less than this cannot weigh as much as the other
_RUN_ON = 0.93  # the most confidence in a sentence that was cut from its paragraph
_UNSTOPPED = 200  # characters; so long a sentence of a run-on may hide a change of speaker


@dataclass(frozen=True)
class Guesses:
    """The model's view of the unlabelled lines and their neighbours."""

    places: tuple[int, ...]  # among the conversation's lines
    steps: Floats
    evidence: Floats


def guess(lines: Sequence[Line]) -> Guesses | None:
    """None when every line has its role."""
    spoken = [n for n, line in enumerate(lines) if line.role != "note"]
    unknown = [k for k, n in enumerate(spoken) if not lines[n].role]
    if not unknown:
        return None
    around = {k + shift for k in unknown for shift in range(-REACH, REACH + 1)}
    near = [k for k in range(len(spoken)) if k in around]
    chosen = [lines[spoken[k]] for k in near]
    texts = [_as_speech(line) for line in chosen]
    steps = step_odds(texts, [line.inside for line in chosen])
    steps[_broken_off(chosen)] = (-6, 6)
    evidence = label_evidence([lines[n] for n in spoken])[near]
    for weigh in (monologue_evidence, run_on_evidence, topic_evidence, ending_evidence):
        evidence += weigh(chosen)
    evidence += layout_evidence(chosen, steps, evidence)
    evidence += habit_evidence(chosen, chances(steps, evidence))
    return Guesses(tuple(spoken[k] for k in near), steps, evidence)


def _broken_off(lines: Sequence[Line]) -> list[int]:
    """The lines that finish a sentence, where the typist otherwise uses capitals and stops."""
    tidy = sum(line.text[0].isupper() and line.text[-1] in ".?!" for line in lines)
    if tidy < 0.6 * len(lines):
        return []
    return [
        number
        for number, (before, line) in enumerate(pairwise(lines), 1)
        if line.text[0].islower()
        and (before.text[-1].isalpha() or before.text[-1] == ",")
        and not (line.inside or line.speaker or "listed" in line.marks)
        and not has_question(before.text.rpartition(". ")[2])
    ]


def _as_speech(line: Line) -> str:
    """Without a list's number, and with the question mark that the typist left off."""
    text = NUMBERING.sub("", line.text)
    text = text[0].upper() + text[1:] if line.inside else text  # it is no broken sentence
    last = text[-200:].rpartition(". ")[2]
    return f"{text}?" if text[-1].isalnum() and len(last) < 90 and is_addressed(last) else text


def settle(
    lines: Sequence[Line], guesses: Guesses | None, more: Floats | None = None
) -> list[Line]:
    """Every line with a role. `more` is further evidence, one value for each of the lines."""
    settled = list(lines)
    if guesses:
        extra = 0 if more is None else more[np.array(guesses.places)]
        asking = chances(guesses.steps, guesses.evidence + extra).tolist()
        for place, chance in zip(guesses.places, asking, strict=True):
            if not lines[place].role:
                asker = chance > ASKING_ABOVE
                sure = min(chance if asker else 1 - chance, _ceiling(lines[place]))
                settled[place] = lines[place]._replace(
                    role="interviewer" if asker else "respondent", confidence=round(sure, 2)
                )
    return settled


def _ceiling(line: Line) -> float:
    """The model gives one speaker to a line, and cannot know that the line was cut wrongly."""
    if not line.inside:
        return 1.0
    return DOUBTFUL - 0.05 if len(line.text) > _UNSTOPPED and "," not in line.text else _RUN_ON


def join_turns(lines: Sequence[Line]) -> tuple[Turn, ...]:
    """A doubtful line stays a turn of its own, so that the review can point at it."""
    runs: list[tuple[Turn, list[str]]] = []
    last: Turn | None = None  # of those spoken
    for line in lines:
        assert line.role
        turn = Turn(line.role, "", line.speaker, line.confidence)
        if line.role != "note":
            if not line.speaker and last and last.role == line.role:
                turn = replace(turn, speaker=last.speaker)
            last = turn
        before = runs[-1][0] if runs else None
        if (
            before
            and line.role == before.role != "note"
            and not line.speaker
            and (line.inside or (line.confidence < DOUBTFUL) == (before.confidence < DOUBTFUL))
        ):
            runs[-1][1].append((" " if line.inside else "\n") + line.text)
            if line.confidence < before.confidence:
                runs[-1] = (replace(before, confidence=line.confidence), runs[-1][1])
        else:
            runs.append((turn, [line.text]))
    return tuple(Turn(t.role, "".join(texts), t.speaker, t.confidence) for t, texts in runs)


def overall_confidence(lines: Sequence[Line]) -> float:
    """The share of each side's words that is expected to be right, averaged over the two sides.

    Interviewers say little, so a share of all the text would hardly notice their words.
    """
    spoken = [line for line in lines if line.role != "note"]
    if not spoken:
        return 1.0
    size = np.array([len(line.text) for line in spoken])
    asking = np.array([line.role == "interviewer" for line in spoken])
    wrong = size * np.array([1 - line.confidence for line in spoken])
    # A doubt about who a label stands for is one doubt, however much was said under it.
    guessed = wrong * np.array([not line.speaker for line in spoken])
    astray = [
        guessed[~side].sum() / (guessed[~side].sum() + (size - guessed)[side].sum() + _SLIGHT)
        for side in (asking, ~asking)
    ]
    return round(1 - float(max(np.mean(astray), wrong.sum() / size.sum())), 2)
