"""Works out who the labels stand for, and which of those people is the interviewer."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from heardhere.read.model import Role
from heardhere.transcript import people
from heardhere.transcript.cues import asks, has_question
from heardhere.transcript.lines import Line
from heardhere.transcript.runons import is_addressed
from heardhere.transcript.sequence import chance_alone
from heardhere.transcript.words import words_of

SAMPLE = 24  # turns of each speaker that are enough to tell who asks
LARGEST_CAST = 200


class Expected(NamedTuple):
    """The people named outside the conversation."""

    appointed: Sequence[str]  # interviewers by the details sheet, which overrules the header
    interviewers: Sequence[str]
    respondents: Sequence[str]
    others: Sequence[str]

    @property
    def everyone(self) -> list[str]:
        return [name for names in self for name in names][:LARGEST_CAST]


def cast_lines(lines: Sequence[Line], expected: Expected) -> list[Line]:
    """Gives each labelled line a role, and its speaker one spelling."""
    labels = [line.speaker for line in lines if line.speaker and not line.role]
    spelling = _spellings(labels, expected.everyone)
    said: dict[str, list[str]] = {}
    for line in lines:
        if line.speaker and not line.role:
            said.setdefault(spelling[line.speaker], []).append(line.text)
    asked = Counter(
        line.speaker for line in lines if not line.role and has_question(line.text[-300:])
    )
    unlabelled = asked.pop(None, 0)
    # Labels that go on to the end, between questions that have none, are all respondents'.
    unseen = (unlabelled > max([1, *asked.values()]) or _opens_unlabelled(lines)) and any(
        line.speaker for line in lines[len(lines) * 2 // 3 :]
    )
    roles = _roles(said, expected, unseen_asker=unseen)
    if _numbers_the_answers(said, len(lines)):
        roles = dict.fromkeys(said, ("respondent", 0.9))
    cast = []
    for line in lines:
        if line.speaker and not line.role:
            role, confidence = roles[speaker := spelling[line.speaker]]
            line = line._replace(speaker=speaker, role=role, confidence=confidence)
        cast.append(line)
    return cast


def _numbers_the_answers(said: dict[str, list[str]], lines: int) -> bool:
    """Some typists put "Q1:" before the first answer, and leave the questions on their sheet."""
    texts = said.get("Q") or said.get("Question") or []
    return len(said) == 1 and len(texts) > max(1, lines / 2) and _asking(texts) < 0.35


def _opens_unlabelled(lines: Sequence[Line]) -> bool:
    """Whether the first question has no label, and nobody with one puts more questions to "you"."""
    if not lines or lines[0].speaker or not has_question(lines[0].text):
        return False
    asked = Counter(line.speaker for line in lines[:60] if is_addressed(line.text[-300:]))
    return asked.pop(None, 0) > max(asked.values(), default=0)


def _spellings(labels: Sequence[str], named: Sequence[str]) -> dict[str, str]:
    """Each label's fullest form: "Rosa", "ROSA" and "R" may all be "Rosa Quintanilla"."""
    usual: dict[str, str] = {}
    form = {}
    for label, _ in Counter(labels).most_common():
        role = people.role_word(label)
        form[label] = role[1] if role else usual.setdefault(" ".join(words_of(label)), label)
    counts = Counter(form[label] for label in labels)
    follows = Counter(frozenset((form[one], form[other])) for one, other in pairwise(labels))
    cast = [label for label, _ in counts.most_common(LARGEST_CAST)]
    names = [label for label in cast if not people.role_word(label)]

    def fuller(label: str) -> str:
        if people.role_word(label) and not people.is_short_role(label):
            return label
        options = [
            name
            for name in names
            if name != label
            and follows[frozenset((label, name))] < max(2, min(counts[label], counts[name]) / 2)
            and (
                (len(name) > len(label) and people.is_short_for(label, name))
                or (counts[name] > 3 * counts[label] and people.is_misspelling(label, name))
            )
        ]
        fullest = max(options, key=len, default=label)
        rivals = [*options, *(n for n in named if people.is_short_for(label, n))]
        return fullest if all(people.is_same_person(n, fullest) for n in rivals) else label

    full = {label: fuller(label) for label in cast}
    for pair in (("I", "R"), ("Q", "A")):  # initials only if both are
        if all(letter in full for letter in pair) and any(full[x] == x for x in pair):
            full |= {letter: letter for letter in pair}
    full = {label: full[fuller_form] for label, fuller_form in full.items()}
    return {label: full.get(short, short) for label, short in form.items()}


