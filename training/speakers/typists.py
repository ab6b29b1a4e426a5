"""Retypes a conversation with the habits of one volunteer, drawn at random."""

import random
import re
from typing import NamedTuple

from heardhere.text.sentences import sentences

Talk = list[tuple[bool, str]]  # whether the interviewer speaks, and what is said

REACTIONS = (
    "Yeah.",
    "Oh wow.",
    "Right.",
    "That's great.",
    "Okay.",
    "Oh, I know.",
    "Cool.",
    "Same.",
)


class Typed(NamedTuple):
    asking: bool
    text: str
    inside: bool  # in the same paragraph as the line before


def as_casual(talk: Talk, chance: random.Random) -> Talk:
    """An oral history made like a street interview: short answers, and a host who chats."""
    longest = chance.choice((2, 3, 5, 8, 15, 100, 100))
    chatty = chance.choice((0, 0, 0.1, 0.25))
    stories = [
        sentence
        for asking, text in talk
        if not asking
        for sentence in sentences(text)[longest:]
        if re.match(r"(I|My) ", sentence) and len(sentence) < 160
    ]
    made = []
    for asking, text in talk:
        if not asking:
            text = " ".join(sentences(text)[: chance.randint(1 + longest // 2, longest)])
        elif stories and chance.random() < chatty:
            story = chance.sample(stories, min(len(stories), chance.randint(1, 2)))
            text = " ".join([chance.choice(REACTIONS), *story, text])
        made.append((asking, text))
    return made


def with_asides(talk: Talk, asides: list[Talk], chance: random.Random) -> Talk:
    """With a few of the asides, each in place of an answer's opening."""
    answers = [n for n in range(1, len(talk)) if talk[n - 1][0] and not talk[n][0]]
    made = list(talk)
    for place in sorted(chance.sample(answers, min(len(answers), chance.randint(2, 5))))[::-1]:
        aside = chance.choice(asides)
        made[place : place + (not aside[-1][0])] = aside
    return made


def retype(talk: Talk, chance: random.Random) -> list[Typed]:
    paragraph = chance.choice((4, 7, 7, 7, 12, 100, 100))  # the most sentences in one
    skips_short = chance.choice((0, 0, 0.3, 0.7))
    forgets_marks = chance.choice((0, 0, 0.3, 0.6, 1, 1))
    forgets_stops = chance.choice((0, 0, 0, 0.5, 1))
    breaks_lines = chance.choice((0, 0, 0, 0, 0, 0, 0.1, 0.4))
    runs_on = chance.choice((0,) * 12 + (0.4, 0.95))
    lower, bare = chance.random() < 0.12, chance.random() < 0.1

    skips_capitals = chance.choice((0, 0, 0, 0, 0.2, 0.5))

    def typed(text: str) -> str:
        if chance.random() < skips_capitals:
            text = text[0].lower() + text[1:]
        if chance.random() < forgets_marks * (0.5 if runs_on else 1):
            text = text.replace("?", chance.choice(("", ".")))
        if bare and not runs_on:
            text = re.sub(r"[.,!]", "", text)
        if chance.random() < forgets_stops and not runs_on:
            text = text.rstrip(". ")
        return text.lower() if lower else text

    lines = []
    for asking, text in talk:
        if len(text) < 40 and chance.random() < skips_short:
            continue
        left = sentences(text)
        if runs_on:
            joined = chance.random() < runs_on
            lines += [Typed(asking, typed(s), joined or n > 0) for n, s in enumerate(left[:12])]
            continue
        while left:
            size = chance.randint(max(2, paragraph // 4), paragraph)
            said, left = typed(" ".join(left[:size])).split(), left[size:]
            broken = len(said) > 12 and chance.random() < breaks_lines
            cut = chance.randint(6, len(said) - 2) if broken else len(said)
            lines += [Typed(asking, " ".join(p), False) for p in (said[:cut], said[cut:]) if p]
    return lines


def fill_in_form(prompts: list[Talk], chance: random.Random) -> Talk:
    most, skips = chance.choice((1, 2, 4)), chance.choice((0, 0.15, 0.4))
    form = []
    for prompt, *answers in chance.sample(prompts, min(len(prompts), chance.randint(4, 9))):
        form.append(prompt)
        if chance.random() >= skips:
            form += chance.sample(answers, chance.randint(1, most))
    return form


def go_round(questions: list[Talk], chance: random.Random) -> Talk:
    """One person's interview, or a group's, in which several answer each question."""
    most = chance.choice((1, 1, 2, 3, 6))
    talk = []
    for question, *answers in chance.sample(questions, min(len(questions), chance.randint(5, 12))):
        talk += [question, *chance.sample(answers, min(len(answers), chance.randint(1, most)))]
    return talk
