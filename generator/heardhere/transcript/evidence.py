"""What a file's labels and layout say about its unlabelled lines, as log-odds for the model."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from heardhere.text.word_lists import word_set
from heardhere.transcript.cues import Floats, has_question
from heardhere.transcript.lines import Line
from heardhere.transcript.runons import is_addressed
from heardhere.transcript.sequence import CERTAIN, chance_alone, chances
from heardhere.transcript.topics import names_a_topic
from heardhere.transcript.words import SECOND_PERSON, words_of

# What a mark suggests before anything is known of the typist's habits.
_USUALLY = {"bullet": -3.0, "number": 1.5, "bold": 1.0, "heading": 2.0, "column 0": 1.5}
_FEW_LINES = 12  # a trait seen in fewer says little about who uses it
_GOODBYE = word_set("thank thanks appreciate bye great perfect ok okay alright questions recording")


def label_evidence(lines: Sequence[Line]) -> Floats:
    """A label is certain. Where turns are labelled, a line without one mostly carries on."""
    sign = {"interviewer": 1.0, "respondent": -1.0}
    evidence = np.array([CERTAIN * sign.get(line.role or "", 0) for line in lines], np.float32)
    labelled = Counter(line.role for line in lines if line.speaker)
    runs = [list(run) for _, run in groupby(range(len(lines)), key=lambda n: not lines[n].role)]
    runs = [run for run in runs if not lines[run[0]].role and run[0] > 0]
    longest = max((len(run) for run in runs if run[-1] + 1 < len(lines)), default=0)
    questions = [not line.role and has_question(line.text) for line in lines]
    # Some typists label everybody but themselves.
    asker_unlabelled = labelled["respondent"] > 2 and (
        sum(questions) > 2 * labelled["interviewer"] + 1
        or (questions[0] and not labelled["interviewer"])
    )
    # A typist who left the label off a plain question may have left it off a remark too.
    short = [x.text for x in lines if not x.role and len(x.text) < 200 and is_addressed(x.text)]
    forgetful = (chance_alone(short) > 0.9).sum() > labelled["interviewer"] / 8
    evidence += [3 * (not line.role and line.text.endswith(":")) for line in lines]
    for run in runs:
        before = lines[run[0] - 1]
        after = lines[run[-1] + 1] if run[-1] + 1 < len(lines) else None
        if not before.speaker:
            continue
        side = sign[before.role or ""]
        rare = labelled["respondent"] < labelled["interviewer"] / 2
        if before.role == "interviewer" and after and after.role == "interviewer":
            # Nobody types the same label twice running unless somebody spoke in between.
            if after.speaker == before.speaker and (rare or len(run) <= 2):
                evidence[run] = -4.0 if rare and labelled["interviewer"] > 2 else -1.5
        elif before.role == "interviewer" and not after:
            evidence[run] = (
                -4.0 if rare and labelled["interviewer"] > 2 >= len(run) - longest else 0
            )
        elif asker_unlabelled and before.role == "respondent":
            evidence[run] = 0.5 if after and len(run) <= 2 else 0
            if after and after.role == "respondent" and not labelled["interviewer"]:
                evidence[run[-1]] = 6.0 if after.speaker == before.speaker else 2.0
        elif len(labelled) > 1:
            handed_over = after is not None and after.speaker != before.speaker
            if handed_over or (not after and len(run) <= longest + 2):
                lapsed = sum(questions[n] for n in run) > 1 or len(run) > labelled.total()
                steady = labelled.total() >= 6 and not lapsed
                pull = 6.0 if len(run) <= 3 else 4.0 if steady else 0.5
                evidence[run] = side * (min(pull, 2.0) if forgetful and side < 0 else pull)
    return evidence


def monologue_evidence(lines: Sequence[Line]) -> Floats:
    """The model expects two voices, but some typists write down only the answers."""
    evidence = np.zeros(len(lines), np.float32)
    if any(line.role == "interviewer" or _asks_another(line.text) for line in lines):
        return evidence
    # "Best place" and "I stay because..." are prompts too.
    stems = sum(line.text.endswith((":", "...", "…")) or _is_a_heading(line) for line in lines)
    if stems >= max(2, len(lines) / 4):
        return evidence
    alike = len({line.marks - {"gap"} for line in lines}) == 1
    plain = np.array([alike or "bullet" in line.marks for line in lines])
    asking = chance_alone([line.text for line in lines])
    to_you = [not SECOND_PERSON.isdisjoint(words_of(line.text)) for line in lines]
    # Some interviewers prompt without ever asking: "I wonder what you'd tell them."
    if (plain & to_you & (asking > 0.6)).sum() < max(2, len(lines) / 12):
        evidence[plain & (asking < 0.85)] = -12
    return evidence


def topic_evidence(lines: Sequence[Line]) -> Floats:
    """The model takes a few bare words for an answer, but on a form they may be its prompts."""
    topics = np.array([not line.role and names_a_topic(line) for line in lines])
    form = topics.sum() >= max(2, len(lines) / 5) and not any(line.inside for line in lines)
    return np.asarray(4.0 * form * topics, np.float32)


def ending_evidence(lines: Sequence[Line]) -> Floats:
    """Transcripts end on an answer or a goodbye, but the model has mostly seen their middles."""
    evidence = np.zeros(len(lines), np.float32)
    last = lines[-1].text
    evidence[-1] = -1.0 * (not has_question(last) and _GOODBYE.isdisjoint(words_of(last)))
    return evidence


def run_on_evidence(lines: Sequence[Line]) -> Floats:
    """With no paragraphs to go by, a question put to "you" must count for more."""
    if not any(line.inside for line in lines):
        return np.zeros(len(lines), np.float32)
    return np.array([3 * is_addressed(line.text) for line in lines], np.float32)


def _asks_another(text: str) -> bool:
    """Not so "Why do I stay? The lake.", which is answered on the spot."""
    asked, _, answer = text.partition("?")
    return has_question(text) and (is_addressed(text) or not (answer and " I " in asked))


def _is_a_heading(line: Line) -> bool:
    return line.text.count(" ") < 6 and line.text[-1].isalpha() and "bullet" not in line.marks


def _lists_hold_the_answers(lines: Sequence[Line]) -> bool:
    """As on most forms: questions stand outside the bulleted lists, and few stand inside."""
    asked = Counter("bullet" in line.marks for line in lines if is_addressed(line.text))
    plain = sum("bullet" not in line.marks for line in lines)
    return not asked[True] and asked[False] >= max(2, plain / 2)


def layout_evidence(lines: Sequence[Line], steps: Floats, known: Floats) -> Floats:
    """Learns from the model's own guesses which marks this typist kept for the interviewer."""
    unknown = np.array([not line.role for line in lines])
    counts = Counter(mark for line in lines if not line.role for mark in line.marks)
    marked = {
        mark: np.array([mark in line.marks for line in lines])
        for mark, count in sorted(counts.most_common(12))
        if 2 <= count <= unknown.sum() - 2
    }
    evidence = np.zeros(len(lines), np.float32)
    asked = np.array([is_addressed(line.text[-300:]) for line in lines]) if marked else unknown
    for mark in sorted(marked.keys() & _USUALLY.keys()):
        lean = asked[marked[mark] & unknown].mean() - asked[~marked[mark] & unknown].mean()
        if lean * np.sign(_USUALLY[mark]) < -0.35:  # this typist has it the other way round
            continue
        habit = counts[mark] >= 0.3 * unknown.sum()  # then its absence says something too
        evidence += _USUALLY[mark] * np.where(marked[mark], 1, -0.6 * habit) * unknown
    if "bullet" in marked and _lists_hold_the_answers(lines):
        return np.asarray(evidence - 10 * (marked["bullet"] & unknown), np.float32)
    first = chances(steps, known + evidence)
    gaps = {
        mark: abs(first[has & unknown].mean() - first[~has & unknown].mean())
        for mark, has in marked.items()
    }
    # A blank line is weaker than bold type: it may as well part one topic from the next.
    best = max(gaps, key=lambda mark: gaps[mark] - 0.15 * (mark == "gap"), default=None)
    if best is None or gaps[best] < (0.6 if best == "gap" else 0.42):
        return evidence
    has, asking = marked[best], first
    for _ in range(4):
        sure = asking**3 / (asking**3 + (1 - asking) ** 3)  # doubts must not confirm themselves
        rates = [
            ((weight * has)[unknown].sum() + 0.1) / (weight[unknown].sum() + 0.2)
            for weight in (sure, 1 - sure)
        ]
        odds = np.where(has, np.log(rates[0] / rates[1]), np.log((1 - rates[0]) / (1 - rates[1])))
        evidence = ((1.0 if best == "gap" else 1.6) * odds * unknown).astype(np.float32)
        asking = chances(steps, known + evidence)
    return evidence


def habit_evidence(lines: Sequence[Line], asking: Floats) -> Floats:
    """Learns from the other lines' chances which words, openings and lengths each side favours."""
    known: dict[str, int] = {}
    traits = [[known.setdefault(t, len(known)) for t in _traits(line.text)] for line in lines]
    row = np.repeat(np.arange(len(lines)), [len(own) for own in traits])
    trait, chance = np.concatenate(traits), asking[row].astype(float)
    usual = np.clip(chance.mean(), 0.01, 0.99)
    asker, answerer = (
        (np.bincount(trait, side)[trait] - side) / (_FEW_LINES * share) + 1
        for side, share in ((chance, usual), (1 - chance, 1 - usual))
    )
    return np.asarray(
        np.bincount(row, np.log(asker / answerer)) / np.sqrt(np.bincount(row)), np.float32
    )


def _traits(text: str) -> list[str]:
    said = words_of(text)
    end = "" if text[-1].isalnum() else text[-1]
    return [*dict.fromkeys(said), f"^{said[:1]}", f"${end}", f"#{(len(said) + 1).bit_length()}"]