def _roles(
    said: dict[str, list[str]], expected: Expected, *, unseen_asker: bool
) -> dict[str, tuple[Role, float]]:
    """Each speaker's role, and our confidence. `unseen_asker`: some questions have no label."""
    stated = {speaker: _stated_role(speaker, expected) for speaker in said}
    leaning: dict[str, float] = {}
    for letter, partner in (("I", "respondent"), ("R", "interviewer")):
        # Beside a name, and with no partner, it may be Ivan or Rita.
        initial = len(said) > 1 and len(said.get(letter, ())) > 1 and partner not in stated.values()
        if initial and not expected.appointed:
            stated[letter], leaning[letter] = None, 0.2 if letter == "I" else -0.2
    if all(role and len(speaker) > 2 for speaker, role in stated.items()):
        return {speaker: (role, 1.0) for speaker, role in stated.items() if role}
    asking = {speaker: _asking(texts) for speaker, texts in said.items()}
    if len(said) > 1:  # where the words leave it open: who speaks first, says less, is no "Mrs."
        for speaker in said:
            asking[speaker] += leaning.get(speaker, 0) - 0.15 * speaker.startswith(("Mr", "Ms."))
        lengths = {speaker: sum(map(len, texts)) / len(texts) for speaker, texts in said.items()}
        asking[next(iter(said))] += 0.08
        asking[max(said, key=lengths.__getitem__)] -= 0.06
    roles = {speaker: (role, 1.0) for speaker, role in stated.items() if role}
    if len(roles) == len(said) == 2 and not expected.appointed:
        (low, high) = sorted(said, key=asking.__getitem__)
        upside_down = roles[low][0] == "interviewer" and roles[high][0] == "respondent"
        lettered = len(low) <= 2 and len(high) <= 2 and min(map(len, said.values())) >= 3
        if upside_down and lettered and asking[high] - asking[low] > 0.4:
            return {high: ("interviewer", 0.75), low: ("respondent", 0.75)}
    unknown = sorted((s for s in said if s not in roles), key=lambda s: (-asking[s], s))
    lowest = min(asking.values())
    for speaker in unknown:
        score, taken = asking[speaker], {role for role, _ in roles.values()}
        if "interviewer" not in taken:
            asker = score > 0.55 if unseen_asker else score > 0.45 or score - lowest > 0.02
            margin = abs(score - lowest) if asker and len(said) > 1 else abs(score - 0.45) * 2
        else:
            last = speaker == unknown[-1] and "respondent" not in taken
            # In a group, respondents ask each other things too.
            declared = bool(expected.appointed or expected.interviewers)
            bar = 0.52 + 0.18 * declared + 0.13 * (len(said) > 3)
            asker = score > bar and not last
            margin = 1.0 if last else abs(score - bar) * 2
        roles[speaker] = ("interviewer" if asker else "respondent", min(0.99, 0.6 + margin))
    return roles


def _stated_role(speaker: str, expected: Expected) -> Role | None:
    def among(names: Sequence[str]) -> bool:
        return any(people.is_same_person(speaker, name) for name in names)

    role = people.role_word(speaker)
    if role and not people.is_short_role(speaker):
        return role[0]
    if role:
        if words_of(speaker) in map(words_of, expected.appointed):
            return "interviewer"
        if expected.appointed and role[0] == "interviewer" and among(expected.respondents):
            return "respondent"
        lone_initial = speaker in ("A", "P", "Me")  # as often Ann, Pat, or whoever typed
        return None if lone_initial else role[0]
    if among(expected.appointed):
        return None if among(expected.respondents) and len(speaker) <= 2 else "interviewer"
    if among(expected.interviewers) != among(expected.respondents):
        if among(expected.respondents):
            return "respondent"
        return None if expected.appointed or among(expected.others) else "interviewer"
    return None


def _asking(texts: list[str]) -> float:
    """From 0 to 1, how much a speaker talks like an interviewer. Few turns prove little."""
    sample = texts[:: max(1, len(texts) // SAMPLE)]
    weights = [min(len(text), 60) / 60 for text in sample]
    chances = chance_alone([t if len(t) < 700 else f"{t[:400]} {t[-300:]}" for t in sample])
    total = sum(
        weight * (0.75 * float(chance) + 0.25 * asks(text[-200:].rpartition(". ")[2]))
        for weight, chance, text in zip(weights, chances, sample, strict=True)
    )
    return (total + 0.3) / (sum(weights) + 1)
