"""Gives the unlabelled lines their roles, and joins lines into turns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from heardhere.text.marks import UNSPOKEN
from heardhere.transcript.cues import REACH, Floats, asks, has_question
from heardhere.transcript.evidence import (
    ending_evidence,
    label_evidence,
    layout_evidence,
    monologue_evidence,
    run_on_evidence,
)
from heardhere.transcript.lines import Line
from heardhere.transcript.model import DOUBTFUL, Turn
from heardhere.transcript.runons import is_addressed
from heardhere.transcript.sequence import chances, step_odds
from heardhere.transcript.words import FIRST_PERSON, words_of

# An interviewer's opinion counted as a resident's does more harm than the reverse.
ASKING_ABOVE = 0.3

_NUMBERING = re.compile(r"^\(?\d{1,2}[.)]\s*(?=[^\W\d])")
_PROBE = re.compile(r"(?:probe|prompt|follow[ -]?up)s?: *(?=\S)", re.IGNORECASE)
_BRACKETED = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|\*[^*]+\*|<[^<>]*>|\{[^{}]*\})\.?")
_STAGE = re.compile(
    r"\W*(?:(?:end|start|beginning) of (?:the )?(?:interview|recording|tape"
    r"|transcript\w*|audio|side)"
    r"\b.{0,30}|(?:recording|interview|tape|audio) (?:ends|ended|stops|stopped|paused"
    r"|resumes|begins"
    r"|starts|cuts (?:off|out))\b.{0,30}|page \d+(?: of \d+)?|the end|end|(?:typist|transcriber)"
    r"(?:['’]s)? note\b.*|(?:notes?(?: to \w+)?|read aloud|instructions?|directions): .*)\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Guesses:
    """The model's view of the unlabelled lines and their neighbours."""

    places: tuple[int, ...]  # among the conversation's lines
    steps: Floats
    evidence: Floats


def mark_stage_notes(lines: Sequence[Line]) -> list[Line]:
    """As in "(phone rings)" or "End of recording" on a line of its own, and a form's "Probe:"."""
    return [line if line.role else _marked(line) for line in lines]


def _marked(line: Line) -> Line:
    if probe := _PROBE.match(line.text):
        return line._replace(text=line.text[probe.end() :], role="interviewer")
    return line._replace(role="note") if _is_stage_note(line.text) else line


def _is_stage_note(text: str) -> bool:
    if len(text) > 600:
        return False
    if _BRACKETED.fullmatch(text):
        if UNSPOKEN.fullmatch(text):
            return True
        return not asks(text.strip("()[]*")) and FIRST_PERSON.isdisjoint(words_of(text)[:1])
    return bool(_STAGE.fullmatch(text))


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
    evidence += monologue_evidence(chosen) + run_on_evidence(chosen) + ending_evidence(chosen)
    evidence += layout_evidence(chosen, steps, evidence)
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
    text = _NUMBERING.sub("", line.text)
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
                settled[place] = lines[place]._replace(
                    role="interviewer" if asker else "respondent",
                    confidence=round(chance if asker else 1 - chance, 2),
                )
    return settled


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
    """The share of the spoken text that is expected to have the right role."""
    spoken = [(len(line.text), line.confidence) for line in lines if line.role != "note"]
    total = sum(length for length, _ in spoken)
    return round(sum(length * sure for length, sure in spoken) / total, 2) if total else 1.0
