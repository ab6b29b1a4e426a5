"""Finds the questions that several interviews share, whatever their wording."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from heardhere.collection.decisions.vectors import Embedder
from heardhere.collection.decisions.wordings import Wording, terms_of
from heardhere.text.marks import PLACEHOLDER
from heardhere.vectors.embeddings import Vectors

MOST_QUESTIONS = 60
FOUNDERS = 2000  # the commonest questions, which rarer wordings may join
COMPARED = 400  # and those that are also compared by meaning
SHARED_TERMS = 0.7  # of all the terms in two wordings
SAME_MEANING = 0.84
RIVALS = 20  # a term in more questions than this is no longer followed, to keep the time linear


@dataclass
class Asked:
    """One question, with each time that it was put: the interview's id, the prompt, its wording."""

    aims: tuple[str, ...]
    terms: frozenset[str]
    times: list[tuple[str, str, Wording]] = field(default_factory=list)

    @property
    def interviews(self) -> int:
        return len({interview for interview, _, _ in self.times})

    def wordings(self) -> list[str]:
        """The usual one first, unless it is a mere reminder such as "Favorite place?"."""
        uses = Counter(wording.text for _, _, wording in self.times)

        def merit(text: str) -> tuple[bool, float, int, str]:
            full = text.count(" ") >= 2 and not re.search(
                r"(?i)^(and|so|okay|now)\b|about it\b", text
            )
            return (
                bool(PLACEHOLDER.search(text)),
                -uses[text] * (1 if full else 0.3),
                len(text),
                text,
            )

        return sorted(uses, key=merit)


def group_questions(prompts: Mapping[str, Mapping[str, Wording]], embed: Embedder) -> list[Asked]:
    """Takes the wording of each prompt by interview, and gives the most asked question first."""
    town = _town_name(prompts)
    unsaid = frozenset(terms_of(town))
    alike: dict[tuple[tuple[str, ...], frozenset[str]], Asked] = {}
    for interview, wordings in prompts.items():
        for prompt, wording in wordings.items():
            terms = frozenset(wording.terms)
            key = (wording.aims, terms - unsaid if unsaid <= terms else terms)
            if any(key):
                alike.setdefault(key, Asked(*key)).times.append((interview, prompt, wording))
    questions = _by_use(_joined_by_terms(_by_use(alike.values())))
    questions = _by_use(_joined_by_meaning(questions[:COMPARED], town, embed))
    least = max(min(3, len(prompts)), 2, len(prompts) // 50)
    return [question for question in questions if question.interviews >= least][:MOST_QUESTIONS]


def _town_name(prompts: Mapping[str, Mapping[str, Wording]]) -> str:
    """The name that most interviews put after "in", "to" or "about", where questions need none."""
    named = Counter(
        name
        for wordings in prompts.values()
        for name in sorted({name for wording in wordings.values() for name in wording.names})
    )
    for name, interviews in named.most_common(1):
        if interviews >= len(prompts) / 10:
            return name
    return ""


def _by_use(questions: Iterable[Asked]) -> list[Asked]:
    return sorted(questions, key=lambda question: (-question.interviews, len(question.terms)))


def _joined_by_terms(questions: Sequence[Asked]) -> list[Asked]:
    """Each joins the commoner one that it most resembles, and so no chain of near misses forms."""
    kept: list[Asked] = []
    having: dict[tuple[tuple[str, ...], str], list[int]] = {}
    for question in questions:
        keys = [(question.aims, term) for term in question.terms]
        shared = Counter(chain.from_iterable(having.get(key, ()) for key in keys))
        overlaps = (
            (both / (len(question.terms) + len(kept[number].terms) - both), -number)
            for number, both in shared.items()
            if both > 1
        )
        overlap, nearest = max(overlaps, default=(0, 0))
        if overlap > SHARED_TERMS:
            kept[-nearest].times += question.times
            continue
        if len(kept) == FOUNDERS:
            continue
        for key in keys:
            if len(having.setdefault(key, [])) < RIVALS:
                having[key].append(len(kept))
        kept.append(question)
    return kept


def _joined_by_meaning(questions: Sequence[Asked], town: str, embed: Embedder) -> list[Asked]:
    texts = []
    for question in questions:
        usual = question.wordings()[0]
        owner = next(interview for interview, _, wording in question.times if wording.text == usual)
        texts.append((owner, usual.replace(town, "town") if town else usual))
    known = embed(texts)
    kept: dict[object, list[tuple[Asked, Vectors]]] = {}
    for question, (_, text) in zip(questions, texts, strict=True):
        # "What do you love about downtown?" is close to the plain question, and is another one.
        rivals = kept.setdefault((question.aims, bool(question.terms)), [])
        likeness = [float(vector @ known[text]) for _, vector in rivals]
        if max(likeness, default=0) >= SAME_MEANING:
            rivals[int(np.argmax(likeness))][0].times += question.times
        else:
            rivals.append((question, known[text]))
    return [question for rivals in kept.values() for question, _ in rivals]
